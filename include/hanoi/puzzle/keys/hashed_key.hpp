#pragma once

#include <hanoi/puzzle/keys/state_parts.hpp>
#include <hanoi/puzzle/keys/word_key.hpp>

#include <concepts>
#include <cstdint>
#include <optional> // also for std::hash, whose own header is slow to include
#include <type_traits>

// The key of a state that fits no few words, such as a string: the state and its hash.

namespace hanoi::detail {

template <class Value>
concept has_std_hash = requires(const Value value) {
    std::hash<Value>{}(value);
    value == value;
};

template <class Value>
struct hashes_itself : std::bool_constant<std::is_class_v<Value> && has_std_hash<Value>> {};

/// A `Staged` value is kept in a constant, so it must be a fixed number of numbers.
template <class Value, bool Staged>
constexpr bool is_hashable() {
    if constexpr (fits_a_word<Value> ||
                  (has_std_hash<Value> && (!Staged || has_constant_bytes<Value>))) {
        return true;
    } else if constexpr (has_parts<Value> && !(Staged && is_container<Value>)) {
        return []<class... Part>(type_list<Part...> /*parts*/) {
            return (is_hashable<Part, Staged>() && ...);
        }(part_types<Value>());
    } else {
        return false;
    }
}

/// The `==` of the standard's pairs and containers exists even where their parts have none.
template <class Value>
concept has_own_equality = !has_elements<Value> && !(is_tuple_like<Value> && has_members<Value>) &&
                           requires(const Value value) { static_cast<bool>(value == value); };

/// Its `==` may say something other than its members do.
template <class Value>
struct compares_itself
    : std::bool_constant<std::is_class_v<Value> && !is_stacks<Value> && has_own_equality<Value>> {};

template <class Value>
concept has_constant_hash = requires {
    typename std::bool_constant<(static_cast<void>(std::hash<Value>{}(Value{})), true)>;
};

/// A search compares such a value by its own `==`, which may ignore some of its members.
template <class Value>
struct defines_identity
    : std::bool_constant<hashes_itself<Value>::value && has_any<compares_itself, Value>()> {};

/// Only its `std::hash` knows which members count, and the compiler cannot call that.
template <class Value>
struct hides_its_hash
    : std::bool_constant<defines_identity<Value>::value && !has_constant_hash<Value>> {};

/// Equal values have one hash. In the compiler, a part that `hides_its_hash` counts as 0. A
/// `Staged` hash is kept in a constant, so it must be the same at run time.
template <bool Staged, class Value>
constexpr std::uint64_t hash_of_value(const Value& value) {
    if constexpr (defines_identity<Value>::value && has_constant_hash<Value>) {
        return std::hash<Value>{}(value);
    } else if constexpr (has_std_hash<Value> && !Staged) {
        if (!std::is_constant_evaluated()) { return std::hash<Value>{}(value); }
    }
    std::uint64_t hash = 0; // NOLINT(*-const-correctness)
    if constexpr (has_constant_bytes<Value> && !has_any<defines_identity, Value>()) {
        hash = hash_of(detail::bytes_of(value));
    } else if constexpr (has_parts<Value> && !hides_its_hash<Value>::value) {
        detail::for_each_part(value, [&](const auto& part) {
            hash = hash_of(hash + 1) ^ detail::hash_of_value<Staged>(part);
        });
    }
    return hash;
}

/// Compares part by part, but by its own `==` where a type has `std::hash`, or where we `Trust` it.
template <bool Trust, class Value>
constexpr bool are_equal(const Value& one, const Value& other) {
    if constexpr (has_std_hash<Value> || (Trust && has_own_equality<Value>)) {
        return static_cast<bool>(one == other);
    } else if constexpr (!Trust && has_constant_bytes<Value> &&
                         !has_any<defines_identity, Value>()) {
        return detail::bytes_of(one) == detail::bytes_of(other);
    } else if constexpr (has_elements<Value>) {
        auto theirs = std::begin(other);
        for (const auto& ours : one) {
            if (theirs == std::end(other) || !detail::are_equal<Trust>(ours, *theirs)) {
                return false;
            }
            ++theirs;
        }
        return theirs == std::end(other);
    } else if constexpr (has_members<Value>) {
        return detail::with_members(one, [&](const auto&... ours) {
            return detail::with_members(other, [&](const auto&... theirs) {
                return (detail::are_equal<Trust>(ours, theirs) && ...);
            });
        });
    } else {
        return false; // there is nothing to compare with
    }
}

/// A value in an array, whose places are made before they are filled.
template <class Value>
struct kept {
    std::optional<Value> value;

    constexpr const Value& operator*() const { return *value; } // NOLINT(*-optional-access)
};

template <std::default_initializable Value>
struct kept<Value> {
    Value value;

    constexpr const Value& operator*() const { return value; }
};

template <class Value>
struct hashed_key {
    std::uint64_t hash = 0;
    kept<Value> value{};

    constexpr bool operator==(const hashed_key& other) const {
        return hash == other.hash && detail::are_equal<false>(*value, *other.value);
    }
};

/// `std::hash` may give an integer as it is, so that is mixed again.
template <class Value>
constexpr std::uint64_t hash_of(const hashed_key<Value>& key) {
    return hash_of(key.hash);
}

} // namespace hanoi::detail
