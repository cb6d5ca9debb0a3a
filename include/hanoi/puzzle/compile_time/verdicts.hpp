#pragma once

#include <hanoi/detail/failed.hpp>
#include <hanoi/puzzle/compile_time/staged_answers.hpp>
#include <hanoi/puzzle/compile_time/staged_search.hpp>
#include <hanoi/puzzle/compile_time/staged_way.hpp>
#include <hanoi/puzzle/compile_time/stages.hpp>
#include <hanoi/puzzle/model/concepts.hpp>
#include <hanoi/puzzle/model/player.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

// The `verify_` forms of a puzzle: `true`, or a type that names the mistake.

namespace hanoi::detail {

namespace failed {

template <auto State>
struct state_reached {};

template <auto... Move>
struct by_moves {};

template <auto... State>
struct through_states {};

struct and_so_on {};

template <std::uint64_t Distance, class... Way>
struct goal_reached {};

} // namespace failed

/// Only a value whose members are all public can stand in a type, and no pointer to a literal.
template <class Value>
concept can_be_shown =
    !has_any<std::is_pointer, Value>() && requires { typename failed::state_reached<Value{}>; };

template <auto Puzzle, auto... Moves>
struct replay_job {
    struct list {
        static constexpr auto make() {
            return plain_array<move_type_of<puzzle_of<Puzzle>>, sizeof...(Moves) + 1>{{Moves...}};
        }
    };

    using space = decltype(staged_space<Puzzle, purpose::way>());
    static constexpr std::size_t count = sizeof...(Moves);

    static constexpr staged_replay<space, steps_are::names, typename space::move, count> first() {
        return {player<space>{staged_space<Puzzle, purpose::way>()},
                constant_from<list>::kept.value.at};
    }
};

/// g++ would print a struct under the name of the last alias of ours through which it went.
template <class Value>
constexpr Value under_its_own_name(const Value& value) {
    return value;
}

template <class Job, class Last>
constexpr auto verdict_on_moves() {
    constexpr std::size_t legal = Last::work()->game.steps();
    if constexpr (legal < Job::count) {
        constexpr auto illegal = under_its_own_name(Last::work()->steps[legal]);
        return failure_as<failed::illegal_move<legal + 1, illegal>>();
    } else if constexpr (Last::work()->is_solved) {
        return true;
    } else if constexpr (can_be_shown<typename Job::space::state>) {
        constexpr auto reached = under_its_own_name(Last::work()->game.state());
        return failure_as<failed::unsolved<failed::state_reached<reached>>>();
    } else {
        return failure_as<failed::unsolved<>>();
    }
}

template <class Puzzle, class Job>
constexpr auto verify_moves() {
    if constexpr (!check_puzzle<Puzzle, purpose::way, true>() || !check_move_type<Puzzle>()) {
        return true; // so that no second error follows
    } else if constexpr (last_stage<Job, end_of_replay>::turns == 0) {
        last_stage<Job, end_of_replay>::stop_the_build();
        return true;
    } else {
        return verdict_on_moves<Job, last_stage<Job, end_of_replay>>();
    }
}

template <class Way>
inline constexpr auto moves_on = Way::moves();

template <class Way>
inline constexpr auto states_on = Way::states();

/// So many moves of a way from the step `First` on, or else their states, or else nothing.
template <class Way, std::size_t First, std::size_t... Step>
constexpr auto shown_steps(std::index_sequence<Step...> /*steps*/) {
    using move = typename Way::space::move;
    if constexpr (!std::is_same_v<move, unnamed_move> && can_be_shown<move>) {
        return failed::by_moves<under_its_own_name(moves_on<Way>[First + Step])...>{};
    } else if constexpr (can_be_shown<typename Way::state>) {
        return failed::through_states<under_its_own_name(states_on<Way>[First]),
                                      under_its_own_name(states_on<Way>[First + Step + 1])...>{};
    } else {
        return failed::through_states<>{};
    }
}

template <class Way, std::size_t First, std::size_t Steps>
using shown = decltype(shown_steps<Way, First>(std::make_index_sequence<Steps>{}));

template <auto Puzzle, std::size_t MaxStates>
constexpr auto verify_unreachable() {
    if constexpr (!is_solved<Puzzle, MaxStates>) {
        return !staged_solvable<Puzzle, MaxStates>();
    } else {
        using found = searched<Puzzle, purpose::way, MaxStates>;
        using way = staged_way<found>;
        constexpr std::uint64_t distance = found::work()->distance();
        if constexpr (!way::fits) {
            return failure_as<failed::goal_reached<distance>>();
        } else if constexpr (way::steps <= most_steps_shown) {
            return failure_as<failed::goal_reached<distance, shown<way, 0, way::steps>>>();
        } else {
            constexpr std::size_t half = most_steps_shown / 2;
            return failure_as<failed::goal_reached<distance, shown<way, 0, half>, failed::and_so_on,
                                                   shown<way, way::steps - half, half>>>();
        }
    }
}

} // namespace hanoi::detail
