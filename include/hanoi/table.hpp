#pragma once

#include <hanoi/behaviour.hpp>
#include <hanoi/count.hpp>
#include <hanoi/error.hpp>
#include <hanoi/recurrence.hpp>
#include <hanoi/strategy.hpp>

#include <boost/hana/unpack.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace hanoi {

inline constexpr int table_disks = 30;

/// The counts of every strategy for 1 to `Disks` disks, as `[strategy.rank()][disks - 1]`.
/// Overflow is an `error`.
///
///     constexpr auto larger = hanoi::make_table<40>();
template <int Disks, count_type Count = std::uint64_t>
    requires(Disks > 0)
[[nodiscard]] constexpr auto make_table() {
    // Eight rows are computed and the rest copied, which keeps within the compilers' step limits.
    using row = std::array<Count, std::size_t{Disks}>;
    const auto behaviour_rows = boost::hana::unpack(behaviours, [](auto... each) {
        return std::array<row, sizeof...(each)>{
            recurrence_of(each).template counts<Disks, Count>()...};
    });
    std::array<row, strategy_count> rows{};
    int rank = 0;
    for (row& next : rows) {
        next = behaviour_rows[behaviour{strategy::from_rank(rank++)}.index()];
    }
    return rows;
}

/// Every answer to the problem.
inline constexpr std::array<std::array<std::uint64_t, table_disks>, strategy_count> table =
    make_table<table_disks>();

/// Reads the table. Disks outside 1 to 30 are an `error`.
[[nodiscard]] constexpr std::uint64_t lookup(strategy order, int disks) {
    if (disks < 1 || disks > table_disks) {
        detail::fail("outside the table: ", disks, " disks; expected 1 to ", table_disks);
    }
    return table[static_cast<std::size_t>(order.rank())][static_cast<std::size_t>(disks - 1)];
}

} // namespace hanoi
