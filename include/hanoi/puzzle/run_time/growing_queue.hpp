#pragma once

#include <hanoi/puzzle/run_time/growing_table.hpp>
#include <hanoi/puzzle/search/indexed_heap.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace hanoi::detail {

/// The candidates of a search at run time. It has the members of a `stage_queue`.
template <class Node>
struct growing_queue {
    using table = growing_table<Node, purpose::way, true>;

    indexed_heap<table, std::add_pointer_t> heap;
    // The heap has only pointers. These own its arrays.
    heap_array<std::uint64_t> bounds;
    heap_array<std::uint64_t> estimates;
    heap_array<state_number> positions;
    heap_array<state_number> order;

    constexpr explicit growing_queue(table_limit limit) : heap{table{limit}} {}

    constexpr void push(const candidate<Node>& added, std::uint64_t hash) {
        heap.append(added.node, hash, added.parent, 0);
        if (heap.size >= bounds.size()) {
            const std::size_t room = heap.nodes.size();
            heap.bounds = bounds.resize(room);
            heap.estimates = estimates.resize(room);
            heap.positions = positions.resize(room);
            heap.order = order.resize(room);
        }
        heap.push(heap.size, added.bound, added.estimate);
    }

    [[nodiscard]] constexpr bool is_empty() const { return heap.waiting == 0; }

    constexpr candidate<Node> pop() { return heap.at(heap.pop()); }
};

} // namespace hanoi::detail
