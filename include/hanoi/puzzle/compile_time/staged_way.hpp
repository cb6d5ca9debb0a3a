#pragma once

#include <hanoi/puzzle/compile_time/stage_table.hpp>
#include <hanoi/puzzle/compile_time/stages.hpp>
#include <hanoi/puzzle/model/player.hpp>

#include <array>
#include <cstddef>

// The states and the moves on the way that a search in the compiler has found.

namespace hanoi::detail {

/// The most states on a way: its array is one constant, so one budget of the compiler must fill it.
inline constexpr std::size_t max_staged_path = 1 << 16;

/// Plays the `Steps` steps of a way. Each stage writes down its own.
template <class Space, std::size_t Steps>
struct way_replay {
    using node = typename Space::node;
    static constexpr std::size_t room = Steps < most_turns ? Steps + 1 : most_turns;

    player<Space> game;
    const node* way;
    const way_replay* earlier = nullptr;
    std::size_t before = 0; ///< how many steps the earlier stages took
    std::size_t taken = 0;  ///< with those
    plain_array<node, room> reached{};
    plain_array<typename Space::move, room> moves{};

    static constexpr way_replay after(const way_replay* last) {
        return {last->game, last->way, last, last->taken, last->taken};
    }

    constexpr void run(std::size_t turns) {
        for (; turns > 0 && taken < Steps; turns -= 1, taken += 1) {
            game.go_to(way[taken + 1]);
            reached.at[taken - before] = game.here();
            moves.at[taken - before] = game.last_move();
        }
    }
};

/// The way of a search that ended at a goal in the stage `Found`.
template <class Found>
struct staged_way {
    using space = decltype(Found::work()->space);
    using state = typename space::state;

    static constexpr std::size_t length = Found::work()->way_length(max_staged_path + 1);
    static constexpr bool fits = length <= max_staged_path;
    static constexpr std::size_t steps = fits ? length - 1 : 0;

    struct nodes {
        static constexpr auto make() {
            plain_array<typename space::node, fits ? length : 1> way;
            if constexpr (fits) { Found::work()->write_way(way.at, length); }
            return way;
        }
    };

    struct job {
        static constexpr way_replay<space, steps> first() {
            return {player<space>{Found::work()->space}, constant_from<nodes>::kept.value.at};
        }

        static constexpr bool is_reached(const auto* replay) { return replay->taken == steps; }
    };

    static constexpr auto states() {
        std::array<state, steps + 1> path{};
        state* const into = path.data();
        const auto* const way = constant_from<nodes>::kept.value.at;
        into[0] = space::state_of(way[0]);
        if constexpr (!space::replays_its_way) {
            for (std::size_t i = 1; i <= steps; ++i) { into[i] = space::state_of(way[i]); }
        } else if constexpr (last_stage<job>::turns == 0) {
            last_stage<job>::stop_the_build();
        } else {
            const auto* part = last_stage<job>::work();
            for (std::size_t i = steps; i > 0; --i) {
                while (i <= part->before) { part = part->earlier; }
                into[i] = space::state_of(part->reached.at[i - 1 - part->before]);
            }
        }
        return path;
    }

    static constexpr auto moves() {
        std::array<typename space::move, steps> names{};
        if constexpr (last_stage<job>::turns == 0) {
            last_stage<job>::stop_the_build();
        } else if constexpr (steps > 0) {
            auto* const into = names.data();
            const auto* part = last_stage<job>::work();
            for (std::size_t i = steps; i > 0; --i) {
                while (i <= part->before) { part = part->earlier; }
                into[i - 1] = part->moves.at[i - 1 - part->before];
            }
        }
        return names;
    }
};

} // namespace hanoi::detail
