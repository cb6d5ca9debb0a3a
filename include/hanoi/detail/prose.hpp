#pragma once

#include <hanoi/detail/cells.hpp>
#include <hanoi/detail/field.hpp>
#include <hanoi/detail/list_syntax.hpp>
#include <hanoi/detail/move_matcher.hpp>
#include <hanoi/detail/token.hpp>
#include <hanoi/detail/token_window.hpp>

#include <algorithm>
#include <cstddef>
#include <vector>

// Tells a title or a remark, which may be passed over, from text that would hide a move.
// Each function looks at the rest of the line in the window.

namespace hanoi::detail {

inline bool holds_move(token_window& tokens) {
    for (std::size_t ahead = tokens.line_length(); ahead-- > 0;) {
        if (move_matcher{tokens, ahead}.match()) { return true; }
    }
    return false;
}

/// How many moves, up to two, follow one another.
inline int moves_in_a_row(token_window& tokens, std::size_t ahead) {
    int moves = 0;
    while (moves < 2) {
        if (const auto written = move_matcher{tokens, ahead}.match()) {
            ahead = written->end;
            ++moves;
        } else if (is_filler(tokens[ahead])) {
            ++ahead;
        } else {
            break;
        }
    }
    return moves;
}

/// "disk 1: AC", "disk from A to C", "disk one from A to C" or "disk 1 (red) from A to C".
inline bool names_disk_and_pegs(token_window& tokens) {
    if (!tokens[0].is_disk_word()) { return false; }
    const bool numbered = tokens[1].kind == token_kind::number;
    if (numbered && move_matcher{tokens}.match()) { return true; }

    std::size_t ahead = numbered || tokens[1].is_word({"one"}) ? 2 : 1;
    if (tokens[ahead].kind == token_kind::open) {
        const std::size_t length = tokens.line_length();
        while (ahead < length && tokens[ahead++].kind != token_kind::close) {}
    }
    return tokens[ahead].is_from_word() && move_matcher{tokens, ahead}.match();
}

/// "ABC" or "1.0,0.0,2.0", but not a date.
inline bool has_no_real_word(token_window& tokens) {
    bool list_like = false;
    for (std::size_t ahead = tokens.line_length(); ahead-- > 0;) {
        const token& next = tokens[ahead];
        const bool word = next.kind == token_kind::word;
        if (word && !std::all_of(next.text.begin(), next.text.end(), names_peg)) { return false; }
        list_like = list_like || word || next.kind == token_kind::separator ||
                    (next.after_blank && ahead > 0 && next.kind == token_kind::number);
    }
    return list_like;
}

/// "n/a,0,2" or "[1, x, 2]", but not a sentence that ends in "pegs A, B, C".
inline bool is_damaged_triple(token_window& tokens) {
    if (!tokens.line_has(token_kind::separator)) { return false; }
    const std::vector<cell> row = cells_of_line(tokens);
    if (row.size() != 3 || std::count_if(row.begin(), row.end(), value_of) < 2) { return false; }
    const bool sentence = tokens[1].kind != token_kind::separator && !row[0].empty() &&
                          row[0].back()->is_value() && !row[1].empty() && row[1][0]->after_blank;
    return !sentence;
}

} // namespace hanoi::detail
