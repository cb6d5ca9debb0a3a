#pragma once

#include <hanoi/error.hpp>
#include <hanoi/puzzle/model/hint_rows.hpp>
#include <hanoi/puzzle/model/limits.hpp>
#include <hanoi/puzzle/model/move_sink.hpp>
#include <hanoi/puzzle/search/graph_search.hpp>
#include <hanoi/puzzle/search/indexed_heap.hpp>

#include <cstddef>
#include <cstdint>

namespace hanoi::detail {

/// The moves of a graph, as a list for each state that they lead to. A list ends at an entry whose
/// `from` is 0, which is no state.
/// Under its sanitizer g++ cannot compare an address with null in a constant, hence the two flags.
struct move_links {
    const state_number* first; ///< for each state
    const state_number* from;  ///< for each move, as are the others
    const state_number* next;
    /// Each cost less 1, so that the usual one is 0, and a free move wraps.
    const std::uint64_t* extra_costs;
    bool are_sorted; ///< then each list lies in one piece, and there is no `next`
    bool have_costs; ///< else there are no `extra_costs`
};

/// The states have their numbers already, so this heap needs no table.
struct no_table {
    using node_type = state_number;
};

/// Goes back along the moves from all the goals, and settles the nearest state first. Each `Column`
/// has a place for every state.
template <template <class> class Column>
struct backward_search {
    move_links links{};
    /// A state's bound is its distance, and its estimate its free moves. While every move costs 1,
    /// `order` is a plain queue.
    indexed_heap<no_table, Column> heap{};
    state_number here = past_the_goals;
    state_number link = links.first[past_the_goals]; ///< the next move to follow back
    state_number reached = 0;
    state_number settled = 0;
    std::uint64_t most_free_moves = 0;
    bool is_over = false;

    /// Follows one move back, or goes on to the next state.
    constexpr void step() {
        const state_number from = links.from[link];
        if (from == 0) {
            settle_nearest();
            return;
        }
        if (links.have_costs) {
            offer(from, links.extra_costs[link] + 1);
        } else if (heap.positions[from] == 0) {
            reached += 1;
            heap.order[reached] = from;
            heap.positions[from] = reached;
            heap.bounds[from] = here == past_the_goals ? 0 : heap.bounds[here] + 1;
        }
        link = links.are_sorted ? link + 1 : links.next[link];
    }

    [[nodiscard]] constexpr hint hint_of(state_number state) const {
        return {heap.positions[state] != 0, heap.bounds[state], heap.estimates[state]};
    }

    [[nodiscard]] constexpr std::uint64_t farthest() const { return heap.bounds[here]; }

    constexpr void offer(state_number from, std::uint64_t cost) {
        std::uint64_t distance = 0;
        std::uint64_t free_moves = 0;
        if (here != past_the_goals) {
            distance = cost < too_far - heap.bounds[here] ? heap.bounds[here] + cost : too_far;
            free_moves = cost == 0 ? heap.estimates[here] + 1 : 0;
        }
        if (heap.positions[from] == 0) {
            reached += 1;
            heap.push(from, distance, free_moves);
        } else if (comes_before(distance, free_moves, heap.bounds[from], heap.estimates[from])) {
            heap.bounds[from] = distance;
            heap.estimates[from] = free_moves;
            heap.sift_up(from, heap.positions[from]);
        }
    }

    constexpr void settle_nearest() {
        is_over = settled == reached;
        if (is_over) { return; }
        settled += 1;
        here = links.have_costs ? heap.pop() : heap.order[settled];
        link = links.first[here];
        if (!links.have_costs) { return; }
        if (heap.bounds[here] == too_far) {
            fail("overflow: the costs add up to 2^64 - 1 or more");
        }
        if (heap.estimates[here] > most_free_moves) { most_free_moves = heap.estimates[here]; }
    }
};

} // namespace hanoi::detail
