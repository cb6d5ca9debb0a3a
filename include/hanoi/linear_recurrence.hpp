#pragma once

#include <hanoi/count.hpp>
#include <hanoi/detail/recurrence/arithmetic.hpp>
#include <hanoi/detail/recurrence/definition.hpp>
#include <hanoi/detail/recurrence/extractor.hpp>
#include <hanoi/detail/recurrence/residues.hpp>
#include <hanoi/detail/recurrence/terms.hpp>
#include <hanoi/error.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <string_view>
#include <utility>

namespace hanoi {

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

/// f(n) = c₁ · f(n − 1) + ... + cₖ · f(n − k) with integer coefficients, and its first k terms.
///
///     constexpr hanoi::linear_recurrence fibonacci{{1, 1}, {0, 1}};
///     static_assert(fibonacci.term(10) == 55);
class linear_recurrence {
    using index_argument = detail::count_argument<std::uint64_t>;

public:
    static constexpr int max_order = detail::max_order;

    /// From c₁ to cₖ, and f(0) to f(k − 1). `extract_recurrence` finds them from terms alone.
    constexpr linear_recurrence(std::initializer_list<std::int64_t> coefficients,
                                std::initializer_list<detail::listed_term> first_terms)
        : rule_{coefficients.size()} {
        if (rule_.order != first_terms.size() || rule_.order > max_order) {
            detail::fail("not a recurrence: expected as many first terms as coefficients",
                         ", up to 16");
        }
        for (std::size_t i = 0; i < rule_.order; ++i) {
            rule_.coefficients[i].assign(coefficients.begin()[i]);
            rule_.first_terms[i] = first_terms.begin()[i].value;
        }
    }

    constexpr explicit linear_recurrence(const detail::recurrence_definition& rule) : rule_{rule} {}

    /// k: how many earlier terms make the next.
    [[nodiscard]] constexpr int order() const { return static_cast<int>(rule_.order); }

    /// The factor of f(n − back), for `back` from 1 to `order()`.
    [[nodiscard]] constexpr std::int64_t coefficient(int back) const {
        if (back < 1 || back > order()) {
            detail::fail("no such coefficient: ", back, "; expected 1 to ", order());
        }
        const detail::integer factor = rule_.coefficients[static_cast<std::size_t>(back - 1)];
        return static_cast<std::int64_t>(factor.negative ? 0 - factor.magnitude : factor.magnitude);
    }

    /// f(n), in O(log n) multiplications. It is an `error` only if f(n) itself does not fit.
    template <term_type Count = std::uint64_t>
    [[nodiscard]] constexpr Count term(index_argument n) const {
        const std::uint64_t index = checked_index(n);
        if constexpr (std::numeric_limits<Count>::is_bounded) {
            Count value{};
            if (!detail::rebuild(value, [&](std::size_t k) {
                    return detail::far_term(rule_, index, detail::prime_field(k));
                })) {
                detail::fail("overflow: the term does not fit; choose a wider or a signed type");
            }
            return value;
        } else {
            return detail::far_term(rule_, index, detail::own_arithmetic<Count>{});
        }
    }

    /// f(n) modulo any number from 1 to 2^63 − 1, in O(log n) multiplications. It is never
    /// negative.
    [[nodiscard]] constexpr std::uint64_t term_mod(index_argument n,
                                                   detail::modulus_argument modulus) const {
        return detail::far_term(rule_, checked_index(n), detail::arithmetic_modulo(modulus));
    }

    /// A table of f(0) to f(Size − 1). A term that does not fit is an `error`.
    template <std::size_t Size, term_type Count = std::uint64_t>
    [[nodiscard]] constexpr std::array<Count, Size> terms() const {
        std::array<Count, Size> all{};
        if constexpr (std::numeric_limits<Count>::is_bounded) {
            auto streams = prime_streams(std::make_index_sequence<detail::primes_for<Count>>{});
            std::array<std::uint64_t, detail::primes_for<Count>> residues{};
            for (Count& value : all) {
                for (std::size_t k = 0; k < residues.size(); ++k) {
                    residues[k] = streams[k].next();
                }
                if (!detail::rebuild(value, [&](std::size_t k) { return residues[k]; })) {
                    detail::fail("overflow: a term does not fit; choose a wider or a signed type");
                }
            }
        } else {
            detail::term_stream stream{rule_, detail::own_arithmetic<Count>{}};
            for (Count& value : all) { value = stream.next(); }
        }
        return all;
    }

