#pragma once

#include <hanoi/text/detail/input/text_between.hpp>
#include <hanoi/text/grade/rows/row_pattern.hpp>
#include <hanoi/text/grade/verdict/reader_state.hpp>

namespace hanoi::detail::reply {

/// Gives each field of a match its meaning, and says whether they make a move. Mere words do not,
/// as in "put it on hold". If only some are known, the match is near and the list unreadable.
inline bool understand(reader_state& state, written_move& found) {
    const vocabulary& words = state.tokens->words;
    int pegs = 0;
    for (const column field : {column::disk, column::from, column::to}) {
        token& value = found[field];
        if (value.is(kind::end)) { continue; }
        value = value.text.find_first_not_of("0123456789") == std::string_view::npos
                    ? lexer::number_in(value.text)
                    : words.meaning_of(value.text);
        value.start = value.text.data();
        if (field == column::disk) { value = words.as_disk(value); }
        const bool is_no_peg =
            value.value < 0 || (!value.looks_like_peg() && value.value >= words.pegs);
        if (value.is(kind::letter) && is_no_peg && field != column::disk) {
            value.what = kind::word;
        }
        pegs += value.is_value() && value.text != "a" ? 1 : 0; // that may be the article
    }
    const column moved = found[column::from].is(kind::end) ? column::disk : column::from;
    if (found.has(moved) && found.has(column::to)) { return true; }
    // "{from}{to}" nearly matches every short word, such as "an".
    const bool is_word =
        std::all_of(found.text.begin(), found.text.end(), is_letter) && found.text.back() >= 'a';
    if (pegs > 0 && !is_word) {
        state.refuse({fault_code::unknown_names, found.line, found.text, unknown_names});
    }
    return false;
}

/// Takes a match of the user's template, or the text up to one. It stops early at what may be a
/// tag, and well within the window, so that a match is seen whole.
inline const char* take_matches(reader_state& state, const row_pattern& pattern) {
    std::string_view rest = text_between(state.text->window_start(), state.text->window_end());
    state.after = line_part::prose;
    do {
        std::optional<written_move> found = pattern.match(rest, state.tokens->words);
        if (found) { found->line = state.text->line_of(rest); }
        if (found && understand(state, *found)) {
            if (rest.data() > state.text->window_start()) { break; }
            state.resume(found->line);
            state.play(*found);
            return rest.data() + found->text.size();
        }
        const std::size_t word = row_pattern::length_while(rest, row_pattern::is_in_word);
        if (word > 0 && !state.noted.other_text_line) {
            state.noted.other_text_line = state.text->line_of(rest);
        }
        rest.remove_prefix((std::max)(word, decode(rest).bytes));
    } while (!rest.empty() && rest[0] != '<' && rest[0] != '\n' &&
             rest.data() - state.text->window_start() < lexer::max_token_bytes);
    return rest.data();
}

} // namespace hanoi::detail::reply
