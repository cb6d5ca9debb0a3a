#pragma once

#include <hanoi/puzzle/concepts.hpp>
#include <hanoi/puzzle/results.hpp>
#include <hanoi/puzzle/search_space.hpp>
#include <hanoi/puzzle/staged_search.hpp>
#include <hanoi/puzzle/staged_way.hpp>
#include <hanoi/puzzle/stages.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

// What a search in the compiler has found. After an error each answer is still some value, so that
// no second error follows.

namespace hanoi::detail {

template <auto Puzzle, std::size_t MaxStates>
constexpr exploration staged_exploration() {
    if constexpr (has_ended<Puzzle, purpose::count, MaxStates>) {
        const auto* const search = searched<Puzzle, purpose::count, MaxStates>::work();
        return {search->states(), search->distance()};
    } else {
        say_why_not<Puzzle, purpose::count, MaxStates>();
        return {};
    }
}

template <auto Puzzle, std::size_t MaxStates>
constexpr bool staged_solvable() {
    if constexpr (!has_ended<Puzzle, purpose::way, MaxStates>) {
        say_why_not<Puzzle, purpose::way, MaxStates>();
    }
    return is_solved<Puzzle, MaxStates>;
}

template <auto Puzzle, std::size_t MaxStates>
constexpr std::uint64_t staged_distance() {
    if constexpr (has_ended<Puzzle, purpose::way, MaxStates>) {
        constexpr bool has_way = is_solved<Puzzle, MaxStates>;
        static_assert(has_way, "no way to a goal: none can be reached from the start");
        return searched<Puzzle, purpose::way, MaxStates>::work()->distance();
    } else {
        say_why_not<Puzzle, purpose::way, MaxStates>();
        return 0;
    }
}

template <auto Puzzle, std::size_t MaxStates, bool AsMoves>
constexpr auto staged_path() {
    if constexpr (!is_solved<Puzzle, MaxStates>) {
        return std::array{staged_distance<Puzzle, MaxStates>()}; // which says why
    } else {
        using way = staged_way<searched<Puzzle, purpose::way, MaxStates>>;
        constexpr bool fits = way::fits;
        static_assert(fits,
                      "too long a way: expected at most 65,536 states; use solve at run time");
        if constexpr (AsMoves) {
            static_cast<void>(check_move_type<puzzle_of<Puzzle>>());
            return way::moves();
        } else {
            return way::states();
        }
    }
}

template <class Puzzle, std::size_t MaxStates>
struct is_unsolved {
    template <int Size>
    static constexpr bool at() {
        return !is_solved<Puzzle{Size}, MaxStates>;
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
