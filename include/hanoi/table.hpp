#pragma once

#include <hanoi/behaviour.hpp>
#include <hanoi/error.hpp>
#include <hanoi/recurrence.hpp>
#include <hanoi/strategy.hpp>

#include <boost/hana/unpack.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace hanoi {

inline constexpr int table_disks = 30;

namespace detail {

using table_row = std::array<std::uint64_t, table_disks>;

constexpr table_row make_row(recurrence rule) {
    table_row row{};
    int disks = 0;
    for (std::uint64_t& moves : row) { moves = rule.count(++disks); }
    return row;
}

inline constexpr auto behaviour_rows = boost::hana::unpack(
    behaviours, [](auto... each) { return std::array{make_row(recurrence_of(each))...}; });

constexpr auto make_table() {
    std::array<table_row, strategy_count> rows{};
    int rank = 0;
    for (table_row& row : rows) {
        row = behaviour_rows[behaviour{strategy::from_rank(rank++)}.index()];
    }
    return rows;
}

} // namespace detail

/// Every answer to the problem: `table[strategy.rank()][disks - 1]`.
inline constexpr std::array<std::array<std::uint64_t, table_disks>, strategy_count> table =
    detail::make_table();

/// Reads the table. Disks outside 1 to 30 are an `error`.
[[nodiscard]] constexpr std::uint64_t lookup(strategy order, int disks) {
    if (disks < 1 || disks > table_disks) {
        detail::fail("outside the table: ", disks, " disks; expected 1 to ", table_disks);
    }
    return table[static_cast<std::size_t>(order.rank())][static_cast<std::size_t>(disks - 1)];
}

} // namespace hanoi
