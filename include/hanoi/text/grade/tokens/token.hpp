#pragma once

#include <hanoi/text/detail/input/text_between.hpp>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string_view>

namespace hanoi::detail::reply {

// clang-format off
enum class kind : std::uint8_t {
    end, line_end, fence, tag, comment,                       // these end a row
    number, letter, name,                                     // values: 3, A, "left"
    word, pair, plural, step, disk, from, to,                 // "oops", "AC", "disks", ...
    arrow, dash, open, close, separator, stop, colon, equals, // signs that may part two moves
    ellipsis, other,
    noise, peg,                                               // "the" and "peg" are left out
};
// clang-format on

/// Whether two texts are the same but for the case of their ASCII letters.
inline bool same_word(std::string_view left, std::string_view right) {
    return std::equal(
        left.begin(), left.end(), right.begin(), right.end(), [](char one, char other) {
            return one == other ||
                   ((one ^ other) == 0x20 && (one | 0x20) >= 'a' && (one | 0x20) <= 'z');
        });
}

struct token {
    std::string_view text{};
    kind what = kind::end;
    std::int64_t value = 0;      ///< a number's, or the index of a letter's or a name's peg
    const char* start = nullptr; ///< of the text, or of the words left out before it
    bool called_peg = false;     ///< as the 1 of "peg 1"
    bool joined = false;         ///< as the "moves" of "valid_moves"
    std::uint8_t tabs = 0;       ///< since the token before, up to 255
    bool quoted = false;

    [[nodiscard]] bool is(auto... kinds) const { return ((what == kinds) || ...); }
    [[nodiscard]] bool spells(const auto&... literals) const {
        return (
            (text.size() == sizeof literals - 1 && same_word(text, {&literals[0], text.size()})) ||
            ...);
    }
    /// Whether the words left out before it begin with this one.
    [[nodiscard]] bool follows(std::string_view left_out) const {
        return same_word(
            text_between(start, std::to_address(text.begin())).substr(0, left_out.size()),
            left_out);
    }
    [[nodiscard]] bool ends_row() const { return what <= kind::comment; }
    [[nodiscard]] bool is_value() const { return what >= kind::number && what <= kind::name; }
    [[nodiscard]] bool is_word() const { return what >= kind::word && what <= kind::to; }
    [[nodiscard]] bool is_sign() const { return what >= kind::arrow && what <= kind::equals; }
    [[nodiscard]] const char* end() const { return text.data() + text.size(); }

    /// "A" or "left". A small letter is as likely to be a word.
    [[nodiscard]] bool looks_like_peg() const {
        return is(kind::letter, kind::name) && (text.size() > 1 || text[0] <= 'Z');
    }
};

} // namespace hanoi::detail::reply
