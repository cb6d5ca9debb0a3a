// Peterson's lock for two threads, A and B. The goal is the fault: both are in the critical
// section. The compiler tries every order of their steps, and so proves that this cannot happen.
//
// Let each give way before it raises its flag, and the build stops with the steps that go wrong.

#include <hanoi/puzzle.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <iostream>

enum action : std::uint8_t { raise_flag, give_way, enter, leave };

enum class step : std::uint8_t {
    a_raises_flag,
    b_raises_flag,
    a_gives_way,
    b_gives_way,
    a_enters,
    b_enters,
    a_leaves,
    b_leaves
};

struct peterson_lock {
    using move_type = step;

    struct memory {
        std::array<std::size_t, 2> line; // of the program, for each thread
        std::array<bool, 2> flag;
        unsigned turn;
    };

    std::array<action, 4> program;

    static constexpr memory start() { return {}; }

    [[nodiscard]] constexpr bool is_goal(const memory& now) const {
        return program[now.line[0]] == leave && program[now.line[1]] == leave;
    }

    constexpr void moves(const memory& now, auto to) const {
        for (const unsigned thread : {0U, 1U}) {
            const unsigned other = 1 - thread;
            const action due = program[now.line[thread]];
            if (due == enter && now.flag[other] && now.turn == other) { continue; }
            memory next = now;
            if (due == raise_flag || due == leave) { next.flag[thread] = due == raise_flag; }
            if (due == give_way) { next.turn = other; }
            next.line[thread] = (now.line[thread] + 1) % program.size();
            to(next, {.move = static_cast<step>((2U * due) + thread)});
        }
    }
};

constexpr peterson_lock lock{{raise_flag, give_way, enter, leave}};
static_assert(hanoi::verify_unreachable<lock>);

int main() {
    std::cout << "safe in all " << hanoi::explore_v<lock>.states << " states\n";
}
