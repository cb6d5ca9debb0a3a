#pragma once

#include <hanoi/error.hpp>

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>

namespace hanoi {

/// Only the first three have names. `peg_from_letter` gives the others.
enum class peg : std::uint8_t { a, b, c };

/// The pegs of the classic puzzle.
inline constexpr std::array all_pegs{peg::a, peg::b, peg::c};

/// There is a letter for each.
inline constexpr int max_pegs = 26;

/// 0 for A, 1 for B, and so on.
[[nodiscard]] constexpr std::size_t index_of(peg which) {
    return static_cast<std::size_t>(which);
}

/// 'A', 'B', and so on.
[[nodiscard]] constexpr char letter_of(peg which) {
    return static_cast<char>('A' + index_of(which));
}

namespace detail {

/// The peg of a letter in either case. Any other byte gives one past Z.
constexpr peg peg_named(char letter) {
    return static_cast<peg>((static_cast<unsigned char>(letter) | 0x20U) - unsigned{'a'});
}

constexpr bool is_among(peg which, int pegs) {
    return static_cast<int>(which) < pegs;
}

constexpr peg next_peg(peg which) {
    return static_cast<peg>(static_cast<int>(which) + 1);
}

constexpr peg checked_peg(peg which, int pegs = 3) {
    if (!is_among(which, pegs)) {
        fail("unknown peg: index ", static_cast<int>(which), expected_pegs{pegs});
    }
    return which;
}

constexpr int checked_pegs(int pegs) {
    if (pegs < 3 || pegs > max_pegs) { fail("wrong number of pegs: ", pegs, "; expected 3 to 26"); }
    return pegs;
}

/// `third_peg` without its checks, for the steps of a route.
constexpr peg spare_peg(peg one, peg other) {
    return static_cast<peg>(3 - index_of(one) - index_of(other));
}

} // namespace detail

/// The inverse of `letter_of`, in either case. Anything but A to Z is an `error`.
[[nodiscard]] constexpr peg peg_from_letter(char letter) {
    if (!detail::is_among(detail::peg_named(letter), max_pegs)) {
        detail::fail("unknown peg: character ", int{letter}, "; expected A to Z");
    }
    return detail::peg_named(letter);
}

/// Of A, B and C, the peg that is neither of two different pegs. The same peg twice is an `error`.
[[nodiscard]] constexpr peg third_peg(peg one, peg other) {
    if (detail::checked_peg(one) == detail::checked_peg(other)) {
        detail::fail("no third peg: both are ", one, "; expected two different pegs");
    }
    return detail::spare_peg(one, other);
}

/// Takes the top disk of one peg to another.
struct move {
    peg from{};
    peg to{};

    /// Alphabetical.
    friend constexpr std::strong_ordering operator<=>(move, move) = default;
};

/// The six moves on three pegs, in alphabetical order.
inline constexpr std::array<move, 6> all_moves{{
    {peg::a, peg::b},
    {peg::a, peg::c},
    {peg::b, peg::a},
    {peg::b, peg::c},
    {peg::c, peg::a},
    {peg::c, peg::b},
}};

/// A move together with the disk that makes it. Disk 1 is the smallest.
struct disk_move {
    int disk{};
    peg from{};
    peg to{};

    /// By disk, then alphabetical.
    friend constexpr std::strong_ordering operator<=>(disk_move, disk_move) = default;
};

namespace detail {

/// The place in `all_moves` of a move between two different pegs.
constexpr std::size_t place_of(move which) {
    return (2 * index_of(which.from)) + index_of(which.to) - (which.to > which.from ? 1 : 0);
}

} // namespace detail
} // namespace hanoi
