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

/// The candidates of a search by cost, in a binary heap with one entry for each state. The least
/// bound comes first, and of equal ones the least estimate, which is the farthest from the start.
/// It is written out, since <algorithm> is slow to evaluate and cannot move an entry up.
template <class Table, template <class> class Column>
struct indexed_heap {
    using table = Table;
    using node = typename Table::node_type;

    Table met; ///< a state has the same place there and in the next three
    const indexed_heap* earlier = nullptr; ///< the one that goes with `met.earlier`
    Column<std::uint64_t> bounds{};
    Column<std::uint64_t> estimates{};
    Column<state_number> positions{}; ///< in `order`
    Column<state_number> order{};     ///< the heap itself, from 1
    state_number waiting = 0;

    [[nodiscard]] constexpr candidate<node> at(state_number place) const {
        return {met.nodes[place], met.parents[place], bounds[place], estimates[place]};
    }

    /// Takes the state that `met` has just been given.
    constexpr void push(std::uint64_t bound, std::uint64_t estimate) {
        const state_number place = met.size - met.before;
        bounds[place] = bound;
        if (estimate != 0) { estimates[place] = estimate; } // zeros take no memory
        waiting += 1;
        sift_up(place, waiting);
    }

    /// The node is stored anew, since under a `state_key` this move may lead to another real state.
    constexpr void improve(state_number place, argument<node> reached, state_number parent,
                           std::uint64_t bound) {
        met.nodes[place] = reached;
        met.parents[place] = parent;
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
            const bool is_right = bounds[right] == bounds[left] ? estimates[right] < estimates[left]
                                                                : bounds[right] < bounds[left];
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
            if (bounds[above] == bounds[place] ? estimates[above] <= estimates[place]
                                               : bounds[above] < bounds[place]) {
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
