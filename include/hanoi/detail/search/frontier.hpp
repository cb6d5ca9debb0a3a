#pragma once

#include <hanoi/detail/heap_array.hpp>

#include <bit>
#include <cstdint>
#include <utility>

namespace hanoi::detail {

/// A set of numbers below a bound, in a bit for each. A queue could grow 32 times as large. A
/// second row of bits marks the words in use, so that a sparse set is quick to empty.
class frontier {
public:
    constexpr explicit frontier(std::uint32_t bound)
        : words_{(bound / 64) + 1}, used_{(bound / 64 / 64) + 1} {}

    constexpr void insert(std::uint32_t number) {
        // NOLINTNEXTLINE(*.uninitialized.Assign): a `heap_array` starts as zeros
        words_.data()[number / 64] |= std::uint64_t{1} << (number % 64);
        used_.data()[number / 64 / 64] |= std::uint64_t{1} << (number / 64 % 64);
    }

    [[nodiscard]] constexpr bool contains(std::uint32_t number) const {
        return (words_.data()[number / 64] >> (number % 64)) % 2 == 1;
    }

    /// Moves the numbers to another row of bits, and visits those that are new there in rising
    /// order.
    constexpr void drain_into(std::uint64_t* known, auto visit) {
        std::uint64_t* const used = used_.data();
        for (std::uint32_t row = 0; row < used_.size(); ++row) {
            // NOLINTNEXTLINE(*.UndefinedBinaryOperatorResult): it starts as zeros
            if (used[row] == 0) { continue; }
            for_each_bit(std::exchange(used[row], 0), row, [&](std::uint32_t word) {
                const std::uint64_t fresh = std::exchange(words_.data()[word], 0) & ~known[word];
                known[word] |= fresh;
                for_each_bit(fresh, word, visit);
            });
        }
    }

private:
    static constexpr void for_each_bit(std::uint64_t bits, std::uint32_t word, const auto& visit) {
        for (; bits != 0; bits &= bits - 1) {
            visit((word * 64) + static_cast<std::uint32_t>(std::countr_zero(bits)));
        }
    }

    heap_array<std::uint64_t> words_;
    heap_array<std::uint64_t> used_;
};

} // namespace hanoi::detail
