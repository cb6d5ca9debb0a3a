#pragma once

#include <hanoi/text/detail/input/string_decoder.hpp>
#include <hanoi/text/grade/tokens/token.hpp>

namespace hanoi::detail::reply {

/// Makes a word of each "%c" or "{a}" in a program's string, so that it passes for no peg.
class placeholders {
public:
    /// Takes each token in turn, with the text that starts with it.
    void mend(token& found, std::string_view text) {
        const char before = std::exchange(last_, text[0]);
        switch (text[0]) {
        case '"':
        case '\'':
        case '`':
        case string_start: has_quote_ = true; break;
        case escaped_line_end: // the "\n" of printf must not start a row with the arguments
            if (has_placeholder_ && text.substr(1).starts_with(string_end)) {
                found.what = kind::noise;
            }
            break;
        case '%':
            if (text.size() > 1 && text[1] >= 'a' && text[1] <= 'z') {
                make_word(found, text.substr(0, 2));
            }
            break;
        case '{': // LaTeX has values in braces: "\text{A}", "d_{1}"
            if (has_quote_ && before != '\\' && before != '_' && before != '^') {
                make_word(found, text.substr(0, braced_name(text)));
            }
            break;
        default: break;
        }
    }

private:
    void make_word(token& found, std::string_view placeholder) {
        if (placeholder.empty()) { return; }
        found = {placeholder, kind::word};
        has_placeholder_ = true;
    }

    static bool is_in_name(char byte) {
        const auto code = static_cast<unsigned char>(byte);
        return is_letter(code) || is_digit(code) || byte == '_';
    }

    /// The length of the "{name}" that a text starts with, or 0.
    static std::size_t braced_name(std::string_view text) {
        constexpr std::size_t longest = 64;
        const std::size_t close = text.substr(0, longest).find('}');
        const std::string_view name = text.substr(1, close - 1);
        return close < longest && std::all_of(name.begin(), name.end(), is_in_name) ? close + 1 : 0;
    }

    char last_ = 0; // the first byte of the token before
    bool has_quote_ = false;
    bool has_placeholder_ = false;
};

} // namespace hanoi::detail::reply
