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

} // namespace hanoi::detail
