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

template <count_type One, count_type Other>
constexpr bool may_exceed() {
    using one = std::numeric_limits<One>;
    using other = std::numeric_limits<Other>;
    if constexpr (one::is_bounded && other::is_bounded) {
        return one::digits > other::digits;
    } else {
        return other::is_bounded;
    }
}

/// Whether a number, of whatever type, is from 0 up to the largest `Count`.
template <count_type Count, class Number>
constexpr bool is_count(const Number& number) {
    if constexpr (count_type<Number>) {
        if constexpr (may_exceed<Number, Count>() && std::is_constructible_v<Number, Count>) {
            if (number > static_cast<Number>(largest<Count>())) { return false; }
        } else if constexpr (may_exceed<Number, Count>()) { // a class that converts to nothing
            if (number >> std::numeric_limits<Count>::digits != 0 ||
                static_cast<Count>(number) > largest<Count>()) {
                return false;
            }
        }
        return !(number < Number{});
    } else if constexpr (std::is_floating_point_v<Number>) {
        if constexpr (std::numeric_limits<Count>::is_bounded) {
            // The largest count may round up, but a power of two is exact.
            const auto half = static_cast<Count>((largest<Count>() / 2) + 1);
            if (number / 2 >= static_cast<Number>(half)) { return false; }
        }
        return number >= 0;
    } else if constexpr (std::is_empty_v<Number>) { // an integral constant
        return is_count<Count>(Number::value);
    } else if constexpr (requires { requires std::is_arithmetic_v<decltype(+number)>; }) {
        return is_count<Count>(+number); // such as an enumerator, or an atomic
    } else {
        const Count converted = number; // such as an expression of big integers
        return is_count<Count>(converted);
    }
}

/// A parameter that takes a number of any type, and notes whether it is a `Count`. It never wraps.
template <count_type Count>
struct count_argument {
    bool fits = true;
    Count value{};

    constexpr count_argument() = default;

    template <class Number>
        requires std::is_constructible_v<Count, const Number&>
    constexpr count_argument(const Number& number) // NOLINT(*-explicit-*)
        : fits{is_count<Count>(number)}, value{fits ? static_cast<Count>(number) : Count{}} {}
};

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

/// value · factor + offset. Overflow is an `error`.
template <count_type Count>
constexpr Count multiply_add(Count value, const Count& factor, const Count& offset) {
    if (!try_multiply_add(value, factor, offset)) {
        fail("overflow: the count does not fit its integer type; choose a wider one");
    }
    return value;
}

/// A sum of numbers that are not negative. Overflow is an `error`.
template <class Number>
constexpr Number checked_sum(const Number& one, const Number& other) {
    if constexpr (std::numeric_limits<Number>::is_bounded) {
        if (one > largest<Number>() - other) {
            fail("overflow: the count does not fit its integer type; choose a wider one");
        }
    }
    return static_cast<Number>(one + other);
}

/// A sum that stops at the largest `Number`. That serves a count which may never be needed.
template <class Number>
constexpr Number capped_sum(const Number& one, const Number& other) {
    if constexpr (std::numeric_limits<Number>::is_bounded) {
        if (one > largest<Number>() - other) { return largest<Number>(); }
    }
    return static_cast<Number>(one + other);
}

template <count_type Count>
constexpr Count checked_count(int number) {
    if (!is_count<Count>(number)) {
        fail("overflow: the count does not fit its integer type; choose a wider one");
    }
    return static_cast<Count>(number);
}

constexpr int checked_disks(int disks) {
    if (disks < 0) { fail("negative number of disks: ", disks, "; expected 0 or more"); }
    return disks;
}

} // namespace detail
} // namespace hanoi
