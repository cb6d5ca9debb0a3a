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

    template <class Allows>
    static constexpr peg_graph where(int count, Allows allows) {
        peg_graph graph{checked_pegs(count)};
        for (int from = 0; from < count; ++from) {
            for (int to = 0; to < count; ++to) {
                if (from != to && allows(from, to)) {
                    graph.add({static_cast<peg>(from), static_cast<peg>(to)});
                }
            }
        }
        return graph;
    }

    static constexpr peg_graph all(int count) {
        return where(count, [](int, int) { return true; });
    }

    static constexpr peg_graph cyclic(int count) {
        return where(count, [count](int from, int to) { return to == (from + 1) % count; });
    }

    static constexpr peg_graph linear(int count) {
        return where(count, [](int from, int to) { return to == from + 1 || from == to + 1; });
    }

    static constexpr peg_graph star(int count) {
        return where(count, [](int from, int to) { return from == 0 || to == 0; });
    }

    [[nodiscard]] constexpr peg_graph reversed() const {
        return where(pegs, [this](int from, int to) {
            return has({static_cast<peg>(to), static_cast<peg>(from)});
        });
    }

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

    /// A peg that is cut off, and with `no_way` the peg that it cannot reach.
    struct gap {
        enum class kind : std::uint8_t { none, no_entry, no_exit, no_way } is = kind::none;
        peg blamed{};
        peg target{};
    };

    /// Blames a peg with no way in or no way out, if there is one.
    [[nodiscard]] constexpr gap first_gap() const {
        peg_set with_exit = 0;
        for (int place = 0; place < pegs; ++place) {
            if (sources[place] == 0) { return {gap::kind::no_entry, static_cast<peg>(place)}; }
            with_exit |= sources[place];
        }
        if (with_exit != every_peg()) { return {gap::kind::no_exit, first_of(~with_exit)}; }
        for (int place = 0; place < pegs; ++place) {
            const auto target = static_cast<peg>(place);
            if (const peg_set barred = barred_from(target); barred != 0) {
                return {gap::kind::no_way, first_of(barred), target};
            }
        }
        return {};
    }

    [[nodiscard]] constexpr bool is_connected() const { return first_gap().is == gap::kind::none; }

    constexpr void check_connected() const {
        const auto [is, blamed, target] = first_gap();
        if (is == gap::kind::no_entry) {
            fail("peg ", blamed, " is cut off: no allowed move leads to it");
        } else if (is == gap::kind::no_exit) {
            fail("peg ", blamed, " is cut off: no allowed move leaves it");
        } else if (is == gap::kind::no_way) {
            fail("peg ", blamed, " is cut off: no moves lead from it to ", target);
        }
    }

    friend constexpr bool operator==(const peg_graph&, const peg_graph&) = default;
};

} // namespace hanoi::detail
