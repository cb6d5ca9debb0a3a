#pragma once

// The 15-puzzle has ten million million positions. With an estimate, a search needs few of them.

#include <hanoi/puzzle.hpp>

#include <array>
#include <cstdint>

struct fifteen_puzzle {
    /// A hexadecimal digit for each place, the first place on the right. The gap is 0.
    using board = std::uint64_t;
    using move_type = int; // the tile that slides

    std::array<unsigned, 16> tiles;

    [[nodiscard]] constexpr board start() const {
        board first = 0;
        for (int place = 0; const board tile : tiles) { first |= tile << (4 * place++); }
        return first;
    }

    static constexpr board only_goal() { return 0xFEDC'BA98'7654'3210; }

    /// Each tile must still go so many rows and columns, and a move takes one tile one step.
    static constexpr int estimate(board now) {
        int steps = 0;
        for (int place = 0; place < 16; ++place, now /= 16) {
            if (const auto home = static_cast<int>(now % 16); home != 0) {
                const int rows = (home / 4) - (place / 4);
                const int columns = (home % 4) - (place % 4);
                steps += (rows < 0 ? -rows : rows) + (columns < 0 ? -columns : columns);
            }
        }
        return steps;
    }

    static constexpr void moves(board now, auto to) {
        int gap = 0;
        while ((now >> (4 * gap)) % 16 != 0) { ++gap; }
        const auto slide = [&](int place) {
            const board tile = (now >> (4 * place)) % 16;
            to(now - (tile << (4 * place)) + (tile << (4 * gap)), {.move = static_cast<int>(tile)});
        };
        if (gap / 4 > 0) { slide(gap - 4); }
        if (gap / 4 < 3) { slide(gap + 4); }
        if (gap % 4 > 0) { slide(gap - 1); }
        if (gap % 4 < 3) { slide(gap + 1); }
    }
};

/// Number 12 of the hundred boards that Richard Korf published in 1985. It takes 45 moves.
inline constexpr fifteen_puzzle korf_12{{14, 1, 9, 6, 4, 8, 12, 5, 7, 2, 3, 0, 10, 11, 13, 15}};
