#pragma once

#include <hanoi/detail/heap_array.hpp>

#include <bit>
#include <cstdint>
#include <utility>

namespace hanoi::detail {

/// A set of numbers below a bound of at most 2^30, in a bit for each. A queue could grow 32 times
/// as large. Each further row of bits marks the words in use in the row below, so that a sparse set
/// is quick to empty.
class frontier {
public:
    constexpr explicit frontier(std::uint32_t bound) {
        std::uint32_t words = 0;
        for (; top_ < 1 || bound > 1; words += bound) {
            row_starts_[++top_] = words;
            bound = (bound + 63) / 64;
        }
        words_ = heap_array<std::uint64_t>{words};
    }

    constexpr void insert(std::uint32_t number) {
        std::uint64_t* const words = words_.data();
        mark(words, number);
        number /= 64;
        // The first two rows are marked without a test, since a branch on the first is mispredicted
        // too often.
        if (!mark(words + row_starts_[1], number)) { return; }
        for (int row = 2; row <= top_; ++row) { mark(words + row_starts_[row], number /= 64); }
    }

    [[nodiscard]] constexpr bool contains(std::uint32_t number) const {
        return (words_.data()[number / 64] >> (number % 64)) % 2 == 1;
    }

    /// Empties this set into the bits `known`. It visits the numbers that were not yet there, in
    /// rising order.
    constexpr void drain_into(std::uint64_t* known, auto visit) {
        std::uint64_t* const words = words_.data();
        while (words[row_starts_[top_]] != 0) {
            const std::uint32_t group = take_first_group();
            for_each_bit(
                std::exchange(words[row_starts_[1] + group], 0), group, [&](std::uint32_t word) {
                    const std::uint64_t fresh = std::exchange(words[word], 0) & ~known[word];
                    known[word] |= fresh;
                    for_each_bit(fresh, word, visit);
                });
        }
    }

private:
    /// Sets a bit. True if its word was empty.
    static constexpr bool mark(std::uint64_t* row, std::uint32_t bit) {
        std::uint64_t& word = row[bit / 64];
        // NOLINTNEXTLINE(*.UndefinedBinaryOperatorResult): a `heap_array` starts as zeros
        const bool was_empty = word == 0;
        word |= std::uint64_t{1} << (bit % 64);
        return was_empty;
    }

    /// Gives the place of the first word in use in the second row, and clears its mark in the rows
    /// above.
    constexpr std::uint32_t take_first_group() {
        std::uint32_t group = 0;
        for (int row = top_; row > 1; --row) {
            group = first_bit(words_.data()[row_starts_[row] + group], group);
        }
        std::uint32_t bit = group;
        for (int row = 2; row <= top_; ++row, bit /= 64) {
            std::uint64_t& word = words_.data()[row_starts_[row] + (bit / 64)];
            word &= word - 1;
            if (word != 0) { break; }
        }
        return group;
    }

    static constexpr std::uint32_t first_bit(std::uint64_t bits, std::uint32_t word) {
        return (word * 64) + static_cast<std::uint32_t>(std::countr_zero(bits));
    }

    static constexpr void for_each_bit(std::uint64_t bits, std::uint32_t word, const auto& visit) {
        for (; bits != 0; bits &= bits - 1) { visit(first_bit(bits, word)); }
    }

    heap_array<std::uint64_t> words_;
    std::uint32_t row_starts_[5]{}; // NOLINT(*-c-arrays): 64^5 is 2^30
    int top_ = -1;                  // the row of one word
};

} // namespace hanoi::detail
