#pragma once

#include <hanoi/detail/message.hpp>
#include <hanoi/detail/unicode.hpp>
#include <hanoi/text/detail/input/byte_words.hpp>
#include <hanoi/text/detail/input/text_input.hpp>

#include <charconv>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace hanoi::detail {

// No input holds these control characters, so they can stand for what was decoded.
inline constexpr char string_start = '\x02';
inline constexpr char string_end = '\x03';
inline constexpr char escaped_line_end = '\v';

/// The start of a decoded text, with those marks as quotes and blanks again.
inline std::string as_written(std::string_view text) {
    std::string shown{text.substr(0, std::size_t{4} * (quoted::max_characters + 1))};
    for (char& byte : shown) {
        if (byte == string_start || byte == string_end) { byte = '"'; }
        if (byte >= '\t' && byte <= escaped_line_end) { byte = ' '; }
    }
    return shown;
}

/// Turns the input into UTF-8 with '\n' line ends, and decodes the quoted strings of JSON and CSV.
class string_decoder {
public:
    string_decoder(text::source bytes, std::string_view wanted)
        : input_{std::move(bytes), wanted} {}

    /// Appends up to `most` bytes that need no decoding, and then one character. False at the end.
    bool append_to(std::string& text, std::size_t most) {
        const std::string_view bytes = input_.buffered().substr(0, most);
        const std::string_view plain = bytes.substr(0, quote_ == 0 ? plain_length(bytes) : 0);
        text.append(plain);
        input_.skip(plain.size(), count_line_ends(plain));
        const char32_t next = take();
        if (next != end_of_text) { append_character(next, text); }
        return next != end_of_text;
    }

    void note_progress() { input_.note_progress(); }

private:
    char32_t take() {
        const char32_t next = input_.peek();
        const bool tab = next == U' ' && input_.buffered().starts_with('\t');
        input_.advance();
        return tab ? U'\t' : next;
    }

    void append_character(char32_t next, std::string& text) {
        const bool may_end_cut_string = is_string_cut_ && next == U'"';
        if ((next == quote_ || may_end_cut_string) && input_.peek() == next) {
            encode(take(), text); // as CSV writes a quote
        } else if (may_end_cut_string && ends_cell(input_.peek())) {
            is_string_cut_ = false;
            text += string_end;
        } else if (may_open_string(next, text)) {
            is_string_cut_ = false;
            quote_ = next;
            may_be_cell_ = next == U'"' && follows_any_of(",;\t\n", text);
            text += string_start;
        } else if (quote_ != 0 && (next == quote_ || next == U'\n')) {
            is_string_cut_ = next == U'\n' && quote_ == U'"';
            quote_ = 0;
            text += next == U'\n' ? '\n' : string_end;
        } else {
            const char32_t meant = quote_ != 0 && next == U'\\' ? unescape() : next;
            const bool is_full_width = meant >= U'\uFF01' && meant <= U'\uFF5E';
            encode(is_full_width ? meant - U'\uFF01' + U'!' : meant, text);
        }
    }

    static bool ends_cell(char32_t next) {
        return next == U',' || next == U';' || next == U' ' || next == U'\n' || next == end_of_text;
    }

    [[nodiscard]] bool may_open_string(char32_t sign, std::string_view text) {
        if (quote_ != 0 || (sign != U'"' && (sign != U'\'' || is_string_cut_))) { return false; }
        const bool starts_value = text.find_last_not_of(' ') == std::string_view::npos ||
                                  follows_any_of("[{(,;:\t\n", text);
        return starts_value && (sign == U'"' || is_apostrophe_closed());
    }

    /// An apostrophe may be part of a word, as in '90s. It is a quote if the next one on its line
    /// ends a value, or if the line is too long to tell.
    bool is_apostrophe_closed() {
        constexpr std::size_t reach = 4096;
        const std::string_view rest = input_.bytes_ahead(reach).substr(0, reach);
        for (std::size_t at = 0; at < rest.size(); ++at) {
            if (rest[at] == '\n' || rest[at] == '\r') { return false; }
            if (rest[at] == '\'' && (at == 0 || rest[at - 1] != '\\')) {
                const std::size_t next = rest.find_first_not_of(' ', at + 1);
                return next == std::string_view::npos ||
                       std::string_view{",;:)]}'\t\r\n"}.find(rest[next]) != std::string_view::npos;
            }
        }
        return rest.size() == reach;
    }

    static bool follows_any_of(std::string_view signs, std::string_view text) {
        const std::size_t last = text.find_last_not_of(' ');
        return last != std::string_view::npos && signs.find(text[last]) != std::string_view::npos;
    }

    /// In JSON, the first `\"` of a string opens a quotation, so text follows it. In CSV a
    /// backslash is plain, as in "C:\", and the quote after it ends the cell or is doubled.
    bool is_plain_backslash() {
        const std::string_view after = input_.bytes_ahead(2).substr(1, 1);
        may_be_cell_ = may_be_cell_ && (after.empty() || after.find_first_of("\",;\t\r\n") == 0);
        return may_be_cell_;
    }

    char32_t unescape() {
        const char32_t name = input_.peek();
        if (name == U'"' && is_plain_backslash()) { return U'\\'; }
        if (std::u32string_view{U"nrtu\"'\\"}.find(name) == std::u32string_view::npos) {
            return U'\\';
        }
        input_.advance();
        if (name == U'n') { return escaped_line_end; }
        if (name != U'u') { return is_letter(name) ? U' ' : name; }
        std::string digits;
        while (digits.size() < 4 && (is_digit(input_.peek()) || is_letter(input_.peek()))) {
            encode(take(), digits);
        }
        std::uint32_t code = 0;
        std::from_chars(digits.data(), digits.data() + digits.size(), code, 16);
        const bool shown = (code >= U' ' || code == 0x1B) && (code < 0xD800 || code > 0xDFFF);
        return shown ? simplify(code) : U' ';
    }

    text_input input_;
    char32_t quote_ = 0;         // the one that opened the string that is being read
    bool may_be_cell_ = false;   // whether that string may be a cell of CSV
    bool is_string_cut_ = false; // by a line end, though a cell of CSV goes on
};

} // namespace hanoi::detail
