#pragma once

#include <hanoi/puzzle/keys/hashed_key.hpp>
#include <hanoi/puzzle/keys/state_key.hpp>
#include <hanoi/puzzle/keys/word_key.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>

// How a hint table lies in memory, whoever has made it. Each slot has a few bytes for its state's
// distance. An integer key may be the slot's index; otherwise the slots are an open hash table, and
// each has a key.
//
// `Rows` is the storage. It has a `shape` and its `bytes`, and for the keys `hash(key)`,
// `holds(slot, key)` and `store(slot, key)`.

namespace hanoi::detail {

/// What a table knows of a state.
struct hint {
    bool exists = false;
    std::uint64_t distance = 0;
    /// The moves of cost 0 with which its way begins. A hint lowers their number, and so cannot go
    /// round a ring of them.
    std::uint64_t free_moves = 0;
};

struct hint_shape {
    std::size_t states = 0;
    std::size_t slots = 0;
    std::size_t distance_bytes = 0; ///< of the distance plus 1, since 0 is an empty slot
    std::size_t free_bytes = 0;
    bool is_indexed = false;
    std::uint64_t lowest_key = 0; ///< that of the first slot, if they are indexed

    [[nodiscard]] constexpr std::size_t hint_bytes() const { return distance_bytes + free_bytes; }
    [[nodiscard]] constexpr std::size_t keys() const { return is_indexed ? 0 : slots; }
};

constexpr std::size_t bytes_for(std::uint64_t number) {
    return static_cast<std::size_t>((std::bit_width(number) + 7) / 8);
}

/// A number lies in its bytes with the lowest first, on any machine.
constexpr std::uint64_t read_number(const auto* bytes, std::size_t count) {
    std::uint64_t number = 0;
    for (; count > 0; count -= 1) {
        number = (number << 8U) | static_cast<unsigned char>(bytes[count - 1]);
    }
    return number;
}

constexpr void write_number(unsigned char* bytes, std::size_t count, std::uint64_t number) {
    for (std::size_t place = 0; place < count; place += 1) {
        bytes[place] = static_cast<unsigned char>(number >> (8 * place));
    }
}

/// How far one key lies above another. One that is below it wraps round, to past all the slots.
template <fits_a_word Key>
constexpr std::uint64_t offset_of(Key key, std::uint64_t lowest) {
    return static_cast<unsigned_like<Key>>(static_cast<unsigned_like<Key>>(key) - lowest);
}

template <class Rows>
constexpr hint hint_at(const Rows& rows, std::size_t slot) {
    const auto* const bytes = &rows.bytes[slot * rows.shape.hint_bytes()];
    const std::uint64_t stored = read_number(bytes, rows.shape.distance_bytes);
    return {stored != 0, stored - 1,
            read_number(bytes + rows.shape.distance_bytes, rows.shape.free_bytes)};
}

/// The slot of a key, or the empty one where it belongs, or one past the end.
template <class Rows, class Key>
constexpr std::uint64_t slot_for(const Rows& rows, const Key& key) {
    if constexpr (fits_a_word<Key>) {
        if (rows.shape.is_indexed) { return offset_of(key, rows.shape.lowest_key); }
    }
    auto slot = static_cast<std::size_t>(((Rows::hash(key) >> 32U) * rows.shape.slots) >> 32U);
    while (detail::hint_at(rows, slot).exists && !rows.holds(slot, key)) {
        slot = slot + 1 == rows.shape.slots ? 0 : slot + 1;
    }
    return slot;
}

template <class Rows, class Key>
constexpr hint find_hint(const Rows& rows, const Key& key) {
    const std::uint64_t slot = detail::slot_for(rows, key);
    return slot < rows.shape.slots ? detail::hint_at(rows, static_cast<std::size_t>(slot)) : hint{};
}

template <class Rows, class Key>
constexpr void add_hint(Rows& rows, const Key& key, hint added) {
    const auto slot = static_cast<std::size_t>(detail::slot_for(rows, key));
    unsigned char* const bytes = &rows.bytes[slot * rows.shape.hint_bytes()];
    write_number(bytes, rows.shape.distance_bytes, added.distance + 1);
    write_number(bytes + rows.shape.distance_bytes, rows.shape.free_bytes, added.free_moves);
    if (!rows.shape.is_indexed) { rows.store(slot, key); }
}

/// Keys that are kept as they are, in a `Column` of `kept<Identity>`. They are hashed and compared
/// as in a search, but with no copy, which for a string would allocate.
template <class Identity, bool Staged, class Column>
struct plain_keys {
    static constexpr bool is_hashed = kind_of_key<Identity, Staged>() == key_kind::hashed;

    Column keys{};

    static constexpr std::uint64_t hash(const Identity& key) {
        if constexpr (is_hashed) {
            return hash_of(detail::hash_of_value<Staged>(key));
        } else {
            return detail::hash_of(detail::key_of<Staged>(key));
        }
    }

    [[nodiscard]] constexpr bool holds(std::size_t slot, const Identity& key) const {
        if constexpr (is_hashed) {
            return detail::are_equal<false>(*keys.at[slot], key);
        } else {
            return detail::key_of<Staged>(*keys.at[slot]) == detail::key_of<Staged>(key);
        }
    }

    constexpr void store(std::size_t slot, const Identity& key) { keys.at[slot] = {key}; }
};

} // namespace hanoi::detail
