#pragma once

#include <hanoi/detail/field.hpp>
#include <hanoi/text/detail/reply/cells.hpp>
#include <hanoi/text/detail/reply/list_syntax.hpp>
#include <hanoi/text/detail/reply/move_matcher.hpp>
#include <hanoi/text/detail/reply/token.hpp>
#include <hanoi/text/detail/reply/token_window.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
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
        while (ahead < length && tokens[ahead].kind != token_kind::close) { ++ahead; }
        if (ahead < length) { ++ahead; }
    }
    return tokens[ahead].is_from_word() && move_matcher{tokens, ahead}.match();
}

/// "ABC" or "1.0,0.0,2.0", but not a date or "2^3 - 1 = 7".
inline bool has_no_real_word(token_window& tokens) {
    bool list_like = false;
    for (std::size_t ahead = tokens.line_length(); ahead-- > 0;) {
        const token& next = tokens[ahead];
        const bool word = next.kind == token_kind::word;
        if (word && !std::all_of(next.text.begin(), next.text.end(),
                                 [&](char letter) { return tokens.names_peg(letter); })) {
            return false;
        }
        if (next.text == "^") { return false; }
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

/// "Move disk 1 form A to C" or "8. Disk 1 (C -> A)": it begins as a move does, and ends in a peg.
inline bool is_damaged_sentence(token_window& tokens) {
    std::size_t first = 0;
    while (tokens[first].kind == token_kind::number || tokens[first].is_word({"step"}) ||
           is_filler(tokens[first])) {
        ++first;
    }
    const bool verb = tokens[first].is_word({"move"}) && tokens[first + 1].kind == token_kind::word;
    const std::size_t disk = first + (verb ? 2 : 1);
    if ((!verb && !tokens[first].is_disk_word()) || tokens[disk].kind != token_kind::number ||
        tokens[disk + 1].is_word({"disks", "discs", "rings"})) {
        return false;
    }
    std::size_t last = tokens.line_length() - 1;
    while (last > disk && is_filler(tokens[last])) { --last; }
    const token& before = tokens[last - 1];
    return tokens[last].is_value() &&
           (before.is_link() || before.is_from_word() || before.is_peg_word());
}

/// What a title ends in. "Output: AC" ends in a first move, but "Hanoi: A to C" may name the
/// puzzle.
enum class ending : std::uint8_t { words, first_move, title_or_move };

/// A move at `ahead` is more than words if it ends the line, and the next line's is written alike.
inline ending ending_of_title(token_window& tokens, std::size_t ahead) {
    const auto last = move_matcher{tokens, ahead}.match();
    if (!last || tokens[ahead].is_from_word()) { return ending::words; }
    const bool lists_pegs = last->shape == bare_numbers::triple &&
                            last->disk == last->from.value - 1 &&
                            last->to.value == last->from.value + 1; // "Pegs: 0, 1, 2"
    if (lists_pegs) { return ending::words; }
    const token_kind after = tokens[last->end].kind;
    const std::size_t below =
        last->end + (after == token_kind::separator || after == token_kind::stop ? 2 : 1);
    if (tokens[below - 1].kind != token_kind::line_end) { return ending::words; }
    const auto next = move_matcher{tokens, below}.match();
    if (!next || next->end - below != last->end - ahead) { return ending::words; }

    bool linked = false;
    for (std::size_t offset = 0; ahead + offset < last->end; ++offset) {
        const token& piece = tokens[ahead + offset];
        if (piece.kind != tokens[below + offset].kind) { return ending::words; }
        linked = linked || piece.is_link();
    }
    if (!linked || last->disk) { return ending::first_move; }
    // No move can be made twice running, so then the title names the puzzle.
    const bool repeated = last->from.value == next->from.value && last->to.value == next->to.value;
    return repeated ? ending::words : ending::title_or_move;
}

} // namespace hanoi::detail
