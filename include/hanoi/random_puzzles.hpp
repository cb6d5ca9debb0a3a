#pragma once

#include <hanoi/puzzle_request.hpp>
#include <hanoi/random_puzzles/cut_draw.hpp>
#include <hanoi/random_puzzles/searched_draw.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>

namespace hanoi {

/// Different random puzzles, the same for a seed on every platform. If there are few positions, it
/// searches from every goal, and so picks fairly. If there are many, on three pegs it cuts each
/// puzzle out of a random shortest way, and on more it searches from a few goals, which the puzzles
/// share. There, more than `max_search_disks` are an `error`.
///
///     random_puzzles<int>({.disks = 5, .count = 20, .distance = 12, .seed = 7}).puzzles
template <count_type Count = std::uint64_t>
[[nodiscard]] drawn_puzzles<Count> random_puzzles(const puzzle_request<Count>& wanted) {
    const position tower = position::tower_among(wanted.disks, peg::a, wanted.rules.pegs());
    detail::check_same_size(tower, wanted.goal.value_or(tower));
    if (wanted.distance && *wanted.distance < Count{}) {
        detail::fail("negative distance; expected 0 or more");
    }
    const bool is_quick_to_search = wanted.disks <= 13; // from one goal, on three pegs
    const bool is_small = detail::has_few_goals(wanted) || (wanted.goal && is_quick_to_search);
    if (is_small || wanted.rules.pegs() > 3) { return detail::searched_draw{wanted}.draw(); }
    drawn_puzzles<Count> cut = detail::cut_puzzles(wanted);
    if (cut.puzzles.size() == wanted.count || !is_quick_to_search) { return cut; }
    // Cutting seldom hits the rare puzzles, such as the longest. A search can find them.
    drawn_puzzles<Count> searched = detail::searched_draw{wanted}.draw();
    searched.farthest = (std::max)(searched.farthest, cut.farthest);
    if (searched.puzzles.size() < cut.puzzles.size()) { searched.puzzles = std::move(cut.puzzles); }
    return searched;
}

} // namespace hanoi
