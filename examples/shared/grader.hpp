#pragma once

#include "arguments.hpp"

#include <hanoi/checker.hpp>
#include <hanoi/text/grading.hpp>
#include <hanoi/text/report.hpp>
#include <hanoi/text/source.hpp>

#include <optional>
#include <vector>

namespace app {

/// The template of --row, if there is one.
std::optional<hanoi::text::row_template> row_of(const arguments& given);

/// Grades lists against the puzzle and in the notation that the arguments give.
class grader {
public:
    explicit grader(const arguments& given);

    [[nodiscard]] hanoi::text::report grade(hanoi::text::source bytes) const;

    /// Grades a list in the same notation against another puzzle.
    [[nodiscard]] hanoi::text::report grade_on(const hanoi::checker& other,
                                               hanoi::text::source bytes) const;

    /// One for each goal: `--to any` has several.
    [[nodiscard]] const std::vector<hanoi::checker>& checkers() const { return fresh_; }

private:
    hanoi::text::grading how_;
    std::vector<hanoi::checker> fresh_;
};

} // namespace app
