#pragma once

#include <hanoi/behaviour.hpp>
#include <hanoi/count.hpp>
#include <hanoi/error.hpp>
#include <hanoi/linear_recurrence.hpp>
#include <hanoi/simulation.hpp>
#include <hanoi/strategy.hpp>

#include <boost/hana/unpack.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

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
                detail::fail("overflow: the count does not fit its integer type",
                             "; choose a wider one");
            }
        }
        return moves;
    }

    /// A table of f(1) to f(Disks). Overflow is an `error`.
    template <int Disks, count_type Count = std::uint64_t>
        requires(Disks > 0)
    [[nodiscard]] constexpr auto counts() const {
        std::array<Count, std::size_t{Disks}> all{count<Count>(1)};
        for (std::size_t next = 1; next < all.size(); ++next) {
            all[next] = all[next - 1];
            if (!detail::try_multiply_add(all[next], factor, offset)) {
                detail::fail("overflow: a count does not fit its integer type; choose a wider one");
            }
        }
        return all;
    }

    friend constexpr bool operator==(recurrence, recurrence) = default;
};

namespace detail {

/// Extracts the recurrence of the counts for 1 to 5 disks, and writes it with a factor and an
/// offset.
constexpr recurrence extract_factor_and_offset(const std::array<int, 5>& counts) {
    const linear_recurrence found = extract_recurrence(counts);

    // Subtracting f(n − 1) from f(n) cancels the offset, and leaves the coefficients factor + 1 and
    // −factor. With no offset, the factor is the only coefficient.
    const auto factor =
        static_cast<int>(found.order() == 1 ? found.coefficient(1) : -found.coefficient(2));
    if (counts[0] != 1 || (found.order() != 1 && found.coefficient(1) != factor + 1)) {
        fail("no factor and offset fit the simulated counts");
    }
    return {factor, counts[1] - factor};
}

constexpr int played_count(behaviour exits, int disks) {
    return static_cast<int>(simulation{exits.representative(), disks}.count());
}

/// Plays a `behaviour_constant` on 1 to 5 disks. The counts come as a type, so that behaviours with
/// the same counts share one extraction.
inline constexpr auto simulate = []<behaviour Exits>(behaviour_constant<Exits> /*exits*/) {
    return std::integer_sequence<int, played_count(Exits, 1), played_count(Exits, 2),
                                 played_count(Exits, 3), played_count(Exits, 4),
                                 played_count(Exits, 5)>{};
};

/// Gives the `recurrence` of those counts.
inline constexpr auto extract =
    []<int... Counts>(std::integer_sequence<int, Counts...> /*counts*/) {
        constexpr recurrence found = extract_factor_and_offset({Counts...});
        return found;
    };

inline constexpr auto recurrence_by_index = boost::hana::unpack(
    behaviours, [](auto... each) { return std::array{extract(simulate(each))...}; });

} // namespace detail

/// The recurrence that the move counts obey, extracted from simulation during compilation.
///
///     static_assert(hanoi::recurrence_of("AB BA CA BC CB AC") == hanoi::recurrence{3, 2});
[[nodiscard]] constexpr recurrence recurrence_of(strategy order) {
    return detail::recurrence_by_index[behaviour{order}.index()];
}

[[nodiscard]] constexpr recurrence recurrence_of(behaviour exits) {
    return detail::recurrence_by_index[exits.index()];
}

/// How many moves carry a tower of `disks` from A to another peg. Overflow is an `error`.
///
///     static_assert(hanoi::move_count("AB BC CA BA CB AC", 3) == 7);
template <count_type Count = std::uint64_t>
[[nodiscard]] constexpr Count move_count(strategy order, int disks) {
    return recurrence_of(order).count<Count>(disks);
}

/// A strategy's count modulo any number from 1 to 2^63 − 1, for up to 2^64 − 1 disks.
[[nodiscard]] constexpr std::uint64_t move_count_mod(strategy order,
                                                     detail::count_argument<std::uint64_t> disks,
                                                     detail::modulus_argument modulus) {
    const auto [factor, offset] = recurrence_of(order);
    const linear_recurrence counts{{factor + 1, -factor, 0}, {0, 1, factor + offset}};
    return counts.term_mod(disks, modulus);
}

/// `move_count` as a plain constant.
///
///     static_assert(hanoi::move_count_v<"AB BA CA BC CB AC", 2> == 5);
template <strategy Order, int Disks>
inline constexpr std::uint64_t move_count_v = move_count(Order, Disks);

} // namespace hanoi
