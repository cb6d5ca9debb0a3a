#pragma once

#include <hanoi/puzzle/state_table.hpp>

#include <cstddef>
#include <cstdint>

// Where moves have costs, a state waits in a binary heap until nothing nearer is left. It is
// written out, since <algorithm> is slow to include and to evaluate.

namespace hanoi::detail {

template <class Key>
struct candidate {
    std::uint64_t distance;
    Key key;
    state_number parent;
};

template <class Key>
constexpr void push_candidate(candidate<Key>* heap, std::size_t size, candidate<Key> added) {
    std::size_t hole = size;
    for (; hole > 0 && added.distance < heap[(hole - 1) / 2].distance; hole = (hole - 1) / 2) {
        heap[hole] = heap[(hole - 1) / 2];
    }
    heap[hole] = added;
}

/// Takes out the nearest, which is `heap[0]`.
template <class Key>
constexpr void pop_candidate(candidate<Key>* heap, std::size_t size) {
    const candidate<Key> last = heap[--size];
    std::size_t hole = 0;
    for (std::size_t child = 1; child < size; child = (2 * hole) + 1) {
        if (child + 1 < size && heap[child + 1].distance < heap[child].distance) { ++child; }
        if (last.distance <= heap[child].distance) { break; }
        heap[hole] = heap[child];
        hole = child;
    }
    heap[hole] = last;
}

} // namespace hanoi::detail
