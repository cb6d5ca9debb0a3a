#pragma once

#include <hanoi/error.hpp>

#include <limits>
#include <type_traits>

namespace hanoi {

/// An integer type to count moves in: built in, or a class that specialises `numeric_limits`.
template <class Count>
concept count_type = std::numeric_limits<Count>::is_integer && !std::is_same_v<Count, bool>;

namespace detail {

/// value · factor + offset, for a positive factor and nothing negative. It never wraps.
template <count_type Count>
constexpr Count multiply_add(const Count& value, const Count& factor, const Count& offset) {
    if constexpr (std::numeric_limits<Count>::is_bounded) {
        if (value > (std::numeric_limits<Count>::max() - offset) / factor) {
            fail("overflow: the count does not fit its integer type; choose a wider one");
        }
    }
    return static_cast<Count>((value * factor) + offset);
}

/// An `int` that is not negative, as a count. It never wraps.
template <count_type Count>
constexpr Count narrow(int value) {
    const auto count = static_cast<Count>(value);
    if constexpr (std::numeric_limits<Count>::digits < std::numeric_limits<int>::digits) {
        if (count != value) {
            fail("overflow: the count does not fit its integer type; choose a wider one");
        }
    }
    return count;
}

constexpr int checked_disks(int disks) {
    if (disks < 0) { fail("negative number of disks: ", disks, "; expected 0 or more"); }
    return disks;
}

} // namespace detail
} // namespace hanoi
