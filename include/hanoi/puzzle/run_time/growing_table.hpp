#pragma once

#include <hanoi/detail/heap_array.hpp>
#include <hanoi/puzzle/keys/state_key.hpp>
#include <hanoi/puzzle/model/concepts.hpp>
#include <hanoi/puzzle/model/search_space.hpp>
#include <hanoi/puzzle/run_time/allocated_bytes.hpp>
#include <hanoi/puzzle/run_time/table_limit.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace hanoi::detail {

/// The states that a search at run time has reached, in an open hash table that grows.
///
/// The time goes to cache misses. So `add` lets some states wait while their slots are fetched,
/// and an integer lies in the slot itself, unless the search `FindsNumbers`.
template <class Node, purpose Purpose, bool FindsNumbers>
class growing_table {
public:
    using node_type = Node;

    state_number size = 0;
    heap_array<Node> nodes;
    heap_array<state_number> parents;
    heap_array<std::uint64_t> distances;

    constexpr explicit growing_table(table_limit limit) : limit_{limit} { grow(); }

    [[nodiscard]] constexpr argument<Node> node(state_number number) const {
        return nodes.at[number];
    }

    [[nodiscard]] constexpr state_number parent(state_number number) const {
        return parents[number];
    }

    [[nodiscard]] constexpr std::uint64_t distance(state_number number) const {
        return distances[number];
    }

    /// The state's number, or 0.
    [[nodiscard]] constexpr state_number find(argument<Node> wanted, std::uint64_t hash,
                                              state_number /*passed*/ = 0) const
        requires FindsNumbers
    {
        return static_cast<state_number>(*slot_of(wanted, hash));
    }

    /// Takes a state unless it is there. It gives the state's number, if the search `FindsNumbers`.
    constexpr state_number append(argument<Node> added, std::uint64_t hash, state_number its_parent,
                                  std::uint64_t its_distance) {
        slot_type* const slot = slot_of(added, hash);
        if (*slot != 0 || (slots_hold_nodes && size != 0 && added == nodes.at[1])) {
            return static_cast<state_number>(*slot);
        }
        if constexpr (!std::is_trivially_destructible_v<Node>) {
            // States that grow leave gaps between their blocks, of about half their size.
            bytes_ += bytes_in_table<Node> + (detail::allocated_bytes(added) * 3 / 2);
            if (bytes_ > limit_.bytes) { stop_at_limit(size); }
        }
        size += 1;
        nodes.at[size] = added;
        if constexpr (Purpose != purpose::count) { parents.at[size] = its_parent; }
        if constexpr (Purpose == purpose::table) { distances.at[size] = its_distance; }
        *slot = entry_for(size, hash);
        if (size > capacity_) { grow(); }
        return size;
    }

    /// Like `append`, but the state may wait in a batch until `flush`.
    constexpr void add(argument<Node> added, state_number its_parent, std::uint64_t its_distance,
                       state_number /*passed*/) {
        if (std::is_constant_evaluated()) {
            append(added, hash_of(added), its_parent, its_distance);
        } else {
            const std::uint64_t hash = hash_of(added);
            prefetch(hash);
            batch_[waiting_] = {added, its_parent, hash, its_distance};
            if (++waiting_ == batch_size) { flush(); }
        }
    }

    constexpr void flush() {
        for (std::size_t i = 0; i < waiting_; ++i) {
            append(batch_[i].node, batch_[i].hash, batch_[i].parent, batch_[i].distance);
        }
        waiting_ = 0;
    }

    void prefetch([[maybe_unused]] std::uint64_t hash) const {
#ifdef __GNUC__
        __builtin_prefetch(slots_.at + (hash >> shift_));
#endif
    }

private:
    static constexpr bool slots_hold_nodes = fits_a_word<Node> && !FindsNumbers;
    static constexpr state_number batch_size = 64;

    using slot_type = std::conditional_t<slots_hold_nodes, words_for<sizeof(Node)>, std::uint64_t>;

    struct waiting_state {
        Node node{};
        state_number parent = 0;
        std::uint64_t hash = 0;
        std::uint64_t distance = 0;
    };

    /// 0 is an empty slot. A node lies there as its difference from the first, which so takes no
    /// slot. Otherwise a slot has the upper half of a state's hash, and then its number.
    [[nodiscard]] constexpr slot_type entry_for(state_number number, std::uint64_t hash) const {
        if constexpr (slots_hold_nodes) {
            return static_cast<slot_type>(nodes.at[number] ^ nodes.at[1]);
        } else {
            return (hash >> 32U << 32U) | number;
        }
    }

    /// The state's slot, or the empty one where it belongs.
    [[nodiscard]] constexpr slot_type* slot_of(argument<Node> wanted, std::uint64_t hash) const {
        std::uint64_t place = hash >> shift_;
        if constexpr (slots_hold_nodes) {
            while (slots_.at[place] != 0 &&
                   slots_.at[place] != static_cast<slot_type>(wanted ^ nodes.at[1])) {
                place = (place + 1) & last_slot_;
            }
        } else {
            while (slots_.at[place] != 0 &&
                   ((slots_.at[place] ^ hash) >> 32U != 0 ||
                    nodes.at[static_cast<state_number>(slots_.at[place])] != wanted)) {
                place = (place + 1) & last_slot_;
            }
        }
        return slots_.at + place;
    }

    /// There is always room for one state past the capacity. The old slots go first, so that they
    /// and the new ones are never held together.
    constexpr void grow() {
        if (size > limit_.states) { stop_at_limit(limit_.reported); }
        slots_ = {};
        // A compiler is short of steps and not of memory, so there the table grows seldom.
        const state_number room =
            size == 0 ? 64 : capacity_ * (std::is_constant_evaluated() ? 8 : 2);
        capacity_ = room < limit_.states ? room : limit_.states;
        nodes.resize(std::size_t{capacity_} + 2);
        if constexpr (Purpose != purpose::count) { parents.resize(nodes.size()); }
        if constexpr (Purpose == purpose::table) { distances.resize(nodes.size()); }
        slots_.resize(std::size_t{2} * room);
        last_slot_ = slots_.size() - 1;
        shift_ = std::countl_zero(last_slot_);
        for (state_number number = 1; number <= size; ++number) {
            if (number + batch_size <= size && !std::is_constant_evaluated()) {
                prefetch(hash_of(nodes.at[number + batch_size]));
            }
            const std::uint64_t hash = hash_of(nodes.at[number]);
            *slot_of(nodes.at[number], hash) = entry_for(number, hash);
        }
    }

    table_limit limit_;
    std::uint64_t bytes_ = 0; ///< counted only if a state may allocate
    state_number capacity_ = 0;
    std::uint64_t last_slot_ = 0;
    int shift_ = 0; ///< from a hash to a slot
    heap_array<slot_type> slots_;
    heap_array<waiting_state> batch_{batch_size};
    std::size_t waiting_ = 0;
};

} // namespace hanoi::detail
