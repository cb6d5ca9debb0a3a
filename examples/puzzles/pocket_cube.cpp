// The compiler solves one cube, and the program then counts all the positions by their distance.

#include "pocket_cube.hpp"

#include <array>
#include <iostream>

using enum turn;

constexpr pocket_cube cube{hanoi::replay(pocket_cube{}, {R1, U1, R3, U1, R1, U2, R3}).state};
constexpr auto solution = hanoi::moves_v<cube>;
static_assert(hanoi::replay(cube, solution).solved);

int main() try {
    for (const turn each : solution) {
        std::cout << "URF"[static_cast<int>(each) / 3] << (static_cast<int>(each) % 3) + 1 << ' ';
    }
    std::cout << "solves it\n";

    std::array<int, 12> positions{};
    for (const auto [corners, distance] : hanoi::tabulate(pocket_cube{})) {
        ++positions.at(static_cast<std::size_t>(distance));
    }
    for (const int count : positions) { std::cout << count << '\n'; }
} catch (const std::exception& mistake) {
    std::cerr << mistake.what() << '\n';
    return 1;
}
