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

    [[nodiscard]] constexpr bool empty() const { return empty_; }

    constexpr void insert(std::uint32_t number) {
        // NOLINTNEXTLINE(*.uninitialized.Assign): a `heap_array` starts as zeros
        words_.data()[number / 64] |= std::uint64_t{1} << (number % 64);
        used_.data()[number / 64 / 64] |= std::uint64_t{1} << (number / 64 % 64);
        empty_ = false;
    }

    /// Takes the numbers out in rising order.
    template <class Visit>
    constexpr void drain(Visit visit) {
        for (std::uint32_t row = 0; row < used_.size(); ++row) {
            drain_word(used_.data(), row,
                       [&](std::uint32_t word) { drain_word(words_.data(), word, visit); });
        }
        empty_ = true;
    }

private:
    template <class Visit>
    static constexpr void drain_word(std::uint64_t* words, std::uint32_t place, Visit visit) {
        if (words[place] == 0) { return; }
        for (auto bits = std::exchange(words[place], 0); bits != 0; bits &= bits - 1) {
            visit((place * 64) + static_cast<std::uint32_t>(std::countr_zero(bits)));
        }
    }

    heap_array<std::uint64_t> words_;
    heap_array<std::uint64_t> used_;
    bool empty_ = true;
};

} // namespace hanoi::detail
