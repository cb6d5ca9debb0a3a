#pragma once

#include <hanoi/count.hpp>
#include <hanoi/error.hpp>
#include <hanoi/puzzle/keys/borrowing.hpp>
#include <hanoi/puzzle/keys/state_parts.hpp>

#include <concepts>
#include <cstddef>
#include <limits>
#include <optional>
#include <tuple>
#include <type_traits>
#include <utility>

// A state or a move may be given to us as another type. It must then keep its value.

namespace hanoi::detail {

/// Unlike `std::is_arithmetic`, it holds for `__int128` in strict C++ too.
template <class Type>
concept built_in_number = std::is_scalar_v<Type> && std::numeric_limits<Type>::is_specialized;

/// Whether the conversion is defined. That of a floating-point number is only within range.
template <class Target, class Number>
constexpr bool can_convert([[maybe_unused]] Number number) {
    if constexpr (std::is_floating_point_v<Number> && !std::is_floating_point_v<Target>) {
        // The largest integer may round up, but a power of two is exact.
        constexpr auto half = (largest<Target>() / 2) + 1;
        return number >= static_cast<Number>(std::numeric_limits<Target>::lowest()) &&
               number / 2 < static_cast<Number>(half);
    }
    return true;
}

template <class Target, class Number>
constexpr bool number_fits(Number number) {
    if constexpr (std::is_floating_point_v<Target> && !std::is_floating_point_v<Number>) {
        // The digits are counted, since an x87 may hold more of them than the type does.
        int digits = 0;
        for (Number rest = number; rest != 0; rest /= 2) {
            digits += digits > 0 || rest % 2 != 0 ? 1 : 0;
        }
        if (digits > std::numeric_limits<Target>::digits) { return false; }
    }
    const Target kept = can_convert<Target>(number) ? static_cast<Target>(number) : Target{};
    return can_convert<Number>(kept) && static_cast<Number>(kept) == number &&
           (kept < Target{}) == (number < Number{});
}

template <class Tuple, bool IsStored>
struct braced_tuple;

/// Whether a value converts without loss. `IsStored` says that the result will outlive it, and
/// makes it an error if the types alone show that this is unsafe.
template <class Target, bool IsStored = false, class Given>
constexpr bool keeps_its_value_as(const Given& given) {
    if constexpr (std::is_same_v<Target, Given>) { // NOLINT(*-branch-clone)
        return true;
    } else if constexpr (built_in_number<Target>) {
        // The `+` makes a number of an enumerator, or of a class that converts to one.
        return number_fits<Target>(+given);
    } else if constexpr (is_pair_or_tuple<Target> && is_pair_or_tuple<Given>) {
        return [&]<std::size_t... Place>(std::index_sequence<Place...> /*places*/) {
            return (detail::keeps_its_value_as<std::tuple_element_t<Place, Target>, IsStored>(
                        std::get<Place>(given)) &&
                    ...);
        }(std::make_index_sequence<std::tuple_size_v<Target>>{});
    } else if constexpr (std::is_same_v<Given, braced_tuple<Target, IsStored>>) {
        return given.fits;
    } else if constexpr (is_optional<Target> && is_optional<Given>) {
        return !given || detail::keeps_its_value_as<Target, IsStored>(*given);
    } else if constexpr (is_optional<Target> && !std::is_same_v<Given, std::nullopt_t>) {
        return detail::keeps_its_value_as<typename Target::value_type, IsStored>(given);
    } else if constexpr (is_view<Target>) {
        constexpr bool lasts = !IsStored || !has_elements<Given> || std::is_array_v<Given>;
        static_assert(lasts, "a state would dangle: start() gives a view, such as a string_view, "
                             "so let it give the string or the vector itself");
        return true;
    } else if constexpr (built_in_number<Given>) {
        constexpr bool is_exact = !IsStored || requires { Target{given}; };
        static_assert(is_exact, "a state does not fit the type that start() gives: its "
                                "constructor would narrow this number");
        return true;
    } else if constexpr (std::is_convertible_v<Target, Given> && std::equality_comparable<Given>) {
        const Target kept = given;
        return static_cast<Given>(kept) == given;
    } else {
        return true;
    }
}

template <class Target, class Given>
constexpr Target converted(const Given& given) {
    if constexpr (built_in_number<Target>) {
        return static_cast<Target>(+given);
    } else {
        return given;
    }
}

template <class State, class Given>
constexpr State checked_state(const Given& given) {
    if (!detail::keeps_its_value_as<State, true>(given)) {
        fail("overflow: a state does not fit the type that start() gives");
    }
    return detail::converted<State>(given);
}

// NOLINTBEGIN(*-redundant-expression): two of the types may be the same

/// Whether some values of a number, or of the numbers in a tuple, would fall together as a
/// `Target`.
template <class Target, class Given>
inline constexpr bool is_narrower = false;

template <built_in_number Target, built_in_number Given>
inline constexpr bool is_narrower<Target, Given> =
    std::is_floating_point_v<Target>
        ? std::numeric_limits<Target>::digits < std::numeric_limits<Given>::digits
        : std::is_floating_point_v<Given> || sizeof(Target) < sizeof(Given);

template <template <class...> class One, class... Target, template <class...> class Other,
          class... Given>
    requires(is_pair_or_tuple<One<Target...>> && is_pair_or_tuple<Other<Given...>> &&
             sizeof...(Target) == sizeof...(Given))
inline constexpr bool is_narrower<One<Target...>, Other<Given...>> =
    (is_narrower<Target, Given> || ...);

// NOLINTEND(*-redundant-expression)

/// An argument that only a parameter narrower than the state accepts.
template <class State>
struct narrowed {
    template <class Target>
        requires is_narrower<Target, State>
    operator Target() const; // NOLINT(*-explicit-*)
};

} // namespace hanoi::detail
