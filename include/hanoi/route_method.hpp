#pragma once

#include <hanoi/error.hpp>
#include <hanoi/position.hpp>
#include <hanoi/rules.hpp>

#include <cstdint>

namespace hanoi {

/// How the way between two positions is found.
enum class route_method : std::uint8_t {
    induction,     ///< on three pegs, or if the start is the goal
    frame_stewart, ///< from tower to tower on more pegs, with every move allowed
    search,        ///< for anything else of up to `max_search_disks`
    none,
};

/// The most positions that a search for moves takes.
inline constexpr std::uint32_t max_search_positions = std::uint32_t{1} << 26U;

/// The most that a search for a count takes. It keeps bits, and no moves.
inline constexpr std::uint32_t max_counted_positions = std::uint32_t{1} << 30U;

namespace detail {

constexpr int most_disks(const rules& allowed, std::uint32_t positions) {
    const auto pegs = static_cast<std::uint32_t>(allowed.pegs());
    int disks = 0;
    // NOLINTNEXTLINE(*.DivideZero): rules have at least three pegs
    for (std::uint32_t room = positions; room >= pegs; room /= pegs) { ++disks; }
    return disks;
}

constexpr void check_searchable(const rules& allowed, int disks,
                                std::uint32_t positions = max_search_positions) {
    if (disks > most_disks(allowed, positions)) {
        fail("too many disks to search: ", disks, "; this puzzle needs a search, which on ",
             allowed.pegs(), " pegs takes up to ", most_disks(allowed, positions), " disks");
    }
}

} // namespace detail

/// The most disks that have no more than `max_search_positions`.
[[nodiscard]] constexpr int max_search_disks(const rules& allowed) {
    return detail::most_disks(allowed, max_search_positions);
}

/// The most disks that have no more than `max_counted_positions`.
[[nodiscard]] constexpr int max_counted_disks(const rules& allowed) {
    return detail::most_disks(allowed, max_counted_positions);
}

/// Positions of different sizes, or with a peg that the rules lack, are an `error`.
[[nodiscard]] constexpr route_method method_for(const rules& allowed,
                                                const detail::position_argument& start,
                                                const detail::position_argument& goal) {
    detail::check_same_size(start.value, goal.value);
    const position first = detail::on_pegs(start.value, allowed.pegs());
    const position last = detail::on_pegs(goal.value, allowed.pegs());
    if (allowed.pegs() == 3 || first == last) { return route_method::induction; }
    if (detail::is_tower(first) && detail::is_tower(last) && allowed.allows_all()) {
        return route_method::frame_stewart;
    }
    return first.disks() <= max_search_disks(allowed) ? route_method::search : route_method::none;
}

} // namespace hanoi
