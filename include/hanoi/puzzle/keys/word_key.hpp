#pragma once

#include <hanoi/puzzle/keys/state_parts.hpp>
#include <hanoi/stacks.hpp>

#include <bit>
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

template <std::size_t Bytes>
using words_for =
    std::conditional_t<Bytes <= 4, std::uint32_t,
                       std::conditional_t<Bytes <= 8, std::uint64_t, words<(Bytes + 7) / 8>>>;

/// A value as a parameter. g++ keeps some memory for each reference that it binds.
template <class Value>
using argument = std::conditional_t<std::is_scalar_v<Value>, Value, const Value&>;

/// Two such values are the same if their bytes are.
template <class Value>
concept has_plain_bytes =
    std::has_unique_object_representations_v<Value> && std::default_initializable<Value>;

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

template <class Value>
constexpr bytes_type<Value> bytes_of(const Value& value) {
    if constexpr (std::is_same_v<Value, bytes_type<Value>>) {
        return value;
    } else if constexpr (sizeof(Value) == sizeof(bytes_type<Value>)) {
        return std::bit_cast<bytes_type<Value>>(value);
    } else {
        return std::bit_cast<bytes_type<Value>>(filled_value<Value>{value});
    }
}

template <class Value>
constexpr Value from_bytes(argument<bytes_type<Value>> bytes) {
    if constexpr (sizeof(Value) == sizeof(bytes)) {
        return std::bit_cast<Value>(bytes);
    } else {
        return std::bit_cast<filled_value<Value>>(bytes).value;
    }
}

/// The bytes of a pointer are no constant, and for clang neither are those of a bit-field.
template <class Value>
concept has_constant_bytes = has_plain_bytes<Value> && requires {
    typename std::bool_constant<(static_cast<void>(detail::bytes_of(Value{})), true)>;
};

/// Whether a value is a fixed number of integers and enumerations, however they are nested.
template <class Value>
constexpr bool is_packable() {
    if constexpr (has_parts<Value> && !is_container<Value>) {
        return []<class... Part>(type_list<Part...> /*parts*/) {
            return (is_packable<Part>() && ...);
        }(part_types<Value>());
    } else {
        return fits_a_word<Value>;
    }
}

/// The bytes of those numbers, without the padding between them.
template <class Value>
constexpr std::size_t packed_size() {
    if constexpr (fits_a_word<Value>) {
        return sizeof(Value);
    } else {
        return []<class... Part>(type_list<Part...> /*parts*/) {
            if constexpr (has_elements<Value>) {
                return ((sizeof(Value) / sizeof(Part) * packed_size<Part>()), ...);
            } else {
                return (packed_size<Part>() + ... + std::size_t{0});
            }
        }(part_types<Value>());
    }
}

/// Writes a value's numbers from the bit `at` on, and gives the bit after them.
template <class Value>
constexpr std::size_t pack(const Value& value, std::uint64_t* into, std::size_t at) {
    if constexpr (fits_a_word<Value>) {
        constexpr std::size_t width = 8 * sizeof(Value);
        const auto bits = static_cast<std::uint64_t>(value) << (64 - width) >> (64 - width);
        into[at / 64] |= bits << (at % 64);
        if ((at % 64) + width > 64) { into[(at / 64) + 1] = bits >> (64 - (at % 64)); }
        return at + width;
    } else {
        detail::for_each_part(value, [&](const auto& part) { at = detail::pack(part, into, at); });
        return at;
    }
}

template <class Value>
constexpr words_for<packed_size<Value>()> packed(const Value& value) {
    constexpr std::size_t size = packed_size<Value>();
    words<size <= 8 ? 1 : (size + 7) / 8> all{};
    detail::pack(value, all.word, 0);
    if constexpr (size <= 8) {
        return static_cast<words_for<size>>(all.word[0]);
    } else {
        return all;
    }
}

} // namespace hanoi::detail

// NOLINTEND(*-c-arrays)
