#pragma once

#include <hanoi/checker.hpp>
#include <hanoi/error.hpp>
#include <hanoi/text/detail/reply/grader.hpp>
#include <hanoi/text/report.hpp>
#include <hanoi/text/source.hpp>

#include <optional>
#include <utility>

namespace hanoi::text {

/// Reads a list of moves as people and models write them, in constant memory, and plays it on a
/// fresh checker. A mistake in the input, or an `error` from the source, is a verdict.
[[nodiscard]] inline report grade(source bytes, checker fresh,
                                  std::optional<first_peg> numbering = {}) {
    if (fresh.legal_moves() > 0 || fresh.first_illegal()) {
        detail::fail("the checker has played moves; expected a fresh one");
    }
    return detail::grader{std::move(bytes), {std::move(fresh), numbering}}.grade();
}

} // namespace hanoi::text
