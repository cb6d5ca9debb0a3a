#pragma once

// State a puzzle's rules, and the compiler solves it. docs/puzzles.md is the guide.

#include <hanoi/linear_recurrence.hpp>
#include <hanoi/puzzle/compile_time/constant_rows.hpp>
#include <hanoi/puzzle/compile_time/proofs.hpp>
#include <hanoi/puzzle/compile_time/staged_answers.hpp>
#include <hanoi/puzzle/compile_time/staged_hints.hpp>
#include <hanoi/puzzle/compile_time/verdicts.hpp>
#include <hanoi/puzzle/model/concepts.hpp>
#include <hanoi/puzzle/model/distance_table.hpp>
#include <hanoi/puzzle/model/hint_table.hpp>
#include <hanoi/puzzle/model/move_lister.hpp>
#include <hanoi/puzzle/model/results.hpp>
#include <hanoi/puzzle/model/search_options.hpp>
#include <hanoi/puzzle/run_time/growing_hints.hpp>
#include <hanoi/puzzle/run_time/growing_search.hpp>
#include <hanoi/stacks.hpp>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <utility>

namespace hanoi {

/// A value with three `const` members:
///
///     State start();
///     bool is_goal(State);
///     void moves(State, auto to); // calls to(next) or to(next, cost) for each move
///
/// The moves may come in any order. A cost is a whole number from 0, and 1 by default. A `State` is
/// an integer, a `stacks`, or a small struct, pair, tuple or array of such. At run time it may also
/// be a string, a vector, or any type with `std::hash`. These members are optional:
///
///     using move_type = Move;   // then to(next, {.move = m}) or to(next, {.move = m, .cost = c})
///     Key state_key(State);     // states with equal keys count as one
///     State only_goal();        // the one goal, which may stand in place of is_goal
///     Integer estimate(State);  // the goal is at least this far
///     static constexpr bool reversible = true; // every move can be taken back
///
/// A search can check these only in part, and a wrong `state_key` voids a proof.
///
/// The examples below use this puzzle:
///
///     struct climb { // to a height, by one or two steps at a time
///         int height;
///         using move_type = int;
///         constexpr int start() const { return 0; }
///         constexpr bool is_goal(int at) const { return at == height; }
///         constexpr void moves(int at, auto to) const {
///             if (at + 1 <= height) { to(at + 1, {.move = 1}); }
///             if (at + 2 <= height) { to(at + 2, {.move = 2}); }
///         }
///     };
template <class Puzzle>
concept puzzle_type = detail::is_puzzle<Puzzle, detail::purpose::way, false>;

// In the compiler. Each of these works in stages, so that none of the compiler's limits need be
// raised, and gives up past `MaxStates`, whose default depends on the size of a state. `Puzzle` is
// a puzzle, or the address of a `constexpr` one.

/// The least cost from the start to a goal, as a `std::uint64_t`. If there is no way, the build
/// stops.
///
///     static_assert(hanoi::distance_v<climb{7}> == 4);
template <auto Puzzle, std::size_t MaxStates = detail::by_default>
inline constexpr auto distance_v = detail::staged_distance<Puzzle, MaxStates>();

/// Whether there is a way to a goal.
///
///     static_assert(hanoi::solvable_v<climb{7}> && !hanoi::solvable_v<climb{-1}>);
template <auto Puzzle, std::size_t MaxStates = detail::by_default>
inline constexpr auto solvable_v = detail::staged_solvable<Puzzle, MaxStates>();

/// A `std::array` of the states on one cheapest way, both ends included.
///
///     static_assert(hanoi::path_v<climb{4}> == std::array{0, 2, 4});
template <auto Puzzle, std::size_t MaxStates = detail::by_default>
inline constexpr auto path_v = detail::staged_path<Puzzle, MaxStates, false>();

/// A `std::array` of the moves on that way.
///
///     static_assert(hanoi::moves_v<climb{4}> == std::array{2, 2});
template <auto Puzzle, std::size_t MaxStates = detail::by_default>
inline constexpr auto moves_v = detail::staged_path<Puzzle, MaxStates, true>();

/// `true` if the moves are legal and end at a goal. Otherwise a `static_assert` of it stops the
/// build with the number and the name of the illegal move, or with the state reached. The moves may
/// also be one `std::array`.
///
///     static_assert(hanoi::verify_moves<climb{4}, 1, 2, 1>);
///     static_assert(hanoi::verify_moves<climb{4}, std::array{2, 2}>);
template <auto Puzzle, auto... Moves>
inline constexpr auto verify_moves = detail::verify_moves<Puzzle, Moves...>();

/// `true` if no goal can be reached. Otherwise a `static_assert` of it stops the build with a
/// cheapest way to one. With a fault as the goal, this checks a protocol or a state machine.
///
///     static_assert(hanoi::verify_unreachable<climb{-1}>);
template <auto Puzzle, std::size_t MaxStates = detail::by_default>
inline constexpr auto verify_unreachable = detail::verify_unreachable<Puzzle, MaxStates>();

/// `true` if a goal can still be reached from every state that can be reached, past any goal too.
/// Otherwise a `static_assert` of it stops the build with the fewest moves that lead into a trap.
///
///     static_assert(hanoi::verify_always_solvable<climb{7}>);
template <auto Puzzle, std::size_t MaxStates = detail::by_default>
inline constexpr auto verify_always_solvable = detail::verify_always_solvable<Puzzle, MaxStates>();

/// `true` if every state that can be reached is a goal or has a move. Otherwise a `static_assert`
/// of it stops the build with the fewest moves that lead to one that is stuck. It needs no goal.
///
///     static_assert(hanoi::verify_no_deadlock<climb{7}>);
template <auto Puzzle, std::size_t MaxStates = detail::by_default>
inline constexpr auto verify_no_deadlock = detail::verify_no_deadlock<Puzzle, MaxStates>();

/// An `exploration`: how many states can be reached, past any goal too, and how far the farthest
/// is.
///
///     static_assert(hanoi::explore_v<climb{7}>.states == 8);
template <auto Puzzle, std::size_t MaxStates = detail::by_default>
inline constexpr auto explore_v = detail::staged_exploration<Puzzle, MaxStates>();

/// A `distance_table` of all those states. It is constant data in the program.
///
///     static_assert(hanoi::table_v<climb{7}>.distance(5) == 3U);
///     static_assert(hanoi::table_v<climb{7}>.previous(4) == 2);
template <auto Puzzle, std::size_t MaxStates = detail::by_default>
inline constexpr auto table_v = detail::staged_table<Puzzle, MaxStates>();

/// A `hint_table`, which has the way to a goal from each of those states that has one. It is
/// constant data in the program.
///
///     static_assert(hanoi::hint_table_v<climb{7}>.distance(3) == 2U);
///     static_assert(hanoi::hint_table_v<climb{7}>.move(3) == 2);
///     static_assert(hanoi::hint_table_v<climb{7}>.next(3) == 5);
template <auto Puzzle, std::size_t MaxStates = detail::by_default>
inline constexpr auto hint_table_v = detail::staged_hints<Puzzle, MaxStates>();

/// A `std::array` of the distances of `Puzzle{First}` to `Puzzle{Last}`.
///
///     static_assert(hanoi::distances_v<climb, 1, 5>.back() == 3);
template <class Puzzle, int First, int Last, std::size_t MaxStates = detail::by_default>
inline constexpr auto distances_v = detail::staged_distances<Puzzle, First, Last, MaxStates>();

/// The `linear_recurrence` of those distances: its `term(n)` is for `Puzzle{n}`. Two distances
/// beyond those that fix it must confirm it. Past `Last` it is still a guess, and needs
/// `.conjectured()`.
///
///     static_assert(hanoi::recurrence_v<climb, 0, 7>.conjectured().term(100) == 50);
template <class Puzzle, int First, int Last, std::size_t MaxStates = detail::by_default>
inline constexpr auto recurrence_v =
    extract_recurrence(detail::staged_distances<Puzzle, First, Last, MaxStates>(),
                       {.first_index = First, .confirmations = 2});

// At run time. These also work in a constant expression, but there the compiler's limit on steps
// stops them after some thousands of states.

// Argument-dependent lookup does not follow a using-directive. So in this namespace our functions
// cannot capture a call of the user's own `replay` or `solve` on a `stacks`.
namespace searches {

/// One cheapest way to a goal as a `std::optional` of a `solution`, or of a `named_solution` if the
/// puzzle has a `move_type`. It is empty if no goal can be reached.
///
///     static_assert(hanoi::solve(climb{7})->moves.size() == 4);
template <class Puzzle>
[[nodiscard]] constexpr auto solve(const Puzzle& puzzle, const search_options& options = {}) {
    if constexpr (detail::check_puzzle<Puzzle, detail::purpose::way, false>()) {
        return detail::search_now<detail::purpose::way>(puzzle, options, [](const auto& search) {
            return detail::solution_of<Puzzle>(search);
        });
    } else {
        return std::optional<named_solution<int, int>>{}; // so that no second error follows
    }
}

/// Plays the moves from the start, up to the first that is illegal. They may be any range.
///
///     static_assert(hanoi::replay(climb{4}, {1, 2, 1}).solved);
///     static_assert(hanoi::replay(climb{4}, {2, 1, 2}).legal_moves == 2);
template <class Puzzle, class Moves = std::initializer_list<detail::move_type_of<Puzzle>>>
[[nodiscard]] constexpr auto replay(const Puzzle& puzzle, Moves&& moves) {
    if constexpr (detail::check_puzzle<Puzzle, detail::purpose::way, false>() &&
                  detail::check_move_type<Puzzle>()) {
        return detail::replay_now(puzzle, moves);
    } else {
        return replay_result<int>{};
    }
}

/// How many states can be reached, past any goal too, and how far the farthest is.
///
///     static_assert(hanoi::explore(climb{7}).states == 8);
template <class Puzzle>
[[nodiscard]] constexpr exploration explore(const Puzzle& puzzle,
                                            const search_options& options = {}) {
    if constexpr (detail::check_puzzle<Puzzle, detail::purpose::count, false>()) {
        return detail::search_now<detail::purpose::count>(puzzle, options, [](const auto& search) {
            return exploration{search.states(), search.distance()};
        });
    } else {
        return {};
    }
}

/// A `distance_table` of all those states.
///
///     static_assert(hanoi::tabulate(climb{7}).distance(5) == 3U);
template <class Puzzle>
[[nodiscard]] constexpr auto tabulate(const Puzzle& puzzle, const search_options& options = {}) {
    if constexpr (detail::check_puzzle<Puzzle, detail::purpose::table, false>()) {
        return detail::search_now<detail::purpose::table>(puzzle, options, [&](auto& search) {
            using rows = std::remove_reference_t<decltype(*search.table())>;
            return distance_table<Puzzle, rows, false>{puzzle, std::move(*search.table())};
        });
    } else {
        return false;
    }
}

/// A `hint_table` of those from which a goal can be reached. It holds a copy of the puzzle.
///
///     static_assert(hanoi::tabulate_hints(climb{7}).next(3) == 5);
template <class Puzzle>
[[nodiscard]] constexpr auto tabulate_hints(const Puzzle& puzzle,
                                            const search_options& options = {}) {
    if constexpr (detail::check_puzzle<Puzzle, detail::purpose::graph, false>()) {
        if (options.max_distance) {
            detail::fail(
                "no max_distance for hints: a graph that is cut off would give wrong ones");
        }
        using rows =
            detail::allocated_hints<detail::identity_of<Puzzle, detail::state_type<Puzzle>>>;
        return hint_table{puzzle, detail::hint_rows_now<rows>(puzzle, options.max_states)};
    } else {
        return false;
    }
}

/// Calls `use(next, move, cost)` for each move of a state. The cost is a `std::uint64_t`. If moves
/// have no names, `move` is an empty struct.
///
///     hanoi::for_each_move(climb{7}, 5, [](int next, int move, auto cost) { ... });
template <class Puzzle, class State = detail::braced<detail::state_type<Puzzle>, true>, class Use>
constexpr void for_each_move(const Puzzle& puzzle, const State& state, Use&& use) {
    if constexpr (detail::check_puzzle<Puzzle, detail::purpose::count, false>()) {
        detail::list_moves(puzzle, detail::checked_state<detail::state_type<Puzzle>>(state), use);
    }
}

} // namespace searches

using namespace searches;

} // namespace hanoi
