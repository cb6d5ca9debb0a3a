#pragma once

#include <hanoi/text/grade/lists/finding.hpp>

#include <optional>

namespace hanoi::detail::reply {

/// The rows of one reading that are worded unlike the rest, and may only speak of its moves.
struct odd_rows {
    std::optional<wording> usual;      ///< of the first row, or of the last two in a row that agree
    std::optional<finding> lone_aside; ///< the first row, while all rows may be asides
    std::uint64_t passed_over = 0;
    std::optional<std::uint64_t> unplayed_line;
    bool was_restated = false; ///< the last move; a third row that says the same is a move again

    /// Whether a row is worded unlike both the list and the row before it.
    [[nodiscard]] bool stands_out(const written_move& row) const {
        return usual && row.is_reworded && row.worded != *usual;
    }

    void note(const written_move& row) {
        if (!stands_out(row)) { usual = row.worded; }
        if (!row.is_aside || !row.is_reworded) { lone_aside.reset(); }
    }

    void leave_out(std::uint64_t line) { unplayed_line = unplayed_line.value_or(line); }
};

} // namespace hanoi::detail::reply
