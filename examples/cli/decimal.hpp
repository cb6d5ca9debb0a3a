#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace cli {

/// A whole number that is only added and printed. Ten thousand long binary numbers take seconds to
/// turn into digits; these are digits already.
class decimal {
public:
    decimal() = default;
    explicit decimal(unsigned number) : words_{number} {}

    decimal operator+(const decimal& other) const {
        decimal sum;
        sum.words_.resize(std::max(words_.size(), other.words_.size()) + 1);
        std::uint64_t carry = 0;
        for (std::size_t place = 0; place < sum.words_.size(); ++place) {
            const std::uint64_t word = word_at(place) + other.word_at(place) + carry;
            carry = word >= base ? 1 : 0;
            sum.words_[place] = word - (carry * base);
        }
        if (sum.words_.back() == 0) { sum.words_.pop_back(); }
        return sum;
    }

    [[nodiscard]] std::string str() const {
        if (words_.empty()) { return "0"; }
        std::string digits = std::to_string(words_.back());
        for (std::size_t place = words_.size() - 1; place-- > 0;) {
            digits.append(fmt::format_int{base + words_[place]}.c_str() + 1); // with leading zeros
        }
        return digits;
    }

private:
    static constexpr std::uint64_t base = 1'000'000'000'000'000'000;

    [[nodiscard]] std::uint64_t word_at(std::size_t place) const {
        return place < words_.size() ? words_[place] : 0;
    }

    std::vector<std::uint64_t> words_; // the lowest first
};

} // namespace cli
