#pragma once

#include <hanoi/detail/heap_array.hpp>

#include <cstddef>
#include <cstdint>

namespace hanoi::detail {

/// A whole number of any size that can only be added and compared. With it a plan chooses between
/// two ways exactly, whatever the caller counts in. Boost's `cpp_int` is not `constexpr`, and takes
/// longer to compile than this whole library.
class natural {
public:
    constexpr natural() = default;

    constexpr explicit natural(int number) : words_{1}, size_{number == 0 ? 0U : 1U} {
        *words_.data() = static_cast<std::uint64_t>(number);
    }

    friend constexpr natural operator+(const natural& one, const natural& other) {
        if (one.size_ < other.size_) { return other.plus_shorter(one); }
        return one.plus_shorter(other);
    }

    constexpr bool operator<(const natural& other) const {
        if (size_ != other.size_) { return size_ < other.size_; }
        const std::uint64_t* const ours = words_.data();
        const std::uint64_t* const theirs = other.words_.data();
        for (std::size_t i = size_; i-- > 0;) {
            if (ours[i] != theirs[i]) { return ours[i] < theirs[i]; }
        }
        return false;
    }

private:
    static constexpr unsigned word_bits = 63; // which leaves room for the carry

    [[nodiscard]] constexpr natural plus_shorter(const natural& other) const {
        natural sum;
        sum.words_ = heap_array<std::uint64_t>{size_ + 1};
        std::uint64_t* const words = sum.words_.data();
        const std::uint64_t* const ours = words_.data();
        const std::uint64_t* const theirs = other.words_.data();
        std::uint64_t carry = 0;
        for (std::size_t i = 0; i < size_; ++i) {
            const std::uint64_t word = ours[i] + (i < other.size_ ? theirs[i] : 0) + carry;
            carry = word >> word_bits;
            words[i] = word - (carry << word_bits);
        }
        words[size_] = carry;
        sum.size_ = size_ + (carry == 0 ? 0 : 1);
        return sum;
    }

    heap_array<std::uint64_t> words_; // the lowest first
    std::size_t size_ = 0;            // up to the highest that is not zero
};

} // namespace hanoi::detail
