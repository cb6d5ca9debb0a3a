#pragma once

#include <hanoi/puzzle/compile_time/stage_graph.hpp>
#include <hanoi/puzzle/compile_time/stage_queue.hpp>
#include <hanoi/puzzle/compile_time/stage_table.hpp>
#include <hanoi/puzzle/compile_time/stages.hpp>
#include <hanoi/puzzle/compile_time/state_limit.hpp>
#include <hanoi/puzzle/model/concepts.hpp>
#include <hanoi/puzzle/model/search_space.hpp>
#include <hanoi/puzzle/search/choice.hpp>
#include <hanoi/puzzle/search/graph_search.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

// A search in the compiler. `Puzzle` here is a puzzle, or the address of one.

namespace hanoi::detail {

template <auto Puzzle>
using puzzle_of = std::remove_cv_t<std::remove_pointer_t<decltype(Puzzle)>>;

template <auto Puzzle>
constexpr const puzzle_of<Puzzle>* address_of() {
    if constexpr (std::is_pointer_v<decltype(Puzzle)>) {
        return Puzzle;
    } else {
        return &Puzzle;
    }
}

template <auto Puzzle, purpose Purpose>
constexpr search_space<puzzle_of<Puzzle>, Purpose, true> staged_space() {
    return search_space<puzzle_of<Puzzle>, Purpose, true>{address_of<Puzzle>()};
}

template <class Node, purpose Purpose>
struct stage_storage {
    static constexpr stage_table<Node, Purpose> table() { return {}; }
    static constexpr stage_queue<Node> queue() { return {}; }
};

template <auto Puzzle, purpose Purpose, bool ByCost>
struct search_job {
    static constexpr auto first() {
        const auto space = staged_space<Puzzle, Purpose>();
        using node = typename decltype(space)::node;
        if constexpr (Purpose == purpose::graph) {
            return graph_search<std::remove_const_t<decltype(space)>, stage_graph<node>>{space, {}};
        } else {
            return new_search<ByCost>(space, stage_storage<node, Purpose>{});
        }
    }
};

template <std::size_t MaxStates>
struct end_of_search {
    template <class Search>
    static constexpr bool is_reached(const Search* search) {
        return search->status > search_status::out_of_room || is_past_limit<MaxStates>(search);
    }
};

/// The status of a stage's search, or `going` if the stage is no constant.
template <class Stage>
constexpr search_status status_after() {
    if constexpr (Stage::turns != 0) { return Stage::work()->status; }
    return search_status::going;
}

template <auto Puzzle, purpose Purpose, std::size_t MaxStates, bool ByCost = false>
constexpr auto run_search() {
    using last = last_stage<search_job<Puzzle, Purpose, ByCost>, end_of_search<MaxStates>>;
    if constexpr (status_after<last>() == search_status::needs_dijkstra) {
        return run_search<Puzzle, Purpose, MaxStates, true>();
    } else {
        return last{};
    }
}

/// The last stage of a puzzle's search.
template <auto Puzzle, purpose Purpose, std::size_t MaxStates>
using searched = decltype(run_search<Puzzle, Purpose, MaxStates>());

/// How a search has ended, or `going` if it could not. It gives no error.
template <auto Puzzle, purpose Purpose, std::size_t MaxStates>
constexpr search_status end_of() {
    if constexpr (is_puzzle<puzzle_of<Puzzle>, Purpose, true>) {
        return status_after<searched<Puzzle, Purpose, MaxStates>>();
    }
    return search_status::going;
}

template <auto Puzzle, purpose Purpose, std::size_t MaxStates>
concept has_ended = end_of<Puzzle, Purpose, MaxStates>() > search_status::out_of_room;

template <auto Puzzle, std::size_t MaxStates>
concept is_solved = end_of<Puzzle, purpose::way, MaxStates>() == search_status::at_goal;

// After a failed `static_assert`, a compiler would go on with a made-up answer, and refute the
// user's claim with that. To use one of these undefined types is one error, which shows its line.
// clang-format off
template <auto Puzzle>
struct no_way_to_a_goal; // no way to a goal: none can be reached from the start
template <auto Puzzle, std::size_t MaxStates>
struct too_many_states; // too many states: is the puzzle endless? If not, raise MaxStates, or search at run time
template <auto Puzzle, std::size_t MaxStates>
struct too_many_states_or_moves; // too many states: is the puzzle endless? If not, raise MaxStates; for a hint table, see hanoi_add_hint_table
// clang-format on

/// Stops the build with the reason why a search has not ended, or has not ended at a goal.
template <auto Puzzle, purpose Purpose, std::size_t MaxStates>
constexpr auto no_answer() {
    if constexpr (!check_puzzle<puzzle_of<Puzzle>, Purpose, true>()) {
        return false;
    } else if constexpr (has_ended<Puzzle, Purpose, MaxStates>) {
        return no_way_to_a_goal<Puzzle>{};
    } else if constexpr (searched<Puzzle, Purpose, MaxStates>::turns != 0) {
        using search = std::remove_cvref_t<decltype(*searched<Puzzle, Purpose, MaxStates>::work())>;
        constexpr std::size_t limit = state_limit<search, MaxStates>();
        return std::conditional_t<Purpose == purpose::graph,
                                  too_many_states_or_moves<Puzzle, limit>,
                                  too_many_states<Puzzle, limit>>{};
    } else {
        return std::bool_constant<searched<Puzzle, Purpose, MaxStates>::stop_the_build()>::value;
    }
}

} // namespace hanoi::detail
