#pragma once

#include <hanoi/count.hpp>
#include <hanoi/linear_recurrence/arithmetic.hpp>
#include <hanoi/linear_recurrence/chinese_remainder.hpp>
#include <hanoi/linear_recurrence/definition.hpp>
#include <hanoi/linear_recurrence/terms.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <type_traits>
#include <utility>

// The terms of a recurrence one after another, in a caller's type. None ever wraps.

namespace hanoi::detail {

/// `next(term)` gives the next term, or is false if that does not fit.
template <class Count>
class exact_terms {
public:
    constexpr explicit exact_terms(const recurrence_definition& rule) : stream_{rule, {}} {}

    constexpr bool next(Count& term) {
        term = stream_.next();
        return true;
    }

private:
    term_stream<own_arithmetic<Count>> stream_;
};

template <class Count>
    requires std::numeric_limits<Count>::is_bounded
class exact_terms<Count> {
public:
    constexpr explicit exact_terms(const recurrence_definition& rule)
        : exact_terms{rule, std::make_index_sequence<primes_for<Count>>{}} {}

    constexpr bool next(Count& term) {
        return rebuild(term, [this](std::size_t k) { return streams_[k].next(); });
    }

private:
    template <std::size_t... Prime>
    constexpr exact_terms(const recurrence_definition& rule,
                          std::index_sequence<Prime...> /*primes*/)
        : streams_{term_stream{rule, prime_field(Prime)}...} {}

    std::array<term_stream<modular_arithmetic>, primes_for<Count>> streams_;
};

/// Whether 16 products of a coefficient and a 32-bit number add up within 63 bits.
constexpr bool has_small_coefficients(const recurrence_definition& rule) {
    std::uint64_t all_bits = 0;
    for (const integer factor : rule.coefficients) { all_bits |= factor.magnitude; }
    return all_bits < (1U << 26U);
}

/// Fills a table of up to 64 bits a term, given small coefficients. False if a term does not fit.
/// The upper and the lower 32 bits of the terms are summed apart, so that no sum overflows. This
/// way clang gets through 10,000 terms in one constant expression, and with `exact_terms` through
/// fewer than 1,000.
template <class Count>
constexpr bool fill_by_halves(const recurrence_definition& rule, Count* terms, std::size_t size) {
    using word = std::conditional_t<std::is_signed_v<Count>, std::int64_t, std::uint64_t>;
    constexpr word lower_half = 0xFFFF'FFFF;

    const std::size_t order = rule.order;
    std::array<std::int64_t, max_order> all_coefficients{};
    std::int64_t* const coefficients = all_coefficients.data();
    for (std::size_t i = 0; i < order; ++i) {
        rule.coefficients[i].convert_to(coefficients[i]);
        if (i < size && !rule.first_terms[i].convert_to(terms[i])) { return false; }
    }

    for (std::size_t n = order; n < size; ++n) {
        std::int64_t upper = 0;
        std::int64_t lower = 0;
        for (std::size_t i = 0; i < order; ++i) {
            const word earlier = +terms[n - 1 - i];
            upper += coefficients[i] * static_cast<std::int64_t>(earlier >> 32);
            lower += coefficients[i] * static_cast<std::int64_t>(earlier & lower_half);
        }
        upper += lower >> 32;
        const word next =
            (static_cast<word>(upper) << 32) | (static_cast<word>(lower) & lower_half);
        terms[n] = static_cast<Count>(next);
        if (static_cast<std::int64_t>(next >> 32) != upper || terms[n] != next) { return false; }
    }
    return true;
}

/// The first terms of a recurrence. False if one does not fit.
template <class Count, std::size_t Size>
constexpr bool fill_table(const recurrence_definition& rule, std::array<Count, Size>& table) {
    if constexpr (std::is_integral_v<Count> && sizeof(Count) <= sizeof(std::uint64_t)) {
        if (has_small_coefficients(rule)) { return fill_by_halves(rule, table.data(), Size); }
    }
    exact_terms<Count> stream{rule};
    for (Count& term : table) {
        if (!stream.next(term)) { return false; }
    }
    return true;
}

} // namespace hanoi::detail
