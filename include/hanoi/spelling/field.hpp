#pragma once

#include <hanoi/detail/message.hpp>
#include <hanoi/detail/unicode.hpp>
#include <hanoi/move.hpp>

#include <cstddef>
#include <string_view>

namespace hanoi::detail {

// Strategies and cases are made of fields: `3`, `AB`, `a -> b`. Blanks, commas, semicolons and
// line breaks separate them, and `#` starts a comment. A cursor is anything with `peek` and
// `advance`.

inline constexpr std::size_t max_field_bytes = 256;

constexpr bool separates_fields(char32_t character) {
    return character == U' ' || character == U',' || character == U';';
}

constexpr bool ends_line(char32_t character) {
    return character == U'\n' || character == end_of_text;
}

/// Moves on to the next field or the end of the line, and gives the character there.
template <class Cursor>
constexpr char32_t seek_field_in_line(Cursor& cursor) {
    while (separates_fields(cursor.peek())) { cursor.advance(); }
    if (cursor.peek() == U'#') {
        while (!ends_line(cursor.peek())) { cursor.advance(); }
    }
    return cursor.peek();
}

/// Moves on to the next field; false at the end of the text.
template <class Cursor>
constexpr bool seek_field(Cursor& cursor) {
    while (seek_field_in_line(cursor) == U'\n') { cursor.advance(); }
    return cursor.peek() != end_of_text;
}

constexpr bool is_arrow(std::string_view text) {
    return text == "->" || text == "\xE2\x86\x92";
}

/// Reads one field, but stops once it is longer than `max_field_bytes`.
template <class Cursor>
constexpr message read_field(Cursor& cursor) {
    message field;
    while (field.view().size() <= max_field_bytes) {
        if (cursor.peek() == U' ' && !field.view().empty()) {
            // Blanks around an arrow belong to the move.
            while (cursor.peek() == U' ') { cursor.advance(); }
            const std::string_view after_peg = field.view().substr(1);
            const bool arrow_follows = cursor.peek() == U'-' || cursor.peek() == U'\u2192';
            const bool after_letter = is_letter(decode(field.view()).character);
            if (!after_letter || !(after_peg.empty() ? arrow_follows : is_arrow(after_peg))) {
                break;
            }
        }
        const char32_t next = cursor.peek();
        if (separates_fields(next) || ends_line(next) || next == U'#') { break; }
        encode(next, field);
        cursor.advance();
    }
    return field;
}

/// Whether a field is two letters, with or without an arrow between them.
constexpr bool has_shape_of_move(std::string_view field) {
    const auto letter = [](char byte) { return is_letter(static_cast<unsigned char>(byte)); };
    return field.size() >= 2 && letter(field.front()) && letter(field.back()) &&
           (field.size() == 2 || is_arrow(field.substr(1, field.size() - 2)));
}

inline constexpr std::string_view expected_of_move = "; expected two pegs, such as AB or A->B";

constexpr bool names_peg(char letter, int pegs) {
    return is_among(peg_named(letter), pegs);
}

/// For a field that has the shape of a move. Its pegs may not exist.
constexpr move move_named(std::string_view field) {
    return {peg_named(field.front()), peg_named(field.back())};
}

} // namespace hanoi::detail
