#pragma once

#include <hanoi/error.hpp>

#include <cstddef>
#include <cstdint>

namespace hanoi {

/// Piles of small numbers on `Pegs` pegs, counted from 0: a compact state for a puzzle of your own.
/// It knows no rules. Overfilling it, or taking from an empty peg, is an `error`.
///
///     static_assert(hanoi::stacks<3>::tower(5).moved(0, 2).top(2) == 1);
template <int Pegs>
    requires(Pegs > 0)
class stacks {
public:
    static constexpr int capacity = 16; ///< pieces, on all the pegs together
    static constexpr int max_piece = 31;

    /// The pieces from `pieces` down to 1, all on one peg.
    [[nodiscard]] static constexpr stacks tower(int pieces, int peg = 0) {
        if (peg < 0 || peg >= Pegs) { no_such_peg(peg); }
        if (pieces < 0 || pieces > capacity) {
            detail::fail("no such tower: ", pieces, " pieces; expected 0 to 16");
        }
        stacks piles;
        for (int piece = pieces; piece > 0; --piece) { piles.push(peg, piece); }
        return piles;
    }

    // Each call costs g++ some memory, so the members that run for every move make none.

    [[nodiscard]] constexpr int height(int peg) const {
        if (peg < 0 || peg >= Pegs) { no_such_peg(peg); }
        return detail_below[peg + 1] - detail_below[peg];
    }

    [[nodiscard]] constexpr bool empty(int peg) const {
        if (peg < 0 || peg >= Pegs) { no_such_peg(peg); }
        return detail_below[peg + 1] == detail_below[peg];
    }

    [[nodiscard]] constexpr int top(int peg) const {
        if (peg < 0 || peg >= Pegs) { no_such_peg(peg); }
        if (detail_below[peg + 1] == detail_below[peg]) {
            detail::fail("empty stack: no piece lies on peg ", peg);
        }
        const int shift = 4 * (detail_below[peg + 1] - 1);
        return static_cast<int>(((detail_lower >> shift) & 15U) |
                                (((detail_upper >> shift) & 1U) << 4U));
    }

    /// A copy in which the top piece of one peg lies on another.
    [[nodiscard]] constexpr stacks moved(int from, int onto) const {
        stacks next = *this;
        next.push(onto, next.pop(from));
        return next;
    }

    constexpr void push(int peg, int piece) {
        if (peg < 0 || peg >= Pegs) { no_such_peg(peg); }
        if (piece < 0 || piece > max_piece) {
            detail::fail("no such piece: ", piece, "; expected 0 to 31");
        }
        if (detail_below[Pegs] == capacity) {
            detail::fail("full stacks: they hold 16 pieces in all");
        }
        const std::uint64_t place = std::uint64_t{1} << (4 * detail_below[peg + 1]);
        const auto digits = static_cast<std::uint64_t>(piece);
        detail_lower =
            (detail_lower & (place - 1)) + (digits % 16 * place) + ((detail_lower & -place) << 4U);
        detail_upper =
            (detail_upper & (place - 1)) + (digits / 16 * place) + ((detail_upper & -place) << 4U);
        for (int later = peg + 1; later <= Pegs; ++later) { detail_below[later] += 1; }
    }

    /// Takes the top piece off a peg, and gives it.
    constexpr int pop(int peg) {
        const int piece = top(peg);
        for (int later = peg + 1; later <= Pegs; ++later) { detail_below[later] -= 1; }
        const std::uint64_t place = std::uint64_t{1} << (4 * detail_below[peg + 1]);
        detail_lower = (detail_lower & (place - 1)) + ((detail_lower >> 4U) & -place);
        detail_upper = (detail_upper & (place - 1)) + ((detail_upper >> 4U) & -place);
        return piece;
    }

    friend constexpr bool operator==(const stacks&, const stacks&) = default;

    // Not part of the interface. They are public, as a template argument's members must be.
    // The piles lie end to end. Each piece is two hexadecimal digits, one in each word.
    std::uint64_t detail_lower = 0;
    std::uint64_t detail_upper = 0;
    /// How many pieces lie before each peg, and before one more. Its length leaves no padding.
    std::uint8_t detail_below[std::size_t{(Pegs / 8) + 1} * 8]{}; // NOLINT(*-c-arrays)

private:
    [[noreturn]] static void no_such_peg(int peg) {
        detail::fail("no such peg: ", peg, "; expected 0 to ", Pegs - 1);
    }
};

namespace detail {

template <class Value>
inline constexpr bool is_stacks = false;

template <int Pegs>
inline constexpr bool is_stacks<stacks<Pegs>> = true;

} // namespace detail
} // namespace hanoi
