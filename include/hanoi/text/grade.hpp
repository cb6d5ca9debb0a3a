#pragma once

#include <hanoi/checker.hpp>
#include <hanoi/error.hpp>
#include <hanoi/text/grade/verdict/scope.hpp>
#include <hanoi/text/grading.hpp>
#include <hanoi/text/notation.hpp>
#include <hanoi/text/report.hpp>
#include <hanoi/text/source.hpp>

#include <optional>
#include <span>
#include <utility>

namespace hanoi::text {

/// `grade` with every option. The checkers differ only in their goals, of which any will do. The
/// report holds the one whose goal the list reached, or else kept to longest.
///
///     grade_with(source_of("put 1 on C"), checkers, {.row = row_template{"put {disk} on {to}"}})
[[nodiscard]] inline report grade_with(source bytes, std::span<const checker> fresh,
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

/// Reads a list of moves as people and models write them, in constant memory, and plays it on a
/// checker that has made no move. A mistake in the input, or an `error` from the source, is not
/// thrown but becomes the verdict.
///
///     grade(source_of("A -> B, A -> C, B -> C"), {"AA", "CC"}).outcome == verdict::solved
[[nodiscard]] inline report grade(source bytes, const checker& fresh,
                                  std::optional<first_peg> numbering = {}) {
    return grade_with(std::move(bytes), {&fresh, 1}, {{numbering}});
}

/// `grade` for a list in a known notation.
[[nodiscard]] inline report grade_in_full(source bytes, const checker& fresh,
                                          const notation& given = {}) {
    return grade_with(std::move(bytes), {&fresh, 1}, {given});
}

/// `grade` for a list in a known notation, and several goals.
[[nodiscard]] inline report grade_for_any(source bytes, std::span<const checker> fresh,
                                          const notation& given = {}) {
    return grade_with(std::move(bytes), fresh, {given});
}

} // namespace hanoi::text
