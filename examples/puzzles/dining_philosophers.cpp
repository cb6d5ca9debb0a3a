// Five philosophers sit at a round table, with a fork between each two. To eat, one takes up both
// forks, one after the other. The compiler tries every order of their steps.
//
// Let the last one too begin on the left, and the build stops with the steps that lead to a
// deadlock.

#include <hanoi/puzzle.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <iostream>

enum class philosopher : std::uint8_t { plato, hypatia, kant, arendt, hume };
enum class side : std::uint8_t { left, right };

struct dinner {
    static constexpr std::size_t seats = 5;
    using forks_held = std::array<std::uint8_t, seats>; // by each: none, the first, or both
    using move_type = philosopher;                      // who takes a fork, or puts both down

    std::array<side, seats> first_fork;
    philosopher hungry = philosopher::plato;

    static constexpr forks_held start() { return {}; }

    [[nodiscard]] constexpr bool is_goal(const forks_held& held) const {
        return held[static_cast<std::size_t>(hungry)] == 2;
    }

    constexpr void moves(const forks_held& held, auto to) const {
        for (std::size_t seat = 0; seat < seats; ++seat) {
            const bool goes_left = (first_fork[seat] == side::left) == (held[seat] == 0);
            const bool must_wait = goes_left ? holds(held, (seat + seats - 1) % seats, side::right)
                                             : holds(held, (seat + 1) % seats, side::left);
            if (held[seat] < 2 && must_wait) { continue; }
            forks_held next = held;
            next[seat] = static_cast<std::uint8_t>((held[seat] + 1) % 3);
            to(next, {.move = static_cast<philosopher>(seat)});
        }
    }

    [[nodiscard]] constexpr bool holds(const forks_held& held, std::size_t seat, side fork) const {
        return held[seat] == 2 || (held[seat] == 1 && first_fork[seat] == fork);
    }
};

using enum side;
constexpr dinner table{{left, left, left, left, right}};

static_assert(hanoi::verify_no_deadlock<table>);     // someone can always go on
static_assert(hanoi::verify_always_solvable<table>); // whatever has happened, Plato can still eat

int main() {
    std::cout << "no deadlock in all " << hanoi::explore_v<table>.states << " states\n";
}
