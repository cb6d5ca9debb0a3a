#pragma once

#include <hanoi/behaviour.hpp>
#include <hanoi/count.hpp>
#include <hanoi/error.hpp>
#include <hanoi/simulation.hpp>
#include <hanoi/strategy.hpp>

#include <boost/hana/unpack.hpp>

#include <array>
#include <cstdint>

namespace hanoi {

/// f(1) = 1 and f(n) = factor · f(n − 1) + offset.
struct recurrence {
    int factor{};
    int offset{};

    /// f(disks), and 0 for no disks. Overflow is an `error`.
    template <count_type Count = std::uint64_t>
    [[nodiscard]] constexpr Count count(int disks) const {
        if (factor < 1 || offset < 0) {
            detail::fail("not a count of moves: expected a factor from 1 and an offset from 0");
        }
        auto moves = static_cast<Count>(detail::checked_disks(disks) == 0 ? 0 : 1);
        for (; disks > 1; --disks) {
            // The check stands here so that a compiler shows its words early.
            if (!detail::try_multiply_add(moves, factor, offset)) {
                detail::fail(
                    "overflow: the count does not fit its integer type; choose a wider one");
            }
        }
        return moves;
    }

    friend constexpr bool operator==(recurrence, recurrence) = default;
};

namespace detail {

/// Solves for factor and offset from the counts for 1 to 3 disks, and confirms them on 4 and 5.
template <class CountFor>
constexpr recurrence extract_recurrence(CountFor count_for) {
    const std::array counts{count_for(1), count_for(2), count_for(3), count_for(4), count_for(5)};
    const int factor = (counts[2] - counts[1]) / (counts[1] - counts[0]);
    const recurrence found{factor, counts[1] - (factor * counts[0])};
    int disks = 0;
    for (const int played : counts) {
        if (found.count<int>(++disks) != played) {
            fail("no recurrence fits the simulated count for ", disks, " disks");
        }
    }
    return found;
}

/// Each behaviour has its own variable, since the compiler's step limit applies to each apart.
template <behaviour Behaviour>
inline constexpr recurrence extracted = extract_recurrence([](int disks) {
    return static_cast<int>(simulation{Behaviour.representative(), disks}.count());
});

inline constexpr auto recurrences = boost::hana::unpack(
    behaviours, []<class... Each>(Each...) { return std::array{extracted<Each::value>...}; });

} // namespace detail

/// The recurrence that the move counts obey, extracted from simulation during compilation.
[[nodiscard]] constexpr recurrence recurrence_of(behaviour exits) {
    return detail::recurrences[exits.index()];
}

[[nodiscard]] constexpr recurrence recurrence_of(strategy order) {
    return recurrence_of(behaviour{order});
}

/// How many moves carry a tower of `disks` from A to another peg. Overflow is an `error`.
template <count_type Count = std::uint64_t>
[[nodiscard]] constexpr Count move_count(strategy order, int disks) {
    return recurrence_of(order).count<Count>(disks);
}

} // namespace hanoi
