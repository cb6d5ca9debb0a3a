#pragma once

#include <hanoi/detail/heap_array.hpp>
#include <hanoi/move.hpp>
#include <hanoi/peg_search/breadth_first_search.hpp>
#include <hanoi/peg_search/frontier.hpp>
#include <hanoi/peg_search/position_graph.hpp>
#include <hanoi/position.hpp>
#include <hanoi/rules.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

// The way between two different positions. Searches from both ends meet after far fewer positions
// than one alone would visit.

namespace hanoi::detail {

struct meeting {
    int distance = 0;        // from the start to the goal
    position_code place = 0; // the position halfway along, rounded towards the start
    move_code bridge = 0;    // its move: towards the goal if the distance is odd, else the start
};

/// The two searches take turns, the goal's first, until one steps into the other. Each calls
/// `note(place, move)` for the moves that lead towards its own end, and after each turn `watch`
/// with the number of positions visited so far.
constexpr meeting meet(const rules& allowed, const position& start, const position& goal,
                       peg_set alike, auto note, auto watch) {
    const position_graph graph{allowed.detail_graph, goal.disks(), alike};
    const position_graph reversed{allowed.detail_graph.reversed(), goal.disks(), alike};
    breadth_first_search ours{graph, goal};
    breadth_first_search theirs{reversed, start};
    frontier spare{graph.size()};
    meeting met;
    const auto arrive = [&](position_code before, move_code next) {
        if (theirs.reaches_next(before)) { met = {met.distance, before, next}; }
        note(before, next);
    };
    for (; met.bridge == 0; std::swap(ours, theirs)) {
        ++met.distance;
        ours.advance(spare, [](position_code /*place*/) {}, arrive);
        watch(std::uint64_t{ours.visited()} + theirs.visited());
    }
    return met;
}

constexpr int searched_distance(const rules& allowed, const position& start, const position& goal,
                                auto watch) {
    check_searchable(allowed, goal.disks(), max_counted_positions);
    const peg_set spare = spare_pegs(allowed.detail_graph, pegs_in(start) | pegs_in(goal));
    return meet(
               allowed, start, goal, spare, [](position_code /*place*/, move_code /*next*/) {},
               watch)
        .distance;
}

/// The moves of one shortest way. They take a byte for each position more than the distance does.
constexpr heap_array<disk_move> searched_moves(const rules& allowed, const position& start,
                                               const position& goal) {
    const position_graph graph = graph_of(allowed, goal.disks());
    heap_array<move_code> notes{graph.size()};
    move_code* const noted = notes.data();
    const auto [distance, middle, bridge] =
        meet(allowed, start, goal, 0, first_noter{noted}, unwatched);

    heap_array<disk_move> moves{static_cast<std::size_t>(distance)};
    position_code place = middle;
    move_code next = distance % 2 == 1 ? bridge : noted[middle];
    for (int made = distance / 2; made < distance; ++made, next = noted[place]) {
        moves.data()[made] = graph.play(place, next);
    }
    place = middle;
    next = distance % 2 == 1 ? noted[middle] : bridge;
    for (int made = distance / 2; made > 0; --made, next = noted[place]) {
        const disk_move back = graph.play(place, next);
        moves.data()[made - 1] = {back.disk, back.to, back.from};
    }
    return moves;
}

} // namespace hanoi::detail
