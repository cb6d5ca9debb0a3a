#pragma once

#include <hanoi/detail/random/cut_draw.hpp>
#include <hanoi/detail/random/searched_draw.hpp>
#include <hanoi/puzzle_request.hpp>

#include <cstdint>

namespace hanoi {

/// Different random puzzles, the same for a seed on every platform. On more than three pegs it
/// searches, so more than `max_search_disks` are an `error`.
///
///     random_puzzles<int>({.disks = 5, .count = 20, .distance = 12, .seed = 7}).puzzles
template <count_type Count = std::uint64_t>
[[nodiscard]] drawn_puzzles<Count> random_puzzles(const puzzle_request<Count>& wanted) {
    const position tower = position::tower_among(wanted.disks, peg::a, wanted.rules.pegs());
    detail::check_same_size(tower, wanted.goal.value_or(tower));
    if (wanted.distance && *wanted.distance < Count{}) {
        detail::fail("negative distance; expected 0 or more");
    }
    const bool is_small = detail::has_few_goals(wanted) || (wanted.goal && wanted.disks <= 13);
    if (is_small || wanted.rules.pegs() > 3) { return detail::searched_draw{wanted}.draw(); }
    return detail::cut_draw{wanted}.draw();
}

} // namespace hanoi
