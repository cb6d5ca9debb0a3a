#pragma once

#include <hanoi/checker.hpp>
#include <hanoi/error.hpp>
#include <hanoi/text/detail/reply/scope.hpp>
#include <hanoi/text/grading.hpp>
#include <hanoi/text/notation.hpp>
#include <hanoi/text/report.hpp>
#include <hanoi/text/source.hpp>

#include <optional>
#include <span>
#include <utility>

namespace hanoi::text {

/// Reads a list of moves as people and models write them, in constant memory, and plays it on fresh
/// checkers that differ only in their goals. The report holds the one whose goal the list reached,
/// or else kept to longest. A mistake in the input, or an `error` from the source, is a verdict.
[[nodiscard]] inline full_report grade_with(source bytes, std::span<const checker> fresh,
                                            const grading& how) {
    if (fresh.empty()) { detail::fail("no checker; expected one for each goal"); }
    for (const checker& judge : fresh) {
        if (judge.legal_moves() > 0 || judge.first_illegal()) {
            detail::fail("the checker has played moves; expected a fresh one");
        }
    }
    detail::check_peg_names(how.written.peg_names, fresh.front().rules().pegs());
    return detail::reply::scope{std::move(bytes), fresh, how}.grade();
}

/// `grade_with` where only a `notation` is given.
[[nodiscard]] inline full_report grade_for_any(source bytes, std::span<const checker> fresh,
                                               const notation& given = {}) {
    return grade_with(std::move(bytes), fresh, {given});
}

/// `grade_for_any` with one goal.
///
///     grade_in_full(source_of("X -> Z"), {"A", "C"}, {.peg_names = {"X", "Y", "Z"}})
[[nodiscard]] inline full_report grade_in_full(source bytes, const checker& fresh,
                                               const notation& given = {}) {
    return grade_for_any(std::move(bytes), {&fresh, 1}, given);
}

/// `grade_in_full` where at most the numbering of the pegs is known, and a `report` is enough.
// NOLINTNEXTLINE(performance-unnecessary-value-param): programs may hold a pointer to it
[[nodiscard]] inline report grade(source bytes, checker fresh,
                                  std::optional<first_peg> numbering = {}) {
    full_report found = grade_in_full(std::move(bytes), fresh, {numbering});
    return std::move(static_cast<report&>(found));
}

} // namespace hanoi::text
