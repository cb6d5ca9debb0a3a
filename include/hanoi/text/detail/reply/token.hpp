#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace hanoi::detail {

enum class token_kind : std::uint8_t {
    word,
    number,    // whole, perhaps negative
    arrow,     // ->  =>  →
    dash,      // also a bullet
    open,      // [ ( {
    close,     // ] ) }
    separator, // , ; |
    stop,      // . !
    colon,
    equals,
    ellipsis,
    hash,        // a column's name in a header, and elsewhere the start of a comment
    thought_end, // </think> with no <think> before it
    other,
    line_end,
    end,
};

/// A piece of a move list.
struct token {
    token_kind kind = token_kind::end;
    std::string text;
    std::uint64_t line = 0;
    bool after_blank = false;
    bool continues_name = false; // the second word of "valid_moves" or "validMoves"

    [[nodiscard]] bool ends_line() const {
        return kind == token_kind::line_end || kind == token_kind::end;
    }

    /// Whether it is one of these lower-case words, in any case.
    [[nodiscard]] bool is_word(std::initializer_list<std::string_view> words) const {
        const auto same_letter = [](char lower, char any) { return lower == (any | 0x20); };
        return kind == token_kind::word &&
               std::any_of(words.begin(), words.end(), [&](std::string_view word) {
                   return std::equal(word.begin(), word.end(), text.begin(), text.end(),
                                     same_letter);
               });
    }

    [[nodiscard]] bool is_letter() const { return kind == token_kind::word && text.size() == 1; }

    /// Whether it could name a peg, if only one that does not exist.
    [[nodiscard]] bool is_value() const { return kind == token_kind::number || is_letter(); }

    [[nodiscard]] bool is_connective() const {
        return is_word({"and", "then", "first", "next", "finally"});
    }
    [[nodiscard]] bool is_disk_word() const { return is_word({"disk", "disc", "ring"}); }
    [[nodiscard]] bool is_from_word() const { return is_word({"from", "source", "src", "origin"}); }

    [[nodiscard]] bool is_to_word() const {
        return is_word({"to", "onto", "target", "destination", "dest", "dst", "rightarrow"});
    }

    /// What leads to the target peg: an arrow or "to".
    [[nodiscard]] bool is_link() const { return kind == token_kind::arrow || is_to_word(); }

    [[nodiscard]] bool is_peg_word() const {
        return is_word({"peg", "rod", "pole", "post", "tower", "stack", "pillar", "needle"});
    }

    /// The second word of a column's or a key's name, as in "from_peg" or "disk_id".
    [[nodiscard]] bool is_name_suffix() const { return is_peg_word() || is_word({"id", "number"}); }

    /// A number's value. A vast one stays vast: no peg, disk or count is that large.
    [[nodiscard]] std::int64_t value() const {
        constexpr std::int64_t vast = 100'000'000'000'000'000;
        std::int64_t magnitude = 0;
        for (const char digit : std::string_view{text}.substr(text.front() == '-' ? 1 : 0)) {
            magnitude = (std::min)(vast, (magnitude * 10) + (digit - '0'));
        }
        return text.front() == '-' ? -magnitude : magnitude;
    }
};

} // namespace hanoi::detail
