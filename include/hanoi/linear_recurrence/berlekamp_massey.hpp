#pragma once

#include <hanoi/linear_recurrence/arithmetic.hpp>
#include <hanoi/linear_recurrence/definition.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

// A recurrence is guessed modulo a prime, and then confirmed exactly. No integer recurrence is
// shorter than the guess, since it would hold modulo the prime too.

namespace hanoi::detail {

/// So many terms fix a recurrence of the highest order, and confirm it.
inline constexpr std::size_t deciding_terms = (2 * max_order) + 1;

/// Σ weights[i] · f(n − i) = 0, for i from 0 to `order`. The first weight is 1.
struct relation {
    std::size_t order = 0;
    std::array<std::uint64_t, deciding_terms + 1> weights{1};
};

/// The shortest relation among some terms in a field, by Berlekamp and Massey's algorithm.
constexpr relation shortest_relation(const integer* terms, std::size_t size,
                                     modular_arithmetic field) {
    relation current;
    relation shorter; // as it was before it last grew
    std::uint64_t shorter_miss = 1;
    std::size_t since_growth = 1;
    for (std::size_t n = 0; n < size; ++n, ++since_growth) {
        const std::uint64_t* const weights = current.weights.data();
        std::uint64_t miss = 0;
        for (std::size_t i = 0; i <= current.order; ++i) {
            miss = field.multiply_add(weights[i], field.of(terms[n - i]), miss);
        }
        if (miss == 0) { continue; }

        // The shorter relation missed only its last term, so a multiple of it mends this miss.
        relation mended = current;
        const std::uint64_t scale = field.negate(field.divide(miss, shorter_miss));
        for (std::size_t i = 0; i <= shorter.order; ++i) {
            std::uint64_t& weight = mended.weights[i + since_growth];
            weight = field.multiply_add(scale, shorter.weights[i], weight);
        }
        if (2 * current.order <= n) {
            mended.order = n + 1 - current.order;
            shorter = current;
            shorter_miss = miss;
            since_growth = 0;
        }
        current = mended;
    }
    return current;
}

/// Whether a term follows from those just before it. A miss is below 2^131, so it is zero if three
/// of our primes divide it.
constexpr bool follows(const integer* term, const recurrence_definition& rule) {
    for (std::size_t k = 0; k < 3; ++k) {
        const modular_arithmetic field = prime_field(k);
        const integer* earlier = term;
        std::uint64_t sum = 0;
        for (std::size_t i = 0; i < rule.order; ++i) {
            sum = field.multiply_add(field.of(rule.coefficients[i]), field.of(*--earlier), sum);
        }
        if (sum != field.of(*term)) { return false; }
    }
    return true;
}

} // namespace hanoi::detail
