#pragma once

#include <hanoi/error.hpp>
#include <hanoi/puzzle/keys/state_key.hpp>
#include <hanoi/puzzle/model/move_sink.hpp>
#include <hanoi/puzzle/model/search_space.hpp>
#include <hanoi/puzzle/search/blocks.hpp>
#include <hanoi/puzzle/search/breadth_first.hpp>
#include <hanoi/puzzle/search/indexed_heap.hpp>

#include <cstddef>
#include <cstdint>

namespace hanoi::detail {

/// The search by cost. A state is settled only when no candidate has a lower bound. Without an
/// estimate, this is Dijkstra's search.
template <class Space, class Table, class Queue>
struct a_star {
    using node = typename Space::node;

    Space space;
    Table settled;
    Queue waiting;
    state_number visited = 0;      ///< all the settled states, or all but the last
    std::uint64_t cost_so_far = 0; ///< of the last
    std::uint64_t its_estimate = 0;
    search_status status = search_status::going;

    static constexpr a_star after(const a_star* last) {
        return {last->space,
                Table::after(&last->settled),
                Queue::after(&last->waiting),
                last->visited,
                last->cost_so_far,
                last->its_estimate};
    }

    struct taker {
        using heap_type = decltype(Queue::heap);

        a_star* search;
        heap_type* heap;
        const typename heap_type::table* met; ///< the same, as a table
        std::size_t turns = 0;

        constexpr void take(argument<node> reached, std::uint64_t cost) {
            turns += 1;
            const std::uint64_t hash = hash_of(reached);
            const state_number number = met->find(reached, hash);
            const auto* block = met;
            const state_number place = number == 0 ? 0 : seek(&block, number);
            const auto* const holder = static_cast<const heap_type*>(block);

            std::uint64_t estimate = 0; // NOLINT(*-const-correctness)
            if constexpr (Space::is_guided) {
                estimate = place == 0 ? search->space.estimate(Space::state_of(reached))
                                      : holder->estimates[place];
                if (estimate < search->its_estimate && search->its_estimate - estimate > cost) {
                    fail("false estimate: a move lowers it by more than the move's cost");
                }
            }
            const std::uint64_t room = too_far - search->cost_so_far;
            const std::uint64_t bound = cost < room && estimate < room - cost
                                            ? search->cost_so_far + cost + estimate
                                            : too_far;
            if (place == 0 ? bound > search->space.max_distance : bound >= holder->bounds[place]) {
                return;
            }
            if (place != 0 && block == met) {
                heap->improve(place, reached, search->settled.size, bound);
            } else {
                search->waiting.push({reached, search->settled.size, bound, estimate}, hash);
            }
        }
    };

    constexpr void run(std::size_t turns) {
        taker adder{this, &waiting.heap, &waiting.heap};
        typename Space::template sink<taker> to{space.puzzle, &adder};
        if (adder.met->size == 0) { taker{adder}.take(space.start(), 0); }
        for (; adder.turns < turns && status == search_status::going; adder.turns += 1) {
            if (is_full(adder.met)) {
                sort_queue();
            } else if (visited < settled.size || settle_nearest()) {
                if (space.visit(&settled, settled.size, &to)) { status = search_status::at_goal; }
                if (!is_full(adder.met)) { visited += 1; }
            }
        }
    }

    [[nodiscard]] constexpr const Table* table() const { return &settled; }
    [[nodiscard]] constexpr Table* table() { return &settled; }
    [[nodiscard]] constexpr state_number states() const { return settled.size; }
    [[nodiscard]] constexpr std::uint64_t distance() const { return cost_so_far; }

    [[nodiscard]] constexpr std::size_t way_length(std::size_t most) const {
        return depth_of(&settled, settled.size, most);
    }

    constexpr void write_way(node* way, std::size_t length) const {
        write_parents(&settled, settled.size, way, static_cast<std::ptrdiff_t>(length) - 1, -1);
    }

    /// False unless the nearest candidate is a new state to visit.
    constexpr bool settle_nearest() {
        if (waiting.is_empty() || is_full(&settled)) {
            status = waiting.is_empty() ? search_status::exhausted : search_status::out_of_room;
            return false;
        }
        const candidate<node> nearest = waiting.pop();
        settled.add(nearest.node, nearest.parent, nearest.bound - nearest.estimate, 0);
        settled.flush();
        if (settled.size == visited) { return false; }
        if (nearest.bound == too_far) { fail("overflow: the costs add up to 2^64 - 1 or more"); }
        cost_so_far = nearest.bound - nearest.estimate;
        its_estimate = nearest.estimate;
        return true;
    }

    constexpr void sort_queue() {
        if constexpr (requires { waiting.sort_one(); }) {
            if (!waiting.sort_one()) { status = search_status::out_of_room; }
        }
    }
};

} // namespace hanoi::detail
