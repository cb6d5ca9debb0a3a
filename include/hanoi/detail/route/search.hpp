#pragma once

#include <hanoi/count.hpp>
#include <hanoi/detail/heap_array.hpp>
#include <hanoi/detail/route/frontier.hpp>
#include <hanoi/detail/route/position_graph.hpp>
#include <hanoi/move.hpp>
#include <hanoi/position.hpp>
#include <hanoi/route_method.hpp>
#include <hanoi/rules.hpp>

#include <cstdint>
#include <optional>
#include <utility>

namespace hanoi::detail {

/// Past the search's limit it is an `error`.
constexpr position_graph graph_of(const rules& allowed, int disks) {
    check_searchable(allowed, disks);
    return {allowed.detail_graph, disks};
}

/// Breadth-first search backwards from a goal, in two bits for each position.
class wave {
public:
    constexpr wave(const position_graph& graph, const position& goal)
        : graph_{&graph}, met_{(graph.size() / 64) + 1}, next_{graph.size()} {
        next_.insert(graph.code_of(goal));
    }

    [[nodiscard]] constexpr bool has_met(position_code place) const {
        return (met_.data()[place / 64] >> (place % 64)) % 2 == 1;
    }

    /// True for every position at the next distance, and for none that is further.
    [[nodiscard]] constexpr bool reaches_next(position_code place) const {
        return next_.contains(place);
    }

    /// Calls `visit(place)` for each position at the next distance, and `arrive(before, move)` for
    /// each move that leads there. False if there was none. `spare` is empty before and after.
    constexpr bool advance(frontier& spare, auto visit, auto arrive) {
        bool any = false;
        std::swap(next_, spare);
        spare.drain_into(met_.data(), [&](position_code place) {
            any = true;
            visit(place);
            graph_->for_each_arrival(place, [&](position_code before, move_code next) {
                arrive(before, next);
                next_.insert(before);
            });
        });
        return any;
    }

    constexpr bool advance(frontier& spare, auto visit) {
        return advance(spare, visit, [](position_code /*before*/, move_code /*next*/) {});
    }

private:
    const position_graph* graph_;
    heap_array<std::uint64_t> met_;
    frontier next_;
};

/// The distance alone needs no table, and waves from both ends meet after far fewer positions.
template <count_type Count>
constexpr Count searched_distance(const rules& allowed, const position& start,
                                  const position& goal) {
    const position_graph graph = graph_of(allowed, goal.disks());
    const position_graph reversed{allowed.detail_graph.reversed(), goal.disks()};
    wave ours{graph, goal};
    wave theirs{reversed, start};
    frontier spare{graph.size()};
    for (int moves = -1;; ++moves, std::swap(ours, theirs)) { // each first meets only its own end
        bool meet = false;
        ours.advance(spare, [&](position_code place) { meet = meet || theirs.has_met(place); });
        if (meet) { return checked_count<Count>(moves); }
    }
}

/// A best move towards one goal from every position. That takes a byte for each; a distance could
/// need four.
class search_table {
    using code = position_code;

public:
    constexpr search_table(const rules& allowed, const position& goal)
        : search_table{graph_of(allowed, goal.disks()), goal} {
        wave search{graph_, goal};
        frontier spare{graph_.size()};
        while (search.advance(spare, [](code /*place*/) {}, first_noter{moves_.data()})) {}
    }

    /// One that knows only the positions on one shortest way from a start, which is not the goal.
    /// A wave from each end notes the moves towards its own, until one steps into the other.
    constexpr search_table(const rules& allowed, const position& goal, const position& start)
        : search_table{graph_of(allowed, goal.disks()), goal} {
        const position_graph reversed{allowed.detail_graph.reversed(), goal.disks()};
        wave ours{graph_, goal};
        wave theirs{reversed, start};
        frontier spare{graph_.size()};
        const first_noter note{moves_.data()};
        code place = 0; // where one wave steps into the other, and by which move
        move_code bridge = 0;
        const auto arrive = [&](code before, move_code next) {
            if (theirs.reaches_next(before)) {
                place = before;
                bridge = next;
            }
            note(before, next);
        };
        const code start_code = graph_.code_of(start);
        moves_.data()[start_code] = 1;
        bool starts_side = true; // which end's wave moved last
        while (bridge == 0) {
            ours.advance(spare, [](code /*place*/) {}, arrive);
            std::swap(ours, theirs);
            starts_side = !starts_side;
        }

        // From the bridge back to the start, the noted moves are turned round.
        if (starts_side) { bridge = graph_.play_for_undoing(place, bridge); }
        while (place != start_code) {
            const move_code back = std::exchange(moves_.data()[place], bridge);
            bridge = graph_.play_for_undoing(place, back);
        }
        moves_.data()[place] = bridge;
    }

    /// None at the goal.
    [[nodiscard]] constexpr std::optional<disk_move> best_move(const position& start) const {
        code place = graph_.code_of(start);
        return advance(place);
    }

    [[nodiscard]] constexpr int distance(const position& start) const {
        int moves = 0;
        for (code place = graph_.code_of(start); advance(place);) { ++moves; }
        return moves;
    }

    /// Whether a position is one move nearer than another. If so, their ways meet in step, and
    /// mostly soon.
    [[nodiscard]] constexpr bool is_next_after(const position& nearer,
                                               const position& start) const {
        code ours = graph_.code_of(nearer);
        code best = graph_.code_of(start);
        if (!advance(best)) { return false; }
        while (ours != best) {
            if (!advance(ours) || !advance(best)) { return false; }
        }
        return true;
    }

private:
    /// Keeps the first move that a wave finds for each position.
    struct first_noter {
        move_code* moves;

        constexpr void operator()(code before, move_code next) const {
            // Arithmetic, not a branch: whether a position is new is a coin toss.
            moves[before] |= static_cast<move_code>(next * int{moves[before] == 0});
        }
    };

    constexpr search_table(position_graph graph, const position& goal)
        : graph_{std::move(graph)}, goal_{graph_.code_of(goal)}, moves_{graph_.size()} {
        moves_.data()[goal_] = 1;
    }

    /// Makes a best move. At the goal there is none.
    constexpr std::optional<disk_move> advance(code& place) const {
        if (place == goal_) { return std::nullopt; }
        return graph_.play(place, moves_.data()[place]);
    }

    position_graph graph_;
    code goal_;
    heap_array<move_code> moves_; // 0 if the position is not reached
};

} // namespace hanoi::detail
