#pragma once

#include <hanoi/detail/iterator_basics.hpp>
#include <hanoi/puzzle/keys/state_parts.hpp>

#include <cstddef>
#include <type_traits>

// A key outlives the state that it was made from. This tells from their types whether it might
// point into that state.

namespace hanoi::detail {

template <class Value>
concept is_view = std::ranges::enable_borrowed_range<Value>;

template <class Type, class... Others>
concept one_of_types = (std::is_same_v<Type, Others> || ...);

/// `signed char` and `unsigned char` count as numbers, since they are `int8_t` and `uint8_t`.
template <class Type>
concept is_character = one_of_types<Type, char, wchar_t, char8_t, char16_t, char32_t>;

/// Whether a `Target` may lie within a value. A class that we cannot take apart may hold anything.
template <class Value, class Target>
constexpr bool may_hold() {
    if constexpr (std::is_same_v<Value, Target>) {
        return true;
    } else if constexpr (is_optional<Value>) {
        return may_hold<typename Value::value_type, Target>();
    } else if constexpr (has_parts<Value>) {
        return []<class... Part>(type_list<Part...> /*parts*/) {
            return (may_hold<Part, Target>() || ...);
        }(part_types<Value>());
    } else {
        return std::is_class_v<Value>;
    }
}

/// The type arguments of a template, such as those of an `optional` or an iterator.
template <class Value>
inline constexpr type_list<> type_arguments{};

template <template <class...> class Template, class... Argument>
inline constexpr type_list<Argument...> type_arguments<Template<Argument...>>{};

template <class Key, class State>
constexpr bool may_point_into() {
    constexpr auto any_of = []<class... Part>(type_list<Part...> /*parts*/) {
        return (may_point_into<std::remove_cv_t<Part>, State>() || ...);
    };
    if constexpr (std::is_pointer_v<Key>) {
        // A pointer to any other type leads out of the state, as to a node of the puzzle's graph.
        using target = std::remove_cv_t<std::remove_pointer_t<Key>>;
        return is_character<target> || one_of_types<target, void, unsigned char, std::byte> ||
               may_hold<State, target>();
    } else if constexpr (is_view<Key> || !std::is_object_v<std::unwrap_reference_t<Key>>) {
        return true;
    } else if constexpr (has_parts<Key> && !is_pair_or_tuple<Key>) {
        return any_of(part_types<Key>());
    } else {
        return any_of(type_arguments<Key>);
    }
}

/// Whether a key is a tuple of references, as `std::tie` gives, that may lead into a state.
template <class Key, class State>
inline constexpr bool refers_into = false;

template <template <class...> class Tuple, class... Member, class State>
    requires is_pair_or_tuple<Tuple<Member...>>
inline constexpr bool refers_into<Tuple<Member...>, State> = // NOLINTNEXTLINE(*-redundant-expr*)
    ((std::is_reference_v<Member> && may_hold<State, std::remove_cvref_t<Member>>()) || ...);

} // namespace hanoi::detail
