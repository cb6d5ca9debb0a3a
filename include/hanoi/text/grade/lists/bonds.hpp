#pragma once

#include <hanoi/text/grade/lists/context.hpp>

namespace hanoi::detail::reply {

/// Whether a row comes back to the last move's number after some prose, as a correction does.
inline bool is_written_again(const context& around, const written_move& row) {
    return around.parts.is_paused() && !row.is_reworded && row.step() > 1 &&
           row.step() == around.last.step();
}

/// Ties each move to the list above it, or starts another, by its number and its wording.
class bonds {
public:
    /// Notes how a row is worded, and whether that differs from the move before it.
    static void note_wording(const context& around, written_move& row) {
        const written_move& last = around.last;
        const token& disk = row[column::disk];
        const token& next = (*around.tokens)[row.end];
        wording& worded = row.worded;
        worded.style = row.style;
        worded.pegs = row[column::to].what;
        worded.disk = disk.is(kind::end, kind::number) ? disk.what : kind::name;
        if (row.step()) {
            worded.label = is_letter(decode(row.text).character) ? kind::word : kind::number;
        } else if (row.line == last.line) {
            worded.label = last.worded.label;
        }
        const bool titles_part =
            around.after == line_part::title && around.numbers.is_at_new_part();
        worded.is_prose = worded.is_prose || around.is_heading || next.is(kind::colon) ||
                          (row.style == form::linked && (next.is(kind::word, kind::to) ||
                                                         (titles_part && row.has(column::disk))));
        row.is_reworded = last.has(column::to) && worded != last.worded;
        row.may_restate = row.is_reworded && may_restate(around, row);
    }

    /// Call it after `note_wording`, and before the pause above the row ends.
    bond tie(context& around, written_move& row) {
        const bond link = around.numbers.take(row, spacing_above(around, row));
        const bool starts_list = link == bond::unclear && changes_notation(around, row);
        // "Final answer" above row 2 or a later one starts no new answer.
        if (row.step() > 1) { around.parts.pause_at_most(pause::section); }
        if (starts_section(around, row)) { around.parts.pause_for(pause::section); }
        row.is_aside = link != bond::next_row && is_aside(around.parts, row);
        return starts_list ? bond::new_list : link;
    }

private:
    spacing spacing_above(const context& around, const written_move& row) {
        const std::uint64_t lines = row.line - around.last.line;
        const bool is_wider = lines > last_gap_;
        if (around.last.has(column::to)) { last_gap_ = (std::max)(lines, std::uint64_t{1}); }
        if (around.parts.is_paused()) { return spacing::prose; }
        return is_wider ? spacing::wider : spacing::usual;
    }

    /// Whether a paragraph in one notation follows prose and a list in another.
    static bool changes_notation(const context& around, const written_move& row) {
        const written_move& last = around.last;
        return row.is_reworded && row.style != last.style && row.step() <= 1 &&
               around.parts.is_paused() && row.line > last.line + 1 && !row.worded.is_prose &&
               !last.worded.is_prose;
    }

    /// New wording starts a section if it follows a gap, or a title that names another move.
    static bool starts_section(const context& around, const written_move& row) {
        const written_move& last = around.last;
        return row.is_reworded && !around.parts.is_named() &&
               (row.line > last.line + 1 ||
                (last.worded.is_prose && pegs_of(row, 0) != pegs_of(last, 0)));
    }

    /// After a pause, a sentence or a row from the middle of a list may only speak of a move.
    static bool is_aside(const blocks& parts, const written_move& row) {
        return parts.is_paused() && !parts.marks_answer() &&
               (row.worded.is_prose || (row.is_reworded && row.step() > 1));
    }

    /// A heading may say what the row below it says, and so may words beside a triple. A row that
    /// only lacks its disk may be a damaged one.
    static bool may_restate(const context& around, const written_move& row) {
        const wording& one = around.last.worded;
        const wording& other = row.worded;
        return one.is_prose || other.is_prose || one.label != other.label ||
               (around.last.has(column::disk) && row.has(column::disk)) ||
               (around.after == line_part::moves && one.style != other.style &&
                (std::min)(one.style, other.style) != form::letters);
    }

    std::uint64_t last_gap_ = 2; // in lines, between the last two moves
};

} // namespace hanoi::detail::reply
