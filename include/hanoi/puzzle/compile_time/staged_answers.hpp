#pragma once

#include <hanoi/puzzle/compile_time/staged_search.hpp>
#include <hanoi/puzzle/compile_time/staged_way.hpp>
#include <hanoi/puzzle/compile_time/stages.hpp>
#include <hanoi/puzzle/model/concepts.hpp>
#include <hanoi/puzzle/model/results.hpp>
#include <hanoi/puzzle/model/search_space.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

// What a search in the compiler has found.

namespace hanoi::detail {

template <auto Puzzle, std::size_t MaxStates>
constexpr auto staged_exploration() {
    if constexpr (has_ended<Puzzle, purpose::count, MaxStates>) {
        const auto* const search = searched<Puzzle, purpose::count, MaxStates>::work();
        return exploration{search->states(), search->distance()};
    } else {
        return no_answer<Puzzle, purpose::count, MaxStates>();
    }
}

template <auto Puzzle, std::size_t MaxStates>
constexpr auto staged_solvable() {
    if constexpr (has_ended<Puzzle, purpose::way, MaxStates>) {
        return is_solved<Puzzle, MaxStates>;
    } else {
        return no_answer<Puzzle, purpose::way, MaxStates>();
    }
}

template <auto Puzzle, std::size_t MaxStates>
constexpr auto staged_distance() {
    if constexpr (is_solved<Puzzle, MaxStates>) {
        return searched<Puzzle, purpose::way, MaxStates>::work()->distance();
    } else {
        return no_answer<Puzzle, purpose::way, MaxStates>();
    }
}

template <auto Puzzle, std::size_t MaxStates, bool AsMoves>
constexpr auto staged_path() {
    if constexpr (!is_solved<Puzzle, MaxStates>) {
        return no_answer<Puzzle, purpose::way, MaxStates>();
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
        return no_answer<Puzzle{unsolved}, purpose::way, MaxStates>();
    } else {
        return []<int... Step>(std::integer_sequence<int, Step...> /*steps*/) {
            return std::array<std::uint64_t, std::size_t{count}>{
                staged_distance<Puzzle{First + Step}, MaxStates>()...};
        }(std::make_integer_sequence<int, count>{});
    }
}

} // namespace hanoi::detail
