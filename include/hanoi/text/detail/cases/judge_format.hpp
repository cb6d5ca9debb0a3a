#pragma once

#include <hanoi/detail/ranking.hpp>
#include <hanoi/move.hpp>
#include <hanoi/strategy.hpp>
#include <hanoi/text/detail/cases/matched_case.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string_view>

namespace hanoi::detail {

/// Three moves, "AB BC CA", are eight bytes: one machine word, and one table load to decode. Each
/// half adds to the rank in the lower 16 bits, and has a bit for each of its moves above them.
struct half_strategy {
    std::uint64_t word = 0;
    std::uint32_t as_first = 0;
    std::uint32_t as_last = 0;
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
        const std::uint32_t moves = ((1U << a) | (1U << b) | (1U << c)) << 16U;
        halves[slot_of_half(word)] = {word, moves + static_cast<std::uint32_t>(rank),
                                      moves + (a > b ? 2U : 0U) + (a > c ? 2U : 0U) +
                                          (b > c ? 1U : 0U)};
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

/// A case exactly as the judges write it, with line breaks of so many bytes.
template <std::size_t Break>
std::optional<matched_case> match_judge_format(std::string_view text) {
    constexpr std::size_t longest = std::string_view{"\r\n30\r\nAB AC BA BC CA CB\r"}.size();
    constexpr const char* line_break = Break == 1 ? "\n" : "\r\n";
    if (text.size() < longest || std::memcmp(text.data(), line_break, Break) != 0) {
        return std::nullopt;
    }

    const matched_disks number{&text[Break]};
    const std::size_t gap = Break + number.bytes;
    const bool own_line = std::memcmp(&text[gap], line_break, Break) == 0;
    if (!number.fits || (!own_line && text[gap] != ' ')) { return std::nullopt; }

    const std::size_t at = gap + (own_line ? Break : 1);
    const half_strategy* const head = match_half(&text[at]);
    if (head == nullptr || text[at + 8] != ' ') { return std::nullopt; }
    const half_strategy* const tail = match_half(&text[at + 9]);
    if (tail == nullptr || text[at + 17] != line_break[0]) { return std::nullopt; }

    const std::uint32_t sum = head->as_first + tail->as_last; // a move in both would carry
    if (sum >> 16U != 0b111111) { return std::nullopt; }
    return matched_case{static_cast<int>(number.disks), static_cast<strategy_rank>(sum & 0xFFFFU),
                        at + 17, own_line ? 2U : 1U};
}

} // namespace hanoi::detail
