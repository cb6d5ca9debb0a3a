#pragma once

#include <hanoi/detail/ranking.hpp>
#include <hanoi/move.hpp>
#include <hanoi/strategy.hpp>
#include <hanoi/table.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string_view>

// The fast path of `case_reader`: a case exactly as the judges write it. It reports no mistakes,
// and leaves anything unusual to the tolerant reader.

namespace hanoi::detail {

struct matched_case {
    int disks;
    strategy_rank rank;
    std::size_t bytes;
    std::uint64_t lines;
};

/// Three moves, "AB BC CA", are eight bytes: one machine word, and one table load to decode.
struct half_strategy {
    std::uint64_t word = 0;
    unsigned moves = 0;         // a bit for each
    std::uint16_t as_first = 0; // what it adds to the rank as the first half
    std::uint16_t as_last = 0;  // and as the second
};

/// A hash of one byte. The factor was found by trial, so that no two halves share a slot.
constexpr std::size_t slot_of_half(std::uint64_t word) {
    return static_cast<std::uint8_t>((word * 0xA60F'6B4D'BF61'6B09) >> 56U);
}

/// All 120 halves, each in its slot.
inline constexpr auto half_strategies = [] {
    std::array<half_strategy, 256> halves{};
    for (int rank = 0; rank < strategy_count; rank += 6) { // each first half has six endings
        const auto order = strategy::from_rank(rank).moves();
        const auto word = std::bit_cast<std::uint64_t>(std::array{
            letter_of(order[0].from), letter_of(order[0].to), ' ', letter_of(order[1].from),
            letter_of(order[1].to), ' ', letter_of(order[2].from), letter_of(order[2].to)});
        const auto [a, b, c] =
            std::array{place_of(order[0]), place_of(order[1]), place_of(order[2])};
        halves[slot_of_half(word)] = {
            word, (1U << a) | (1U << b) | (1U << c), static_cast<std::uint16_t>(rank),
            static_cast<std::uint16_t>((a > b ? 2 : 0) + (a > c ? 2 : 0) + (b > c ? 1 : 0))};
    }
    return halves;
}();

constexpr int halves_with_a_slot() {
    int halves = 0;
    for (const half_strategy& half : half_strategies) { halves += half.word == 0 ? 0 : 1; }
    return halves;
}

// With the bytes in another order some halves collide, and are left to the tolerant reader.
static_assert(std::endian::native != std::endian::little || halves_with_a_slot() == 6 * 5 * 4,
              "two halves share a slot: choose another factor");

inline const half_strategy* match_half(const char* bytes) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes, sizeof word);
    const half_strategy& half = half_strategies[slot_of_half(word)];
    return half.word == word ? &half : nullptr;
}

/// Like the tolerant reader, it goes from the line break before a case up to the one after it.
inline std::optional<matched_case> match_judge_format(std::string_view text) {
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

    const half_strategy* const head = match_half(&text[at + 1]);
    const half_strategy* const tail = match_half(&text[at + 10]);
    const std::size_t end = at + 18;
    if (head == nullptr || tail == nullptr || (head->moves | tail->moves) != 0b111111 ||
        byte(at + 9) != ' ' || (byte(end) != '\n' && byte(end) != '\r')) {
        return std::nullopt;
    }
    return matched_case{static_cast<int>(disks),
                        static_cast<strategy_rank>(head->as_first + tail->as_last), end,
                        own_line ? 2U : 1U};
}

} // namespace hanoi::detail
