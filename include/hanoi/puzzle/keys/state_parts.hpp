#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <tuple>
#include <type_traits>
#include <utility>

// Takes a user's state apart: a sequence into its elements, and a small struct, a pair or a tuple
// into its members. Calls that take a state say `detail::`, so that no function of the user's with
// the same name is chosen.

namespace hanoi::detail {

template <class Value>
inline constexpr bool is_fixed_sequence = std::is_bounded_array_v<Value>;

template <class Element, std::size_t Size>
inline constexpr bool is_fixed_sequence<std::array<Element, Size>> = true;

/// A standard container that keeps an order. A user's class that only looks like one, or derives
/// from one, may hold more than its elements.
template <class Value>
inline constexpr bool is_container = false;

template <template <class...> class Container, class... Arguments>
inline constexpr bool is_container<Container<Arguments...>> =
    requires(const Container<Arguments...> container) {
        container.get_allocator();
        container.rbegin();
    };

template <class Value>
concept has_elements = is_fixed_sequence<Value> || is_container<Value>;

template <class Value>
concept is_tuple_like = requires { std::tuple_size<Value>::value; };

template <class Value>
inline constexpr bool is_pair_or_tuple = false;

template <class First, class Second>
inline constexpr bool is_pair_or_tuple<std::pair<First, Second>> = true;

template <class First, class... Rest>
inline constexpr bool is_pair_or_tuple<std::tuple<First, Rest...>> = true;

template <class Value>
inline constexpr bool is_optional = false;

template <class Value>
inline constexpr bool is_optional<std::optional<Value>> = true;

inline constexpr std::size_t most_members = 8;

// NOLINTBEGIN(*-explicit-*)
template <std::size_t Place>
struct any_member {
    template <class Member>
    operator Member() const;
};

template <class Value>
struct any_base_or_union {
    template <class Part>
        requires(std::is_union_v<Part> ||
                 (std::is_base_of_v<Part, Value> && !std::is_same_v<Part, Value>))
    operator Part() const;
};
// NOLINTEND(*-explicit-*)

/// A structured binding of such a struct would be an error that cannot be caught.
template <class Value, std::size_t... Before>
constexpr bool has_a_base_or_union() {
    if constexpr (requires { Value{any_member<Before>{}..., any_base_or_union<Value>{}}; }) {
        return true;
    } else if constexpr (sizeof...(Before) < most_members) {
        return has_a_base_or_union<Value, Before..., sizeof...(Before)>();
    } else {
        return false;
    }
}

/// An aggregate takes one `{}` for each member. Past `most_members`, the number is only a bound.
template <class Value>
constexpr std::size_t member_count() {
    if constexpr (is_tuple_like<Value>) {
        return std::tuple_size<Value>::value;
    } else if constexpr (std::is_class_v<Value> && std::is_aggregate_v<Value>) {
        if constexpr (!has_a_base_or_union<Value>() && requires { Value{}; }) {
            return std::size_t{0} + requires { Value{{}}; } + requires { Value{{}, {}}; } +
                   requires { Value{{}, {}, {}}; } + requires { Value{{}, {}, {}, {}}; } +
                   requires { Value{{}, {}, {}, {}, {}}; } + requires {
                       Value{{}, {}, {}, {}, {}, {}};
                   } + requires { Value{{}, {}, {}, {}, {}, {}, {}}; } + requires {
                       Value{{}, {}, {}, {}, {}, {}, {}, {}};
                   } + requires { Value{{}, {}, {}, {}, {}, {}, {}, {}, {}}; };
        }
    }
    return most_members + 1;
}

template <class Value>
concept has_members = !has_elements<Value> && member_count<Value>() <= most_members;

/// Calls `use` with all the members.
template <has_members Value>
constexpr auto with_members(const Value& value, auto use) {
    constexpr std::size_t count = member_count<Value>();
    // clang-format off
    if constexpr (count == 0) { return use(); }
    if constexpr (count == 1) { const auto& [a] = value; return use(a); }
    if constexpr (count == 2) { const auto& [a, b] = value; return use(a, b); }
    if constexpr (count == 3) { const auto& [a, b, c] = value; return use(a, b, c); }
    if constexpr (count == 4) { const auto& [a, b, c, d] = value; return use(a, b, c, d); }
    if constexpr (count == 5) { const auto& [a, b, c, d, e] = value; return use(a, b, c, d, e); }
    if constexpr (count == 6) { const auto& [a, b, c, d, e, f] = value; return use(a, b, c, d, e, f); }
    if constexpr (count == 7) { const auto& [a, b, c, d, e, f, g] = value; return use(a, b, c, d, e, f, g); }
    if constexpr (count == 8) { const auto& [a, b, c, d, e, f, g, h] = value; return use(a, b, c, d, e, f, g, h); }
    // clang-format on
}

template <class Value>
concept has_parts = has_elements<Value> || has_members<Value>;

template <has_parts Value>
constexpr void for_each_part(const Value& value, auto use) {
    if constexpr (has_elements<Value>) {
        for (const auto& element : value) { use(element); }
    } else {
        detail::with_members(value, [&](const auto&... member) { (use(member), ...); });
    }
}

template <class... Type>
struct type_list {
    static constexpr std::size_t size = sizeof...(Type);
};

struct list_types {
    template <class... Type>
    constexpr type_list<Type...> operator()(const Type&... /*values*/) const {
        return {};
    }
};

/// The type of each member, or the one type of all the elements.
template <has_parts Value>
constexpr auto part_types() {
    if constexpr (std::is_array_v<Value>) {
        return type_list<std::remove_extent_t<Value>>{};
    } else if constexpr (has_elements<Value>) {
        return type_list<std::remove_const_t<typename Value::value_type>>{};
    } else {
        return decltype(detail::with_members(std::declval<Value>(), list_types{})){};
    }
}

/// Whether `Test<Part>` holds for the value, or for any part of it at any depth.
template <template <class> class Test, class Value>
constexpr bool has_any() {
    if constexpr (Test<Value>::value) {
        return true;
    } else if constexpr (has_parts<Value>) {
        return []<class... Part>(type_list<Part...> /*parts*/) {
            return (has_any<Test, Part>() || ...);
        }(part_types<Value>());
    } else {
        return false;
    }
}

} // namespace hanoi::detail
