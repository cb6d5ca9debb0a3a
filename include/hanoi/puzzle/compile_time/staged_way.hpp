#pragma once

#include <hanoi/puzzle/compile_time/stages.hpp>
#include <hanoi/puzzle/model/limits.hpp>
#include <hanoi/puzzle/model/player.hpp>
#include <hanoi/puzzle/search/blocks.hpp>

#include <array>
#include <cstddef>

// A way that is played in the compiler, and the states and the moves on it.

namespace hanoi::detail {

/// Plays `Count` steps, until one is illegal. Each stage is a block with the steps that it took.
template <class Space, steps_are Kind, class Step, std::size_t Count>
struct staged_replay {
    static constexpr std::size_t room = (Count < most_turns ? Count : most_turns) + 1;

    player<Space> game;
    const Step* steps;
    const staged_replay* earlier = nullptr;
    state_number before = 0;
    bool is_over = false;
    bool is_solved = false;
    plain_array<kept<typename Space::state>, room> states{}; // g++ 12 crashes on bare tuples here
    plain_array<typename Space::move, room> moves{};

    static constexpr staged_replay after(const staged_replay* last) {
        return {last->game, last->steps, last, static_cast<state_number>(last->game.steps())};
    }

    constexpr void run(std::size_t turns) {
        const std::size_t end = Count - before < turns ? Count : before + turns;
        const bool are_legal = game.template play<Kind>(steps + before, steps + end, [this] {
            states.at[game.steps() - before] = {game.state()};
            moves.at[game.steps() - before] = game.last_move();
        });
        is_over = !are_legal || end == Count;
        is_solved = are_legal && is_over && game.is_at_goal();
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

    using replay = staged_replay<space, steps_are::nodes, typename space::node, steps>;

    struct nodes {
        static constexpr auto make() {
            plain_array<typename space::node, steps + 1> way;
            if constexpr (fits) { Found::work()->write_way(way.at, length); }
            return way;
        }
    };

    struct job {
        static constexpr replay first() {
            return {player<space>{Found::work()->space}, constant_from<nodes>::kept.value.at + 1};
        }
    };

    static constexpr auto states() {
        std::array<state, steps + 1> path{};
        path[0] = space::state_of(Found::work()->space.start());
        write_steps<steps_are::nodes>(path.data() + 1);
        return path;
    }

    static constexpr auto moves() {
        std::array<typename space::move, steps> names{};
        write_steps<steps_are::names>(names.data());
        return names;
    }

    template <steps_are Kind>
    static constexpr void write_steps([[maybe_unused]] auto* into) {
        using last = finished<job>;
        if constexpr (last::turns == 0) {
            last::stop_the_build();
        } else {
            const replay* block = last::work();
            for (state_number step = steps; step > 0; --step) {
                const state_number place = seek(&block, step);
                if constexpr (Kind == steps_are::names) {
                    into[step - 1] = block->moves.at[place];
                } else {
                    into[step - 1] = block->states.at[place].value;
                }
            }
        }
    }
};

} // namespace hanoi::detail
