#pragma once

#include <hanoi/error.hpp>

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>

namespace hanoi {

enum class peg : std::uint8_t { a, b, c };

inline constexpr std::array all_pegs{peg::a, peg::b, peg::c};

/// 0, 1 or 2.
[[nodiscard]] constexpr std::size_t index_of(peg which) {
    return static_cast<std::size_t>(which);
}

/// 'A', 'B' or 'C'.
[[nodiscard]] constexpr char letter_of(peg which) {
    return static_cast<char>('A' + index_of(which));
}

namespace detail {

constexpr peg checked_peg(peg which) {
    if (which > peg::c) {
        fail("unknown peg: index ", static_cast<int>(which), "; expected A, B or C");
    }
    return which;
}

/// `third_peg` without its checks, for the steps of a route.
constexpr peg spare_peg(peg one, peg other) {
    return static_cast<peg>(3 - index_of(one) - index_of(other));
}

} // namespace detail

/// The peg that is neither of two different pegs. The same peg twice is an `error`.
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

    friend constexpr auto operator<=>(move, move) = default;
};

/// The six moves in alphabetical order.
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

    friend constexpr auto operator<=>(disk_move, disk_move) = default;
};

namespace detail {

/// The place in `all_moves` of a move between two different pegs.
constexpr std::size_t place_of(move which) {
    return (2 * index_of(which.from)) + index_of(which.to) - (which.to > which.from ? 1 : 0);
}

} // namespace detail
} // namespace hanoi
