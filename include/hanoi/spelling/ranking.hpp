#pragma once

#include <hanoi/move.hpp>

#include <cstddef>
#include <cstdint>

namespace hanoi::detail {

/// A strategy's place among all 720 in alphabetical order.
enum class strategy_rank : std::uint16_t {};

/// Takes the six moves of a strategy one by one, and works out its rank. Their pegs must exist.
class ranking {
public:
    constexpr void push(move next) {
        // The rank is in factorial base: a move's digit counts the unused moves before it.
        const std::size_t shift = 4 * ((3 * index_of(next.from)) + index_of(next.to));
        rank_ = (rank_ * (6 - size_++)) + static_cast<unsigned>((unused_before_ >> shift) & 0xFU);
        unused_before_ -= std::uint64_t{0x1'1111'1110} << shift;
    }

    [[nodiscard]] constexpr int size() const { return static_cast<int>(size_); }
    [[nodiscard]] constexpr strategy_rank rank() const { return static_cast<strategy_rank>(rank_); }

    /// After six moves: false if one was repeated, or went from a peg to itself.
    [[nodiscard]] constexpr bool has_every_move() const {
        return unused_before_ % (1ULL << 36U) == 0;
    }

private:
    unsigned rank_ = 0;
    unsigned size_ = 0;
    // Nine hexadecimal digits, from AA's, the lowest, to CC's: the unused moves before that pair.
    std::uint64_t unused_before_ = 0x6'5433'2100;
};

/// A strategy's six places in `all_moves`, as hexadecimal digits, the least preferred lowest.
constexpr std::uint32_t places_of(strategy_rank rank) {
    // Each digit of the rank, in factorial base, picks one of the moves that are still unused.
    std::uint32_t places = 0;
    std::uint32_t unused = 0x543210;
    for (unsigned orders = 720, choices = 6; choices > 0; --choices) {
        orders /= choices;
        const unsigned shift = 4 * (static_cast<unsigned>(rank) / orders % choices);
        places = (places << 4U) | ((unused >> shift) & 0xFU);
        unused = (unused & ((1U << shift) - 1)) | (unused >> (shift + 4) << shift);
    }
    return places;
}

} // namespace hanoi::detail
