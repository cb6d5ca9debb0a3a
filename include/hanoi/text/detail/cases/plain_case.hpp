#pragma once

#include <hanoi/detail/field.hpp>
#include <hanoi/detail/ranking.hpp>
#include <hanoi/text/detail/cases/matched_case.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace hanoi::detail {

/// A place in a case. It stops short of the text's end, so that a whole move is always in sight.
struct plain_cursor {
    static constexpr std::size_t longest_step = std::string_view{"A -> B\r\n"}.size();

    std::string_view text;
    std::size_t at = 0;
    std::uint64_t lines = 0;

    /// Whether separators lead to another field, or without `past_lines` to the end of the line.
    bool skip_gap(bool past_lines) {
        const std::size_t start = at;
        for (; at + longest_step < text.size(); ++at) {
            const char byte = text[at];
            if (byte == '\n' || byte == '\r') {
                if (!past_lines) { return true; }
                lines += byte == '\n' || text[at + 1] != '\n' ? 1U : 0U;
            } else if (byte != '\t' && !separates_fields(static_cast<unsigned char>(byte))) {
                return past_lines && at > start;
            }
        }
        return false;
    }

    /// Its pegs may not exist.
    move take_move() {
        const peg from = peg_named(text[at++]);
        for (const std::string_view arrow : {"->", " -> "}) {
            if (text[at] == arrow[0] && text.substr(at).starts_with(arrow)) {
                at += arrow.size();
                break;
            }
        }
        return {from, peg_named(text[at++])};
    }
};

/// A case in ASCII with no comment: in small letters too, with arrows, and with any separators.
inline std::optional<matched_case> match_plain_case(std::string_view text) {
    plain_cursor cursor{text};
    if (!cursor.skip_gap(true)) { return std::nullopt; }
    const matched_disks number{&text[cursor.at]};
    cursor.at += number.bytes;
    ranking moves;
    unsigned seen = 0;
    while (moves.size() < 6) {
        if (!cursor.skip_gap(true)) { return std::nullopt; }
        const move next = cursor.take_move();
        if (next.from > peg::c || next.to > peg::c || next.from == next.to) { return std::nullopt; }
        seen |= 1U << place_of(next);
        moves.push(place_of(next));
    }
    if (!number.fits || seen != 0b111111 || !cursor.skip_gap(false)) { return std::nullopt; }
    return matched_case{static_cast<int>(number.disks), moves.rank(), cursor.at, cursor.lines};
}

} // namespace hanoi::detail
