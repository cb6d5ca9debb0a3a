#pragma once

#include <hanoi/detail/heap_array.hpp>
#include <hanoi/puzzle/state_key.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

// The states that a search has reached, numbered from 1 in that order, each with its parent's
// number. An open hash table finds them: `slots` holds a place in `keys`, or 0. Both kinds of table
// have the same members, so that one code serves them.

// NOLINTBEGIN(*-c-arrays)

namespace hanoi::detail {

using state_number = std::uint32_t;

inline constexpr state_number stage_capacity = 8192;

/// The states of one stage in the compiler. Those before them stay where they are.
template <class Key>
struct stage_table {
    static constexpr state_number capacity = stage_capacity;
    static constexpr std::uint64_t last_slot = (2 * capacity) - 1;
    static constexpr int shift = std::countl_zero(last_slot); ///< from a hash to a slot
    static constexpr bool keeps_parents = true;

    const stage_table* earlier = nullptr;
    state_number before = 0; ///< how many states the earlier tables hold
    state_number size = 0;
    Key keys[capacity + 1]{};
    state_number parents[capacity + 1]{};
    state_number slots[last_slot + 1]{};
};

/// All the states, in allocated memory that can grow.
template <class Key, bool KeepsParents>
class growing_table {
public:
    static constexpr bool keeps_parents = KeepsParents;
    static constexpr const growing_table* earlier = nullptr;
    static constexpr state_number before = 0;

    state_number capacity = 0;
    std::uint64_t last_slot = 0;
    int shift = 0;
    state_number size = 0;
    Key* keys = nullptr;
    state_number* parents = nullptr;
    state_number* slots = nullptr;

    constexpr void reserve(state_number states) {
        all_slots_ = {};
        capacity = states;
        keys = resized(all_keys_, std::size_t{capacity} + 1);
        if constexpr (keeps_parents) { parents = resized(all_parents_, std::size_t{capacity} + 1); }
        last_slot = std::bit_ceil(std::uint64_t{2} * capacity) - 1;
        shift = std::countl_zero(last_slot);
        slots = resized(all_slots_, static_cast<std::size_t>(last_slot) + 1);
        for (state_number place = 1; place <= size; ++place) {
            auto slot = (static_cast<std::uint64_t>(keys[place]) * hash_factor) >> shift;
            while (slots[slot] != 0) { slot = (slot + 1) & last_slot; }
            slots[slot] = place;
        }
    }

private:
    heap_array<Key> all_keys_;
    heap_array<state_number> all_parents_;
    heap_array<state_number> all_slots_;
};

/// Adds a state unless it is there. States up to the number `horizon` need not be looked at. False
/// if there is no room for it.
template <class Key, class Table>
constexpr bool add_state(Table* table, key_argument<Key> key, state_number parent,
                         state_number horizon) {
    const auto home = (static_cast<std::uint64_t>(key) * hash_factor) >> table->shift;
    auto slot = home;
    for (; const state_number place = table->slots[slot]; slot = (slot + 1) & table->last_slot) {
        if (table->keys[place] == key) { return true; }
    }
    for (const Table* old = table; old->before > horizon;) {
        old = old->earlier;
        for (auto probe = home; const state_number place = old->slots[probe];
             probe = (probe + 1) & old->last_slot) {
            if (old->keys[place] == key) { return true; }
        }
    }
    const state_number place = table->size + 1;
    if (place > table->capacity) { return false; }
    table->size = place;
    table->slots[slot] = place;
    table->keys[place] = key;
    if constexpr (Table::keeps_parents) { table->parents[place] = parent; }
    return true;
}

/// How many states lie on the way from the start to this one, both included. It stops at `most`.
template <class Table>
constexpr std::size_t path_length(const Table* table, state_number number,
                                  std::size_t most = ~std::size_t{0}) {
    std::size_t length = 0;
    for (; number != 0 && length < most; ++length) {
        while (number <= table->before) { table = table->earlier; }
        number = table->parents[number - table->before];
    }
    return length;
}

/// Writes those states into a sequence of that length.
template <class State, class Table, class Path>
constexpr void fill_path(const Table* table, state_number number, Path& path) {
    for (auto place = path.end(); number != 0;) {
        while (number <= table->before) { table = table->earlier; }
        *--place = state_of<State>(table->keys[number - table->before]);
        number = table->parents[number - table->before];
    }
}

} // namespace hanoi::detail

// NOLINTEND(*-c-arrays)
