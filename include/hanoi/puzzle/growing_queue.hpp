#pragma once

#include <hanoi/puzzle/growing_table.hpp>
#include <hanoi/puzzle/indexed_heap.hpp>

#include <cstdint>

namespace hanoi::detail {

/// The candidates of a search at run time. It has the members of a `stage_queue`.
template <class Node>
struct growing_queue {
    static constexpr bool is_full = false;

    using table = growing_table<Node, purpose::way, true>;

    indexed_heap<table, heap_array> heap;

    constexpr explicit growing_queue(state_number most) : heap{table{most}} {}

    constexpr void push(const candidate<Node>& added, std::uint64_t hash) {
        heap.met.append(added.node, hash, added.parent, 0);
        if (const std::size_t room = heap.met.nodes.size(); heap.bounds.size() < room) {
            heap.bounds.resize(room);
            heap.estimates.resize(room);
            heap.positions.resize(room);
            heap.order.resize(room);
        }
        heap.push(added.bound, added.estimate);
    }

    [[nodiscard]] constexpr bool is_empty() const { return heap.waiting == 0; }

    constexpr candidate<Node> pop() { return heap.at(heap.pop()); }
};

} // namespace hanoi::detail
