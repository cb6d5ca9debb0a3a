#pragma once

#include <hanoi/error.hpp>
#include <hanoi/puzzle/keys/state_key.hpp>
#include <hanoi/puzzle/model/checked_state.hpp>
#include <hanoi/puzzle/model/concepts.hpp>

#include <cstdint>
#include <type_traits>

// Each of these wraps a `node_maker`, and checks one thing about every state that a search is
// given.

namespace hanoi::detail {

/// A state that is not equal to itself would be new each time that it came.
template <class Puzzle, class Nodes>
struct reflexive_nodes : Nodes {
    static constexpr auto node_of(const Puzzle* puzzle, argument<state_type<Puzzle>> state) {
        auto made = Nodes::node_of(puzzle, state);
        if (made != made) { // NOLINT(*-redundant-expression)
            fail("not equal to itself: a state or its key holds a NaN, or has a false ==");
        }
        return made;
    }
};

/// A search keeps one of two equal states, so it would miss a goal that is equal to another state.
template <class Puzzle, class Nodes>
struct goal_marking_nodes : Nodes {
    struct node {
        typename Nodes::node unmarked{};
        bool is_goal = false;

        constexpr bool operator==(const node& other) const {
            if (unmarked != other.unmarked) { return false; }
            if (is_goal == other.is_goal) { return true; }
            if constexpr (has_state_key<Puzzle, state_type<Puzzle>>) {
                fail("false state_key: a goal has the key of a state that is no goal");
            } else {
                fail("false ==: a goal is equal to a state that is no goal");
            }
        }

        friend constexpr std::uint64_t hash_of(const node& marked) {
            return hash_of(marked.unmarked);
        }
    };

    static constexpr node node_of(const Puzzle* puzzle, argument<state_type<Puzzle>> state) {
        return {Nodes::node_of(puzzle, state), static_cast<bool>(puzzle->is_goal(state))};
    }

    static constexpr state_type<Puzzle> state_of(const node& marked) {
        return Nodes::state_of(marked.unmarked);
    }
};

/// A state that is given as another type must keep its value.
template <class Puzzle, class Nodes>
struct converting_nodes : Nodes {
    using Nodes::node_of;

    template <class Given>
        requires(!std::is_same_v<Given, state_type<Puzzle>>)
    static constexpr typename Nodes::node node_of(const Puzzle* puzzle, const Given& given) {
        if constexpr (requires { requires Nodes::is_packed && Given::is_packed; }) {
            if (given.fits) { return given.held; } // a `braced_tuple` holds the very key
        }
        return Nodes::node_of(puzzle, detail::checked_state<state_type<Puzzle>>(given));
    }
};

/// Only the checks that could fail are added, since each costs a call for every move.
template <class Puzzle, purpose Purpose, bool Staged>
constexpr auto checked_node_maker() {
    using plain = node_maker<Puzzle, state_type<Puzzle>, Staged>;
    using identity = typename plain::identity;
    constexpr bool has_own_identity = has_any<defines_identity, identity>();
    constexpr bool is_reflexive = !has_own_identity && !has_any<std::is_floating_point, identity>();
    constexpr bool may_hide_goal = needs_goal(Purpose) && has_goal_test<Puzzle> &&
                                   (has_own_identity || has_state_key<Puzzle, state_type<Puzzle>>);

    using nodes = std::conditional_t<is_reflexive, plain, reflexive_nodes<Puzzle, plain>>;
    return std::conditional_t<may_hide_goal, goal_marking_nodes<Puzzle, nodes>, nodes>{};
}

template <class Puzzle, purpose Purpose, bool Staged>
using checked_nodes =
    converting_nodes<Puzzle, decltype(checked_node_maker<Puzzle, Purpose, Staged>())>;

} // namespace hanoi::detail
