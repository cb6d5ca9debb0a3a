#pragma once

#include <hanoi/detail/failed.hpp>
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

// The verdict on a list of moves: `true`, or a type that names the mistake.

namespace hanoi::detail {

namespace failed {

template <auto State>
struct state_reached {};

} // namespace failed

/// Only a value whose members are all public can stand in a type, and no pointer to a literal.
template <class Value>
concept can_be_shown =
    !has_any<std::is_pointer, Value>() && requires { typename failed::state_reached<Value{}>; };

template <auto Puzzle, class List>
struct replay_job {
    using space = decltype(staged_space<Puzzle, purpose::way>());
    using step = typename decltype(List::make())::value_type;
    static constexpr std::size_t count = List::make().size();

    static constexpr staged_replay<space, steps_are::names, step, count> first() {
        return {player<space>{staged_space<Puzzle, purpose::way>()},
                constant_from<List>::kept.value.data()};
    }
};

template <class Move, Move... Moves>
struct listed_moves {
    static constexpr std::array<Move, sizeof...(Moves)> make() { return {Moves...}; }
};

template <auto Moves>
struct array_of_moves {
    static constexpr auto make() { return Moves; }
};

template <class Move, class... Given>
inline constexpr bool is_list_of = false;

template <class Move, class Element, std::size_t Size>
inline constexpr bool is_list_of<Move, std::array<Element, Size>> =
    std::is_convertible_v<Element, Move>;

/// Whether each `Given` converts to a `Move`. A fold would be plainer, but clang allows only 256
/// terms.
template <class Move, class... Given>
concept all_convert_to = requires(void (&take)(std::conditional_t<true, Move, Given>...)) {
    take(std::declval<Given>()...);
};

template <class Move, class... Given>
constexpr bool check_moves() {
    constexpr bool are_moves = all_convert_to<Move, Given...> || is_list_of<Move, Given...>;
    static_assert(are_moves, "these are no moves: each must have the puzzle's move_type");
    return are_moves;
}

/// A move may be an array itself, so that reading comes first.
template <class Move, auto... Given>
constexpr auto recipe_of_moves() {
    if constexpr (all_convert_to<Move, decltype(Given)...>) {
        return listed_moves<Move, Given...>{};
    } else {
        return array_of_moves<Given...>{};
    }
}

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

template <auto Puzzle, auto... Given>
constexpr auto verify_moves() {
    using puzzle = puzzle_of<Puzzle>;
    // NOLINTNEXTLINE(*-branch-clone): the moves can be checked only after the puzzle
    if constexpr (!check_puzzle<puzzle, purpose::way, true>() || !check_move_type<puzzle>()) {
        return true; // so that no second error follows
    } else if constexpr (!check_moves<move_type_of<puzzle>,
                                      std::remove_const_t<decltype(Given)>...>()) {
        return true;
    } else {
        using job = replay_job<Puzzle, decltype(recipe_of_moves<move_type_of<puzzle>, Given...>())>;
        if constexpr (finished<job>::turns == 0) {
            finished<job>::stop_the_build();
            return true;
        } else {
            return verdict_on_moves<job, finished<job>>();
        }
    }
}

} // namespace hanoi::detail
