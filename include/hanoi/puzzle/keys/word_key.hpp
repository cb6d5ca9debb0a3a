#pragma once

#include <hanoi/stacks.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>

// A key of whole words. A search can hash and compare those by itself, and a compiler keeps them in
// far less memory than a struct. Here and in the search, arrays are plain ones, since each call of
// an `operator[]` counts against the compiler's limits.
// NOLINTBEGIN(*-c-arrays)

namespace hanoi::detail {

/// 2^64 divided by the golden ratio. A product with it has well-mixed upper bits.
inline constexpr std::uint64_t hash_factor = 0x9E37'79B9'7F4A'7C15;

template <class Value>
concept fits_a_word = (std::is_integral_v<Value> || std::is_enum_v<Value>) && sizeof(Value) <= 8;

/// One product alone would heap up the words that lie a Fibonacci number apart.
constexpr std::uint64_t hash_of(fits_a_word auto word) {
    const std::uint64_t product = static_cast<std::uint64_t>(word) * hash_factor;
    return (product ^ (product >> 32U)) * hash_factor;
}

template <std::size_t Size>
struct words {
    std::uint64_t word[Size];

    constexpr bool operator==(const words& other) const {
        for (std::size_t i = 0; i < Size; ++i) {
            if (word[i] != other.word[i]) { return false; }
        }
        return true;
    }
};

template <std::size_t Size>
constexpr std::uint64_t hash_of(const words<Size>& key) {
    std::uint64_t hash = 0;
    for (std::size_t i = 0; i < Size; ++i) { // NOLINT(*-loop-convert): that costs g++ 3 KB a call
        hash = (hash ^ key.word[i]) * hash_factor;
        hash ^= hash >> 32U;
    }
    return hash * hash_factor;
}

/// A `stacks` is its own key, since to copy its bytes costs g++ more than all its moves.
template <int Pegs>
constexpr std::uint64_t hash_of(const stacks<Pegs>& piles) {
    std::uint64_t heights = 0;
    for (int peg = 1; peg <= Pegs; ++peg) { heights = (heights * 17) + piles.detail_below[peg]; }
    const std::uint64_t hash = (piles.detail_lower * hash_factor) + piles.detail_upper;
    return hash_of(((hash ^ (hash >> 32U)) * hash_factor) + heights);
}

// A compiler keeps and compares one integer far more cheaply than an array of two.
#ifdef __SIZEOF_INT128__
using double_word = __uint128_t;

constexpr std::uint64_t hash_of(double_word key) {
    const std::uint64_t lower = static_cast<std::uint64_t>(key) * hash_factor;
    const std::uint64_t both =
        (lower ^ (lower >> 32U) ^ static_cast<std::uint64_t>(key >> 64U)) * hash_factor;
    return (both ^ (both >> 32U)) * hash_factor;
}
#else
using double_word = words<2>;
#endif

template <std::size_t Bytes>
using words_for =
    std::conditional_t<Bytes <= 8, std::conditional_t<Bytes <= 4, std::uint32_t, std::uint64_t>,
                       std::conditional_t<Bytes <= 16, double_word, words<(Bytes + 7) / 8>>>;

template <fits_a_word Number>
using integer_like =
    typename std::conditional_t<std::is_enum_v<Number>, std::underlying_type<Number>,
                                std::type_identity<Number>>::type;

template <fits_a_word Number>
using unsigned_like = std::make_unsigned_t<
    std::conditional_t<std::is_same_v<integer_like<Number>, bool>, char, integer_like<Number>>>;

/// A value as a parameter. g++ keeps some memory for each reference that it binds.
template <class Value>
using argument = std::conditional_t<std::is_scalar_v<Value>, Value, const Value&>;

/// Two such values are the same if their bytes are. A built-in array is left out, since it cannot
/// be copied.
template <class Value>
concept has_plain_bytes = std::has_unique_object_representations_v<Value> &&
                          std::default_initializable<Value> && !std::is_array_v<Value>;

template <class Value>
using bytes_type =
    std::conditional_t<(std::is_integral_v<Value> && fits_a_word<Value>) || is_stacks<Value>, Value,
                       words_for<sizeof(Value)>>;

/// A value, filled up to the size of its key.
template <class Value>
struct filled_value {
    Value value;
    unsigned char zeros[sizeof(bytes_type<Value>) - sizeof(Value)]{};
};

/// `std::bit_cast` is this built-in within a call, for which g++ would copy the result once more.
template <class Value>
constexpr bytes_type<Value> bytes_of(const Value& value) {
    if constexpr (std::is_same_v<Value, bytes_type<Value>>) {
        return value;
    } else if constexpr (sizeof(Value) == sizeof(bytes_type<Value>)) {
        return __builtin_bit_cast(bytes_type<Value>, value);
    } else {
        return __builtin_bit_cast(bytes_type<Value>, filled_value<Value>{value});
    }
}

template <class Value>
constexpr Value from_bytes(argument<bytes_type<Value>> bytes) {
    if constexpr (sizeof(Value) == sizeof(bytes)) {
        return __builtin_bit_cast(Value, bytes);
    } else {
        return __builtin_bit_cast(filled_value<Value>, bytes).value;
    }
}

/// The bytes of a pointer are no constant, and for clang neither are those of a bit-field.
template <class Value>
concept has_constant_bytes = has_plain_bytes<Value> && requires {
    typename std::bool_constant<(static_cast<void>(detail::bytes_of(Value{})), true)>;
};

} // namespace hanoi::detail

// NOLINTEND(*-c-arrays)