    /// Equal if they have the same coefficients and the same first terms.
    constexpr bool operator==(const linear_recurrence& other) const {
        for (std::size_t i = 0; i < rule_.order; ++i) {
            if (rule_.coefficients[i] != other.rule_.coefficients[i] ||
                rule_.first_terms[i] != other.rule_.first_terms[i]) {
                return false;
            }
        }
        return rule_.order == other.rule_.order;
    }

    /// Not part of the interface.
    [[nodiscard]] constexpr const detail::recurrence_definition& detail_definition() const {
        return rule_;
    }

private:
    static constexpr std::uint64_t checked_index(index_argument n) {
        if (!n.fits) { detail::fail("no such term: expected an index from 0 to 2^64 - 1"); }
        return n.value;
    }

    template <std::size_t... Prime>
    [[nodiscard]] constexpr auto prime_streams(std::index_sequence<Prime...> /*primes*/) const {
        return std::array{detail::term_stream{rule_, detail::prime_field(Prime)}...};
    }

    detail::recurrence_definition rule_;
};

namespace detail {

template <class Terms>
constexpr extractor extractor_of(Terms&& terms) {
    extractor found;
    for (const auto& term : std::forward<Terms>(terms)) { found.add(term); }
    return found;
}

template <class TermAt>
constexpr extractor extractor_of(TermAt term_at, int size) {
    extractor found;
    for (int n = 0; n < size; ++n) { found.add(term_at(n)); }
    return found;
}

} // namespace detail

/// The shortest linear recurrence with integer coefficients that gives a range of integers as its
/// terms 0, 1, 2 and so on. It takes one term more than twice the order, so that one confirms what
/// the others fixed. If there is none, the `error` says whether more terms could help.
///
///     static_assert(hanoi::extract_recurrence(std::array{2, 8, 26, 80, 242}).term(5) == 728);
template <class Terms = std::initializer_list<detail::listed_term>>
[[nodiscard]] constexpr linear_recurrence extract_recurrence(Terms&& terms) {
    return linear_recurrence{
        detail::extractor_of(std::forward<Terms>(terms)).finish_or(detail::fail)};
}

/// The same for the terms `term_at(0)` to `term_at(size − 1)`, each called once and in order.
template <class TermAt>
[[nodiscard]] constexpr linear_recurrence extract_recurrence(TermAt term_at, int size) {
    return linear_recurrence{
        detail::extractor_of(std::move(term_at), size).finish_or(detail::fail)};
}

/// Either a recurrence, or why the terms gave none.
class extracted_recurrence {
public:
    constexpr explicit extracted_recurrence(detail::extractor found)
        : rule_{found.finish_or([this](std::string_view words, auto...) { cause_ = words; })},
          terms_needed_{found.terms_needed()} {}

    [[nodiscard]] constexpr explicit operator bool() const { return cause_.empty(); }

    /// The words with which `extract_recurrence`'s error begins; empty on success. They never
    /// dangle.
    [[nodiscard]] constexpr std::string_view cause() const { return cause_; }

    [[nodiscard]] constexpr bool more_terms_could_help() const { return terms_needed_ > 0; }

    /// The recurrence. Asking for it where there is none is an `error`.
    [[nodiscard]] constexpr linear_recurrence value() const {
        if (!*this) { detail::fail(cause_); }
        return rule_;
    }

private:
    std::string_view cause_;
    linear_recurrence rule_;
    int terms_needed_;
};

/// `extract_recurrence` without throwing.
template <class Terms = std::initializer_list<detail::listed_term>>
[[nodiscard]] constexpr extracted_recurrence try_extract_recurrence(Terms&& terms) {
    return extracted_recurrence{detail::extractor_of(std::forward<Terms>(terms))};
}

template <class TermAt>
[[nodiscard]] constexpr extracted_recurrence try_extract_recurrence(TermAt term_at, int size) {
    return extracted_recurrence{detail::extractor_of(std::move(term_at), size)};
}

} // namespace hanoi
