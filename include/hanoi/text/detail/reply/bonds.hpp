#pragma once

#include <hanoi/text/detail/reply/reader_state.hpp>

#include <optional>

namespace hanoi::detail::reply {

/// Ties each move to the list above it, or starts another, by its number and its wording.
class bonds {
public:
    /// Keeps the lists as they stand below a numbered row, for the next one to go on from.
    void end_line(reader_state& state) {
        if (std::exchange(is_numbered_line_, false)) { below_last_row_ = state.lists(); }
    }

    /// Call it before a move is played. True if the text since the last move is thereby no hole.
    bool tie(reader_state& state, written_move& row) {
        const written_move& last = state.last;
        blocks& parts = state.parts;
        note_wording(state, row);
        const bond link = bond_of(state, row);
        if (row.step() > 1) { parts.pause_at_most(pause::section); } // no answer starts midway
        const bool is_marked = parts.is_named() || parts.pause_so_far() == pause::announcement;
        const bool follows_title = last.worded.is_prose && pegs_of(row, 0) != pegs_of(last, 0);
        if (row.is_reworded && !parts.is_named() && (row.line > last.line + 1 || follows_title)) {
            parts.pause_for(pause::section);
        }
        row.is_aside = parts.is_paused() && !is_marked && link != bond::next_row &&
                       (row.worded.is_prose || (row.is_reworded && row.step() > 1));
        const bool goes_back = link == bond::next_row && below_last_row_;
        if (goes_back) { parts.go_back_to(*below_last_row_, row); }
        row.may_restate =
            row.is_reworded && (!goes_back || row.worded.is_prose) && may_restate(state, row);

        // Nothing may go back past an answer that is marked as one, or within JSON.
        const bool is_counted = state.numbers.has_counted(row);
        if (is_counted || is_marked) { below_last_row_.reset(); }
        is_numbered_line_ = is_counted && !row.text.starts_with('{');
        parts.resume(row.line, link);
        return goes_back || row.is_aside;
    }

private:
    static void note_wording(const reader_state& state, written_move& row) {
        const written_move& last = state.last;
        const token& disk = row[column::disk];
        const token& next = (*state.tokens)[row.end];
        wording& worded = row.worded;
        worded.style = row.style;
        worded.pegs = row[column::to].what;
        worded.disk = disk.is(kind::end, kind::number) ? disk.what : kind::name;
        if (row.step()) {
            worded.label = is_letter(decode(row.text).character) ? kind::word : kind::number;
        } else if (row.line == last.line) {
            worded.label = last.worded.label;
        }
        const bool titles_part = state.after == line_part::title && state.numbers.is_at_new_part();
        worded.is_prose = worded.is_prose || state.is_heading || next.is(kind::colon) ||
                          (row.style == form::linked && (next.is(kind::word, kind::to) ||
                                                         (titles_part && row.has(column::disk))));
        row.is_reworded = last.has(column::to) && worded != last.worded;
    }

    bond bond_of(reader_state& state, const written_move& row) {
        const written_move& last = state.last;
        const std::uint64_t gap = row.line - last.line;
        const bool is_spaced = gap > last_gap_;
        last_gap_ = last.has(column::to) ? (std::max)(gap, std::uint64_t{1}) : last_gap_;
        const bool is_paused = state.parts.is_paused();
        if (is_paused && !row.is_reworded && row.step() > 1 && row.step() == last.step()) {
            state.lists().doubt(choice::several(row.line, "a row is written again"), last.line);
        }
        const bond link = state.numbers.take(row, is_paused, is_spaced);
        const bool changes_notation = row.is_reworded && row.style != last.style && is_paused &&
                                      gap > 1 && !row.worded.is_prose && !last.worded.is_prose;
        return link == bond::unclear && changes_notation && row.step() <= 1 ? bond::new_list : link;
    }

    /// A heading may say what the row below it says, and so may words beside a triple. A row that
    /// only lacks its disk may be a damaged one.
    static bool may_restate(const reader_state& state, const written_move& row) {
        const wording& one = state.last.worded;
        const wording& other = row.worded;
        return one.is_prose || other.is_prose || one.label != other.label ||
               (state.last.has(column::disk) && row.has(column::disk)) ||
               (state.after == line_part::moves && one.style != other.style &&
                (std::min)(one.style, other.style) != form::letters);
    }

    std::optional<choice> below_last_row_;
    bool is_numbered_line_ = false;
    std::uint64_t last_gap_ = 2; // in lines, between the last two moves
};

} // namespace hanoi::detail::reply
