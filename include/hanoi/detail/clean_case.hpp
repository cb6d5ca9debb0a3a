#pragma once

#include <hanoi/detail/ranking.hpp>
#include <hanoi/move.hpp>
#include <hanoi/table.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

// The fast path of `case_reader`: a case exactly as the judges write it. It reports no mistakes,
// and leaves anything unusual to the tolerant reader.

namespace hanoi::detail {

struct clean_case {
    int disks;
    strategy_rank rank;
    std::size_t bytes;
    std::uint64_t lines;
};

/// Two upper-case letters, less 'A', as one index: the first, then the second times 256.
inline constexpr auto place_by_letters = [] {
    std::array<std::uint8_t, 0x400> places{};
    places.fill(all_moves.size()); // no move, so the ranking cannot come out whole
    for (const move next : all_moves) {
        places[index_of(next.from) + (0x100 * index_of(next.to))] =
            static_cast<std::uint8_t>(place_of(next));
    }
    return places;
}();

/// Like the tolerant reader, it goes from the line break before a case up to the one after it.
inline std::optional<clean_case> match_clean_case(std::string_view text) {
    constexpr std::size_t longest = std::string_view{"\r\n30\r\nAB AC BA BC CA CB\r"}.size();
    if (text.size() < longest) { return std::nullopt; }
    const auto byte = [text](std::size_t place) -> unsigned {
        return static_cast<unsigned char>(text[place]);
    };

    const std::size_t returns = byte(0) == '\r' ? 1 : 0;
    if (byte(returns) != '\n') { return std::nullopt; }

    // Arithmetic, not a branch: on real input, one digit or two is a coin toss.
    const unsigned first = byte(returns + 1) - '0';
    const unsigned second = byte(returns + 2) - '0';
    const unsigned two_digits = second < 10 ? 1 : 0;
    const unsigned disks = first + (two_digits * ((9 * first) + second));
    std::size_t at = returns + 2 + two_digits;
    if (first > 9 || disks - 1 >= table_disks) { return std::nullopt; }

    if (byte(at) == '\r' && byte(at + 1) == '\n') { ++at; }
    const bool own_line = byte(at) == '\n';
    if (!own_line && byte(at) != ' ') { return std::nullopt; }

    ranking moves;
    unsigned stray_bits = 0;
    const auto take_move = [&](std::size_t place) {
        const unsigned letters = (byte(place) | (byte(place + 1) << 8U)) - (unsigned{'A'} * 0x101);
        stray_bits |= letters & ~0x3FFU;
        moves.push(place_by_letters[letters & 0x3FFU]);
    };
    take_move(at + 1);
    for (std::size_t blank = at + 3; blank < at + 18; blank += 3) {
        stray_bits |= byte(blank) ^ unsigned { ' ' };
        take_move(blank + 1);
    }
    at += 18;
    if (stray_bits != 0 || !moves.has_every_move() || (byte(at) != '\n' && byte(at) != '\r')) {
        return std::nullopt;
    }
    return clean_case{static_cast<int>(disks), moves.rank(), at, own_line ? 2U : 1U};
}

} // namespace hanoi::detail
