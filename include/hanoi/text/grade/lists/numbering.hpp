#pragma once

#include <hanoi/text/grade/lists/step_order.hpp>
#include <hanoi/text/grade/rows/written_move.hpp>

#include <optional>

namespace hanoi::detail::reply {

/// How a row is tied to the list above it.
enum class bond : std::uint8_t {
    next_row, ///< it is row k + 1, and goes on from row k whatever stands between them
    part,     ///< it stands under a heading such as "Phase 2"
    unclear,
    aside,   ///< it follows the last numbered row, and so is no move of that list
    new_list ///< it is row 1, or starts a paragraph in another notation
};

/// What parts a row from the move above it.
enum class spacing : std::uint8_t {
    usual,
    wider, ///< more blank lines than stand between the two moves before
    prose,
};

/// Follows the numbers of the rows, and of the headings that divide a list into parts.
class numbering {
public:
    /// Whether the numbers are known to count the rows. "1, 2, 1, 3" may name the disks.
    [[nodiscard]] bool is_sure() const { return run_ > 2; }

    [[nodiscard]] bool is_at_new_part() const { return is_new_part_.value_or(false); }

    /// Whether a row stands on the line of the last number that was counted.
    [[nodiscard]] bool has_counted(const written_move& row) const { return row.line == line_; }

    /// Notes a row of prose. Only the first heading since the last move can begin a part, since
    /// "1. ... 2. ..." with no moves between is a plan.
    void note_heading(std::optional<std::int64_t> number, bool is_part) {
        if (!is_new_part_ && (number || is_part)) { is_new_part_ = number.value_or(2) > 1; }
        part_ = number.value_or(part_);
    }

    /// Counts a row if its number fits those above it, and says how it is tied to them.
    bond take(const written_move& row, spacing above) {
        const std::optional<std::int64_t> step = row.step();
        const bool is_part = std::exchange(is_new_part_, std::nullopt).value_or(false);
        const bool follows_closely = is_like_last(row) && above != spacing::prose;
        disorder_line = step ? order.take(*step, row.line, follows_closely) : std::nullopt;
        if (disorder_line) { return count(row, 1, bond::unclear); }
        if (step && run_ > 0 && *step == last_ + 1) { return count(row, run_ + 1, bond::next_row); }
        return take_other(row, above, is_part);
    }

    step_order order;
    /// If the last row came too late, the line from which the rows are out of order.
    std::optional<std::uint64_t> disorder_line;

private:
    [[nodiscard]] bool is_like_last(const written_move& row) const {
        return run_ > 0 && row.worded == worded_;
    }

    /// Takes a row that has no number, or not the next one.
    bond take_other(const written_move& row, spacing above, bool is_part) {
        const std::optional<std::int64_t> step = row.step();
        const bool is_set_apart = above == spacing::prose;
        const bool is_like = is_like_last(row);
        if (step && !is_like && part_ > 0 && *step == part_ + 1) { // a heading that holds a move
            is_new_part_ = is_part = true;
            part_ = *step;
        }
        const bond loose = is_part ? bond::part : bond::unclear;
        if (step && *step <= 1) {
            // In rows that follow closely on "1." and "2.", another "1." may name a disk.
            const bool restarts = !is_like || is_sure() || above != spacing::usual;
            return count(row, 1, restarts && !is_part ? bond::new_list : loose);
        }
        if (step && (run_ < 2 || (is_like && (*step >= last_ || !is_set_apart || is_part)))) {
            return count(row, is_sure() ? run_ : 1, loose);
        }
        const bool ends = run_ > 1 && !has_counted(row) && (is_set_apart || row.worded.is_prose);
        return ends && !std::exchange(has_ended_, true) && !is_part ? bond::aside : loose;
    }

    bond count(const written_move& row, std::int64_t run, bond tie) {
        last_ = row[column::step].value;
        worded_ = row.worded;
        line_ = row.line;
        run_ = run;
        has_ended_ = false;
        return tie;
    }

    std::int64_t last_ = 0; // the number of the last row that was counted
    std::int64_t run_ = 0;  // how many rows have counted on
    wording worded_;
    std::uint64_t line_ = 0;
    bool has_ended_ = false; // by a row that was not counted
    std::int64_t part_ = 0;
    std::optional<bool> is_new_part_; // none until a heading follows the last move
};

} // namespace hanoi::detail::reply
