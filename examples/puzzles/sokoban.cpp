// Sokoban: a man pushes boxes onto the marks. He cannot pull, so many moves cannot be taken back.
// The compiler makes a table of the positions that can still be won, and the program plays its
// hints.

#include <hanoi/puzzle.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <string_view>

enum class direction : char { left = 'l', up = 'u', right = 'r', down = 'd' };

struct position {
    std::uint64_t boxes; // a bit for each square
    std::size_t man;
};

struct sokoban {
    using move_type = direction;
    static constexpr std::size_t width = 8;

    std::string_view map; // '#' is a wall, '$' a box, '.' a mark, and '@' the man
    std::uint64_t walls = squares_with('#');
    std::uint64_t marks = squares_with('.');

    [[nodiscard]] constexpr position start() const { return {squares_with('$'), map.find('@')}; }
    [[nodiscard]] constexpr bool is_goal(position now) const { return now.boxes == marks; }

    constexpr void moves(position now, auto to) const {
        const auto walk = [&](direction way, std::size_t next) {
            if ((walls & bit(next)) != 0) { return; }
            const std::uint64_t beyond = bit((2 * next) - now.man);
            if ((now.boxes & bit(next)) == 0) {
                to({now.boxes, next}, {.move = way});
            } else if (((walls | now.boxes) & beyond) == 0) {
                to({now.boxes - bit(next) + beyond, next}, {.move = way});
            }
        };
        walk(direction::left, now.man - 1);
        walk(direction::up, now.man - width);
        walk(direction::right, now.man + 1);
        walk(direction::down, now.man + width);
    }

    static constexpr std::uint64_t bit(std::size_t square) { return std::uint64_t{1} << square; }

    [[nodiscard]] constexpr std::uint64_t squares_with(char sign) const {
        std::uint64_t squares = 0;
        for (std::size_t square = 0; square < map.size(); ++square) {
            if (map[square] == sign) { squares |= bit(square); }
        }
        return squares;
    }
};

constexpr sokoban level{"########"
                        "#  ##  #"
                        "#@$  $ #"
                        "# .##. #"
                        "##     #"
                        "########"};

constexpr auto hints = hanoi::hint_table_v<&level>;

// A level pack may ship a solution, and have the compiler check it.
using enum direction;
constexpr std::array solution{down, right, down, right, right, right, up,   right, up,
                              up,   left,  down, right, down,  down,  left, left,  left,
                              left, up,    left, up,    up,    right, down};
static_assert(hanoi::verify_moves<&level, solution>);
static_assert(hints.distance(level.start()) == solution.size());

// A game can tell at once that a position is lost.
constexpr position ruined = hanoi::replay(level, {down, right, up}).state;
static_assert(!hints.distance(ruined));

int main() try {
    std::cout << hints.size() << " positions can be won. From the start: ";
    position now = level.start();
    while (const auto hint = hints.move(now)) {
        std::cout << static_cast<char>(*hint);
        now = hints.next(now).value_or(now);
    }
    std::cout << '\n';
} catch (const hanoi::error& mistake) {
    std::cerr << mistake.what() << '\n';
    return 1;
}
