#pragma once

#include <cstddef>
#include <string_view>

namespace hanoi::detail {

inline constexpr char32_t end_of_text = 0x110000;
inline constexpr char32_t replacement_character = 0xFFFD;

struct decoded {
    char32_t character;
    std::size_t bytes;
};

/// How many bytes the UTF-8 sequence that starts with `lead` should have.
constexpr std::size_t sequence_length(char lead) {
    const auto byte = static_cast<unsigned char>(lead);
    if (byte < 0xC2 || byte > 0xF4) { return 1; }
    if (byte < 0xE0) { return 2; }
    return byte < 0xF0 ? 3 : 4;
}

/// A byte that is not UTF-8. Where Windows-1252 gives it a meaning in our notations, it has that.
constexpr char32_t stray_byte(unsigned char byte) {
    switch (byte) {
    case 0x85: return U'\u2026'; // ellipsis
    case 0x95: return U'\u2022'; // bullet
    case 0xA0: return U'\u00A0'; // no-break space
    default: return replacement_character;
    }
}

/// The first character of a text that is not empty.
constexpr decoded decode(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80) { return {lead, 1}; }

    const decoded stray{stray_byte(lead), 1};
    const std::size_t length = sequence_length(text.front());
    if (length == 1 || length > text.size()) { return stray; }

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
/// A byte-order mark is a blank, so it is also harmless where two files were joined.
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
    case U'\uFEFF': return U' ';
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
