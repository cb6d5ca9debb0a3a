#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>

// A search knows a state by its bytes, as whole words: those it can hash and compare by itself, and
// a compiler keeps them in far less memory than a struct. Here and in the search, arrays are plain
// ones, since each call of an `operator[]` counts against the compiler's limits.
// NOLINTBEGIN(*-c-arrays)

namespace hanoi::detail {

/// 2^64 divided by the golden ratio. A product with it has well-mixed upper bits.
inline constexpr std::uint64_t hash_factor = 0x9E37'79B9'7F4A'7C15;

template <std::size_t Size>
struct words {
    std::uint64_t word[Size];

    constexpr bool operator==(const words& other) const {
        for (std::size_t i = 0; i < Size; ++i) {
            if (word[i] != other.word[i]) { return false; }
        }
        return true;
    }

    /// One word that depends on all.
    constexpr explicit operator std::uint64_t() const {
        std::uint64_t mixed = 0;
        for (std::size_t i = 0; i < Size;
             ++i) { // NOLINT(*-loop-convert): that costs g++ 3 KB a call
            mixed = (mixed ^ (mixed >> 32U) ^ word[i]) * hash_factor;
        }
        return mixed;
    }
};

template <class State>
using key_type =
    std::conditional_t<std::is_integral_v<State> && sizeof(State) <= 8, State,
                       std::conditional_t<sizeof(State) <= 4, std::uint32_t,
                                          std::conditional_t<sizeof(State) <= 8, std::uint64_t,
                                                             words<(sizeof(State) + 7) / 8>>>>;

/// A key as a parameter.
template <class Key>
using key_argument = std::conditional_t<std::is_integral_v<Key>, Key, const Key&>;

/// A state, filled up to the size of its key.
template <class State>
struct filled_state {
    State state;
    unsigned char zeros[sizeof(key_type<State>) - sizeof(State)]{};
};

template <class State>
constexpr key_type<State> key_of(const State& state) {
    if constexpr (sizeof(State) == sizeof(key_type<State>)) {
        return std::bit_cast<key_type<State>>(state);
    } else {
        return std::bit_cast<key_type<State>>(filled_state<State>{state});
    }
}

template <class State>
constexpr State state_of(const key_type<State>& key) {
    if constexpr (sizeof(State) == sizeof(key_type<State>)) {
        return std::bit_cast<State>(key);
    } else {
        return std::bit_cast<filled_state<State>>(key).state;
    }
}

} // namespace hanoi::detail

// NOLINTEND(*-c-arrays)
