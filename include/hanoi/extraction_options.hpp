#pragma once

#include <optional>

namespace hanoi {

/// The last argument of `extract_recurrence`, written as `{.first_index = 1, .confirmations = 4}`.
struct extraction_options {
    /// The first term is f(first_index).
    int first_index = 0;

    /// So many terms must agree beyond the 2k that fix a recurrence of order k. By default that is
    /// one, or none if `order_at_most` is given.
    std::optional<int> confirmations = std::nullopt;

    /// A bound that the caller knows on the order. Twice as many terms then prove the result. Fewer
    /// are refused, and so is a higher order.
    std::optional<int> order_at_most = std::nullopt;
};

} // namespace hanoi
