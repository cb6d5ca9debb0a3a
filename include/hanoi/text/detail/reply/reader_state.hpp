#pragma once

#include <hanoi/text/detail/reply/blocks.hpp>
#include <hanoi/text/detail/reply/notes.hpp>

namespace hanoi::detail::reply {

/// What the line held before the row that is being read.
enum class line_part : std::uint8_t { nothing, title, moves, prose, comment };

inline finding
unread(const prose& row,
       std::string_view reason =
           "not a move; expected a form such as AC, 1 3, [1, 0, 2] or Move disk 1 from A to C") {
    return {fault_code::not_a_move, row.line(), row.text(), reason};
}

/// What the parts of `row_reader` share.
struct reader_state {
    text_window* text;
    lexer* tokens;
    blocks parts;
    numbering numbers{};
    notes noted{};
    line_part after = line_part::nothing;
    bool is_heading = false;
    written_move last{}; ///< its text is no longer in the window

    choice& lists() { return parts.lists; }
    [[nodiscard]] const char* end_of(std::size_t count) const { return (*tokens)[count - 1].end(); }

    void play(const written_move& written) {
        last = written;
        last.offset = text->offset_of(written.text);
        lists().play(last);
        if (lists().is_alive()) { text->note_progress(); }
        noted.remarks_line.reset();
        after = line_part::moves;
    }

    /// Takes a row that is meant as a move, but cannot be read.
    void refuse(const finding& cause) {
        if (parts.pause_so_far() <= pause::remark) { lists().refuse(cause); }
        last.line = cause.fault.line.value_or(0);
        parts.resume(last.line);
        lists().refuse(cause);
    }

    void pause_at(const prose& row) {
        const bool is_remark_on_move = after == line_part::moves && row.last().text != "[";
        if (is_remark_on_move && !row.announces_answer()) { return; }
        const bool introduces = is_heading || row.last().is(kind::colon, kind::open);
        parts.pause_at(row, introduces);
        numbers.note_heading(row.part_number(), row.starts_with(syntax::part_word) ||
                                                    (introduces && row.speaks_of_disks()));
        noted.title_line = noted.title_line.value_or(row.line());
        if (!lists().is_empty()) { noted.remarks_line = noted.remarks_line.value_or(row.line()); }
    }
};

} // namespace hanoi::detail::reply
