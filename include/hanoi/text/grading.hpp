#pragma once

#include <hanoi/text/grade/rows/row_pattern.hpp>
#include <hanoi/text/notation.hpp>

#include <optional>

namespace hanoi::text {

/// What a move looks like: `row_template{"(move {disk} {from} {to})"}`. It needs `{to}`, and
/// `{from}` or `{disk}`, and is otherwise an `error`. `{}` skips a word, a blank matches any run of
/// blanks, and letter case does not count.
using row_template = detail::reply::row_pattern;

/// How `grade_with` reads a list, and what it reports.
struct grading {
    notation written{};
    /// With one, each of its matches is a move, and all other text is ignored.
    std::optional<row_template> row{};
    /// Whether to fill `report::listed`, which takes memory for each move.
    bool lists_moves = false;
    /// Whether to fill `report::quoted` as well, which takes far more.
    bool quotes_moves = false;
};

} // namespace hanoi::text
