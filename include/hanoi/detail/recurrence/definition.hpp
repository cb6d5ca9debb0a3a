#pragma once

#include <hanoi/count.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>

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

    friend constexpr bool operator==(integer, integer) = default;
};

/// A term in a braced list, where signed and unsigned numbers may mix.
struct listed_term {
    integer value;

    template <count_type Number>
        requires(sizeof(Number) <= sizeof(std::uint64_t))
    constexpr listed_term(Number number) { // NOLINT(*-explicit-*)
        value.assign(number);
    }
};

/// f(n) = coefficients[0] · f(n − 1) + ... + coefficients[order − 1] · f(n − order).
struct recurrence_definition {
    std::size_t order = 0;
    std::array<integer, max_order> coefficients{};
    std::array<integer, max_order> first_terms{};
};

} // namespace hanoi::detail
