#pragma once

// The cube, with a number from 0 to 3,674,159 for each position. A hint table then needs no keys,
// and has one byte for each.

#include "pocket_cube.hpp"

#include <bit>
#include <cstdint>

struct ranked_cube : pocket_cube {
    /// The order of the corners, and the twists of all but the last, which follows from the others.
    static constexpr std::uint32_t state_key(corners cube) {
        std::uint32_t rank = 0;
        unsigned unseen = 0b111'1111;
        for (unsigned left = 7; left > 1; --left, cube /= 256) {
            const unsigned corner = 1U << (cube % 256 / 4);
            const auto smaller = static_cast<unsigned>(std::popcount(unseen & (corner - 1)));
            rank = (((rank * left) + smaller) * 3) + static_cast<unsigned>(cube % 4);
            unseen -= corner;
        }
        return rank;
    }
};
