#pragma once

#include <hanoi/puzzle/keys/state_key.hpp>
#include <hanoi/puzzle/model/hint_rows.hpp>
#include <hanoi/puzzle/model/limits.hpp>

#include <cstddef>
#include <cstdint>

// From the searches forwards and backwards to the rows of a hint table. That takes two passes over
// the states: the first chooses the shape, and the second fills it.

namespace hanoi::detail {

/// The least and the greatest key, if keys are integers.
template <class Key>
struct key_range {
    static constexpr bool is_needed = false;
};

template <fits_a_word Key>
struct key_range<Key> {
    static constexpr bool is_needed = true;

    bool is_empty = true;
    Key lowest{};
    Key highest{};

    constexpr void include(Key key) {
        if (is_empty || key < lowest) { lowest = key; }
        if (is_empty || key > highest) { highest = key; }
        is_empty = false;
    }
};

template <class Forward, class Backward>
struct hint_source {
    using space = decltype(Forward::space);
    using range = key_range<typename space::identity>;

    const Forward* forward;
    const Backward* backward;

    constexpr void survey(range& keys, state_number number) const {
        if constexpr (range::is_needed) {
            if (!backward->hint_of(number).exists) { return; }
            keys.include(detail::identity_for(*forward->space.puzzle, state(number)));
        }
    }

    /// The smaller of the two forms, if a hash table needs `key_bytes` for each key.
    [[nodiscard]] constexpr hint_shape shape([[maybe_unused]] const range& keys,
                                             [[maybe_unused]] std::size_t key_bytes) const {
        const std::uint64_t states = backward->settled;
        // Seven slots in ten are taken, and one is always empty.
        hint_shape chosen{backward->settled, static_cast<std::size_t>((states * 10 / 7) + 1),
                          bytes_for(backward->farthest() + 1),
                          bytes_for(backward->most_free_moves)};
        if constexpr (range::is_needed) {
            const std::uint64_t lowest = offset_of(keys.lowest, 0);
            const std::uint64_t last = offset_of(keys.highest, lowest);
            const std::uint64_t hashed_bytes =
                (key_bytes + chosen.hint_bytes()) * std::uint64_t{chosen.slots};
            if (last < hashed_bytes / chosen.hint_bytes()) {
                chosen.slots = static_cast<std::size_t>(last + 1);
                chosen.is_indexed = true;
                chosen.lowest_key = lowest;
            }
        }
        return chosen;
    }

    template <class Rows>
    constexpr void write(Rows& rows, state_number number) const {
        if (const hint found = backward->hint_of(number); found.exists) {
            detail::add_hint(rows, detail::identity_for(*forward->space.puzzle, state(number)),
                             found);
        }
    }

    [[nodiscard]] constexpr typename space::state state(state_number number) const {
        return space::state_of(forward->graph.table.node(number));
    }
};

} // namespace hanoi::detail
