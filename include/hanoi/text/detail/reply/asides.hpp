#pragma once

#include <hanoi/text/detail/reply/reader_state.hpp>

#include <optional>

// Prose holds no moves: the rows that look like one, but only speak of it.

namespace hanoi::detail::reply {

/// A line that is all in bold is a heading.
inline bool is_bold(std::string_view line) {
    const std::size_t end = line.starts_with("**") ? line.find("**", 2) : std::string_view::npos;
    return end != std::string_view::npos &&
           line.find_first_not_of(": \n", end + 2) == std::string_view::npos;
}

/// Whether it is a title, such as "From A to C:", "A to C in 7 moves" or "0,1,2". It is not if it
/// continues a list of its form.
inline bool is_title(const reader_state& state, std::size_t at, const written_move& found) {
    using namespace syntax;
    const bool goes_on =
        !state.parts.is_paused() && found.style == state.last.style &&
        (found.has(column::disk) || (found.style != form::bare && !state.last.has(column::disk)));
    if (state.parts.is_named() || found.has(column::step) || goes_on) { return false; }
    return cursor{state.tokens, at}.sees(all_pegs) ||
           (found[column::disk].is(end) &&
            cursor{state.tokens, found.end}.sees(
                all<maybe<separator>,
                    any<colon, word, plural, all<not_before<two_letters>, pair>>>));
}

/// Whether it gives two names to one peg, as "left (source)" does.
inline bool is_legend(const written_move& found) {
    const auto& [step, disk, from, to] = found.values;
    return from.is(kind::name) && from.value == to.value && !same_word(from.text, to.text);
}

/// The next line with text, below a place.
inline prose line_below(lexer& tokens, std::size_t at) {
    cursor row{&tokens, at};
    row.read(all<many<syntax::in_row, kind::comment>, many<kind::line_end, kind::dash>>);
    return {&tokens, row.at, tokens.row_end(row.at)};
}

/// Whether it is a heading such as "From A to C" or "A to B (2 disks)", or one above moves that do
/// not count on from it.
inline bool heads_list(const reader_state& state, const written_move& found) {
    if (!state.is_heading) { return false; }
    const prose below = line_below(*state.tokens, found.end);
    const std::optional<written_move> next = move_on_sight(*state.tokens, below.begin);
    if (((*state.tokens)[0].is(kind::from) && !below.starts_with(kind::from)) ||
        prose{state.tokens, found.end, state.tokens->row_end(found.end)}.has(
            all<kind::open, kind::number, syntax::disks_word, kind::close>)) {
        return true;
    }
    return next && (found.has(column::step) ? !counts_on(found, *next) : next->has(column::step));
}

/// Whether a move only stands in a plan or a sentence. That is so if no list is under way, no move
/// like it follows, and either words follow it or it stands between two rows about several disks. A
/// move of the smallest disk may always begin a list.
inline bool is_lone_remark(reader_state& state, const written_move& found, bool follows_plan) {
    const token& disk = found[column::disk];
    const auto ends_in_words = [&](const written_move& one) {
        return (*state.tokens)[one.end].is(kind::word);
    };
    const bool is_sentence = ends_in_words(found);
    if ((!is_sentence && !follows_plan) || state.parts.is_named() || state.lists().is_under_way() ||
        disk.is(kind::end) || (disk.is_value() && disk.value < 2)) {
        return false;
    }
    prose below{state.tokens, 0, found.end};
    for (int lines = 0; lines < 4; ++lines) {
        below = line_below(*state.tokens, below.end);
        if (const auto next = move_on_sight(*state.tokens, below.begin)) {
            return is_sentence && !found.has(column::step) && !ends_in_words(*next) &&
                   below.line() > state.tokens->line(found.end - 1) + 1;
        }
        if (below.moves_several()) { return true; }
    }
    return is_sentence;
}

} // namespace hanoi::detail::reply
