#pragma once

#include <hanoi/detail/filled.hpp>
#include <hanoi/detail/recurrence/arithmetic.hpp>
#include <hanoi/detail/recurrence/definition.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>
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

/// Rewrites the powers of x from `order` to 2 · `order` − 1 in the lower ones.
template <class Value, class Arithmetic>
[[gnu::always_inline]] constexpr void rewrite_high_powers(Value* powers, const Value* coefficients,
                                                          std::size_t order,
                                                          const Arithmetic& arithmetic) {
#pragma GCC unroll 4
    for (std::size_t high = (2 * order) - 1; high >= order; --high) {
        if constexpr (std::is_same_v<Arithmetic, lazy_arithmetic>) {
            powers[high] = arithmetic.shrink(powers[high]);
        }
#pragma GCC unroll 4
        for (std::size_t i = 0; i < order; ++i) {
            powers[high - 1 - i] =
                arithmetic.multiply_add(powers[high], coefficients[i], powers[high - 1 - i]);
        }
    }
}

/// Term n, in O(order² · log n) multiplications. Read x^k as term k, and the recurrence rewrites
/// any power of x in the first `order` powers. So raise x to the n by squaring, and rewrite.
/// With an `Order` that the compiler knows, the powers stay in registers. The return type is
/// spelled out, since `auto` would compile the body wherever a template mentions a call.
template <std::size_t Order = 0, class Arithmetic>
constexpr typename Arithmetic::value far_term(const recurrence_definition& rule, std::uint64_t n,
                                              const Arithmetic& arithmetic) {
    using value = typename Arithmetic::value;
    const std::size_t order = Order == 0 ? rule.order : Order;
    if (order == 0) { return arithmetic.of({}); }
    const auto zeros = filled<2 * (Order == 0 ? max_order : Order)>(arithmetic.of({}));
    const auto all_coefficients = values_of(rule.coefficients, order, arithmetic);
    const value* const coefficients = all_coefficients.data();

    auto power = zeros;
    power[0] = arithmetic.of({1});
    for (auto bit = std::bit_floor(n); bit != 0; bit /= 2) {
        auto square = zeros;
        const value* const root = power.data();
        value* const next = square.data();
#pragma GCC unroll 4
        for (std::size_t i = 0; i < order; ++i) {
#pragma GCC unroll 4
            for (std::size_t j = 0; j < order; ++j) {
                next[i + j] = arithmetic.multiply_add(root[i], root[j], next[i + j]);
            }
        }
        if ((n & bit) != 0) { // times x
#pragma GCC unroll 8
            for (std::size_t high = (2 * order) - 1; high > 0; --high) {
                next[high] = std::move(next[high - 1]);
            }
            next[0] = zeros[0];
        }
        rewrite_high_powers(next, coefficients, order, arithmetic);
        if constexpr (std::is_same_v<Arithmetic, lazy_arithmetic>) {
#pragma GCC unroll 4
            for (std::size_t i = 0; i < order; ++i) { power[i] = arithmetic.reduce(next[i]); }
        } else {
            power = std::move(square);
        }
    }

    value term = zeros[0];
    for (std::size_t i = 0; i < order; ++i) {
        term = arithmetic.multiply_add(power[i], arithmetic.of(rule.first_terms[i]), term);
    }
    return term;
}

/// The same modulo any number. Contests mostly ask for low orders and a modulus near 10^9.
/// A template, so that its four versions of `far_term` are compiled only when it is called.
template <class Residues>
constexpr std::uint64_t far_term_mod(const recurrence_definition& rule, std::uint64_t n,
                                     Residues residues) {
    if (residues.modulus > lazy_arithmetic::max_modulus) { return far_term(rule, n, residues); }
    const lazy_arithmetic lazy{residues};
    switch (rule.order) {
    case 2: return lazy.reduce(far_term<2>(rule, n, lazy));
    case 3: return lazy.reduce(far_term<3>(rule, n, lazy));
    case 4: return lazy.reduce(far_term<4>(rule, n, lazy));
    default: return far_term(rule, n, residues);
    }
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
