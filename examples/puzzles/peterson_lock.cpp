// Peterson's lock for two threads. The goal is the fault: both are in the critical section. The
// compiler tries every order of their steps, and so proves that it cannot happen.
//
// Let a thread give way before it raises its flag, and the build stops with the steps that go
// wrong.

#include <hanoi/puzzle.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <iostream>

enum class step : std::uint8_t { raise_flag, give_way, enter, leave };
using enum step;

struct peterson_lock {
    struct move_type {
        std::size_t thread;
        step taken;

        bool operator==(const move_type&) const = default;
    };

    struct memory {
        std::array<std::size_t, 2> line; // of the program, for each thread
        std::array<bool, 2> flag;
        std::size_t turn;
    };

    std::array<step, 4> program;

    static constexpr memory start() { return {}; }

    [[nodiscard]] constexpr bool is_goal(const memory& now) const {
        return program[now.line[0]] == leave && program[now.line[1]] == leave;
    }

    constexpr void moves(const memory& now, auto to) const {
        for (const std::size_t thread : {0U, 1U}) {
            const std::size_t other = 1 - thread;
            const step taken = program[now.line[thread]];
            if (taken == enter && now.flag[other] && now.turn == other) { continue; }
            memory next = now;
            if (taken == raise_flag || taken == leave) { next.flag[thread] = taken == raise_flag; }
            if (taken == give_way) { next.turn = other; }
            next.line[thread] = (now.line[thread] + 1) % program.size();
            to(next, {.move = {thread, taken}});
        }
    }
};

constexpr peterson_lock lock{{raise_flag, give_way, enter, leave}};
static_assert(hanoi::verify_unreachable<lock>);

int main() {
    std::cout << "safe in all " << hanoi::explore_v<lock>.states << " states\n";
}
