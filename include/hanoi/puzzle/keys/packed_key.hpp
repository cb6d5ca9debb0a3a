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

/// Whether `Value{parts...}` gives the value back.
template <class Value>
concept is_built_of_members =
    has_members<Value> && (is_pair_or_tuple<Value> || !is_tuple_like<Value>);

/// How many integers and enumerations a value is made of, or too many if it has other parts.
template <class Value>
constexpr std::size_t count_numbers() {
    if constexpr (is_built_of_members<Value>) {
        return []<class... Part>(type_list<Part...> /*parts*/) {
            return (count_numbers<Part>() + ... + std::size_t{0});
        }(part_types<Value>());
    } else if constexpr (is_fixed_sequence<Value> && std::is_class_v<Value>) {
        return std::tuple_size_v<Value> * count_numbers<typename Value::value_type>();
    } else {
        return fits_a_word<Value> ? 1 : most_packed_numbers + 1;
    }
}

template <class Value>
concept is_packable = count_numbers<Value>() <= most_packed_numbers;

/// The type of each member or element, in order.
template <class Value>
constexpr auto each_part_type() {
    if constexpr (has_members<Value>) {
        return part_types<Value>();
    } else {
        return []<std::size_t... Place>(std::index_sequence<Place...> /*places*/) {
            return type_list<std::tuple_element_t<Place, Value>...>{};
        }(std::make_index_sequence<std::tuple_size_v<Value>>{});
    }
}

template <class Value, class Parts = decltype(each_part_type<Value>()),
          class Places = std::make_index_sequence<Parts::size>>
struct layout;

template <class Value>
inline constexpr int packed_bits = layout<Value>::bits;

template <fits_a_word Number>
inline constexpr int packed_bits<Number> = 8 * sizeof(Number);

template <class Value>
using packed_type = words_for<packed_bits<Value> / 8>;

/// One word of a key, in which the value begins at the bit `At`. That may lie outside the word.
template <class Word, int At, class Value>
constexpr Word word_of([[maybe_unused]] argument<Value> value) {
    if constexpr (At >= int{8 * sizeof(Word)} || At + packed_bits<Value> <= 0) {
        return 0;
    } else if constexpr (has_members<Value>) {
        return detail::with_members(value, &layout<Value>::template word_of_parts<Word, At>);
    } else if constexpr (has_elements<Value>) {
        return layout<Value>::template word_of_elements<Word, At>(value.data());
    } else if constexpr (At >= 0) {
        return static_cast<Word>(static_cast<unsigned_like<Value>>(value)) << At;
    } else {
        return static_cast<Word>(static_cast<unsigned_like<Value>>(value)) >> -At;
    }
}

template <class Value>
constexpr packed_type<Value> packed(const Value& value) {
    if constexpr (std::is_class_v<packed_type<Value>>) {
        return [&]<int... Place>(std::integer_sequence<int, Place...> /*places*/) {
            return packed_type<Value>{{word_of<std::uint64_t, -64 * Place, Value>(value)...}};
        }(std::make_integer_sequence<int, sizeof(packed_type<Value>) / 8>{});
    } else {
        return word_of<packed_type<Value>, 0, Value>(value);
    }
}

/// The value that begins at the bit `At` of a key.
template <class Value, int At = 0, class Key = packed_type<Value>>
constexpr Value unpacked(argument<Key> key) {
    if constexpr (!fits_a_word<Value>) {
        return layout<Value>::template built<At, Key>(key);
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

template <class Value, class... Part, std::size_t... Place>
struct layout<Value, type_list<Part...>, std::index_sequence<Place...>> {
    template <std::size_t Of>
    static constexpr int offset = ((Place < Of ? packed_bits<Part> : 0) + ... + 0);

    static constexpr int bits = offset<sizeof...(Part)>;

    template <class Word, int At>
    static constexpr Word word_of_parts(argument<Part>... part) {
        return (word_of<Word, At + offset<Place>, Part>(part) | ... | Word{0});
    }

    template <class Word, int At>
    static constexpr Word word_of_elements([[maybe_unused]] const auto* element) {
        return word_of_parts<Word, At>(element[Place]...);
    }

    template <int At, class Key>
    static constexpr Value built([[maybe_unused]] argument<Key> key) {
        return Value{unpacked<Part, At + offset<Place>, Key>(key)...};
    }
};

} // namespace hanoi::detail
