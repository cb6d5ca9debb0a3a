#pragma once

#include <hanoi/puzzle/concepts.hpp>
#include <hanoi/puzzle/stages.hpp>
#include <hanoi/puzzle/state_table.hpp>
#include <hanoi/puzzle/uniform_cost_search.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

// What a search in stages found, or why it found nothing. The stages themselves never stop the
// build, since an error from within them would come after pages of context.

namespace hanoi::detail {

/// Without `reversible` the time grows with the square of the states.
template <class Puzzle>
inline constexpr std::size_t default_stage_limit = is_reversible<Puzzle> ? 600'000 : 200'000;

/// The longest `path_v`: its array is one constant, so one budget of the compiler must fill it.
inline constexpr std::size_t max_staged_path = 1 << 16;

template <auto Puzzle, std::size_t MaxStates>
using final_stage = stage<Puzzle, last_stage<Puzzle, MaxStates>>;

template <auto Puzzle, std::size_t MaxStates>
constexpr std::uint64_t staged_distance() {
    if constexpr (!check_puzzle<puzzle_of<Puzzle>>()) {
        return 0;
    } else if constexpr (final_stage<Puzzle, MaxStates>::turns == 0) {
        // Not even one turn is a constant. Taken in earnest, it makes the compiler say why.
        static_assert(run_stage<Puzzle, last_stage<Puzzle, MaxStates>, 1>().at.current == 0,
                      "the moves of one state take a whole budget of the compiler");
        return 0;
    } else {
        constexpr search_progress at = final_stage<Puzzle, MaxStates>::result.at;
        constexpr bool has_way = at.status != search_status::exhausted;
        constexpr bool fits = at.status != search_status::overflowed;
        constexpr bool ends = at.is_over();
        static_assert(has_way, "no way to a goal: none can be reached from the start");
        static_assert(fits, "overflow: the costs add up to 2^64 - 1 or more");
        static_assert(
            ends, "too many states: is the puzzle endless, or wrongly called reversible? If not, "
                  "raise MaxStates, or use solve at run time");
        return at.distance;
    }
}

template <auto Puzzle, std::size_t MaxStates>
constexpr bool is_solved() {
    if constexpr (is_puzzle<puzzle_of<Puzzle>>) {
        return final_stage<Puzzle, MaxStates>::result.at.status == search_status::at_goal;
    } else {
        return false;
    }
}

template <auto Puzzle, std::size_t MaxStates>
constexpr auto staged_path() {
    if constexpr (!is_solved<Puzzle, MaxStates>()) {
        return std::array{staged_distance<Puzzle, MaxStates>()}; // which says why
    } else {
        using state = state_type<puzzle_of<Puzzle>>;
        constexpr const auto* found = &final_stage<Puzzle, MaxStates>::result;
        constexpr std::size_t length =
            path_length(&found->table, found->at.current, max_staged_path + 1);
        constexpr bool fits = length <= max_staged_path;
        static_assert(fits,
                      "too long for path_v: expected at most 65,536 states; use solve at run time");
        std::array<state, fits ? length : 1> path{};
        if constexpr (fits) { fill_path<state>(&found->table, found->at.current, path); }
        return path;
    }
}

template <class Puzzle, std::size_t MaxStates>
struct is_unsolved {
    template <int Size>
    static constexpr bool at() {
        return !is_solved<Puzzle{Size}, MaxStates>();
    }
};

template <class Puzzle, int First, int Last, std::size_t MaxStates>
constexpr auto staged_distances() {
    static_assert(First <= Last, "no sizes: expected First to be at most Last");
    constexpr int count = First <= Last ? Last - First + 1 : 1;
    // After one size has failed, the larger ones would only take long to fail too.
    constexpr int unsolved = first_where<is_unsolved<Puzzle, MaxStates>, First, count>();
    if constexpr (unsolved < First + count) {
        // `staged_distance` says why. Zeros have a recurrence, so `recurrence_v` adds no error.
        return std::array<std::uint64_t, std::size_t{count}>{
            0 * staged_distance<Puzzle{unsolved}, MaxStates>()};
    } else {
        return []<int... Step>(std::integer_sequence<int, Step...> /*steps*/) {
            return std::array<std::uint64_t, std::size_t{count}>{
                staged_distance<Puzzle{First + Step}, MaxStates>()...};
        }(std::make_integer_sequence<int, count>{});
    }
}

} // namespace hanoi::detail
