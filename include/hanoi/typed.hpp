#pragma once

// Counts and moves as Boost.Hana values. The behaviours as such values are in behaviour.hpp.

#include <hanoi/behaviour.hpp>
#include <hanoi/detail/constant.hpp>
#include <hanoi/move.hpp>
#include <hanoi/recurrence.hpp>
#include <hanoi/simulation.hpp>
#include <hanoi/strategy.hpp>

// Hana's operators and algorithms are declared by its types, and defined by these headers.
#include <boost/hana/contains.hpp>
#include <boost/hana/count_if.hpp>
#include <boost/hana/div.hpp>
#include <boost/hana/equal.hpp>
#include <boost/hana/filter.hpp>
#include <boost/hana/fold_left.hpp>
#include <boost/hana/for_each.hpp>
#include <boost/hana/greater.hpp>
#include <boost/hana/greater_equal.hpp>
#include <boost/hana/integral_constant.hpp>
#include <boost/hana/length.hpp>
#include <boost/hana/less.hpp>
#include <boost/hana/less_equal.hpp>
#include <boost/hana/minus.hpp>
#include <boost/hana/mod.hpp>
#include <boost/hana/mult.hpp>
#include <boost/hana/not_equal.hpp>
#include <boost/hana/plus.hpp>
#include <boost/hana/tuple.hpp>

#include <array>
#include <cstddef>
#include <utility>

namespace hanoi {

/// `move_count` as a Hana integral constant. Hana will not compare it with a signed number such as
/// 5: for that there is `move_count_v`.
template <strategy Order, int Disks>
inline constexpr boost::hana::ullong<move_count<unsigned long long>(Order, Disks)> move_count_c{};

/// A move as a type. Its members are Hana integral constants, so comparing them gives one too.
template <int Disk, peg From, peg To>
struct move_constant : detail::constant<disk_move, disk_move{Disk, From, To}> {
    static constexpr boost::hana::int_<Disk> disk{};
    static constexpr boost::hana::integral_constant<peg, From> from{};
    static constexpr boost::hana::integral_constant<peg, To> to{};
};

/// A peg to compare with a `move_constant`'s `from` and `to`.
template <peg Peg>
inline constexpr boost::hana::integral_constant<peg, Peg> peg_c{};

/// The longest `moves_c`. A compiler's work on a tuple grows with the square of its length.
inline constexpr std::size_t max_typed_moves = 511;

namespace detail {

template <strategy Order, int Disks>
inline constexpr auto played_moves = [] {
    std::array<disk_move, move_count<std::size_t>(Order, Disks)> moves{};
    auto game = simulation{Order, Disks}.begin();
    for (disk_move& next : moves) { next = *game++; }
    return moves;
}();

/// Counts upwards, since the count for `disks` itself may overflow.
constexpr bool fits_in_types(strategy order, int disks) {
    for (int smaller = 1; smaller <= disks; ++smaller) {
        if (move_count(order, smaller) > max_typed_moves) { return false; }
    }
    return true;
}

template <strategy Order, int Disks, std::size_t... Place>
constexpr auto typed_moves(std::index_sequence<Place...> /*places*/) {
    [[maybe_unused]] constexpr const auto& moves = played_moves<Order, Disks>;
    return boost::hana::tuple<
        move_constant<moves[Place].disk, moves[Place].from, moves[Place].to>...>{};
}

template <strategy Order, int Disks>
constexpr auto typed_moves() {
    constexpr bool fits = fits_in_types(Order, Disks);
    static_assert(fits, "too many moves for moves_c: expected at most 511; use hanoi::simulation");
    constexpr int disks = fits ? Disks : 0;
    return typed_moves<Order, disks>(
        std::make_index_sequence<move_count<std::size_t>(Order, disks)>{});
}

} // namespace detail

/// A strategy's run as a Hana tuple of `move_constant`s.
///
///     static_assert(boost::hana::length(hanoi::moves_c<"AB BA CA BC CB AC", 2>) == 5U);
template <strategy Order, int Disks>
inline constexpr auto moves_c = detail::typed_moves<Order, Disks>();

} // namespace hanoi
