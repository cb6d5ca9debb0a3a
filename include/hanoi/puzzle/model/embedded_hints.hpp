#pragma once

#include <hanoi/puzzle/keys/hashed_key.hpp>
#include <hanoi/puzzle/keys/state_key.hpp>
#include <hanoi/puzzle/keys/state_parts.hpp>
#include <hanoi/puzzle/keys/word_key.hpp>
#include <hanoi/puzzle/model/concepts.hpp>
#include <hanoi/puzzle/model/hint_rows.hpp>
#include <hanoi/puzzle/model/hint_table.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

// The rows of a hint table that a header holds as string literals. One machine may write what
// another reads, so a key is stored and hashed as its numbers, and never as its bytes.

namespace hanoi::detail {

/// Raise this with any change to how the rows are laid out or hashed.
inline constexpr std::uint64_t hint_format = 1;

template <class Part>
struct hides_its_numbers
    : std::bool_constant<defines_identity<Part>::value ||
                         !(fits_a_word<Part> || is_fixed_sequence<Part> || is_pair_or_tuple<Part> ||
                           (has_members<Part> && !is_tuple_like<Part>))> {};

template <class Key>
concept is_portable = std::default_initializable<Key> && !has_any<hides_its_numbers, Key>();

/// Calls `use(number, its size)` for each number within a value.
template <class Value>
constexpr void for_each_number(const Value& value, auto use) {
    if constexpr (fits_a_word<Value>) {
        use(std::uint64_t{static_cast<unsigned_like<Value>>(value)}, sizeof(Value));
    } else {
        detail::for_each_part(value, [&](const auto& part) { detail::for_each_number(part, use); });
    }
}

template <class Key, class Bytes>
struct portable_keys {
    static constexpr std::size_t key_bytes = [] {
        std::size_t sum = 0;
        detail::for_each_number(Key{},
                                [&](std::uint64_t /*number*/, std::size_t size) { sum += size; });
        return sum;
    }();

    Bytes keys;

    static constexpr std::uint64_t hash(const Key& key) {
        std::uint64_t mixed = 0;
        detail::for_each_number(key, [&](std::uint64_t number, std::size_t /*size*/) {
            mixed = hash_of(mixed ^ number);
        });
        return mixed;
    }

    [[nodiscard]] constexpr bool holds(std::size_t slot, const Key& key) const {
        std::size_t place = slot * key_bytes;
        bool is_same = true;
        detail::for_each_number(key, [&](std::uint64_t number, std::size_t size) {
            is_same = is_same && read_number(&keys[place], size) == number;
            place += size;
        });
        return is_same;
    }

    constexpr void store(std::size_t slot, const Key& key) {
        std::size_t place = slot * key_bytes;
        detail::for_each_number(key, [&](std::uint64_t number, std::size_t size) {
            write_number(&keys[place], size, number);
            place += size;
        });
    }
};

template <class Puzzle>
using key_in = identity_of<std::remove_cv_t<Puzzle>, state_type<Puzzle>>;

/// A written header compares this number with the one that its writer had. They differ if the
/// format has changed, or if a number in the key has another size, as a `long` may.
template <class Puzzle>
constexpr std::uint64_t hint_fingerprint() {
    std::uint64_t mixed = hint_format;
    detail::for_each_number(key_in<Puzzle>{}, [&](std::uint64_t /*number*/, std::size_t size) {
        mixed = hash_of(mixed ^ size);
    });
    return mixed;
}

template <class Key, hint_shape Shape>
struct embedded_hints : portable_keys<Key, const char*> {
    static constexpr hint_shape shape = Shape;

    const char* bytes;
};

/// `data` has the hints, and then the keys.
template <hint_shape Shape, class Puzzle>
constexpr auto embedded_table(const Puzzle& puzzle, const char* data) {
    return hint_table{puzzle, embedded_hints<key_in<Puzzle>, Shape>{
                                  {data + (Shape.slots * Shape.hint_bytes())}, data}};
}

} // namespace hanoi::detail
