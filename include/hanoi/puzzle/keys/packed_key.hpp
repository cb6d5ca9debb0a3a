#pragma once

#include <hanoi/puzzle/keys/state_parts.hpp>
#include <hanoi/puzzle/keys/word_key.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

// A value with padding has no bytes to use as its key. If it is a few numbers, they are laid end to
// end in words instead, and the value is built again from those. All shifts are known from the
// types.

namespace hanoi::detail {

/// Each number is a term of a fold, so a longer value is hashed instead.
inline constexpr std::size_t most_packed_numbers = 16;

/// How many numbers a value is made of. Each word of a class that we cannot take apart is one.
template <class Value>
constexpr std::size_t count_numbers() {
    if constexpr (has_members<Value> || is_fixed_sequence<Value>) {
        return []<class... Part>(type_list<Part...> /*parts*/) {
            constexpr bool repeats = is_fixed_sequence<Value>;
            // NOLINTNEXTLINE(*-sizeof-expression)
            return (((repeats ? sizeof(Value) / sizeof(Part) : 1) * count_numbers<Part>()) + ... +
                    std::size_t{0});
        }(part_types<Value>());
    } else {
        return (sizeof(Value) + 7) / 8;
    }
}

/// A part can be packed if it is a number, or if `Part{its parts...}` gives it back.
template <class Part>
struct resists_packing
    : std::bool_constant<!fits_a_word<Part> &&
                         !(is_fixed_sequence<Part> && std::is_class_v<Part>) &&
                         !(has_members<Part> && (is_pair_or_tuple<Part> || !is_tuple_like<Part>))> {
};

template <class Value>
concept is_packable =
    !has_any<resists_packing, Value>() && count_numbers<Value>() <= most_packed_numbers;

/// Here the elements of an array count as its members.
template <class Element, std::size_t Size>
constexpr auto with_members(const std::array<Element, Size>& value, auto use) {
    return [&]<std::size_t... Place>(std::index_sequence<Place...> /*places*/) {
        return use(value[Place]...);
    }(std::make_index_sequence<Size>{});
}

template <class Value>
using member_types = decltype(detail::with_members(std::declval<Value>(), list_types{}));

template <class Value, class Parts = member_types<Value>,
          class Places = std::make_index_sequence<Parts::size>>
struct layout;

template <class Value>
inline constexpr int packed_bits = layout<Value>::bits;

template <fits_a_word Number>
inline constexpr int packed_bits<Number> = 8 * sizeof(Number);

/// One word of a key, in which the value begins at the bit `At`. `At` is negative if the value
/// begins in an earlier word.
template <class Word, int At, class Value>
constexpr Word word_of([[maybe_unused]] argument<Value> value) {
    if constexpr (At >= int{8 * sizeof(Word)} || At + packed_bits<Value> <= 0) {
        return 0;
    } else if constexpr (!fits_a_word<Value>) {
        return detail::with_members(value, &layout<Value>::template word_of_parts<Word, At>);
    } else if constexpr (At >= 0) {
        return static_cast<Word>(static_cast<unsigned_like<Value>>(value)) << At;
    } else {
        return static_cast<Word>(static_cast<unsigned_like<Value>>(value)) >> -At;
    }
}

/// The value that begins at the bit `At` of a key.
template <class Value, int At, class Key>
constexpr Value unpacked(argument<Key> key) {
    if constexpr (!fits_a_word<Value>) {
        return layout<Value>::template value_of<At, Key>(key);
    } else if constexpr (!std::is_class_v<Key>) {
        return static_cast<Value>(
            static_cast<integer_like<Value>>(static_cast<unsigned_like<Value>>(key >> At)));
    } else if constexpr ((At % 64) + packed_bits<Value> <= 64) {
        return unpacked<Value, At % 64, std::uint64_t>(key.word[At / 64]);
    } else {
        return unpacked<Value, 0, std::uint64_t>((key.word[At / 64] >> (At % 64)) |
                                                 (key.word[(At / 64) + 1] << (64 - (At % 64))));
    }
}

/// Packs with `with_members(value, key_of_parts)`, and unpacks with `value_of(key)`.
template <class Value, class... Part, std::size_t... Place>
struct layout<Value, type_list<Part...>, std::index_sequence<Place...>> {
    template <std::size_t Of>
    static constexpr int offset = ((Place < Of ? packed_bits<Part> : 0) + ... + 0);

    static constexpr int bits = offset<sizeof...(Part)>;

    using key = words_for<std::size_t{bits} / 8>;

    /// Plain numbers in one integer take one expression, with no call for each of them.
    static constexpr bool is_flat = !std::is_class_v<key> && (fits_a_word<Part> && ...);

    template <class Word, int At>
    static constexpr Word word_of_parts(argument<Part>... part) {
        return (word_of<Word, At + offset<Place>, Part>(part) | ... | Word{0});
    }

    template <int... Word>
    static constexpr key words_of_parts(std::integer_sequence<int, Word...> /*words*/,
                                        argument<Part>... part) {
        return {{word_of_parts<std::uint64_t, -64 * Word>(part...)...}};
    }

    static constexpr key key_of_parts(argument<Part>... part) {
        if constexpr (std::is_class_v<key>) {
            return words_of_parts(std::make_integer_sequence<int, int{sizeof(key) / 8}>{}, part...);
        } else if constexpr (is_flat) {
            return ((key{static_cast<unsigned_like<Part>>(part)} << offset<Place>) | ... | key{0});
        } else {
            return word_of_parts<key, 0>(part...);
        }
    }

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wconversion" // a bit-field gets back a value that it held
    template <int At = 0, class Key = key>
    static constexpr Value value_of([[maybe_unused]] argument<Key> packed) {
        if constexpr (is_flat && !std::is_class_v<Key>) {
            return Value{static_cast<Part>(static_cast<integer_like<Part>>(
                static_cast<unsigned_like<Part>>(packed >> (At + offset<Place>))))...};
        } else {
            return Value{unpacked<Part, At + offset<Place>, Key>(packed)...};
        }
    }
#pragma GCC diagnostic pop
};

} // namespace hanoi::detail
