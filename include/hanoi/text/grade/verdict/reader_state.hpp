#pragma once

#include <hanoi/text/grade/lists/context.hpp>
#include <hanoi/text/grade/verdict/notes.hpp>

namespace hanoi::detail::reply {

/// What the parts of `row_reader` share. It keeps the lists in step with the text around them.
struct reader_state : context {
    choice lists;
    notes noted{};

    void begin_named_list(rank name, std::uint64_t line, bool adds_to_last) {
        end_named_list(line);
        parts.begin_named_list(name, line, adds_to_last && name == rank::named && lists.is_named());
        if (!parts.is_paused()) { lists.enter(name); }
    }

    void end_named_list(std::optional<std::uint64_t> cut_at) {
        if (!parts.is_named()) { return; }
        parts.end_named_list(cut_at);
        lists.enter(parts.place());
    }

    /// Ends the pause before a row, and offers `lists` a new one there.
    void resume(std::uint64_t line, bond tie = bond::unclear) {
        const pause before = parts.end_pause();
        if (before == pause::none && tie < bond::aside) { return; }
        lists.open({parts.place(), before, parts.start_of_list(line), tie});
        if (lists.is_alive()) { parts.cut_line.reset(); }
    }

    void play(const written_move& written) {
        last = written;
        last.offset = text->offset_of(written.text);
        lists.play(last);
        if (lists.is_alive()) { text->note_progress(); }
        noted.remarks_line.reset();
        after = line_part::moves;
    }

    /// Takes a row that is meant as a move, but cannot be read.
    void refuse(const finding& cause) {
        if (parts.pause_so_far() <= pause::remark) { lists.refuse(cause); }
        last.line = cause.fault.line.value_or(0);
        resume(last.line);
        lists.refuse(cause);
    }

    void pause_at(const prose& row) {
        const bool is_remark_on_move = after == line_part::moves && row.last().text != "[";
        if (is_remark_on_move && !row.announces_answer()) { return; }
        const bool introduces = is_heading || row.last().is(kind::colon, kind::open);
        parts.pause_at(row, introduces);
        lists.enter(parts.place());
        numbers.note_heading(row.part_number(), row.starts_with(syntax::part_word) ||
                                                    (introduces && row.speaks_of_disks()));
        noted.title_line = noted.title_line.value_or(row.line());
        if (!lists.is_empty()) { noted.remarks_line = noted.remarks_line.value_or(row.line()); }
    }
};

} // namespace hanoi::detail::reply
