#pragma once

#include <hanoi/puzzle/keys/hashed_key.hpp>
#include <hanoi/puzzle/keys/packed_key.hpp>
#include <hanoi/puzzle/keys/word_key.hpp>

#include <cstdint>
#include <type_traits>
#include <utility>

// What a search keeps of a state is a node. A node has `hash_of`, and two are `==` if their states
// are the same. It is just the key, which gives the state back, unless the puzzle has a
// `state_key`.

namespace hanoi::detail {

enum class key_kind : std::uint8_t { bytes, packed, hashed, none };

/// `Staged` says that the compiler will make the key, and keep it in a constant.
template <class Value, bool Staged>
constexpr key_kind kind_of_key() {
    constexpr bool can_hash = is_hashable<Value, Staged>();
    if (can_hash && has_any<defines_identity, Value>()) { return key_kind::hashed; }
    // To fill up the bytes of a struct costs g++ more than to pack its members.
    constexpr bool needs_filling =
        has_members<Value> && is_packable<Value> && sizeof(Value) < sizeof(bytes_type<Value>);
    if (has_constant_bytes<Value> && !needs_filling) { return key_kind::bytes; }
    if (is_packable<Value>) { return key_kind::packed; }
    if (can_hash) { return key_kind::hashed; }
    return !Staged && has_plain_bytes<Value> ? key_kind::bytes : key_kind::none;
}

template <bool Staged, class Value>
constexpr auto key_of(const Value& value) {
    constexpr key_kind kind = kind_of_key<Value, Staged>();
    if constexpr (kind == key_kind::bytes) {
        return detail::bytes_of(value);
    } else if constexpr (kind == key_kind::packed) {
        return detail::with_members(value, &layout<Value>::key_of_parts);
    } else {
        return hashed_key<Value>{detail::hash_of_value<Staged>(value), {value}};
    }
}

template <class Key, class State>
struct keyed_state {
    Key key{};
    kept<State> state{};

    constexpr bool operator==(const keyed_state& other) const { return key == other.key; }
};

template <class Key, class State>
constexpr std::uint64_t hash_of(const keyed_state<Key, State>& node) {
    return hash_of(node.key);
}

template <class Puzzle, class State>
concept has_state_key = requires(const Puzzle puzzle, const State state) {
    { puzzle.state_key(state) };
};

/// A key outlives the state that it was made from, so a `std::tie` of members is copied.
template <class Key>
struct owning : std::type_identity<Key> {};

template <template <class...> class Tuple, class... Member>
    requires is_tuple_like<Tuple<Member...>>
struct owning<Tuple<Member...>> : std::type_identity<Tuple<std::remove_cvref_t<Member>...>> {};

template <class Puzzle, class State>
using given_key = decltype(std::declval<const Puzzle&>().state_key(std::declval<const State&>()));

/// What must differ between two states.
template <class Puzzle, class State>
constexpr auto identity_type() {
    if constexpr (has_state_key<Puzzle, State>) {
        return owning<std::remove_cvref_t<given_key<Puzzle, State>>>{};
    } else {
        return std::type_identity<State>{};
    }
}

template <class Puzzle, class State>
using identity_of = typename decltype(identity_type<Puzzle, State>())::type;

/// The key that the puzzle gives a state, or else a reference to the state.
template <class Puzzle, class State>
constexpr decltype(auto) identity_for([[maybe_unused]] const Puzzle& puzzle, const State& state) {
    if constexpr (has_state_key<Puzzle, State>) {
        return static_cast<identity_of<Puzzle, State>>(puzzle.state_key(state));
    } else {
        return state;
    }
}

/// Turns the states of one puzzle into nodes, and back.
template <class Puzzle, class State, bool Staged>
struct node_maker {
    using identity = identity_of<Puzzle, State>;
    using key = decltype(detail::key_of<Staged>(std::declval<identity>()));

    static constexpr key_kind kind = kind_of_key<identity, Staged>();
    static constexpr bool is_keyed = has_state_key<Puzzle, State>;

    static constexpr bool is_packed = !is_keyed && kind == key_kind::packed;

    using node = std::conditional_t<is_keyed, keyed_state<key, State>, key>;

    /// Only a `state_key` needs the puzzle.
    static constexpr node node_of([[maybe_unused]] const Puzzle* puzzle, argument<State> state) {
        if constexpr (std::is_same_v<node, State>) {
            return state;
        } else if constexpr (is_packed) {
            return detail::with_members(state, &layout<State>::key_of_parts);
        } else if constexpr (is_keyed) {
            return {detail::key_of<Staged, identity>(puzzle->state_key(state)), {state}};
        } else if constexpr (kind == key_kind::bytes) {
            return detail::bytes_of<State>(state);
        } else {
            return detail::key_of<Staged>(state);
        }
    }

    static constexpr State state_of(argument<node> kept_node) {
        if constexpr (std::is_same_v<node, State>) {
            return kept_node;
        } else if constexpr (is_keyed) {
            return *kept_node.state;
        } else if constexpr (kind == key_kind::bytes) {
            return from_bytes<State>(kept_node);
        } else if constexpr (is_packed) {
            return layout<State>::value_of(kept_node);
        } else {
            return *kept_node.value;
        }
    }
};

} // namespace hanoi::detail
