#pragma once

#include <hanoi/puzzle/binary_heap.hpp>
#include <hanoi/puzzle/concepts.hpp>
#include <hanoi/puzzle/state_key.hpp>
#include <hanoi/puzzle/state_table.hpp>
#include <hanoi/puzzle/uniform_cost_search.hpp>

#include <cstddef>
#include <type_traits>

// A compiler gives each constant a budget of its own, so here the search is a chain of constants.
// Each stage points to the states of the one before, and takes as many turns as its budget allows.

namespace hanoi::detail {

inline constexpr std::size_t most_turns = stage_capacity;

template <class Key, std::size_t HeapCapacity>
struct stage_result {
    search_progress at;
    stage_table<Key> table;
    candidate<Key> heap[HeapCapacity]{}; // NOLINT(*-c-arrays)
};

template <auto Puzzle>
using puzzle_of = std::remove_const_t<decltype(Puzzle)>;

template <auto Puzzle, int Number>
struct stage;

template <auto Puzzle>
struct stage<Puzzle, 0> {
    static constexpr std::size_t turns = most_turns;
    static constexpr stage_result<key_type<state_type<puzzle_of<Puzzle>>>, 1> result{};
};

template <auto Puzzle, int Number, std::size_t Turns>
constexpr auto run_stage() {
    using key = key_type<state_type<puzzle_of<Puzzle>>>;
    constexpr const auto* last = &stage<Puzzle, Number - 1>::result;
    // A visit that ran out of room is made again, so all its moves must fit this time.
    constexpr std::size_t heap_capacity =
        last->at.candidates + last->at.moves_listed + stage_capacity;

    stage_result<key, heap_capacity> next{};
    if (last->at.status == search_status::met_a_cost) {
        next.at.by_cost = true;
    } else {
        next.at = last->at;
        next.table.earlier = &last->table;
        next.table.before = last->table.before + last->table.size;
        for (std::size_t i = 0; i < last->at.candidates; ++i) { next.heap[i] = last->heap[i]; }
    }
    uniform_cost_search<puzzle_of<Puzzle>, stage_table<key>> search{next.at, &next.table, next.heap,
                                                                    heap_capacity};
    if constexpr (Turns > 0) { next.at = search.run(Puzzle, true, Turns); }
    return next;
}

/// A stage that overruns its budget, or meets an error, is no constant, and asking so is harmless.
/// g++ remembers the result for the stage itself, but clang computes it a second time.
template <auto Puzzle, int Number, std::size_t Turns>
concept affordable = requires {
    typename std::integral_constant<state_number, run_stage<Puzzle, Number, Turns>().at.current>;
};

/// The first that is affordable of `Turns`, its half, its quarter and so on, or else 0.
template <auto Puzzle, int Number, std::size_t Turns>
constexpr std::size_t affordable_turns() {
    if constexpr (Turns == 0) {
        return 0;
    } else if constexpr (affordable<Puzzle, Number, Turns>) {
        return Turns;
    } else {
        return affordable_turns<Puzzle, Number, Turns / 2>();
    }
}

template <auto Puzzle, int Number>
struct stage {
    static constexpr std::size_t last_turns = stage<Puzzle, Number - 1>::turns;
    /// Moves may have become cheaper. But a try that fails wastes a whole budget, so it is seldom
    /// made.
    static constexpr bool tries_more = Number % 8 == 0 && last_turns < most_turns;
    static constexpr std::size_t turns =
        affordable_turns<Puzzle, Number, tries_more ? 2 * last_turns : last_turns>();
    static constexpr auto result = run_stage<Puzzle, Number, turns>();
};

/// The first number from `From` on, of `Count` at most, for which `Test::at<number>()` holds; or
/// the one after them. It tries them in order, but nests templates only as deep as `Count` has
/// bits.
template <class Test, int From, int Count>
constexpr int first_where() {
    if constexpr (Count == 1) {
        return Test::template at<From>() ? From : From + 1;
    } else if constexpr (constexpr int found = first_where<Test, From, Count / 2>();
                         found < From + (Count / 2)) {
        return found;
    } else {
        return first_where<Test, found, Count - (Count / 2)>();
    }
}

template <auto Puzzle, std::size_t MaxStates>
struct ends_the_search {
    template <int Number>
    static constexpr bool at() {
        constexpr const auto* result = &stage<Puzzle, Number>::result;
        return stage<Puzzle, Number>::turns == 0 || result->at.is_over() ||
               result->table.before + result->table.size > MaxStates;
    }
};

template <auto Puzzle, std::size_t MaxStates>
inline constexpr int last_stage = first_where<ends_the_search<Puzzle, MaxStates>, 1, 1 << 24>();

} // namespace hanoi::detail
