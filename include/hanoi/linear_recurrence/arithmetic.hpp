#pragma once

#include <hanoi/count.hpp>
#include <hanoi/error.hpp>
#include <hanoi/linear_recurrence/definition.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

// The kinds of arithmetic in which a recurrence runs. None can overflow. Each has a type `value`,
// gives an `integer` as one with `of`, and computes a · b + c with `multiply_add`.

namespace hanoi::detail {

/// The operators of an unbounded integer, or of a caller's modular type.
template <class Number>
struct own_arithmetic {
    using value = Number;

    /// Built by doubling, so that the type needs no constructor that takes 64 bits.
    static constexpr value of(integer number) {
        const value one{1};
        const auto zero = static_cast<value>(value{1} - one);
        value sum = zero;
        for (auto bit = std::bit_floor(number.magnitude); bit != 0; bit /= 2) {
            sum = sum + sum;
            if ((number.magnitude & bit) != 0) { sum = sum + one; }
        }
        return number.negative ? static_cast<value>(zero - sum) : sum;
    }

    static constexpr value multiply_add(const value& a, const value& b, const value& c) {
        return static_cast<value>(static_cast<value>(a * b) + c);
    }
};

/// Residues of a modulus from 1 to 2^63 − 1.
struct modular_arithmetic {
    using value = std::uint64_t;

    value modulus = 1;

    [[nodiscard]] constexpr value negate(value a) const { return a == 0 ? 0 : modulus - a; }

    [[nodiscard]] constexpr value of(integer number) const {
        const value rest = number.magnitude % modulus;
        return number.negative ? negate(rest) : rest;
    }

    /// The integer nearest to zero that has this residue.
    [[nodiscard]] constexpr integer lift(value a) const {
        return a > modulus / 2 ? integer{modulus - a, true} : integer{a, false};
    }

    [[nodiscard]] constexpr value multiply_add(value a, value b, value c) const {
#if defined(__SIZEOF_INT128__) && !defined(_MSC_VER) // clang-cl links no 128-bit division
        return static_cast<value>(((static_cast<__uint128_t>(a) * b) + c) % modulus);
#else
        // The product's two words, from its factors' halves.
        constexpr value half = 0xFFFF'FFFF;
        const value cross = ((a >> 32U) * (b & half)) + (((a & half) * (b & half)) >> 32U);
        const value middle = (cross & half) + ((a & half) * (b >> 32U));
        const value high = ((a >> 32U) * (b >> 32U)) + (cross >> 32U) + (middle >> 32U);

        // Long division, 32 bits at a time, by the modulus shifted to fill a word.
        const int shift = std::countl_zero(modulus);
        const value divisor = modulus << shift;
        const auto bring_down = [divisor](value rest, value digit) {
            const value have = ((rest % (divisor >> 32U)) << 32U) | digit;
            const value owed = (rest / (divisor >> 32U)) * (divisor & half);
            return have >= owed ? (have - owed) % divisor
                                : divisor - 1 - ((owed - have - 1) % divisor);
        };
        const value low = (a * b) << shift;
        const value top = (high << shift) | ((a * b) >> (64 - shift));
        return ((bring_down(bring_down(top, low >> 32U), low & half) >> shift) + c) % modulus;
#endif
    }

    /// a / b, for a prime modulus and b other than 0, by Euclid's algorithm.
    [[nodiscard]] constexpr value divide(value a, value b) const {
        // Throughout, a / b times `one` is `one_times`, and times `other` is `other_times`.
        value one = b;
        value one_times = a;
        value other = modulus;
        value other_times = 0;
        while (one != 1) {
            const value rest = other % one;
            const value rest_times = multiply_add(negate(other / one), one_times, other_times);
            other = one;
            other_times = one_times;
            one = rest;
            one_times = rest_times;
        }
        return one_times;
    }
};

using modulus_argument = count_argument<std::int64_t>;

constexpr modular_arithmetic arithmetic_modulo(modulus_argument modulus) {
    if (!modulus.fits || modulus.value == 0) {
        fail("not a modulus: expected a number from 1 to 2^63 - 1");
    }
    return {static_cast<std::uint64_t>(modulus.value)};
}

/// How far the 19 largest primes below 2^63 lie below it.
inline constexpr std::array<unsigned, 19> prime_gaps{
    25, 165, 259, 301, 375, 387, 391, 409, 457, 471, 517, 529, 549, 627, 649, 669, 711, 735, 751};

constexpr modular_arithmetic prime_field(std::size_t index) {
    return {(std::uint64_t{1} << 63U) - prime_gaps[index]};
}

} // namespace hanoi::detail
