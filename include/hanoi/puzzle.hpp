#pragma once

// State a puzzle's rules, and the compiler solves it. docs/puzzles.md is the guide.

#include <hanoi/linear_recurrence.hpp>
#include <hanoi/puzzle/concepts.hpp>
#include <hanoi/puzzle/growing_search.hpp>
#include <hanoi/puzzle/staged_answers.hpp>
#include <hanoi/puzzle/state_key.hpp>
#include <hanoi/puzzle/state_table.hpp>
#include <hanoi/stacks.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace hanoi {

/// A value with three `const` members:
///
///     State start();
///     bool is_goal(State);
///     void moves(State, auto to); // calls to(next) or to(next, cost) for each move
///
/// The moves may come in any order. A cost is a whole number from 0, and 1 by default. A `State` is
/// an integer, a `stacks`, or a small struct with `==` and no padding; two are the same if their
/// bytes are. If every move can be taken back, `static constexpr bool reversible = true;` makes the
/// compiler's search quicker. The examples below use this puzzle:
///
///     struct climb { // to a height, by one or two steps at a time
///         int height;
///         constexpr int start() const { return 0; }
///         constexpr bool is_goal(int at) const { return at == height; }
///         constexpr void moves(int at, auto to) const {
///             if (at + 1 <= height) { to(at + 1); }
///             if (at + 2 <= height) { to(at + 2); }
///         }
///     };
template <class Puzzle>
concept puzzle_type = detail::is_puzzle<Puzzle>;

/// The least cost from the start to a goal. The compiler searches in stages, so that none of its
/// limits need be raised. It gives up past `MaxStates`.
///
///     static_assert(hanoi::distance_v<climb{7}> == 4);
template <auto Puzzle,
          std::size_t MaxStates = detail::default_stage_limit<detail::puzzle_of<Puzzle>>>
inline constexpr std::uint64_t distance_v = detail::staged_distance<Puzzle, MaxStates>();

/// A `std::array` of the states on one cheapest way, both ends included.
///
///     static_assert(hanoi::path_v<climb{4}> == std::array{0, 2, 4});
template <auto Puzzle,
          std::size_t MaxStates = detail::default_stage_limit<detail::puzzle_of<Puzzle>>>
inline constexpr auto path_v = detail::staged_path<Puzzle, MaxStates>();

/// A `std::array` of the distances of `Puzzle{First}` to `Puzzle{Last}`.
///
///     static_assert(hanoi::distances_v<climb, 1, 5>.back() == 3);
template <class Puzzle, int First, int Last,
          std::size_t MaxStates = detail::default_stage_limit<Puzzle>>
inline constexpr auto distances_v = detail::staged_distances<Puzzle, First, Last, MaxStates>();

/// The recurrence of those distances: its `term(n)` is for `Puzzle{n}`. Two distances beyond those
/// that fix it must confirm it. Past `Last` it is still a guess, and needs `.conjectured()`.
///
///     static_assert(hanoi::recurrence_v<climb, 0, 7>.conjectured().term(100) == 50);
template <class Puzzle, int First, int Last,
          std::size_t MaxStates = detail::default_stage_limit<Puzzle>>
inline constexpr linear_recurrence recurrence_v =
    extract_recurrence(detail::staged_distances<Puzzle, First, Last, MaxStates>(),
                       {.first_index = First, .confirmations = 2});

/// The last argument of `solve` and `explore`, written as `{.max_states = 1'000'000}`.
struct search_options {
    /// To reach more states is an `error`. By default they are as many as fit in about 1 GB, or
    /// in 1.5 GB where moves have costs.
    std::optional<std::uint64_t> max_states = std::nullopt;
};

template <class State>
struct solution {
    std::uint64_t distance = 0;
    std::vector<State> path; ///< from the start to a goal, both included
};

struct exploration {
    std::uint64_t states = 0;   ///< how many can be reached, the start among them
    std::uint64_t farthest = 0; ///< the greatest distance from the start

    friend constexpr bool operator==(exploration, exploration) = default;
};

/// One cheapest way to a goal as a `std::optional<solution<State>>`, which is empty if no goal can
/// be reached. This and `explore` are meant for run time. They also work in a constant expression,
/// but there the compiler's limit on steps stops them after some thousands of states.
///
///     static_assert(hanoi::solve(climb{7})->path.size() == 5);
template <class Puzzle>
[[nodiscard]] constexpr auto solve(const Puzzle& puzzle, const search_options& options = {}) {
    if constexpr (detail::check_puzzle<Puzzle>()) {
        using state = detail::state_type<Puzzle>;
        using result = std::optional<solution<state>>;
        detail::growing_table<detail::key_type<state>, true> reached;
        const detail::search_progress end =
            detail::search_with_growing_room(puzzle, reached, options.max_states);
        if (end.status != detail::search_status::at_goal) { return result{}; }
        std::vector<state> path(detail::path_length(&reached, end.current), state{});
        detail::fill_path<state>(&reached, end.current, path);
        return result{solution<state>{end.distance, std::move(path)}};
    } else {
        return std::optional<solution<int>>{}; // so that no second error follows
    }
}

/// Visits every state that can be reached, past any goal too.
///
///     static_assert(hanoi::explore(climb{7}).states == 8);
template <class Puzzle>
[[nodiscard]] constexpr exploration explore(const Puzzle& puzzle,
                                            const search_options& options = {}) {
    if constexpr (detail::check_puzzle<Puzzle>()) {
        detail::growing_table<detail::key_type<detail::state_type<Puzzle>>, false> reached;
        const detail::search_progress end =
            detail::search_with_growing_room(puzzle, reached, options.max_states);
        return {reached.size, end.distance};
    } else {
        return {};
    }
}

} // namespace hanoi
