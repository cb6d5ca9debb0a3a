#pragma once

#include <hanoi/count.hpp>
#include <hanoi/error.hpp>
#include <hanoi/linear_recurrence/arithmetic.hpp>
#include <hanoi/linear_recurrence/chinese_remainder.hpp>
#include <hanoi/linear_recurrence/definition.hpp>
#include <hanoi/linear_recurrence/exact_terms.hpp>
#include <hanoi/linear_recurrence/extraction_options.hpp>
#include <hanoi/linear_recurrence/extractor.hpp>
#include <hanoi/linear_recurrence/refusal.hpp>
#include <hanoi/linear_recurrence/terms.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <string_view>
#include <type_traits>
#include <utility>

namespace hanoi {
namespace detail {

/// A term in a braced list, where signed and unsigned numbers may mix.
struct listed_term : integer {
    template <class Number>
    constexpr listed_term(const Number& number) { // NOLINT(*-explicit-*)
        constexpr bool fits = count_type<Number> && sizeof(Number) <= sizeof(std::uint64_t);
        static_assert(fits,
                      "a braced list takes integers of up to 64 bits; larger ones go in a range");
        if constexpr (fits) { assign(number); }
    }
};

using listed_terms = std::initializer_list<listed_term>;

} // namespace detail

/// A type to compute terms in: a `count_type`, or a type such as a modular integer, which can be
/// copied, made from 1, and has `+`, `-` and `*`.
template <class Number>
concept term_type = count_type<Number> || (!std::numeric_limits<Number>::is_specialized &&
                                           requires(Number result, const Number a) {
                                               Number{1};
                                               result = a + a;
                                               result = a - a;
                                               result = a * a;
                                           });

/// f(n) = c₁ · f(n − 1) + ... + cₖ · f(n − k) with integer coefficients, and its first k terms. It
/// can be a template argument. One that was extracted with no proof is a guess, and gives no term
/// past the last that it saw: see `conjectured`.
///
///     constexpr hanoi::linear_recurrence fibonacci{{1, 1}, {0, 1}};
///     static_assert(fibonacci.term(10) == 55);
class linear_recurrence {
    using index_argument = detail::count_argument<std::uint64_t>;

    struct options {
        int first_index;
    };

public:
    static constexpr int max_order = detail::max_order;

    /// From c₁ to cₖ and the first k terms, each a range or a braced list. The terms begin at f(0),
    /// or as in `{.first_index = 1}`. `extract_recurrence` finds all this from terms alone.
    template <detail::integer_range Coefficients = std::initializer_list<std::int64_t>,
              detail::integer_range Terms = detail::listed_terms>
    constexpr linear_recurrence(Coefficients&& coefficients, Terms&& first_terms, options from = {})
        : detail_rule{detail::definition_of(std::forward<Coefficients>(coefficients),
                                            std::forward<Terms>(first_terms), from.first_index)} {}

    /// Not part of the interface.
    constexpr explicit linear_recurrence(const detail::extraction& found)
        : detail_rule{found.rule}, detail_last_index{found.last_index} {}

    /// The same recurrence with no last term. By calling it, you vouch that the pattern goes on.
    ///
    ///     static_assert(hanoi::extract_recurrence({1, 2, 4}).conjectured().term(10) == 1024);
    [[nodiscard]] constexpr linear_recurrence conjectured() const {
        linear_recurrence endless = *this;
        endless.detail_last_index = detail::no_last_index;
        return endless;
    }

    /// The n of the first term.
    [[nodiscard]] constexpr int first_index() const { return detail_rule.first_index; }

    /// k: how many earlier terms make the next.
    [[nodiscard]] constexpr int order() const { return static_cast<int>(detail_rule.order); }

    /// The factor of f(n − back), for `back` from 1 to `order()`.
    [[nodiscard]] constexpr std::int64_t coefficient(int back) const {
        if (back < 1 || back > order()) {
            detail::fail("no such coefficient: ", back, "; expected 1 to ", order());
        }
        std::int64_t factor = 0;
        detail_rule.coefficients[static_cast<std::size_t>(back - 1)].convert_to(factor);
        return factor;
    }

