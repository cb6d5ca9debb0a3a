#pragma once

#include <cstddef>
#include <cstdint>

namespace hanoi::detail {

/// A strategy's place among all 720 in alphabetical order.
enum class strategy_rank : std::uint16_t {};

/// Takes the six moves of a strategy one by one, unchecked, and works out its rank.
class ranking {
public:
    /// Takes the move at `place` in `all_moves`.
    constexpr void push(std::size_t place) {
        // The rank is in factorial base: a move's digit counts the unused moves before it.
        rank_ = (rank_ * (6 - size_++)) + ((unused_before_ >> (4 * place)) & 0xFU);
        unused_before_ -= 0x111110U << (4 * place);
    }

    [[nodiscard]] constexpr int size() const { return static_cast<int>(size_); }
    [[nodiscard]] constexpr strategy_rank rank() const { return static_cast<strategy_rank>(rank_); }

private:
    unsigned rank_ = 0;
    unsigned size_ = 0;
    // Hexadecimal digit k counts the unused moves that come before move k in the alphabet.
    std::uint32_t unused_before_ = 0x543210;
};

/// The inverse: the six places in `all_moves` as hexadecimal digits, the least preferred lowest.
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
