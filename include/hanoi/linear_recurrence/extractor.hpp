#pragma once

#include <hanoi/count.hpp>
#include <hanoi/linear_recurrence/arithmetic.hpp>
#include <hanoi/linear_recurrence/berlekamp_massey.hpp>
#include <hanoi/linear_recurrence/chinese_remainder.hpp>
#include <hanoi/linear_recurrence/definition.hpp>
#include <hanoi/linear_recurrence/exact_terms.hpp>
#include <hanoi/linear_recurrence/extraction_options.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>

namespace hanoi::detail {

enum class outcome : std::uint8_t {
    open,
    found,
    bad_option,
    too_few,
    fractional,
    too_long,
    above_bound,
    term_too_large,
    refuted_by_large_term,
};

/// The `last_index` of a recurrence that holds for every n.
inline constexpr auto no_last_index = largest<std::int64_t>();

struct extraction {
    outcome state = outcome::open;
    std::int64_t terms_needed = 0; ///< 0 unless more could help
    std::int64_t confirmations = 0;
    recurrence_definition rule{};
    std::int64_t last_index = no_last_index; ///< past it the rule is only a guess
};

/// Takes terms of up to 64 bits one by one, in constant memory, and finds their shortest
/// recurrence.
class extractor {
public:
    constexpr explicit extractor(const extraction_options& options)
        : first_index_{options.first_index}, bound_{options.order_at_most},
          confirmations_{options.confirmations.given || bound_.given ? options.confirmations : 1} {}

    template <count_type Number>
    constexpr void add(const Number& number) {
        integer term;
        if (!term.assign(number)) { state_ = outcome::term_too_large; }
        add(term);
    }

    constexpr void add(integer term) {
        ++count_;
        if (size_ < deciding_terms) {
            terms_[size_++] = term;
            return;
        }
        // A later term cannot change the recurrence, only refute it.
        if (state_ == outcome::open) { solve(); }
        for (std::size_t i = 1; i < deciding_terms; ++i) { terms_[i - 1] = terms_[i]; }
        terms_.back() = term;
        if (state_ == outcome::found && !follows(&terms_.back(), rule_)) {
            state_ = outcome::too_long;
        }
    }

    /// The terms so far must fix the recurrence, since the next is too large to take part in that.
    constexpr const recurrence_definition& fix() {
        if (state_ == outcome::open) { solve(); }
        if (state_ == outcome::too_few || state_ == outcome::fractional) {
            state_ = outcome::term_too_large;
        }
        return rule_;
    }

    /// Counts a term after `fix`. The caller has compared it with the recurrence.
    constexpr void add_compared(bool agrees) {
        ++count_;
        if (state_ == outcome::found && !agrees) { state_ = outcome::refuted_by_large_term; }
    }

    [[nodiscard]] constexpr bool has_recurrence() const { return state_ == outcome::found; }
    [[nodiscard]] constexpr std::int64_t count() const { return count_; }

    [[nodiscard]] constexpr extraction finish() {
        if (first_index_ < 0 || !confirmations_.fits || !bound_.fits) {
            return {outcome::bad_option};
        }
        if (state_ == outcome::open) { solve(); }
        if (state_ != outcome::found && state_ != outcome::too_few &&
            state_ != outcome::fractional) {
            return {state_};
        }
        const auto order = static_cast<std::int64_t>(least_order_);
        if (bound_.given && order > bound_.value) { return {outcome::above_bound}; }

        const std::int64_t to_confirm = (2 * order) + confirmations_.value;
        const std::int64_t to_prove = 2 * std::int64_t{bound_.value};
        const std::int64_t needed = to_confirm > to_prove ? to_confirm : to_prove;
        if (count_ < needed) {
            return {state_ == outcome::fractional ? outcome::fractional : outcome::too_few, needed};
        }
        rule_.first_index = first_index_;
        const std::int64_t last_index = bound_.given ? no_last_index : first_index_ + count_ - 1;
        return {outcome::found, 0, count_ - (2 * order), rule_, last_index};
    }

private:
    /// A prime misleads only if it divides a determinant of the terms, and of our primes at most
    /// `order` do. So one more than the highest possible order is sure to include a good one.
    constexpr void solve() {
        for (std::size_t k = 0; 2 * k <= size_; ++k) {
            const relation guess = shortest_relation(terms_.data(), size_, prime_field(k));
            least_order_ = guess.order > least_order_ ? guess.order : least_order_;
            if (2 * guess.order <= size_ && confirm(guess, prime_field(k))) {
                state_ = outcome::found;
                return;
            }
        }
        // Some fractions fit any 2k terms, so those tell nothing unless they had to suffice.
        const std::size_t telling = (2 * least_order_) + (confirmations_.value > 0 ? 1 : 0);
        state_ = telling <= size_ ? outcome::fractional : outcome::too_few;
        // Two recurrences that differ cannot agree on as many terms as their orders add up to.
        if (state_ == outcome::fractional) { least_order_ = size_ + 1 - least_order_; }
        if (least_order_ > max_order) { state_ = outcome::too_long; }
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

    int first_index_;
    optional_count bound_;
    optional_count confirmations_;

    std::array<integer, deciding_terms> terms_{}; // the last ones
    std::size_t size_ = 0;
    std::int64_t count_ = 0;
    std::size_t least_order_ = 0;
    outcome state_ = outcome::open;
    recurrence_definition rule_;
};

/// An extractor for a type that holds more than 64 bits. From the first such term on, it compares
/// each term with what the recurrence of the earlier ones gives.
template <count_type Number>
class wide_extractor {
public:
    constexpr explicit wide_extractor(const extraction_options& asked) : narrow_{asked} {}

    constexpr void add(const Number& term) {
        if (integer fitting; !is_fixed_ && fitting.assign(term)) {
            narrow_.add(fitting);
            return;
        }
        Number next{};
        if (!is_fixed_) {
            is_fixed_ = true;
            expected_ = exact_terms<Number>{narrow_.fix()};
            for (auto n = narrow_.count(); n > 0 && narrow_.has_recurrence(); --n) {
                expected_.next(next);
            }
        }
        narrow_.add_compared(narrow_.has_recurrence() && expected_.next(next) && next == term);
    }

    [[nodiscard]] constexpr extraction finish() { return narrow_.finish(); }

private:
    extractor narrow_;
    bool is_fixed_ = false;
    exact_terms<Number> expected_{recurrence_definition{}};
};

/// Past 1,024 bits a bounded type has no `exact_terms`, and so its terms must fit 64.
template <class Number>
concept wide_term =
    count_type<Number> && may_exceed<Number, std::uint64_t>() &&
    (!std::numeric_limits<Number>::is_bounded || primes_for<Number> <= prime_gaps.size());

template <class Number>
constexpr auto extractor_for(const extraction_options& options) {
    if constexpr (wide_term<Number>) {
        return wide_extractor<Number>{options};
    } else {
        return extractor{options};
    }
}

} // namespace hanoi::detail
