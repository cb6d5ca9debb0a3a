#pragma once

#include <hanoi/move.hpp>

#include <array>
#include <cstdint>
#include <optional>

// The induction over the largest disk, which routes follow. See docs/method.md.

namespace hanoi::detail {

/// A part of a route, in which only the disks up to some size move.
struct task {
    /// The peg on which they begin as one tower; none if they begin as in the route's start.
    std::optional<peg> from;
    /// The peg on which they end as one tower; none if they end as in the route's goal.
    std::optional<peg> to;

    /// Whether it goes from tower to tower.
    [[nodiscard]] constexpr bool is_transfer() const { return from && to; }

    friend constexpr bool operator==(const task&, const task&) = default;
};

/// The pegs that a task's largest disk visits in turn: one if it stays, two if it moves straight to
/// its target, and three if it goes by the third peg.
struct passage {
    task ends;
    std::array<peg, 3> stops{};
    std::uint8_t last = 0; // the place in `stops` where it ends
    std::uint8_t stop = 0; // and where it is now

    static constexpr passage straight(task ends, peg from, peg to) { return {ends, {from, to}, 1}; }

    static constexpr passage detour(task ends, peg from, peg to) {
        return {ends, {from, spare_peg(from, to), to}, 2};
    }

    [[nodiscard]] constexpr bool finished() const { return stop == last; }
    [[nodiscard]] constexpr peg here() const { return stops[stop]; }
    [[nodiscard]] constexpr peg next() const { return stops[stop + 1U]; }

    /// On three pegs, the task of the smaller disks while this one rests here: they leave the peg
    /// where they waited for its last move, and make way for its next.
    [[nodiscard]] constexpr task smaller() const {
        return {stop == 0 ? ends.from : spare_peg(stops[stop - 1U], here()),
                finished() ? ends.to : spare_peg(here(), next())};
    }

    friend constexpr bool operator==(const passage&, const passage&) = default;
};

} // namespace hanoi::detail
