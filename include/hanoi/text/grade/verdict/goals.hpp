#pragma once

#include <hanoi/checker.hpp>

#include <span>
#include <utility>
#include <vector>

namespace hanoi::detail::reply {

/// Checkers that differ only in their goals, of which any will do.
struct goals {
    explicit goals(std::span<const checker> fresh)
        : first{fresh.front()}, others{fresh.begin() + 1, fresh.end()} {}

    bool play(auto next) {
        for (checker& judge : others) { judge.play(next); }
        return first.play(next);
    }

    /// The checker whose goal was reached, or else kept to longest.
    [[nodiscard]] const checker& nearest() const {
        const auto merit = [](const checker& judge) {
            return std::pair{judge.solved(), judge.first_wasted().value_or(misstep{}).number - 1};
        };
        const checker* found = &first;
        for (const checker& other : others) {
            found = merit(other) > merit(*found) ? &other : found;
        }
        return *found;
    }

    checker first;
    std::vector<checker> others;
};

} // namespace hanoi::detail::reply
