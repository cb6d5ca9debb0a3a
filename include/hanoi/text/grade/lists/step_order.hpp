#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

namespace hanoi::detail::reply {

/// Finds rows that are out of order: their numbers were left out further up. A gap alone is no such
/// sign, since the writer may have forgotten a move.
class step_order {
public:
    /// Notes a numbered row. If its number was left out before, gives the line on which that was.
    std::optional<std::uint64_t> take(std::int64_t step, std::uint64_t line, bool follows_closely) {
        if (first_.line == 0 || (!follows_closely && step <= highest_)) {
            first_ = {.above = step, .line = line};
            gap_ = {};
            highest_ = step;
        }
        if (step > highest_ + 1 && gap_.line == 0) { gap_ = {highest_, step, line}; }
        highest_ = (std::max)(highest_, step);
        for (const gap& left_out : {first_, gap_}) {
            if (left_out.below < step && step < left_out.above) { return left_out.line; }
        }
        return {};
    }

    /// Notes that the fast path has played rows up to this number, in order.
    void skip_to(std::int64_t step) { highest_ = (std::max)(highest_, step); }

private:
    struct gap {
        std::int64_t below = -1;
        std::int64_t above = -1;
        std::uint64_t line = 0;
    };

    gap first_; // all numbers below the first row's
    gap gap_;   // only the first is kept: in shuffled rows, every gap is filled sooner or later
    std::int64_t highest_ = 0;
};

} // namespace hanoi::detail::reply
