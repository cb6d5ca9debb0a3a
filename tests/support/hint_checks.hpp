#pragma once

// Seeded graphs with one-way moves, free rings and several goals, and a check of their hints.

#include "checks.hpp"
#include "graph_puzzles.hpp"
#include "relaxation.hpp"

#include <hanoi/puzzle.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace hint_checks {

using relaxation::unreached;

/// One stands in a room, and faces one of four ways. That changes only the names of the doors.
struct visitor {
    unsigned room;
    std::uint8_t facing;
};

enum class keyed : std::uint8_t { no, densely, sparsely };

template <keyed Key>
struct tour {
    using move_type = unsigned;

    graph_puzzles::random_graph rooms;
    unsigned goal_period;
    unsigned cost_period; ///< a small one makes many moves free

    static constexpr visitor start() { return {0, 0}; }

    [[nodiscard]] constexpr bool is_goal(visitor now) const {
        return now.room % goal_period == goal_period - 1;
    }

    constexpr void each_door(visitor now, auto use) const {
        unsigned door = 0;
        rooms.moves(now.room, [&](unsigned next, std::uint64_t cost) {
            use(visitor{next, static_cast<std::uint8_t>(Key == keyed::no ? 0 : door)},
                (door + now.facing) % 4, cost % cost_period);
            door += 1;
        });
    }

    constexpr void moves(visitor now, auto to) const {
        each_door(now, [&](visitor next, unsigned name, std::uint64_t cost) {
            to(next, {.move = name, .cost = cost});
        });
    }

    [[nodiscard]] constexpr int state_key(visitor now) const
        requires(Key != keyed::no)
    {
        return (static_cast<int>(now.room) - 20) * (Key == keyed::densely ? 1 : 1'000);
    }
};

/// Bellman and Ford's method, backwards, for the rooms that can be reached.
template <class Tour>
std::vector<std::uint64_t> distances_to_goals(const Tour& puzzle) {
    const std::vector<std::uint64_t> from_start = relaxation::distances(puzzle.rooms);
    std::vector<std::uint64_t> found(puzzle.rooms.size, unreached);
    for (std::vector<std::uint64_t> last; last != found;) {
        last = found;
        for (unsigned room = 0; room < found.size(); ++room) {
            if (from_start[room] == unreached) { continue; }
            if (puzzle.is_goal({room, 0})) { found[room] = 0; }
            puzzle.each_door({room, 0}, [&](visitor next, unsigned /*name*/, std::uint64_t cost) {
                if (found[next.room] == unreached) { return; }
                found[room] = std::min(found[room], found[next.room] + cost);
            });
        }
    }
    return found;
}

/// What it costs to follow the hints to their end, which must be a goal.
template <class Tour, class Hints>
std::uint64_t cost_of_following(const Tour& puzzle, const Hints& hints, visitor now) {
    std::uint64_t paid = 0;
    for (std::size_t steps = 0; !puzzle.is_goal(now); ++steps) {
        REQUIRE(steps < puzzle.rooms.size);
        const unsigned hinted = present(hints.move(now));
        const visitor after = present(hints.next(now));
        bool is_legal = false;
        puzzle.each_door(now, [&](visitor next, unsigned name, std::uint64_t cost) {
            if (name != hinted) { return; }
            is_legal = next.room == after.room && next.facing == after.facing;
            paid += cost;
        });
        REQUIRE(is_legal);
        now = after;
    }
    REQUIRE((!hints.move(now) && !hints.next(now)));
    return paid;
}

template <keyed Key, class Hints>
void check_hints(const tour<Key>& puzzle, const Hints& hints) {
    const std::vector<std::uint64_t> expected = distances_to_goals(puzzle);
    std::size_t solvable = 0;
    for (unsigned room = 0; room < expected.size(); ++room) {
        const visitor now{room, static_cast<std::uint8_t>(Key == keyed::no ? 0 : room % 4)};
        REQUIRE(hints.distance(now).value_or(unreached) == expected[room]);
        if (expected[room] == unreached) {
            REQUIRE((!hints.move(now) && !hints.next(now)));
        } else {
            REQUIRE(cost_of_following(puzzle, hints, now) == expected[room]);
            solvable += 1;
        }
    }
    CHECK(hints.size() == solvable);
    CHECK_FALSE(hints.distance({puzzle.rooms.size, 0}));
}

} // namespace hint_checks
