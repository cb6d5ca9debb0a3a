#pragma once

#include <hanoi/puzzle/keys/state_key.hpp>
#include <hanoi/puzzle/model/search_space.hpp>

#include <cstdint>

namespace hanoi::detail {

/// A state that waits to be visited.
template <class Node>
struct candidate {
    Node node;
    state_number parent;
    std::uint64_t bound; ///< its distance and its estimate together
    std::uint64_t estimate;
};

/// The least bound comes first, and of equal ones the least estimate, which is the farthest from
/// the start.
constexpr bool comes_before(std::uint64_t bound, std::uint64_t estimate, std::uint64_t other_bound,
                            std::uint64_t other_estimate) {
    return bound == other_bound ? estimate < other_estimate : bound < other_bound;
}

/// A table of the states that a search by cost has met, with a binary heap of those that wait. It
/// is written out, since <algorithm> is slow to evaluate and cannot move an entry up.
template <class Table, template <class> class Column>
struct indexed_heap : Table {
    using table = Table;
    using node = typename Table::node_type;

    // A state has the same place in the table and in these three.
    Column<std::uint64_t> bounds{};
    Column<std::uint64_t> estimates{};
    Column<state_number> positions{}; ///< in `order`
    Column<state_number> order{};     ///< the heap itself, from 1
    state_number waiting = 0;

    [[nodiscard]] constexpr candidate<node> at(state_number place) const {
        return {this->nodes[place], this->parents[place], bounds[place], estimates[place]};
    }

    /// Takes the state that the table has just been given.
    constexpr void push(state_number place, std::uint64_t bound, std::uint64_t estimate) {
        bounds[place] = bound;
        if (estimate != 0) { estimates[place] = estimate; } // zeros take no memory
        waiting += 1;
        sift_up(place, waiting);
    }

    /// The node is stored anew, since under a `state_key` this move may lead to another real state.
    constexpr void improve(state_number place, argument<node> reached, state_number parent,
                           std::uint64_t bound) {
        this->nodes[place] = reached;
        this->parents[place] = parent;
        bounds[place] = bound;
        sift_up(place, positions[place]);
    }

    /// Takes out the first, and gives its place. The hole sinks to the bottom, and the last entry
    /// rises from there.
    constexpr state_number pop() {
        const state_number first = order[1];
        const state_number last = order[waiting];
        waiting -= 1;
        state_number hole = 1;
        for (state_number child = 2; child <= waiting; child = 2 * hole) {
            const state_number left = order[child];
            const state_number right = child < waiting ? order[child + 1] : left;
            const bool is_right =
                comes_before(bounds[right], estimates[right], bounds[left], estimates[left]);
            const state_number rising = is_right ? right : left;
            order[hole] = rising;
            positions[rising] = hole;
            hole = is_right ? child + 1 : child;
        }
        sift_up(last, hole);
        return first;
    }

    constexpr void sift_up(state_number place, state_number hole) {
        for (; hole > 1; hole /= 2) {
            const state_number above = order[hole / 2];
            if (!comes_before(bounds[place], estimates[place], bounds[above], estimates[above])) {
                break;
            }
            order[hole] = above;
            positions[above] = hole;
        }
        order[hole] = place;
        positions[place] = hole;
    }
};

} // namespace hanoi::detail
