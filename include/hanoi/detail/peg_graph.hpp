#pragma once

#include <hanoi/error.hpp>
#include <hanoi/move.hpp>

#include <bit>
#include <cstdint>

namespace hanoi::detail {

/// A bit for each peg, A's the lowest.
using peg_set = std::uint32_t;

constexpr peg_set only(peg which) {
    return peg_set{1} << static_cast<unsigned>(which);
}

constexpr peg first_of(peg_set pegs) {
    return static_cast<peg>(std::countr_zero(pegs));
}

/// Any set of moves between pegs.
struct peg_graph {
    int pegs = 3;
    /// For each peg, those from which a move leads to it.
    peg_set sources[max_pegs]{}; // NOLINT(*-c-arrays): cheaper in a constant expression

    constexpr void add(move which) { sources[index_of(which.to)] |= only(which.from); }

    [[nodiscard]] constexpr bool has(move which) const {
        return (sources[index_of(which.to)] & only(which.from)) != 0;
    }

    [[nodiscard]] constexpr peg_set every_peg() const { return only(static_cast<peg>(pegs)) - 1; }

    /// The pegs from which no moves lead to a peg.
    [[nodiscard]] constexpr peg_set barred_from(peg target) const {
        peg_set reached = only(target);
        for (peg_set followed = 0; followed != reached;) {
            const peg next = first_of(reached & ~followed);
            followed |= only(next);
            reached |= sources[index_of(next)];
        }
        return every_peg() & ~reached;
    }

    [[nodiscard]] constexpr bool is_connected() const {
        for (int target = 0; target < pegs; ++target) {
            if (barred_from(static_cast<peg>(target)) != 0) { return false; }
        }
        return true;
    }

    /// Blames a peg with no way in or no way out, if there is one.
    constexpr void check_connected() const {
        peg_set with_exit = 0;
        for (int place = 0; place < pegs; ++place) {
            if (sources[place] == 0) {
                fail("peg ", static_cast<peg>(place), " is cut off: no allowed move leads to it");
            }
            with_exit |= sources[place];
        }
        if (with_exit != every_peg()) {
            fail("peg ", first_of(~with_exit), " is cut off: no allowed move leaves it");
        }
        for (int place = 0; place < pegs; ++place) {
            const auto target = static_cast<peg>(place);
            if (const peg_set barred = barred_from(target); barred != 0) {
                fail("peg ", first_of(barred), " is cut off: no moves lead from it to ", target);
            }
        }
    }

    friend constexpr bool operator==(const peg_graph&, const peg_graph&) = default;
};

} // namespace hanoi::detail
