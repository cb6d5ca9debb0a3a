#pragma once

// The whole problem, solved by the compiler: enumerate the behaviours, simulate each on a few
// disks, extract its recurrence, and tabulate that. docs/method.md proves that the recurrences
// hold.

#include <hanoi/behaviour.hpp>
#include <hanoi/count.hpp>
#include <hanoi/error.hpp>
#include <hanoi/recurrence.hpp>
#include <hanoi/strategy.hpp>

#include <boost/hana/transform.hpp>
#include <boost/hana/unpack.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace hanoi {
namespace detail {

inline constexpr auto to_array = [](const auto&... values) { return std::array{values...}; };

constexpr int count_distinct(const auto& values) {
    int distinct = 0;
    for (const auto& value : values) {
        auto first = values.begin();
        while (*first != value) { ++first; }
        distinct += &*first == &value ? 1 : 0;
    }
    return distinct;
}

inline constexpr auto played_counts = boost::hana::transform(behaviours, simulate);
inline constexpr auto recurrences = boost::hana::transform(played_counts, extract);
static_assert(count_distinct(boost::hana::unpack(recurrences, to_array)) == 3,
              "720 strategies have 8 behaviours, and those have only 3 recurrences");

} // namespace detail

inline constexpr int table_disks = 30;

/// The counts of every strategy for 1 to `Disks` disks, as `[strategy.rank()][disks - 1]`.
/// Overflow is an `error`.
///
///     constexpr auto larger = hanoi::make_table<40>();
template <int Disks, count_type Count = std::uint64_t>
    requires(Disks > 0)
[[nodiscard]] constexpr auto make_table() {
    const auto tabulate = [](recurrence rule) { return rule.counts<Disks, Count>(); };
    const auto behaviour_rows = boost::hana::unpack(
        boost::hana::transform(detail::recurrences, tabulate), detail::to_array);

    // Each strategy gets a copy of its behaviour's row.
    std::array<std::array<Count, std::size_t{Disks}>, strategy_count> rows{};
    int rank = 0;
    for (auto& row : rows) { row = behaviour_rows[behaviour{strategy::from_rank(rank++)}.index()]; }
    return rows;
}

/// Every answer to the problem.
inline constexpr std::array<std::array<std::uint64_t, table_disks>, strategy_count> table =
    make_table<table_disks>();

/// Reads the table. Disks outside 1 to 30 are an `error`.
///
///     static_assert(hanoi::lookup("AB BA CA BC CB AC", 2) == 5);
[[nodiscard]] constexpr std::uint64_t lookup(strategy order, int disks) {
    if (disks < 1 || disks > table_disks) {
        detail::fail("outside the table: ", disks, " disks; expected 1 to ", table_disks);
    }
    return table[static_cast<std::size_t>(order.rank())][static_cast<std::size_t>(disks - 1)];
}

} // namespace hanoi
