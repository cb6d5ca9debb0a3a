#pragma once

#include <cstdint>

namespace hanoi::detail {

/// SplitMix64. The standard library's distributions differ between platforms.
class dice {
public:
    constexpr explicit dice(std::uint64_t seed) : state_{seed} {}

    /// For a bound far below 2^64, where the remainder has no bias that matters.
    constexpr std::uint64_t below(std::uint64_t bound) {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15U;
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
        return (bits ^ (bits >> 31U)) % bound;
    }

private:
    std::uint64_t state_;
};

} // namespace hanoi::detail
