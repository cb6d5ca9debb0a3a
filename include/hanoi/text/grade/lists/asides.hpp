#pragma once

#include <hanoi/text/grade/lists/context.hpp>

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
inline bool is_title(const context& around, std::size_t at, const written_move& found) {
    using namespace syntax;
    const bool goes_on =
        !around.parts.is_paused() && found.style == around.last.style &&
        (found.has(column::disk) || (found.style != form::bare && !around.last.has(column::disk)));
    if (around.parts.is_named() || found.has(column::step) || goes_on) { return false; }
    return cursor{around.tokens, at}.sees(all_pegs) ||
           (found[column::disk].is(end) &&
            cursor{around.tokens, found.end}.sees(
                all<maybe<separator>,
                    any<colon, word, plural, all<not_before<two_letters>, pair>>>));
}

/// Whether the text after a move has a peg or a number that may be a part of that move. In a remark
/// it is not. Text is a remark if it has two words, or one word and a sign in front. After a move
/// whose form shows where it ends, as that of "A -> C" does and that of "A C" does not, the sign
/// will do.
inline bool has_spare_values(const prose& rest, const written_move& before) {
    const bool has_sign = rest.begin > 0;
    const bool shows_end = before.style != form::bare && before.style != form::shaped;
    const int words = rest.count(syntax::a_word);
    const bool is_remark = words > 1 || (has_sign && (words > 0 || shows_end));
    return !is_remark && rest.has(syntax::clear_value);
}

/// Whether it gives two names to one peg, as "left (source)" does.
inline bool is_legend(const written_move& found) {
    const auto& [step, disk, from, to] = found.values;
    return from.is(kind::name) && from.value == to.value && !same_word(from.text, to.text);
}

} // namespace hanoi::detail::reply
