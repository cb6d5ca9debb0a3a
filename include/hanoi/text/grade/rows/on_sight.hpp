#pragma once

#include <hanoi/text/grade/rows/written_move.hpp>

#include <optional>
#include <vector>

// The rows that are moves on sight, and those that are positions.

namespace hanoi::detail::reply {

/// What a key or a word in a header names.
inline column column_named(const token& name) {
    if (name.is(kind::disk) || name.spells("piece")) { return column::disk; }
    if (name.is(kind::from) || name.spells("source", "src", "start")) { return column::from; }
    const bool is_target =
        name.is(kind::to) || name.spells("to", "target", "destination", "dest", "dst", "end");
    return is_target ? column::to : column::none;
}

namespace syntax {

using enum kind;

inline bool row_end(const token& next) {
    return next.ends_row();
}
inline bool in_row(const token& next) {
    return !next.ends_row();
}
inline bool sign(const token& next) {
    return next.is_sign();
}
inline bool value(const token& next) {
    return next.is_value();
}
inline bool not_a_peg(const token& next) {
    return next.is(number) && !next.called_peg;
}
inline bool article(const token& next) {
    return next.spells("a");
}
inline bool moves_word(const token& next) {
    return next.spells("moves");
}
inline bool one_character(const token& next) {
    return next.text.size() == 1 && next.text != "+";
}
inline bool peg_name(const token& next) {
    return next.is(letter, name) || next.called_peg;
}
inline bool short_peg(const token& next) {
    return next.is(number, letter) || (next.is(name) && next.text.size() == 1);
}
inline bool any_name(const token& next) {
    return next.is(word, letter, name) && !next.called_peg && next.text != "a";
}
inline bool qualifier(const token& next) {
    return next.spells("second", "third", "size", "sized");
}
inline bool in_brackets(const token& next) {
    return !next.ends_row() && !next.is(open, close);
}

inline bool no_disk_yet(cursor& row) {
    return row.picked[static_cast<std::size_t>(column::disk)] == nullptr;
}

/// Reads a letter or a word that tells the size of a disk.
inline bool sized(cursor& row) {
    return row.tokens->words.as_disk(row.here()).is_value() && row.read(as<column::disk, any_name>);
}

/// Reads a separator, if it is the same as the one before the last value.
inline bool same_separator(cursor& row) {
    const token& last = (*row.tokens)[row.at - 2];
    return row.here().text == last.text && row.here().quoted == last.quoted && row.read(separator);
}

/// Reads a move such as "AC", or "AD" even on three pegs, but not "As", "at last" or "CS 101".
inline bool two_letters(cursor& row) {
    const vocabulary& words = row.tokens->words;
    if (!row.here().is(pair)) { return false; }
    const token one = words.meaning_of(row.here().text.substr(0, 1));
    const token other = words.meaning_of(row.here().text.substr(1));
    const bool exist = (std::max)(one.value, other.value) <
                       (one.looks_like_peg() && other.looks_like_peg() ? words.pegs : 3);
    const token& next = (*row.tokens)[row.at + 1];
    const bool is_word = !one.looks_like_peg() && next.is(pair) && next.text[0] <= 'Z'; // "be AC"
    const bool plausible = !is_word && one.looks_like_peg() == other.looks_like_peg() &&
                           (std::min)(one.value, other.value) < 3 &&
                           row.sees(all<pair, any<row_end, sign, pair, all<number, pair>>>);
    return (exist || plausible) && row.read(as<column::from, pair>);
}

/// `{"disk": 1, "from": "A", "to": "C"}`, with any other keys but those of a whole puzzle.
inline bool object(cursor& start) {
    cursor row = start;
    if (row.here().text != "{") { return false; }
    for (int depth = 1; depth > 0;) {
        const token& key = (*row.tokens)[++row.at];
        depth += key.quoted ? 0 : int{key.text == "{"} - int{key.text == "}"};
        const token& after = (*row.tokens)[row.at + 1];
        const bool holds_list =
            key.spells("moves", "steps", "solution") && (*row.tokens)[row.at + 2].is(open);
        const bool is_record =
            depth == 1 && key.spells("disks", "reply", "response", "prompt") && after.is(colon);
        if (key.is(end) || holds_list || is_record) { return false; }

        const column meant = key.is(step) ? column::step : column_named(key);
        const auto named = static_cast<std::size_t>(key.joined || depth > 1 ? column::none : meant);
        if (named < row.picked.size() && after.is(colon) && after.quoted == start.here().quoted) {
            // A key that comes twice stands for its own value, and so makes no move.
            row.picked[named] = row.picked[named] == nullptr ? &(*row.tokens)[row.at + 2] : &key;
        }
    }
    start = row;
    return start.read(close);
}

// clang-format off
// "1.", "(1)", "1 -", "step 1"; or a bare number, in a list that counts its steps so
inline constexpr rule step_number = as<column::step, number>;
inline constexpr rule label_end   = any<colon, stop, all<close, not_before<separator, any<open, line_end>>>, all<dash, not_before<any<number, all<disk, word>>>>>;
inline constexpr rule after_label = many<dash, separator, colon>;
inline constexpr rule bare_label  = all<step_number, maybe<label_end>, after_label>;
inline constexpr rule label       = any<all<step, maybe<colon>, bare_label>,
                                        all<maybe<open>, step_number, label_end, after_label>>;

// "disk 1:", or a number before "from" or letters; "disk A", "second largest disk", "small from", "A: left"
inline constexpr rule gloss       = all<open, not_before<value, any<arrow, to>>, in_brackets, many<in_brackets>, close>;
inline constexpr rule disk_number = as<column::disk, not_a_peg>;
inline constexpr rule disk_name   = any<all<as<column::disk, qualifier>, maybe<dash>, word>,
                                        all<as<column::disk, any_name>, maybe<maybe<dash>, qualifier>>>;
inline constexpr rule after_disk  = all<maybe<gloss>, maybe<any<colon, separator, moves_word>>>;
inline constexpr rule disk_first  = all<any<all<disk, maybe<any<colon, equals>>, disk_number>,
                                            all<disk_number, before<maybe<separator>, any<from, letter, pair>>>,
                                            all<any<all<disk, disk_name>, all<disk_name, maybe<gloss>, disk>, all<sized, before<from>>>,
                                                before<after_disk, maybe<from>, value, maybe<gloss>, any<arrow, to>>>,
                                            all<before<letter, colon, name, any<arrow, to>>, sized>,
                                            all<maybe<article>, maybe<gloss>, disk>>,
                                        after_disk>;
// after the pegs: "(disk 1)", "(small)", ", disk 1"; of "(disco 1)" it is unknown what it counts
inline constexpr rule disk_last   = all<no_disk_yet, any<
    all<open, any<all<disk, disk_number>, all<as<column::disk, word>, number>, all<before<word>, sized>>, close>,
    all<maybe<any<separator, colon, dash>>, disk, disk_number, before<row_end>>>>;

// "A -> C", "1-3", "from left to right", "from source A to C", "to C from A"; not "A -> 1 -> C"
inline constexpr rule lead_in = all<many<colon, equals>, maybe<name, before<any<letter, number>>>>;
inline constexpr rule source  = all<lead_in, as<column::from, value>>;
inline constexpr rule target  = all<lead_in, as<column::to, value>>;
inline constexpr rule linked  = any<all<maybe<from>, source, maybe<gloss>, any<arrow, all<maybe<separator>, to>>, target,
                                        not_before<arrow, value, any<row_end, separator, stop, close>>>,
                                    all<before<one_character, one_character>, source, dash, target>,
                                    all<to, target, from, source>>;

// "A C", "1,3", "1 0 2". Four or more between blanks are pairs, and so is "1 2 2. 1 3".
inline constexpr rule from_value = as<column::from, short_peg>;
inline constexpr rule to_value   = as<column::to, short_peg>;
inline constexpr rule bare       = any<
    all<disk_number, separator, from_value, same_separator, to_value, not_before<same_separator, number>>,
    all<disk_number, from_value, to_value, not_before<any<number, all<label_end, value, value>>>>,
    all<from_value, separator, to_value, not_before<same_separator, number>>,
    all<from_value, to_value, not_before<letter, row_end>>>;

// "[1, 0, 2]", "(A C)", on any number of lines
inline constexpr rule gap   = many<separator, line_end>;
inline constexpr rule pegs  = all<from_value, gap, to_value, gap, close>;
inline constexpr rule tuple = all<open, many<line_end>, any<all<disk_number, gap, pegs>, pegs>>;

// "A: 3 2", "peg 1 = [3, 2]"
inline constexpr rule numbers = many<number, separator>;
inline constexpr rule stack   = all<peg_name, any<colon, equals>,
                                    any<all<open, numbers, close>, all<numbers, before<any<row_end, all<maybe<other>, peg_name, colon>>>>>>;
// clang-format on

/// A line for each peg, with its letter and its disks.
inline bool stack_lines(cursor& start) {
    cursor row = start;
    for (int place = 0; place < row.tokens->words.pegs; ++place) {
        if ((place > 0 && !row.read(line_end)) || row.here().value != place ||
            !row.read(all<letter, many<number, separator, dash>, before<row_end>>)) {
            return false;
        }
    }
    start = row;
    return true;
}

/// Stacks, or "[3, 2], [], [1]": a list for each peg, and no disk twice. So many moves would name
/// some peg twice.
inline bool position(cursor& start) {
    cursor row = start;
    std::vector<std::int64_t> disks;
    for (int lists = 0; lists < row.tokens->words.pegs; ++lists) {
        std::size_t at = row.at;
        if (!row.read(all<open, numbers, close, maybe<separator>>)) {
            return start.read(any<stack, stack_lines>);
        }
        for (; at < row.at; ++at) {
            if ((*row.tokens)[at].is(number)) { disks.push_back((*row.tokens)[at].value); }
        }
    }
    std::sort(disks.begin(), disks.end());
    if (std::adjacent_find(disks.begin(), disks.end()) != disks.end()) { return false; }
    start = row;
    return true;
}

} // namespace syntax

/// The move at a place, if it needs no neighbours to be known.
inline std::optional<written_move> move_on_sight(lexer& tokens, std::size_t start,
                                                 bool bare_steps = false) {
    using namespace syntax;
    if (tokens[start].is(plural, separator, stop, other) ||
        (tokens[start].is(word) && tokens[start + 1].is(word) && !tokens[start + 2].is(disk))) {
        return std::nullopt; // most of prose
    }
    cursor row{&tokens, start};
    if (row.read(label) || (bare_steps && row.read(bare_label))) {
        row.read(all<not_before<any<tuple, object>>, open>);
    }
    const token& first = row.here();
    if (const bool has_keys = row.read(object); has_keys || row.read(tuple)) {
        auto found = move_of(row, start, has_keys ? form::named_columns : form::tuple);
        if (found) { found->bracket = first.text[0]; }
        return found;
    }
    row.read(disk_first);
    if (row.read(all<two_letters, maybe<disk_last>>)) { return move_of(row, start, form::letters); }
    if (row.read(all<linked, maybe<disk_last>>)) { return move_of(row, start, form::linked); }
    const bool unclosed = start > 0 && tokens[start - 1].is(open) && !tokens[start].quoted &&
                          cursor{&tokens, start}.sees(all<number, separator, value>);
    auto found = !unclosed && row.read(all<maybe<from>, bare>) ? move_of(row, start, form::bare)
                                                               : std::nullopt;
    if (!found) { return found; }
    const token& one = (*found)[column::from];
    const token& other = (*found)[column::to];
    if (one.is(letter) && (std::min)(one.value, other.value) >= tokens.words.pegs) { return {}; }
    // Only their closeness makes two bare values a move, so one with a word between, as in "1 and
    // 3", is in doubt.
    const std::string_view between = text_between(one.end(), std::to_address(other.text.begin()));
    found->is_understood =
        other.called_peg || std::none_of(between.begin(), between.end(), is_letter);
    return found;
}

} // namespace hanoi::detail::reply
