#pragma once

#include <hanoi/detail/filled.hpp>
#include <hanoi/linear_recurrence/arithmetic.hpp>
#include <hanoi/linear_recurrence/definition.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

// The terms of a recurrence in any arithmetic. The loops use pointers, since in a constant
// expression each call of an `operator[]` counts against the compiler's step limit.

namespace hanoi::detail {

template <class Arithmetic>
constexpr auto values_of(const std::array<integer, max_order>& numbers, std::size_t size,
                         const Arithmetic& arithmetic) {
    auto values = filled<max_order>(arithmetic.of({}));
    for (std::size_t i = 0; i < size; ++i) { values[i] = arithmetic.of(numbers[i]); }
    return values;
}

/// Term n, in O(order² · log n) multiplications. Read x^k as term k, and the recurrence rewrites
/// any power of x in the first `order` powers. So raise x to the n by squaring, and rewrite.
template <class Arithmetic>
constexpr typename Arithmetic::value far_term(const recurrence_definition& rule, std::uint64_t n,
                                              const Arithmetic& arithmetic) {
    using value = typename Arithmetic::value;
    const std::size_t order = rule.order;
    if (order == 0) { return arithmetic.of({}); }
    const auto zeros = filled<2 * max_order>(arithmetic.of({}));
    const auto all_coefficients = values_of(rule.coefficients, order, arithmetic);
    const value* const coefficients = all_coefficients.data();

    auto power = zeros;
    power[0] = arithmetic.of({1});
    for (auto bit = std::bit_floor(n); bit != 0; bit /= 2) {
        auto square = zeros;
        const value* const root = power.data();
        value* const next = square.data();
        value* const shifted = (n & bit) == 0 ? next : next + 1; // times x
        for (std::size_t i = 0; i < order; ++i) {
            for (std::size_t j = 0; j < order; ++j) {
                shifted[i + j] = arithmetic.multiply_add(root[i], root[j], shifted[i + j]);
            }
        }
        for (std::size_t high = (2 * order) - 1; high >= order; --high) {
            for (std::size_t i = 0; i < order; ++i) {
                value& lower = next[high - 1 - i];
                lower = arithmetic.multiply_add(next[high], coefficients[i], lower);
            }
        }
        power = std::move(square);
    }

    value term = zeros[0];
    for (std::size_t i = 0; i < order; ++i) {
        term = arithmetic.multiply_add(power[i], arithmetic.of(rule.first_terms[i]), term);
    }
    return term;
}

/// The terms one after another, each in O(order) multiplications.
template <class Arithmetic>
class term_stream {
public:
    using value = typename Arithmetic::value;

    constexpr term_stream(const recurrence_definition& rule, Arithmetic arithmetic)
        : arithmetic_{arithmetic}, order_{rule.order},
          coefficients_{values_of(rule.coefficients, order_, arithmetic)},
          coming_{values_of(rule.first_terms, order_, arithmetic)} {}

    constexpr value next() {
        const value* const coefficients = coefficients_.data();
        value* const coming = coming_.data();
        value term = coming[0]; // NOLINT(*-const-correctness): it is moved out
        value later = arithmetic_.of({});
        for (std::size_t i = 0; i < order_; ++i) {
            later = arithmetic_.multiply_add(coefficients[order_ - 1 - i], coming[i], later);
            coming[i] = i + 1 < order_ ? coming[i + 1] : later;
        }
        return term;
    }

private:
    Arithmetic arithmetic_;
    std::size_t order_;
    std::array<value, max_order> coefficients_;
    std::array<value, max_order> coming_;
};

} // namespace hanoi::detail
