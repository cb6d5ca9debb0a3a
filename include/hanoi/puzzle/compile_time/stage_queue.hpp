#pragma once

#include <hanoi/error.hpp>
#include <hanoi/puzzle/compile_time/stage_table.hpp>
#include <hanoi/puzzle/search/indexed_heap.hpp>

#include <cstdint>

namespace hanoi::detail {

template <class Value>
using stage_column = Value[stage_capacity + 1]; // NOLINT(*-c-arrays)

/// The candidates of a search in the compiler. Each stage copies the heap, so that has a fixed
/// size. A full one is sorted and left behind as a run, of which later stages keep only a count. A
/// state in a run cannot move up, so a cheaper way to it makes it wait twice.
template <class Node>
struct stage_queue {
    using heap_type = indexed_heap<stage_table<Node, purpose::way>, stage_column>;

    heap_type heap{};
    int runs = 0;
    std::uint64_t waiting_in_runs = 0;
    /// For each run, how many still wait. They lie in its `order`, the nearest last.
    state_number left[most_runs]{}; // NOLINT(*-c-arrays)

    static constexpr stage_queue after(const stage_queue* last) {
        if (!is_full(&last->heap) || last->heap.waiting > 0) { return *last; }
        if (last->runs + 1 == most_runs) { fail("too many moves wait: use solve at run time"); }
        stage_queue next{
            {heap_type::table::after(&last->heap)}, last->runs + 1, last->waiting_in_runs};
        for (int run = 0; run < next.runs; ++run) { next.left[run] = last->left[run]; }
        return next;
    }

    constexpr void push(const candidate<Node>& added, std::uint64_t hash) {
        if (is_full(&heap)) { return; }
        heap.append(added.node, hash, added.parent, 0);
        heap.push(heap.size - heap.before, added.bound, added.estimate);
    }

    /// One step of the heapsort of a full heap. False if the run is ready.
    constexpr bool sort_one() {
        if (heap.waiting == 0) { return false; }
        const state_number first = heap.pop();
        heap.order[heap.waiting + 1] = first;
        left[runs] += 1;
        waiting_in_runs += 1;
        return true;
    }

    [[nodiscard]] constexpr bool is_empty() const {
        return heap.waiting == 0 && waiting_in_runs == 0;
    }

    constexpr candidate<Node> pop() {
        const heap_type* best = &heap;
        int best_run = runs;
        state_number first = heap.waiting == 0 ? 0 : heap.order[1];
        const heap_type* sorted = &heap;
        for (int run = runs - 1; run >= 0; run -= 1) {
            sorted = static_cast<const heap_type*>(sorted->earlier);
            if (left[run] == 0) { continue; }
            const state_number place = sorted->order[left[run]];
            if (first == 0 || comes_before(sorted->bounds[place], sorted->estimates[place],
                                           best->bounds[first], best->estimates[first])) {
                best = sorted;
                best_run = run;
                first = place;
            }
        }
        if (best_run == runs) { return heap.at(heap.pop()); }
        left[best_run] -= 1;
        waiting_in_runs -= 1;
        return best->at(first);
    }
};

} // namespace hanoi::detail
