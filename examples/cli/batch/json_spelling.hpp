#pragma once

#include <hanoi/text/spelling.hpp>

#include <boost/nowide/utf/utf.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

// `batch` copies a record's values into its output as they are written, so they must be JSON to the
// letter. The strict mode of json-c lets a few other spellings pass, such as `1.`, `00` and a key
// in single quotes.

namespace app::cli {

[[noreturn]] inline void refuse_json(std::string_view text, std::size_t place, const char* cause) {
    throw std::runtime_error{
        fmt::format("not JSON at byte {} of {}: {}; expected one object a line",
                    std::min(place, text.size()) + 1, hanoi::text::quote(text), cause)};
}

/// The place after the string that begins at `start`.
inline std::size_t end_of_json_string(std::string_view text, std::size_t start) {
    namespace utf = boost::nowide::utf;
    bool is_escaped = false;
    for (const char* next = &text[start] + 1; next != text.data() + text.size();) {
        const auto place = static_cast<std::size_t>(next - text.data());
        const auto character = utf::utf_traits<char>::decode(next, text.data() + text.size());
        if (!utf::is_valid_codepoint(character)) { refuse_json(text, place, "invalid UTF-8"); }
        if (character < ' ') { refuse_json(text, place, "a control character in a string"); }
        if (character == '"' && !is_escaped) { return place + 1; }
        is_escaped = character == '\\' && !is_escaped;
    }
    return text.size();
}

/// Whether the string that this text follows is a key.
inline bool is_key(std::string_view after) {
    const std::size_t next = after.find_first_not_of(" \t\r\n");
    return next < after.size() && after[next] == ':';
}

/// The text, if its strings and numbers are spelled as JSON's are. Two things that json-c cannot
/// hold get a stand-in of the same length, which `batch` never copies. From 0.17 on it refuses an
/// integer past 64 bits, so "e2" replaces the last two digits of a long one. And it would cut a key
/// at U+0000, which therefore becomes U+0001.
inline std::string spelled_for_json_c(std::string_view text) {
    constexpr std::string_view digits = "0123456789";
    constexpr std::size_t digits_that_fit = 18;
    std::string spelled{text};
    for (std::size_t start = 0, end = 0; start < text.size(); start = std::max(end, start + 1)) {
        const char first = text[start];
        if (first == '\0') { refuse_json(text, start, "a NUL byte"); }
        if (first == '\'') { refuse_json(text, start, "a single quote"); }
        if (first == '"') { end = end_of_json_string(text, start); }
        if (first == '"' && is_key(text.substr(end))) {
            const std::string_view key = text.substr(0, end);
            for (std::size_t at = start; (at = key.find("\\u0000", at + 1)) < end;) {
                spelled[at + 5] = '1';
            }
        }
        if (first != '.' && (first < '0' || first > '9')) { continue; }

        end = std::min(text.find_first_not_of("0123456789.eE+-", start), text.size());
        const std::string_view number = text.substr(start, end - start);
        const std::size_t whole = std::min(number.find_first_not_of(digits), number.size());
        const bool lacks_fraction = number.substr(whole).starts_with('.') &&
                                    number.find_first_of(digits, whole) != whole + 1;
        if (whole == 0 || (first == '0' && whole > 1) || lacks_fraction) {
            refuse_json(text, start, "a misspelled number");
        }
        if (whole == number.size() && whole > digits_that_fit) {
            spelled.replace(end - 2, 2, "e2");
        }
    }
    return spelled;
}

} // namespace app::cli
