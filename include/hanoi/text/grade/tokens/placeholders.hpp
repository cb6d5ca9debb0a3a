#pragma once

#include <hanoi/text/detail/input/string_decoder.hpp>
#include <hanoi/text/grade/tokens/token.hpp>

namespace hanoi::detail::reply {

/// Makes a word of each "%c" or "{a}" in a program's string, so that it passes for no peg.
class placeholders {
public:
    /// Takes each token in turn, with the text that starts with it.
    token mend(const token& found, std::string_view text) {
        const char before = std::exchange(last_, text[0]);
        std::size_t length = 0;
        switch (text[0]) {
        case '"':
        case '\'':
        case '`':
        case string_start: has_quote_ = true; return found;
        case escaped_line_end: // the "\n" of printf must not start a row with the arguments
            return has_one_ && text.substr(1).starts_with(string_end)
                       ? token{found.text, kind::noise}
                       : found;
        case '%': length = text.size() > 1 && is_in_name(text[1]) && text[1] >= 'a' ? 2 : 0; break;
        case '{': // LaTeX has values in braces: "\text{A}", "d_{1}"
            length = has_quote_ && before != '\\' && before != '_' && before != '^'
                         ? braced_name(text)
                         : 0;
            break;
        default: return found;
        }
        has_one_ = has_one_ || length > 0;
        return length > 0 ? token{text.substr(0, length), kind::word} : found;
    }

private:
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
    bool has_one_ = false;
};

} // namespace hanoi::detail::reply
