#pragma once

// The 2×2×2 cube. Turns of its upper, right and front faces reach all its 3,674,160 positions,
// while one of the eight corners stays where it is.

#include <hanoi/puzzle.hpp>

#include <cstdint>

/// A face, and how many quarters it turns clockwise.
enum class turn : std::uint8_t { U1, U2, U3, R1, R2, R3, F1, F2, F3 };

struct pocket_cube {
    /// A byte for each of seven places: four times the corner that is there, and its twist.
    using corners = std::uint64_t;
    using move_type = turn;
    static constexpr bool reversible = true;

    corners scrambled = only_goal();

    [[nodiscard]] constexpr corners start() const { return scrambled; }
    static constexpr corners only_goal() { return 0x18'14'10'0C'08'04'00; }

    static constexpr void moves(corners cube, auto to) {
        corners upper = cube;
        corners right = cube;
        corners front = cube;
        for (int more = 0; more < 3; ++more) {
            to(upper = turned(upper, 0x0'3210, false), {.move = static_cast<turn>(more)});
            to(right = turned(right, 0x0'4630, true), {.move = static_cast<turn>(3 + more)});
            to(front = turned(front, 0x1'5401, true), {.move = static_cast<turn>(6 + more)});
        }
    }

    /// Each digit of `cycle`, from the right, is a place whose corner goes to that of the next.
    static constexpr corners turned(corners cube, unsigned cycle, bool twists) {
        corners next = cube;
        for (unsigned step = 0; step < 4; ++step, cycle /= 16) {
            const unsigned from = 8 * (cycle % 16);
            const unsigned onto = 8 * (cycle / 16 % 16);
            corners corner = (cube >> from) % 256;
            if (twists) { corner = (corner / 4 * 4) + ((corner % 4 + 1 + step % 2) % 3); }
            next ^= (((cube >> onto) % 256) ^ corner) << onto;
        }
        return next;
    }
};
