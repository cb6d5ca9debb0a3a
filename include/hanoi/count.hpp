#pragma once

#include <hanoi/error.hpp>

#include <limits>
#include <type_traits>

namespace hanoi {

/// An integer type to count moves in: built in, or a class that specialises `numeric_limits`.
template <class Count>
concept count_type = std::numeric_limits<Count>::is_integer && !std::is_same_v<Count, bool>;

namespace detail {

// The brackets keep the `max` macro of <windows.h> away.
template <class Number>
constexpr Number largest() {
    return (std::numeric_limits<Number>::max)();
}

/// Whether a number is from 0 up to the largest `Count`.
template <count_type Count, class Number>
constexpr bool is_count(const Number& number) {
    using from = std::numeric_limits<Number>;
    using to = std::numeric_limits<Count>;
    if constexpr (requires { Number::value; }) { // an integral constant
        return is_count<Count>(Number::value);
    } else if constexpr (!from::is_specialized) { // such as an expression of big integers
        const Count converted = number;
        return converted >= Count{};
    } else if constexpr (!to::is_bounded || (from::is_integer && from::digits <= to::digits)) {
        return number >= Number{};
    } else if constexpr (from::is_integer) {
        return number >= Number{} && number <= static_cast<Number>(largest<Count>());
    } else { // floating point, in which the largest count may round up but a power of two is exact
        const auto half = static_cast<Count>((largest<Count>() / 2) + 1);
        return number >= 0 && number / 2 < static_cast<Number>(half);
    }
}

/// Makes `value` into value · factor + offset, for a positive factor and nothing negative.
/// False if that does not fit.
template <count_type Count, class Number>
[[nodiscard]] constexpr bool try_multiply_add(Count& value, const Number& factor,
                                              const Number& offset) {
    if (!is_count<Count>(factor) || !is_count<Count>(offset)) { return false; }
    const auto times = static_cast<Count>(factor);
    const auto plus = static_cast<Count>(offset);
    if constexpr (std::numeric_limits<Count>::is_bounded) {
        if (value > (largest<Count>() - plus) / times) { return false; }
    }
    value = static_cast<Count>((value * times) + plus);
    return true;
}

/// The same as a new value. Overflow is an `error`.
template <count_type Count>
constexpr Count multiply_add(Count value, const Count& factor, const Count& offset) {
    if (!try_multiply_add(value, factor, offset)) {
        fail("overflow: the count does not fit its integer type; choose a wider one");
    }
    return value;
}

constexpr int checked_disks(int disks) {
    if (disks < 0) { fail("negative number of disks: ", disks, "; expected 0 or more"); }
    return disks;
}

} // namespace detail
} // namespace hanoi
