#pragma once

#include <hanoi/count.hpp>
#include <hanoi/error.hpp>

#include <limits>
#include <type_traits>

namespace hanoi::detail {

/// Unlike `std::integral`, it holds for `__int128` in strict C++ too.
template <class Type>
concept built_in_integer = !std::is_class_v<Type> && std::numeric_limits<Type>::is_integer;

/// Whether the conversion is defined. That of a floating-point number is only within range.
template <class State, class Number>
constexpr bool can_convert([[maybe_unused]] Number number) {
    if constexpr (std::is_floating_point_v<Number>) {
        // The largest state may round up, but a power of two is exact.
        constexpr auto half = (largest<State>() / 2) + 1;
        return number >= static_cast<Number>(std::numeric_limits<State>::lowest()) &&
               number / 2 < static_cast<Number>(half);
    }
    return true;
}

/// Whether a number of another type keeps its value as an integer state.
template <class State, class Number>
constexpr bool keeps_its_value_as(Number number) {
    const State state = can_convert<State>(number) ? static_cast<State>(number) : State{};
    return static_cast<Number>(state) == number && (state < State{}) == (number < Number{});
}

template <class State, class Number>
constexpr State checked_state(Number number) {
    if (!keeps_its_value_as<State>(number)) {
        fail("overflow: a state does not fit the type that start() gives");
    }
    return static_cast<State>(number);
}

} // namespace hanoi::detail
