#pragma once

#include <hanoi/detail/heap_array.hpp>
#include <hanoi/error.hpp>
#include <hanoi/puzzle/concepts.hpp>
#include <hanoi/puzzle/search_space.hpp>
#include <hanoi/puzzle/state_key.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace hanoi::detail {

constexpr void check_state_count(std::uint64_t states, std::uint64_t most) {
    if (states > most) {
        fail("too many states: more than ", static_cast<long long>(most),
             "; is the puzzle endless? If not, raise max_states");
    }
}

/// The states that a search at run time has reached, in an open hash table that grows. It has the
/// members of a `stage_table` of one block.
///
/// The time goes to cache misses. So `add` lets some states wait while their slots are fetched,
/// and an integer lies in the slot itself, unless the search `FindsNumbers`.
template <class Node, purpose Purpose, bool FindsNumbers>
class growing_table {
public:
    using node_type = Node;

    static constexpr const growing_table* earlier = nullptr;
    static constexpr state_number before = 0;

    state_number size = 0;
    state_number horizon = 0; ///< one block gains nothing by it
    heap_array<Node> nodes;
    heap_array<state_number> parents;
    heap_array<std::uint64_t> distances;

    constexpr explicit growing_table(state_number most) : most_{most} { grow(); }

    [[nodiscard]] constexpr argument<Node> node(state_number number) const { return nodes[number]; }

    [[nodiscard]] constexpr state_number parent(state_number number) const {
        return parents[number];
    }

    [[nodiscard]] constexpr std::uint64_t distance(state_number number) const {
        return distances[number];
    }

    [[nodiscard]] static constexpr bool is_full() { return false; }

    /// The state's number, or 0.
    [[nodiscard]] constexpr state_number find(argument<Node> wanted, std::uint64_t hash,
                                              state_number /*passed*/ = 0) const
        requires FindsNumbers
    {
        return static_cast<state_number>(slots_[slot_of(wanted, hash)]);
    }

    /// Takes a state that is new.
    constexpr bool append(argument<Node> added, std::uint64_t hash, state_number its_parent,
                          std::uint64_t its_distance) {
        if (size == capacity_) {
            check_state_count(size + 1, most_);
            grow();
        }
        size += 1;
        nodes[size] = added;
        if constexpr (Purpose != purpose::count) { parents[size] = its_parent; }
        if constexpr (Purpose == purpose::table) { distances[size] = its_distance; }
        fill_slot(size, hash);
        return true;
    }

    /// Takes a state unless it is there, at the latest in `flush`.
    constexpr bool add(argument<Node> added, state_number its_parent, std::uint64_t its_distance) {
        const std::uint64_t hash = hash_of(added);
        if (std::is_constant_evaluated()) {
            return holds(added, hash) || append(added, hash, its_parent, its_distance);
        }
        prefetch(hash);
        batch_[waiting_] = {added, its_parent, hash, its_distance};
        if (++waiting_ == batch_size) { flush(); }
        return true;
    }

    constexpr void flush() {
        const std::size_t count = std::exchange(waiting_, 0);
        for (const waiting_state* next = batch_.data(); next != batch_.data() + count; ++next) {
            if (!holds(next->node, next->hash)) {
                append(next->node, next->hash, next->parent, next->distance);
            }
        }
    }

private:
    static constexpr bool slots_hold_nodes = std::is_integral_v<Node> && !FindsNumbers;
    static constexpr std::size_t batch_size = 64;

    /// 0 is an empty slot. A node lies there as its difference from the first, which so needs no
    /// slot. Otherwise a slot has the upper half of a state's hash, and then its number.
    using slot_type = std::conditional_t<slots_hold_nodes, words_for<sizeof(Node)>, std::uint64_t>;

    struct waiting_state {
        Node node;
        state_number parent;
        std::uint64_t hash;
        std::uint64_t distance;
    };

    [[nodiscard]] constexpr slot_type difference(argument<Node> from_first) const {
        return static_cast<slot_type>(from_first) ^ static_cast<slot_type>(nodes[1]);
    }

    /// The state's slot, or the empty one where it belongs.
    [[nodiscard]] constexpr std::size_t slot_of(argument<Node> wanted, std::uint64_t hash) const {
        auto slot = static_cast<std::size_t>(hash >> shift_);
        for (; const slot_type entry = slots_[slot]; slot = (slot + 1) & last_slot_) {
            if constexpr (slots_hold_nodes) {
                if (entry == difference(wanted)) { break; }
            } else if ((entry ^ hash) >> 32U == 0 &&
                       node(static_cast<state_number>(entry)) == wanted) {
                break;
            }
        }
        return slot;
    }

    [[nodiscard]] constexpr bool holds(argument<Node> wanted, std::uint64_t hash) const {
        if constexpr (slots_hold_nodes) {
            if (wanted == nodes[1]) { return size != 0; }
        }
        return slots_[slot_of(wanted, hash)] != 0;
    }

    constexpr void fill_slot(state_number number, std::uint64_t hash) {
        auto slot = static_cast<std::size_t>(hash >> shift_);
        while (slots_[slot] != 0) { slot = (slot + 1) & last_slot_; }
        if constexpr (slots_hold_nodes) {
            slots_[slot] = difference(nodes[number]);
        } else {
            slots_[slot] = (hash >> 32U << 32U) | number;
        }
    }

    constexpr void prefetch([[maybe_unused]] std::uint64_t hash) const {
#ifdef __GNUC__
        if (!std::is_constant_evaluated()) { __builtin_prefetch(slots_.data() + (hash >> shift_)); }
#endif
    }

    [[nodiscard]] constexpr std::uint64_t hash_at(state_number number) const {
        return hash_of(nodes[number]);
    }

    /// The old slots go first, so that they and the new ones are never held together.
    constexpr void grow() {
        slots_ = {};
        const state_number doubled = size == 0 ? 64 : 2 * size;
        capacity_ = doubled < most_ ? doubled : most_;
        nodes.resize(std::size_t{capacity_} + 1);
        if constexpr (Purpose != purpose::count) { parents.resize(nodes.size()); }
        if constexpr (Purpose == purpose::table) { distances.resize(nodes.size()); }
        last_slot_ = std::bit_ceil(std::size_t{2} * doubled) - 1;
        shift_ = std::countl_zero(std::uint64_t{last_slot_});
        slots_.resize(last_slot_ + 1);
        for (state_number number = 1; number <= size; ++number) {
            if (number + batch_size <= size) {
                prefetch(hash_at(number + state_number{batch_size}));
            }
            fill_slot(number, hash_at(number));
        }
    }

    state_number most_;
    state_number capacity_ = 0;
    std::size_t last_slot_ = 0;
    int shift_ = 0; ///< from a hash to a slot
    heap_array<slot_type> slots_;
    heap_array<waiting_state> batch_{batch_size};
    std::size_t waiting_ = 0;
};

} // namespace hanoi::detail
