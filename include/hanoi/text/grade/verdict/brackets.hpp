#pragma once

#include <hanoi/text/grade/verdict/reader_state.hpp>

// The rows of lists that brackets hold together, such as `moves = [...]`.

namespace hanoi::detail::reply {

/// Refuses an element that is no move, such as `[2, 2, null]` or `null`, if it stands beside one
/// that is. Gives the end of its text, or null if this is no such element.
inline const char* take_bad_element(reader_state& state, cursor row) {
    using namespace syntax;
    const std::size_t start = row.at;
    const bool is_amid = !state.parts.is_paused() && state.last.bracket != 0;
    const bool is_alike = is_amid && row.here().text[0] == state.last.bracket;
    bool is_bad = false;
    if (row.read(object)) {
        const auto has = [&](column key) {
            return row.picked[static_cast<std::size_t>(key)] != nullptr;
        };
        is_bad = has(column::from) || (is_alike ? has(column::to) || has(column::disk)
                                                : has(column::to) && has(column::disk));
    } else if (row.read(all<open, many<in_brackets, line_end>>)) {
        const prose cells{row.tokens, start + 1, row.at};
        const bool is_closed = row.read(close);
        // A lone "[1]" is a picture of a disk, unless it stands where an element would.
        const bool is_element = row.here().text == "," || state.parts.is_named() ||
                                (start > 0 ? (*row.tokens)[start - 1].text == ","
                                           : row.sees(all<many<line_end>, tuple>));
        const bool is_remark =
            cells.has(all<any<word, plural>, not_before<any<separator, close, line_end, colon>>>) ||
            (!cells.has(separator) && (cells.has(any<word, disk>) || !is_element));
        const bool is_first = is_closed && cells.has(short_peg) && row.sees(all<gap, tuple>);
        // A bracket that never closes is a bad element if another element follows it, or if the
        // list is a solution without it. Otherwise the list was merely cut short.
        const bool counts =
            is_closed ||
            (cells.has(value) && (row.sees(any<tuple, object>) || state.lists.best().solved()));
        is_bad = (is_alike || is_first) && counts && !is_remark && !cells.has(ellipsis);
    } else {
        is_bad = is_amid && row.read(all<any<word, value, other>, before<separator>>) &&
                 (state.parts.is_named() ? state.parts.depth() == 1
                                         : start > 0 && row.sees(all<gap, tuple>));
    }
    if (!is_bad) { return nullptr; }
    state.refuse(unread({row.tokens, start, row.at},
                        "not a move; expected [from, to] or [disk, from, to], or those as keys"));
    return state.end_of(row.at);
}

/// Counts a bracket, and says whether it ends a named list. If moves follow, as after a stray
/// bracket or in "[...] + [...]", the list goes on.
inline bool closes_named_list(reader_state& state, cursor row) {
    using namespace syntax;
    blocks& parts = state.parts;
    parts.last_line = row.tokens->line(row.at);
    parts.nest(int{row.here().is(open)} - int{row.here().is(close)});
    if (!parts.is_named() || parts.depth() > 0 || !row.read(close)) { return false; }
    const bool goes_on = row.read(all<any<separator, dash>, maybe<comment, many<in_row>>,
                                      maybe<line_end>, before<any<tuple, all<open, tuple>>>>);
    if (goes_on) {
        state.lists.doubt(unread(
            {row.tokens, row.at, row.tokens->row_end(row.at)},
            "a move after the bracket that closes the list; expected all moves in one list"));
        parts.nest(row.sees(tuple) ? 1 : 0);
    } else {
        state.end_named_list({});
    }
    return !goes_on;
}

/// Takes words within `moves = [...]`. A new paragraph ends the list, and so does an ellipsis
/// unless the moves so far are a solution: any that follow must then count.
inline void take_words_in_named_list(reader_state& state, const prose& row) {
    blocks& parts = state.parts;
    const std::uint64_t line = row.line();
    const bool ends = parts.is_paused() || line > std::exchange(parts.last_line, line) + 1;
    if (row.leaves_moves_out()) { parts.cut_short(line); }
    if (ends || (row.leaves_moves_out() && !state.lists.best().solved())) {
        state.end_named_list(line);
    }
    state.after = line_part::moves;
}

} // namespace hanoi::detail::reply
