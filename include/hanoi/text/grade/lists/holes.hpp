#pragma once

#include <hanoi/text/grade/lists/finding.hpp>
#include <hanoi/text/grade/lists/row_outline.hpp>

#include <optional>

namespace hanoi::detail::reply {

/// A row above a move that seems to belong to its list, but could not be read.
struct missing_row {
    finding cause;
    bool spares_new_list; ///< whether the moves below it may still be a list of their own
};

/// Finds the holes in a list. A row that cannot be read as a move makes the list unreadable if it
/// continues the list's step numbers, or if it looks like the list's rows and is not a plan such as
/// "Move 2 disks to B".
class holes {
public:
    /// Weighs a row that is no move, and says why if that alone makes the list unreadable. Call it
    /// before the row pauses the list.
    [[nodiscard]] std::optional<finding> note_unread(const context& around, const prose& row) {
        using namespace syntax;
        if (row.moves_several()) { plan_line_ = row.line(); }
        const bool is_legend =
            row.has(any<all<worth<0>, worth<1>, worth<2>>, all_pegs, all<letter, arrow, name>>);
        if (row.last().is(colon) || is_legend || row.is_formula()) { return {}; }
        const row_outline outline = row_outline::of(around, row);
        const bool is_numbered = outline.counts_on(unread_ ? unread_->outline : last_move_);
        const bool is_in_list =
            is_numbered &&
            (unread_ ? unread_->is_in_list : !around.last.is_reworded || last_move_.step < 2);
        const bool is_plan = row.is_plan() && !is_in_list && !row.has(all<plural, number>);
        const finding cause = unread(row);
        if (!is_plan && outline.is_like(last_move_, false)) { hole_ = hole_.value_or(cause); }
        // A new paragraph may only speak of the moves above it.
        const bool is_next = is_in_list || outline.line <= last_move_.line + 1 || !row.has(word);
        const bool is_move =
            (!is_plan && row.has(value) && outline.is_like(last_move_, true)) ||
            (is_in_list && row.has(peg_name) && (row.has(disk) || !row.has(any<word, plural>)));
        if (outline.step || !unread_ || !unread_->outline.step) {
            unread_ = {outline, is_numbered && unread_ ? unread_->cause : cause, is_in_list,
                       row.is_plan()};
        }
        return is_next && is_move && !around.parts.is_paused() ? std::optional{cause}
                                                               : std::nullopt;
    }

    /// Weighs the unread rows above a move, before it is played.
    [[nodiscard]] std::optional<missing_row> note_move(const context& around, const prose& row) {
        row_outline outline = row_outline::of(around, row);
        std::optional<missing_row> found;
        if (unread_ && unread_->belongs_above(outline)) {
            found = {unread_->cause, false};
        } else if (hole_) {
            found = {*hole_, true};
        }
        shares_line_ = outline.line == last_move_.line;
        last_move_ = std::move(outline);
        unread_.reset();
        hole_.reset();
        plan_line_ = 0;
        return found;
    }

    /// Whether a move of a larger disk stands a little below a row about several disks, with no
    /// move below it.
    [[nodiscard]] bool is_step_of_plan(const context& around, const written_move& row) const {
        const token& disk = row[column::disk];
        const bool is_larger = disk.is_value() ? disk.value > 1 : !disk.is(kind::end);
        return plan_line_ > 0 && row.line <= plan_line_ + 4 && is_larger &&
               !move_on_sight(*around.tokens, around.tokens->row_end(row.end) + 1);
    }

    /// Whether the last two moves stand on one line, so that what follows them may be a row too.
    [[nodiscard]] bool shares_line() const { return shares_line_; }

private:
    /// A row since the last move that could not be read as one.
    struct unread_row {
        row_outline outline;
        /// What to report. In a run of unread rows with consecutive steps, it quotes the first.
        finding cause;
        /// Whether its step number continues that of the last move, directly or through that run.
        bool is_in_list;
        bool is_plan;

        /// Whether it is the row before this move, by its number or by its place and its look.
        [[nodiscard]] bool belongs_above(const row_outline& move) const {
            const bool is_next =
                move.line <= outline.line + 1 && !is_plan && outline.step <= move.step;
            return move.counts_on(outline) ? is_in_list || outline.is_like(move, true)
                                           : is_next && outline.is_like(move, true);
        }
    };

    row_outline last_move_;
    std::optional<unread_row> unread_; // the latest that has a step number, or else the latest
    std::optional<finding> hole_;      // a row like a move: if more moves follow, they are refused
    std::uint64_t plan_line_ = 0;
    bool shares_line_ = false;
};

} // namespace hanoi::detail::reply
