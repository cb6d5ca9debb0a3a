#pragma once

#include <hanoi/count.hpp>
#include <hanoi/detail/recurrence/arithmetic.hpp>
#include <hanoi/detail/recurrence/definition.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

// Guess the recurrence modulo a prime, then confirm it exactly. See docs/method.md.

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

/// Takes terms one by one, in constant memory, and finds their shortest recurrence.
class extractor {
public:
    template <count_type Number>
    constexpr void add(const Number& number) {
        integer term;
        if (!term.assign(number)) { state_ = state::term_too_large; }
        add(term);
    }

    constexpr void add(listed_term term) { add(term.value); }

    constexpr void add(integer term) {
        if (size_ < deciding_terms) {
            terms_[size_++] = term;
            return;
        }
        // A later term cannot change the recurrence, only refute it.
        if (state_ == state::open) { solve(); }
        for (std::size_t i = 1; i < deciding_terms; ++i) { terms_[i - 1] = terms_[i]; }
        terms_.back() = term;
        if (state_ == state::found && !follows(&terms_.back(), rule_)) { state_ = state::too_long; }
    }

    /// The recurrence. If there is none, `refuse` gets the cause in words, and perhaps details.
    template <class Refuse>
    constexpr recurrence_definition finish_or(Refuse refuse) {
        if (state_ == state::open) { solve(); }
        if (state_ == state::too_few) {
            refuse("too few terms to confirm a recurrence: more terms could help",
                   "; expected at least ", terms_needed());
        } else if (state_ == state::fractional) {
            refuse("only fractions or huge coefficients fit: more terms could help",
                   ", but only if they break the pattern; expected at least ", terms_needed());
        } else if (state_ == state::too_long) {
            refuse("no integer recurrence of order 16 or less fits: more terms cannot help");
        } else if (state_ == state::term_too_large) {
            refuse("a term does not fit 64 bits: more terms cannot help, but fewer may do");
        }
        return rule_;
    }

    /// After `finish_or`: the fewest terms that could confirm a recurrence, or 0 if none could.
    [[nodiscard]] constexpr int terms_needed() const {
        return state_ == state::too_few || state_ == state::fractional
                   ? static_cast<int>((2 * least_order_) + 1)
                   : 0;
    }

private:
    enum class state : std::uint8_t { open, found, too_few, fractional, too_long, term_too_large };

    /// A prime misleads only if it divides a determinant of the terms, and of our primes at most
    /// `order` do. So one more than the highest possible order is sure to include a good one.
    constexpr void solve() {
        for (std::size_t k = 0; 2 * k < size_; ++k) {
            const relation guess = shortest_relation(terms_.data(), size_, prime_field(k));
            least_order_ = guess.order > least_order_ ? guess.order : least_order_;
            if (2 * guess.order < size_ && confirm(guess, prime_field(k))) {
                state_ = state::found;
                return;
            }
        }
        state_ = 2 * least_order_ < size_ ? state::fractional : state::too_few;
        // Two recurrences that differ cannot agree on as many terms as their orders add up to.
        if (state_ == state::fractional) { least_order_ = size_ + 1 - least_order_; }
        if (least_order_ > max_order) { state_ = state::too_long; }
    }

    constexpr bool confirm(const relation& guess, modular_arithmetic field) {
        rule_ = {guess.order};
        for (std::size_t i = 0; i < guess.order; ++i) {
            rule_.coefficients[i] = field.lift(field.negate(guess.weights[i + 1]));
            rule_.first_terms[i] = terms_[i];
        }
        for (std::size_t n = guess.order; n < size_; ++n) {
            if (!follows(&terms_[n], rule_)) { return false; }
        }
        return true;
    }

    std::array<integer, deciding_terms> terms_{}; // the last ones
    std::size_t size_ = 0;
    std::size_t least_order_ = 0;
    state state_ = state::open;
    recurrence_definition rule_;
};

} // namespace hanoi::detail
