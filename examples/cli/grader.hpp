#pragma once

#include "commands.hpp"

#include <hanoi/checker.hpp>
#include <hanoi/text/notation.hpp>
#include <hanoi/text/report.hpp>
#include <hanoi/text/source.hpp>

#include <vector>

namespace cli {

/// Grades lists against the puzzle and in the notation that the arguments give.
class grader {
public:
    explicit grader(const arguments& given);

    [[nodiscard]] hanoi::text::full_report grade(hanoi::text::source bytes) const;

    /// One for each goal: `--to any` has several.
    [[nodiscard]] const std::vector<hanoi::checker>& checkers() const { return fresh_; }

private:
    hanoi::text::notation known_;
    std::vector<hanoi::checker> fresh_;
};

} // namespace cli
