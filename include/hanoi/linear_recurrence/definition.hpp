#pragma once

#include <hanoi/count.hpp>
#include <hanoi/error.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <type_traits>
#include <utility>

namespace hanoi::detail {

inline constexpr std::size_t max_order = 16;

/// Holds any `std::int64_t` and any `std::uint64_t`.
struct integer {
    std::uint64_t magnitude = 0;
    bool negative = false;

    /// False if the number is neither.
    template <count_type Number>
    constexpr bool assign(const Number& number) {
        if constexpr (std::numeric_limits<Number>::is_signed) {
            if (number < Number{}) {
                const auto one_less = static_cast<Number>(-(number + 1)); // which cannot overflow
                if (!is_count<std::int64_t>(one_less)) { return false; }
                *this = {static_cast<std::uint64_t>(one_less) + 1, true};
                return true;
            }
        }
        if (!is_count<std::uint64_t>(number)) { return false; }
        *this = {static_cast<std::uint64_t>(number), false};
        return true;
    }

    constexpr bool assign(integer number) {
        *this = number;
        return true;
    }

    /// To a built-in type of up to 64 bits. False if it does not fit.
    template <count_type Number>
    constexpr bool convert_to(Number& number) const {
        number = static_cast<Number>(negative ? 0 - magnitude : magnitude);
        integer back;
        return back.assign(number) && back == *this;
    }

    friend constexpr bool operator==(integer, integer) = default;
};

/// What a range-based `for` gives. `std::ranges` would ask more of the iterator.
namespace range_for {
using std::begin;
template <class Range>
using element_of = std::remove_cvref_t<decltype(*begin(std::declval<Range&>()))>;
} // namespace range_for
using range_for::element_of;

template <class Range>
concept integer_range =
    count_type<element_of<Range>> || std::is_base_of_v<integer, element_of<Range>>;

template <class Function>
concept integer_function = requires(Function& term_at, int n) {
    requires count_type<std::remove_cvref_t<decltype(term_at(n))>>;
};

/// f(n) = coefficients[0] · f(n − 1) + ... + coefficients[order − 1] · f(n − order).
struct recurrence_definition {
    std::size_t order = 0;
    std::array<integer, max_order> coefficients{};
    std::array<integer, max_order> first_terms{};
    int first_index = 0;

    /// It may compare whole arrays, since past the order they hold only zeros.
    friend constexpr bool operator==(const recurrence_definition&,
                                     const recurrence_definition&) = default;
};

template <class Coefficients, class Terms>
constexpr recurrence_definition definition_of(Coefficients&& coefficients, Terms&& first_terms,
                                              int first_index) {
    const auto read = [](auto&& numbers, std::array<integer, max_order>& into) {
        std::size_t size = 0;
        for (const auto& number : numbers) {
            if (size == max_order) { return size + 1; }
            if (!into[size++].assign(number)) { fail("not a recurrence: a number passes 64 bits"); }
        }
        return size;
    };
    recurrence_definition rule{.first_index = first_index};
    rule.order = read(std::forward<Coefficients>(coefficients), rule.coefficients);
    if (read(std::forward<Terms>(first_terms), rule.first_terms) != rule.order ||
        rule.order > max_order) {
        fail("not a recurrence: expected as many first terms as coefficients, up to 16");
    }
    for (std::size_t i = 0; i < rule.order; ++i) {
        if (std::int64_t factor = 0; !rule.coefficients[i].convert_to(factor)) {
            fail("not a recurrence: a coefficient passes 2^63 - 1");
        }
    }
    if (first_index < 0) { fail("not a recurrence: expected a first index of 0 or more"); }
    return rule;
}

} // namespace hanoi::detail