    /// f(n), in O(log n) multiplications. Overflow is an `error` only if f(n) itself does not fit.
    template <term_type Count = std::uint64_t>
    [[nodiscard]] constexpr Count term(index_argument n) const {
        const std::uint64_t place = place_of(n);
        if constexpr (std::numeric_limits<Count>::is_bounded) {
            Count value{};
            if (!detail::rebuild(value, [&](std::size_t k) {
                    return detail::far_term(detail_rule, place, detail::prime_field(k));
                })) {
                detail::fail("overflow: the term does not fit; choose a wider or a signed type");
            }
            return value;
        } else {
            return detail::far_term(detail_rule, place, detail::own_arithmetic<Count>{});
        }
    }

    /// f(n) modulo any number from 1 to 2^63 − 1, in O(log n) multiplications. It is never
    /// negative.
    [[nodiscard]] constexpr std::uint64_t term_mod(index_argument n,
                                                   detail::modulus_argument modulus) const {
        return detail::far_term(detail_rule, place_of(n), detail::arithmetic_modulo(modulus));
    }

    /// A table of the first `Size` terms. A term that does not fit is an `error`.
    template <std::size_t Size, term_type Count = std::uint64_t>
    [[nodiscard]] constexpr std::array<Count, Size> terms() const {
        if constexpr (Size > 0) {
            check_known(static_cast<std::uint64_t>(first_index()) + Size - 1);
        }
        std::array<Count, Size> all{};
        if (!detail::fill_table(detail_rule, all)) {
            detail::fail("overflow: a term does not fit; choose a wider or a signed type");
        }
        return all;
    }

    /// Equal if they have the same coefficients, and the same first terms at the same indices.
    constexpr bool operator==(const linear_recurrence& other) const {
        return detail_rule == other.detail_rule;
    }

    // Not part of the interface. They are public, as a template argument's members must be.
    detail::recurrence_definition detail_rule;
    std::int64_t detail_last_index = detail::no_last_index;

private:
    constexpr void check_known(std::uint64_t n) const {
        const std::int64_t last = detail_last_index;
        if (last == detail::no_last_index || std::cmp_less_equal(n, last)) { return; }
        const auto refuse = detail::refusal_naming<detail::last_index_seen>(last);
        refuse("only a guess: call conjectured(), or prove it with order_at_most",
               detail::message::of("; the last term seen is f(", last, ")"));
    }

