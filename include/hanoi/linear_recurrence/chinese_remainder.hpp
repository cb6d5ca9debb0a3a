#pragma once

#include <hanoi/count.hpp>
#include <hanoi/linear_recurrence/arithmetic.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>

// A term may fit its type though the steps towards it do not. So a bounded type gets its terms
// modulo large primes, and the Chinese remainder theorem rebuilds them. A term that fits comes out
// exactly. One that does not is found out by two spare primes, unless it agrees with a term that
// fits modulo all of them, which by chance happens less than once in 2^125.

namespace hanoi::detail {

/// Enough primes to hold any `Count`, and two to confirm it.
template <count_type Count>
inline constexpr std::size_t primes_for = (std::numeric_limits<Count>::digits / 62) + 3;

/// A number whose digit k is in the base of prime k. A negative one ends in the highest digits,
/// as it ends in ones in two's complement.
class mixed_radix_number {
public:
    /// Adds the digit that gives the number this residue of the next prime.
    constexpr void push(std::uint64_t residue) {
        const modular_arithmetic field = prime_field(size_);
        std::uint64_t missing = residue;
        std::uint64_t weight = 1;
        for (std::size_t k = 0; k < size_; ++k) {
            missing = field.multiply_add(field.of({digits_[k], true}), weight, missing);
            weight = field.multiply_add(weight, field.of({prime_field(k).modulus}), 0);
        }
        digits_[size_++] = field.divide(missing, weight);
    }

    /// Whether the last two primes found nothing to add.
    [[nodiscard]] constexpr bool settled() const {
        return digit(size_ - 1) == 0 && digit(size_ - 2) == 0;
    }

    /// False if it does not fit.
    template <count_type Count>
    constexpr bool convert_to(Count& number) const {
        number = Count{};
        for (std::size_t k = size_ - 2; k-- > 0;) {
            const std::uint64_t base = number == Count{} ? 1 : prime_field(k).modulus;
            if (!try_multiply_add(number, base, digit(k))) { return false; }
        }
        if (!negative()) { return true; }
        if constexpr (std::numeric_limits<Count>::is_signed) {
            number = static_cast<Count>(-number);
            if (number == std::numeric_limits<Count>::lowest()) { return false; }
            number = static_cast<Count>(number - 1);
        }
        return std::numeric_limits<Count>::is_signed;
    }

private:
    [[nodiscard]] constexpr bool negative() const { return digits_[size_ - 1] != 0; }

    /// Of the number, or of −1 − number if it is negative.
    [[nodiscard]] constexpr std::uint64_t digit(std::size_t k) const {
        return negative() ? prime_field(k).modulus - 1 - digits_[k] : digits_[k];
    }

    std::array<std::uint64_t, prime_gaps.size()> digits_{};
    std::size_t size_ = 0;
};

/// Finds the number for which `residue(k)` is the residue of prime k. False if it does not fit.
template <count_type Count, class Residue>
constexpr bool rebuild(Count& number, Residue residue) {
    static_assert(primes_for<Count> <= prime_gaps.size(),
                  "the integer type is too wide: expected at most 1,024 bits, or no bound at all");
    mixed_radix_number found;
    for (std::size_t k = 0; k < primes_for<Count>; ++k) { found.push(residue(k)); }
    return found.settled() && found.convert_to(number);
}

} // namespace hanoi::detail
