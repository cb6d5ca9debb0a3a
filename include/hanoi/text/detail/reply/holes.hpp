#pragma once

#include <hanoi/text/detail/reply/row_outline.hpp>

#include <optional>

namespace hanoi::detail::reply {

/// Finds the holes in a list. A row that cannot be read as a move makes the list unreadable if it
/// continues the list's step numbers, or if it looks like the list's rows and is not a plan such as
/// "Move 2 disks to B".
class holes {
public:
    /// Weighs a row that is no move. Call it before that row pauses the list.
    void note_unread(reader_state& state, const prose& row) {
        using namespace syntax;
        if (row.moves_several()) { plan_line_ = row.line(); }
        const bool is_legend =
            row.has(any<all<worth<0>, worth<1>, worth<2>>, all_pegs, all<letter, arrow, name>>);
        if (row.last().is(colon) || is_legend || row.is_formula()) { return; }
        const row_outline outline = row_outline::of(state, row);
        const bool is_numbered = outline.counts_on(unread_ ? unread_->outline : last_move_);
        const bool is_in_list =
            is_numbered &&
            (unread_ ? unread_->is_in_list : !state.last.is_reworded || last_move_.step < 2);
        const bool is_plan = row.is_plan() && !is_in_list && !row.has(all<plural, number>);
        const finding cause = unread(row);
        if (!is_plan && outline.is_like(last_move_, false)) { hole_ = hole_.value_or(cause); }
        // A new paragraph may only speak of the moves above it.
        const bool is_next = is_in_list || outline.line <= last_move_.line + 1 || !row.has(word);
        const bool is_move =
            (!is_plan && row.has(value) && outline.is_like(last_move_, true)) ||
            (is_in_list && row.has(peg_name) && (row.has(disk) || !row.has(any<word, plural>)));
        if (is_next && is_move && !state.parts.is_paused()) { state.lists().refuse(cause); }
        if (outline.step || !unread_ || !unread_->outline.step) {
            unread_ = {outline, is_numbered && unread_ ? unread_->cause : cause, is_in_list,
                       row.is_plan()};
        }
    }

    /// Weighs the unread rows above a move. Call it once the pause before the move has ended, and
    /// before the move is played. `is_whole` says that they are known to be no hole.
    void note_move(reader_state& state, const prose& row, bool is_whole) {
        row_outline outline = row_outline::of(state, row);
        if (unread_ && !is_whole) {
            const bool is_numbered = outline.counts_on(unread_->outline);
            const bool is_next = outline.line <= unread_->outline.line + 1 && !unread_->is_plan &&
                                 unread_->outline.step <= outline.step;
            if ((is_numbered && unread_->is_in_list) ||
                ((is_numbered || is_next) && unread_->outline.is_like(outline, true))) {
                state.lists().refuse(unread_->cause);
            }
        }
        if (hole_ && !is_whole) { state.lists().refuse(*hole_, true); }
        shares_line_ = outline.line == last_move_.line;
        last_move_ = std::move(outline);
        unread_.reset();
        hole_.reset();
        plan_line_ = 0;
    }

    /// Whether a move of a larger disk stands a little below a row about several disks, with no
    /// list around it.
    [[nodiscard]] bool is_step_of_plan(reader_state& state, const written_move& row) const {
        const token& disk = row[column::disk];
        const bool is_larger = disk.is_value() ? disk.value > 1 : !disk.is(kind::end);
        return plan_line_ > 0 && row.line <= plan_line_ + 4 && is_larger &&
               !state.lists().is_under_way() &&
               !move_on_sight(*state.tokens, state.tokens->row_end(row.end) + 1);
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
    };

    row_outline last_move_;
    std::optional<unread_row> unread_; // the latest that has a step number, or else the latest
    std::optional<finding> hole_;      // a row like a move: if more moves follow, they are refused
    std::uint64_t plan_line_ = 0;
    bool shares_line_ = false;
};

} // namespace hanoi::detail::reply
