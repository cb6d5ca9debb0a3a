#pragma once

#include <hanoi/puzzle/keys/state_key.hpp>
#include <hanoi/puzzle/model/concepts.hpp>
#include <hanoi/puzzle/model/limits.hpp>
#include <hanoi/puzzle/search/blocks.hpp>

#include <bit>
#include <cstdint>
#include <type_traits>

// NOLINTBEGIN(*-c-arrays, *-bool-conversion)

namespace hanoi::detail {

/// The states that a search in the compiler has reached. A constant cannot grow, so this is a chain
/// of blocks, of which only the newest is written. Each block is an open hash table.
template <class Node, purpose Purpose>
struct stage_table {
    using node_type = Node;

    static constexpr std::uint64_t last_slot = (2 * stage_capacity) - 1;
    static constexpr int shift = std::countl_zero(last_slot); ///< from a hash to a slot
    /// To compare two structs costs a compiler far more than to compare their hashes.
    static constexpr bool compares_hashes = std::is_class_v<Node>;
    static constexpr bool keeps_hashes = compares_hashes || Purpose == purpose::table;

    const stage_table* earlier = nullptr;
    state_number before = 0; ///< how many states the earlier blocks hold
    state_number size = 0;   ///< with those

    // A state's place in these is its number less `before`.
    Node nodes[stage_capacity + 1]{};
    std::uint64_t hashes[keeps_hashes ? stage_capacity + 1 : 1]{};
    state_number parents[Purpose != purpose::count ? stage_capacity + 1 : 1]{};
    std::uint64_t distances[Purpose == purpose::table ? stage_capacity + 1 : 1]{};

    state_number slots[last_slot + 1]{}; ///< a place, or 0

    /// The table of the next stage. Each block slows the search, so one with room is carried on.
    static constexpr stage_table after(const stage_table* last) {
        if (last->size - last->before < stage_capacity * 2 / 3) { return *last; }
        return {last, last->size, last->size};
    }

    [[nodiscard]] constexpr Node node(state_number number) const {
        const stage_table* block = this;
        const state_number place = seek(&block, number);
        return block->nodes[place];
    }

    [[nodiscard]] constexpr state_number parent(state_number number) const {
        const stage_table* block = this;
        const state_number place = seek(&block, number);
        return block->parents[place];
    }

    /// The state's newest number, or 0. Blocks that end by the number `passed` are not looked at.
    [[nodiscard]] constexpr state_number find(argument<Node> wanted, std::uint64_t hash,
                                              state_number passed = 0) const {
        for (const stage_table* block = this;; block = block->earlier) {
            for (auto slot = hash >> shift; const state_number place = block->slots[slot];
                 slot = (slot + 1) & last_slot) {
                if ((!compares_hashes || block->hashes[place] == hash) &&
                    block->nodes[place] == wanted) {
                    return block->before + place;
                }
            }
            if (block->before <= passed) { return 0; }
        }
    }

    /// Takes a state that is new, if there is room.
    constexpr void append(argument<Node> added, std::uint64_t hash, state_number its_parent,
                          [[maybe_unused]] std::uint64_t distance) {
        const state_number place = size - before + 1;
        if (place > stage_capacity) { return; }
        auto slot = hash >> shift;
        while (slots[slot] != 0) { slot = (slot + 1) & last_slot; }
        slots[slot] = place;
        nodes[place] = added;
        if constexpr (keeps_hashes) { hashes[place] = hash; }
        if constexpr (Purpose != purpose::count) { parents[place] = its_parent; }
        if constexpr (Purpose == purpose::table) { distances[place] = distance; }
        size += 1;
    }

    /// Takes a state unless it is there. Most moves lead back into this block, so that is looked
    /// through here, without a call.
    constexpr void add(argument<Node> added, state_number its_parent, std::uint64_t distance,
                       state_number passed) {
        const std::uint64_t hash = hash_of(added);
        for (auto slot = hash >> shift; const state_number place = slots[slot];
             slot = (slot + 1) & last_slot) {
            if ((!compares_hashes || hashes[place] == hash) && nodes[place] == added) { return; }
        }
        if (before <= passed || earlier->find(added, hash, passed) == 0) {
            append(added, hash, its_parent, distance);
        }
    }

    /// Nothing waits here.
    constexpr void flush() const {}
};

} // namespace hanoi::detail

// NOLINTEND(*-c-arrays, *-bool-conversion)
