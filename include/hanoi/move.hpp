#pragma once

// Here, since the whole solver includes this header.
#if __cplusplus < 202002L && !defined(_MSC_VER)
#error "hanoi needs C++20: compile with -std=c++20"
#endif

#include <array>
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

/// The peg that is neither of two different pegs.
[[nodiscard]] constexpr peg third_peg(peg one, peg other) {
    return static_cast<peg>(3 - index_of(one) - index_of(other));
}

/// Takes the top disk of one peg to another.
struct move {
    peg from{};
    peg to{};

    friend constexpr bool operator==(move, move) = default;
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

    friend constexpr bool operator==(disk_move, disk_move) = default;
};

namespace detail {

/// The place in `all_moves` of a move between two different pegs.
constexpr std::size_t place_of(move which) {
    return (2 * index_of(which.from)) + index_of(which.to) - (which.to > which.from ? 1 : 0);
}

} // namespace detail
} // namespace hanoi
