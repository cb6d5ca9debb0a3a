#pragma once

#include <cstddef>
#include <string_view>

// UTF-8 for text in memory. Literals are read in constant expressions, where no library's decoder
// works. Files are decoded by Boost.Nowide, in text/detail/input/.

namespace hanoi::detail {

// Two values past the last character of Unicode.
inline constexpr char32_t end_of_text = 0x110000;
inline constexpr char32_t stray_byte = 0x110001; // one that is not UTF-8

struct decoded {
    char32_t character;
    std::size_t bytes;
};

/// The first character of a text that is not empty.
constexpr decoded decode(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80) { return {lead, 1}; }

    constexpr decoded stray{stray_byte, 1};
    const std::size_t length = 2 + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
    if (lead < 0xC2 || lead > 0xF4 || length > text.size()) { return stray; }

    char32_t character = lead & (0x7FU >> length);
    for (const char next : text.substr(1, length - 1)) {
        const auto byte = static_cast<unsigned char>(next);
        if ((byte & 0xC0U) != 0x80) { return stray; }
        character = (character << 6U) | (byte & 0x3FU);
    }
    const bool overlong = character < (length == 4 ? 0x10000U : 0x800U) && length > 2;
    const bool surrogate = character >= 0xD800 && character < 0xE000;
    return overlong || surrogate || character >= end_of_text ? stray : decoded{character, length};
}

/// Appends a character as UTF-8.
template <class Text>
constexpr void encode(char32_t character, Text& text) {
    if (character < 0x80) {
        text.push_back(static_cast<char>(character));
        return;
    }
    unsigned trailing = 1 + (character >= 0x800 ? 1U : 0U) + (character >= 0x10000 ? 1U : 0U);
    text.push_back(static_cast<char>((0x7F80U >> trailing) | (character >> (6 * trailing))));
    while (trailing-- > 0) {
        text.push_back(static_cast<char>(0x80U | ((character >> (6 * trailing)) & 0x3FU)));
    }
}

/// Turns every kind of line break into '\n' and every kind of blank into ' '.
/// A stray byte is a blank. So is a byte-order mark, which is then harmless in joined files too.
constexpr char32_t simplify(char32_t character) {
    switch (character) {
    case U'\r':
    case U'\u2028':
    case U'\u2029': return U'\n';
    case U'\t':
    case U'\v':
    case U'\f':
    case U'\u00A0':
    case U'\u202F':
    case U'\u205F':
    case U'\u2060':
    case U'\u3000':
    case U'\uFEFF':
    case stray_byte: return U' ';
    default: return character >= U'\u2000' && character <= U'\u200F' ? U' ' : character;
    }
}

/// Whether a terminal would act on the character, or reorder text for it, and not show it.
constexpr bool is_control(char32_t character) {
    return character < 0x20 || (character >= 0x7F && character < 0xA0) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

constexpr bool is_digit(char32_t character) {
    return character >= U'0' && character <= U'9';
}

constexpr bool is_letter(char32_t character) {
    return (character | 0x20U) >= U'a' && (character | 0x20U) <= U'z';
}

/// Reads a text in memory by `peek` and `advance`, as `text_input` reads a stream.
class text_cursor {
public:
    constexpr explicit text_cursor(std::string_view text) : rest_{text} {}

    [[nodiscard]] constexpr char32_t peek() const {
        return rest_.empty() ? end_of_text : simplify(decode(rest_).character);
    }
    constexpr void advance() { rest_.remove_prefix(decode(rest_).bytes); }

private:
    std::string_view rest_;
};

} // namespace hanoi::detail
