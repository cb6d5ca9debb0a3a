#pragma once

#include <hanoi/count.hpp>

namespace hanoi {
namespace detail {

/// A number that may be left out. <optional> would add a tenth to the time to compile an
/// extraction.
struct optional_count : count_argument<int> {
    bool given = false;

    constexpr optional_count() = default;

    template <count_type Number>
    constexpr optional_count(Number number) // NOLINT(*-explicit-*)
        : count_argument{number}, given{true} {}
};

} // namespace detail

/// The last argument of `extract_recurrence`, written as `{.first_index = 1, .confirmations = 4}`.
struct extraction_options {
    /// The first term is f(first_index).
    int first_index = 0;

    /// So many terms must agree beyond the 2k that fix a recurrence of order k. By default that is
    /// one, or none if `order_at_most` is given.
    detail::optional_count confirmations{};

    /// A bound that the caller knows on the order. Twice as many terms then prove the result. Fewer
    /// are refused, and so is a higher order.
    detail::optional_count order_at_most{};
};

} // namespace hanoi
