#pragma once

#include <hanoi/text/spelling.hpp>

#include <boost/nowide/utf/utf.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

// `batch` copies a record's values into its output as they are written, so they must be JSON to the
// letter. The strict mode of json-c cannot promise that. It lets `1.` and `00` pass, and later
// releases refuse what Python writes: 0.17 an integer past 64 bits, and 0.18 all that is not ASCII.
// So the spelling is checked here, and json-c does the parsing.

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

inline bool is_json_number(std::string_view word) {
    const auto skip_one_of = [&](std::string_view signs) {
        const bool is_there = word.find_first_of(signs) == 0;
        word.remove_prefix(is_there ? 1 : 0);
        return is_there;
    };
    const auto skip_digits = [&] {
        const std::size_t before = word.size();
        while (skip_one_of("0123456789")) {}
        return word.size() < before;
    };
    skip_one_of("-");
    if (!skip_one_of("0") && !skip_digits()) { return false; }
    if (skip_one_of(".") && !skip_digits()) { return false; }
    if (!skip_one_of("eE")) { return word.empty(); }
    skip_one_of("+-");
    return skip_digits() && word.empty();
}

inline bool is_json_word(std::string_view word) {
    constexpr std::array names{"true", "false", "null", "NaN", "Infinity", "-Infinity"};
    return is_json_number(word) || std::find(names.begin(), names.end(), word) != names.end();
}

/// The text, if its strings, words and commas are spelled as JSON's are. json-c would cut a key at
/// U+0000 and so mistake it for another, so in a key that character becomes U+0001.
inline std::string spelled_for_json_c(std::string_view text) {
    constexpr std::string_view signs = "[]{}:, \t\r\n";
    const auto sign_after = [&](std::size_t place) {
        return text.substr(std::min(text.find_first_not_of(" \t\r\n", place), text.size()), 1);
    };
    std::string spelled{text};
    for (std::size_t start = 0, end = 1; start < text.size(); start = end++) {
        if (text[start] == '"') {
            end = end_of_json_string(text, start);
            const std::string_view key = text.substr(0, sign_after(end) == ":" ? end : 0);
            for (std::size_t at = start; (at = key.find("\\u0000", at + 1)) < end;) {
                spelled[at + 5] = '1';
            }
        } else if (text[start] == ',' && sign_after(end).find_first_of("]}") == 0) {
            refuse_json(text, start, "a comma with nothing after it");
        } else if (signs.find(text[start]) == std::string_view::npos) {
            end = std::min(text.find_first_of(signs, start), text.size());
            if (!is_json_word(text.substr(start, end - start))) {
                refuse_json(text, start, text[start] == '\0' ? "a NUL byte" : "no such value");
            }
        }
    }
    return spelled;
}

} // namespace app::cli
