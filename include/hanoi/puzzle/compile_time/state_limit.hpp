#pragma once

#include <hanoi/puzzle/keys/packed_key.hpp>
#include <hanoi/puzzle/model/limits.hpp>
#include <hanoi/stacks.hpp>

#include <cstddef>
#include <type_traits>

// g++ keeps each copy that is made of a state, so its memory ends sooner for a larger one. The
// default limit is meant to come first, at 1 to 2.5 GB.

namespace hanoi::detail {

/// The `MaxStates` of a user who gives none.
inline constexpr std::size_t by_default = 0;

/// About how many times the memory of an integer a state takes. A tuple's members count twice, for
/// the calls that build it.
template <class State, class Node>
constexpr std::size_t weight_of_state() {
    constexpr std::size_t words = (sizeof(Node) + 7) / 8;
    if (std::is_scalar_v<State> || is_stacks<State>) { return words; }
    return 1 + ((words + ((is_pair_or_tuple<State> ? 2 : 1) * count_numbers<State>())) / 2);
}

template <class Search>
concept records_moves = requires { &Search::graph; };

template <class Search, std::size_t MaxStates>
constexpr std::size_t state_limit() {
    using space = decltype(Search::space);
    if (MaxStates != by_default) { return MaxStates; }
    constexpr std::size_t weight = weight_of_state<typename space::state, typename space::node>();
    // A search by cost holds a state in its queue as well.
    constexpr bool has_queue = requires { &Search::waiting; };
    const std::size_t fitting = staged_integers / (has_queue && weight > 1 ? 2 * weight : weight);
    if (records_moves<Search>) {
        // Hints take several times the memory of the search, and more if each key needs calls to be
        // moved, as a tuple does.
        const std::size_t hinted =
            fitting / (std::is_trivially_move_constructible_v<typename space::identity> ? 5 : 12);
        return hinted < staged_graph_states ? hinted : staged_graph_states;
    }
    return space::can_go_back || fitting < staged_one_way_states ? fitting : staged_one_way_states;
}

template <std::size_t MaxStates, class Search>
constexpr bool is_past_limit(const Search* search) {
    if constexpr (records_moves<Search> && MaxStates == by_default) {
        if (search->graph.moves > staged_graph_moves) { return true; }
    }
    return search->states() > state_limit<Search, MaxStates>();
}

} // namespace hanoi::detail