    /// How many terms come before f(n).
    [[nodiscard]] constexpr std::uint64_t place_of(index_argument n) const {
        const auto first = static_cast<std::uint64_t>(first_index());
        if (!n.fits || n.value < first) {
            detail::fail("no such term: expected an index from ", first_index(), " to 2^64 - 1");
        }
        check_known(n.value);
        return n.value - first;
    }
};

namespace detail {

/// The recurrence. If there is none, `say` gets the cause in words, and details. g++ shows the line
/// of that call only after a line for each header that led to it, so this stays in a public header.
template <class Say>
constexpr linear_recurrence recurrence_or(Say say, const extraction& result) {
    if (result.state == outcome::bad_option) {
        say("an option is negative, or it or the last index does not fit an int", message{});
    } else if (result.state == outcome::too_few) {
        say("too few terms to confirm a recurrence: more terms could help",
            message::of("; expected at least ", result.terms_needed));
    } else if (result.state == outcome::fractional) {
        say("only fractions or huge coefficients fit: more terms could help",
            message::of(", but only if they break the pattern; expected at least ",
                        result.terms_needed));
    } else if (result.state == outcome::too_long) {
        say("no integer recurrence of order 16 or less fits: more terms cannot help", message{});
    } else if (result.state == outcome::above_bound) {
        say("the terms need an order above order_at_most: more terms cannot help", message{});
    } else if (result.state == outcome::term_too_large) {
        say("a term does not fit 64 bits: more terms cannot help, but fewer may do", message{});
    } else if (result.state == outcome::refuted_by_large_term) {
        say("a term that does not fit 64 bits breaks the pattern: more terms cannot help",
            message{});
    }
    return linear_recurrence{result};
}

constexpr auto refusal_for(const extraction& result) {
    return refusal_naming<terms_needed>(result.terms_needed);
}

template <class Terms>
constexpr extraction extraction_of(Terms&& terms, const extraction_options& options) {
    constexpr bool is_range = integer_range<Terms>; // a concept here would add its own notes
    static_assert(is_range,
                  "expected a range of integers, or a function and how many terms to take from it");
    if constexpr (is_range) {
        auto found = extractor_for<element_of<Terms>>(options);
        for (const auto& term : std::forward<Terms>(terms)) { found.add(term); }
        return found.finish();
    } else {
        return {outcome::found}; // so that no second error follows
    }
}

template <class TermAt>
constexpr extraction extraction_of(TermAt& term_at, int size, const extraction_options& options) {
    constexpr bool is_function = integer_function<TermAt>;
    static_assert(is_function,
                  "expected a function from an int to an integer, or a range and no size");
    if constexpr (is_function) {
        const int first = options.first_index;
        if (first < 0 || size > largest<int>() - first) { return {outcome::bad_option}; }
        auto found = extractor_for<std::remove_cvref_t<decltype(term_at(size))>>(options);
        for (int n = first; n < first + size; ++n) { found.add(term_at(n)); }
        return found.finish();
    } else {
        return {outcome::found};
    }
}

} // namespace detail

/// The shortest linear recurrence with integer coefficients that gives a range of integers as its
/// terms. By default those begin at f(0), and it takes one more than twice the order, so that one
/// confirms what the others fixed. That is still a guess, so the result gives no later term unless
/// `order_at_most` proves it or you call `conjectured`. If there is no recurrence, the `error` says
/// whether more terms could help.
///
///     static_assert(hanoi::extract_recurrence({2, 8, 26, 80, 242}).conjectured().term(5) == 728);
///     static_assert(hanoi::extract_recurrence({0, 1, 1, 2}, {.order_at_most = 2}).term(10) == 55);
template <class Terms = detail::listed_terms>
[[nodiscard]] constexpr linear_recurrence
extract_recurrence(Terms&& terms, const extraction_options& options = {}) {
    const detail::extraction result = detail::extraction_of(std::forward<Terms>(terms), options);
    return detail::recurrence_or(detail::refusal_for(result), result);
}

/// The same for `size` terms from `term_at(n)`, which is called once for each n, in order.
template <class TermAt = detail::listed_terms>
[[nodiscard]] constexpr linear_recurrence
extract_recurrence(TermAt term_at, int size, const extraction_options& options = {}) {
    const detail::extraction result = detail::extraction_of(term_at, size, options);
    return detail::recurrence_or(detail::refusal_for(result), result);
}

/// Either a recurrence, or why the terms gave none.
class extracted_recurrence {
public:
    constexpr explicit extracted_recurrence(const detail::extraction& result) : result_{result} {}

    [[nodiscard]] constexpr explicit operator bool() const {
        return result_.state == detail::outcome::found;
    }

    /// The words with which `extract_recurrence`'s error begins; empty on success. They never
    /// dangle.
    [[nodiscard]] constexpr std::string_view cause() const {
        std::string_view cause;
        detail::recurrence_or([&](std::string_view words, const auto&) { cause = words; }, result_);
        return cause;
    }

    [[nodiscard]] constexpr bool more_terms_could_help() const { return result_.terms_needed > 0; }

    /// How many terms agreed beyond the 2k that fix the recurrence; 0 if there is none.
    [[nodiscard]] constexpr std::int64_t confirmations() const { return result_.confirmations; }

    /// The recurrence. Asking for it where there is none is `extract_recurrence`'s `error`.
    [[nodiscard]] constexpr linear_recurrence value() const {
        return detail::recurrence_or(detail::refusal_for(result_), result_);
    }

private:
    detail::extraction result_;
};

/// `extract_recurrence` without throwing.
template <class Terms = detail::listed_terms>
[[nodiscard]] constexpr extracted_recurrence
try_extract_recurrence(Terms&& terms, const extraction_options& options = {}) {
    return extracted_recurrence{detail::extraction_of(std::forward<Terms>(terms), options)};
}

template <class TermAt = detail::listed_terms>
[[nodiscard]] constexpr extracted_recurrence
try_extract_recurrence(TermAt term_at, int size, const extraction_options& options = {}) {
    return extracted_recurrence{detail::extraction_of(term_at, size, options)};
}

} // namespace hanoi
