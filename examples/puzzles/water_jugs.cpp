// Two jugs have no marks. Fill them, empty them and pour between them, until B holds what is
// wanted.

#include <hanoi/puzzle.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <iostream>

enum class pour : std::uint8_t { fill_a, fill_b, empty_a, empty_b, a_to_b, b_to_a };
using enum pour;

struct level {
    int a;
    int b;
};

struct jugs {
    using move_type = pour;

    int size_a;
    int size_b;
    int wanted;

    static constexpr level start() { return {0, 0}; }
    [[nodiscard]] constexpr bool is_goal(level now) const { return now.b == wanted; }

    constexpr void moves(level now, auto to) const {
        const int into_b = std::min(now.a, size_b - now.b);
        const int into_a = std::min(now.b, size_a - now.a);
        to({size_a, now.b}, {.move = fill_a});
        to({now.a, size_b}, {.move = fill_b});
        to({0, now.b}, {.move = empty_a});
        to({now.a, 0}, {.move = empty_b});
        to({now.a - into_b, now.b + into_b}, {.move = a_to_b});
        to({now.a + into_a, now.b - into_a}, {.move = b_to_a});
    }
};

static_assert(hanoi::verify_moves<jugs{3, 5, 4}, fill_b, b_to_a, empty_a, b_to_a, fill_b, b_to_a>);
static_assert(hanoi::verify_unreachable<jugs{2, 6, 3}>); // even jugs measure no odd amount

int main() {
    constexpr std::array words{"fill A",  "fill B",        "empty A",
                               "empty B", "pour A into B", "pour B into A"};
    for (const pour step : hanoi::moves_v<jugs{3, 5, 4}>) {
        std::cout << words[static_cast<std::size_t>(step)] << '\n';
    }
}
