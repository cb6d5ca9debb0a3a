// Perfect play for every position of the 2×2×2 cube, from a table that the build has made:
//
//     hanoi_add_hint_table(pocket_cube NAME cube_hints HEADER ranked_cube.hpp PUZZLE
//     "ranked_cube{}")

#include "ranked_cube.hpp"

#include <cube_hints.hpp>

#include <array>
#include <cstddef>
#include <iostream>

using enum turn;

constexpr auto scrambled =
    hanoi::replay(pocket_cube{}, {R2, U3, R1, U3, F3, R1, U2, R1, U1, R1, F3}).state;
static_assert(cube_hints.size() == 3'674'160);
static_assert(cube_hints.distance(scrambled) == 11U);

int main() try {
    auto now = scrambled;
    while (const auto hint = cube_hints.move(now)) {
        std::cout << "URF"[static_cast<int>(*hint) / 3] << (static_cast<int>(*hint) % 3) + 1 << ' ';
        now = cube_hints.next(now).value_or(now);
    }
    std::cout << "solves it\n";

    std::array<int, 12> positions{};
    for (const auto entry : hanoi::tabulate(pocket_cube{})) {
        ++positions.at(static_cast<std::size_t>(cube_hints.distance(entry.state).value_or(12)));
    }
    for (const int count : positions) { std::cout << count << '\n'; }
} catch (const std::exception& mistake) {
    std::cerr << mistake.what() << '\n';
    return 1;
}
