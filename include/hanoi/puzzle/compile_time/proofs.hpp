#pragma once

#include <hanoi/detail/failed.hpp>
#include <hanoi/puzzle/compile_time/staged_answers.hpp>
#include <hanoi/puzzle/compile_time/staged_hints.hpp>
#include <hanoi/puzzle/compile_time/staged_search.hpp>
#include <hanoi/puzzle/compile_time/staged_way.hpp>
#include <hanoi/puzzle/compile_time/verdicts.hpp>
#include <hanoi/puzzle/model/concepts.hpp>
#include <hanoi/puzzle/model/move_lister.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

// Claims about all the states of a puzzle: `true`, or a type that shows the way into the fault.

namespace hanoi::detail {

namespace failed {

template <auto... Move>
struct by_moves {};

template <auto... State>
struct through_states {};

struct and_so_on {};

template <std::uint64_t Distance, class... Way>
struct goal_reached {};

template <std::uint64_t Moves, class... Way>
struct trap_reached {};

template <std::uint64_t Moves, class... Way>
struct deadlock_reached {};

} // namespace failed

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

/// The fault at the end of the way in the stage `Found`.
template <template <std::uint64_t, class...> class Fault, class Found>
constexpr auto failure_by_way() {
    using way = staged_way<Found>;
    constexpr std::uint64_t distance = Found::work()->distance();
    if constexpr (!way::fits) {
        return failure_as<Fault<distance>>();
    } else if constexpr (way::steps <= most_steps_shown) {
        return failure_as<Fault<distance, shown<way, 0, way::steps>>>();
    } else {
        constexpr std::size_t half = most_steps_shown / 2;
        return failure_as<Fault<distance, shown<way, 0, half>, failed::and_so_on,
                                shown<way, way::steps - half, half>>>();
    }
}

template <auto Puzzle, std::size_t MaxStates>
constexpr auto verify_unreachable() {
    if constexpr (is_solved<Puzzle, MaxStates>) {
        return failure_by_way<failed::goal_reached, searched<Puzzle, purpose::way, MaxStates>>();
    } else {
        return !staged_solvable<Puzzle, MaxStates>();
    }
}

/// A goal is optional here. But an `is_goal` that cannot be called must not pass for none.
template <class Puzzle>
inline constexpr purpose purpose_for_deadlock =
    has_goal<Puzzle> || requires { &Puzzle::is_goal; } ? purpose::graph : purpose::count;

/// The same puzzle, but the goal is a deadlock, and every move costs 1.
template <auto Puzzle>
struct deadlock_in {
    using rules = puzzle_of<Puzzle>;
    using state = state_type<rules>;
    using move_type = move_type_of<rules>;

    static constexpr state start() { return puzzle().start(); }

    static constexpr void moves(const state& here, auto to) {
        const auto pass_on = [&](const state& next, [[maybe_unused]] const move_type& name,
                                 auto /*cost*/) {
            if constexpr (has_move_type<rules>) {
                to(next, {.move = name});
            } else {
                to(next);
            }
        };
        detail::list_moves(puzzle(), here, pass_on);
    }

    static constexpr bool is_goal(const state& here) {
        bool has_move = false;
        detail::list_moves(puzzle(), here, [&](const auto&... /*move*/) { has_move = true; });
        if (has_move) { return false; }
        const auto space = staged_space<Puzzle, purpose_for_deadlock<rules>>();
        return !space.is_goal(space.node_of(space.puzzle, here), here);
    }

    static constexpr auto state_key(const state& here)
        requires has_state_key<rules, state>
    {
        return detail::identity_for(puzzle(), here);
    }

    static constexpr const rules& puzzle() { return *address_of<Puzzle>(); }
};

template <auto Puzzle, std::size_t MaxStates>
constexpr auto verify_no_deadlock() {
    using rules = puzzle_of<Puzzle>;
    if constexpr (!check_puzzle<rules, purpose_for_deadlock<rules>, true>()) {
        return true; // so that no second error follows
    } else if constexpr (constexpr deadlock_in<Puzzle> stuck; is_solved<stuck, MaxStates>) {
        return failure_by_way<failed::deadlock_reached, searched<stuck, purpose::way, MaxStates>>();
    } else if constexpr (!has_ended<stuck, purpose::way, MaxStates>) {
        return no_answer<stuck, purpose::way, MaxStates>();
    } else {
        return !is_solved<stuck, MaxStates>;
    }
}

/// Stands for a search that has ended at the nearest trap in the graph of the stage `Found`.
template <class Found>
struct way_to_trap {
    decltype(Found::work()->space) space;
    state_number trap;

    static constexpr void find_first(state_number& nearest, state_number number) {
        if (nearest == 0 && !searched_back<Found>::work()->hint_of(number).exists) {
            nearest = number;
        }
    }

    static constexpr way_to_trap make() {
        return {Found::work()->space,
                gathered<state_number, Found::work()->states(), find_first>()};
    }

    static constexpr const way_to_trap* work() { return &constant_from<way_to_trap>::kept.value; }

    [[nodiscard]] constexpr std::size_t way_length(std::size_t most) const {
        return depth_of(&Found::work()->graph.table, trap, most);
    }

    [[nodiscard]] constexpr std::uint64_t distance() const {
        return way_length(largest<std::size_t>()) - 1;
    }

    constexpr void write_way(auto* way, std::size_t length) const {
        write_parents(&Found::work()->graph.table, trap, way,
                      static_cast<std::ptrdiff_t>(length) - 1, -1);
    }
};

template <auto Puzzle, std::size_t MaxStates>
constexpr auto verify_always_solvable() {
    if constexpr (!has_ended<Puzzle, purpose::graph, MaxStates>) {
        return no_answer<Puzzle, purpose::graph, MaxStates>();
    } else {
        using found = searched<Puzzle, purpose::graph, MaxStates>;
        if constexpr (searched_back<found>::turns == 0) {
            return std::bool_constant<searched_back<found>::stop_the_build()>::value;
        } else if constexpr (searched_back<found>::work()->settled == found::work()->states()) {
            return true;
        } else {
            return failure_by_way<failed::trap_reached, way_to_trap<found>>();
        }
    }
}

} // namespace hanoi::detail
