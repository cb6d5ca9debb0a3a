#pragma once

// How many moves carry a tower under any rules, with no route.

#include <hanoi/count.hpp>
#include <hanoi/error.hpp>
#include <hanoi/frame_stewart.hpp>
#include <hanoi/linear_recurrence.hpp>
#include <hanoi/move.hpp>
#include <hanoi/peg_search/search_table.hpp>
#include <hanoi/position.hpp>
#include <hanoi/route/lengths.hpp>
#include <hanoi/route/obstacles.hpp>
#include <hanoi/route/transfer_lengths.hpp>
#include <hanoi/route_method.hpp>
#include <hanoi/rule_sets.hpp>
#include <hanoi/rules.hpp>

#include <boost/hana/unpack.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace hanoi {
namespace detail {

/// The induction is a 7×7 matrix, so a recurrence has order 7 at most.
inline constexpr int tower_order_bound = 7;
inline constexpr std::size_t proving_terms = std::size_t{2} * tower_order_bound;
inline constexpr int confirming_disks = 3;

using tower_counts = std::array<std::uint64_t, proving_terms>;

/// For each of the six transfers, the induction's counts for 0 disks and up. A search must find the
/// same for the small towers.
constexpr std::array<tower_counts, 6> confirmed_counts(const rules& allowed) {
    std::array<tower_counts, 6> counts{};
    for (transfers<std::uint64_t> towers; towers.disks() < int{proving_terms};
         towers.grow(obstacles{allowed})) {
        for (const move each : all_moves) {
            counts[place_of(each)][static_cast<std::size_t>(towers.disks())] =
                towers.of(each.from, each.to);
        }
    }
    for (const peg to : all_pegs) {
        const position goal = position::tower(confirming_disks, to);
        const search_table table{allowed, goal};
        for (const peg from : all_pegs) {
            if (from == to) { continue; }
            position start = goal;
            for (int disk = 1; disk <= confirming_disks; ++disk) {
                start.put(disk, from);
                if (std::cmp_not_equal(
                        table.distance(start),
                        counts[place_of({from, to})][static_cast<std::size_t>(disk)])) {
                    fail("the induction disagrees with a search");
                }
            }
        }
    }
    return counts;
}

/// A variable template, so that transfers with the same counts share one extraction.
template <tower_counts Counts>
inline constexpr linear_recurrence extracted_from_towers =
    extract_recurrence(Counts, {.order_at_most = tower_order_bound});

template <rules Rules>
inline constexpr auto counts_under = confirmed_counts(Rules);

struct rule_recurrences {
    rules allowed;
    std::array<const linear_recurrence*, 6> of_transfer{};
};

template <rules Rules, std::size_t... Transfer>
constexpr rule_recurrences extract_under(std::index_sequence<Transfer...> /*transfers*/) {
    return {Rules, {&extracted_from_towers<counts_under<Rules>[Transfer]>...}};
}

/// A template, so that only a file that asks for a recurrence pays for them.
template <class RuleSets>
inline constexpr auto recurrences_under =
    boost::hana::unpack(RuleSets{}, []<class... Each>(Each...) {
        return std::array{extract_under<Each::value>(std::make_index_sequence<6>{})...};
    });

/// Whether Frame–Stewart counts it. A peg that does not exist is an `error`.
constexpr bool is_frame_stewart(const rules& allowed, peg from, peg to) {
    const int pegs = allowed.pegs();
    return checked_peg(from, pegs) != checked_peg(to, pegs) && pegs > 3 && allowed.allows_all();
}

} // namespace detail

/// On three pegs, the recurrence whose term n is the fewest moves for a tower of n disks. The
/// compiler extracts it from the induction's counts, which it first confirms by search.
///
///     static_assert(hanoi::recurrence_of("cyclic", hanoi::peg::a, hanoi::peg::b).term(7) == 895);
///
/// Leave out `RuleSets`. It is there so that only a file that calls this pays for the extraction.
template <class RuleSets = std::remove_const_t<decltype(rule_sets)>>
[[nodiscard]] constexpr linear_recurrence recurrence_of(const rules& allowed, peg from, peg to) {
    if (allowed.pegs() != 3) {
        detail::fail("no recurrence on ", allowed.pegs(), " pegs; expected rules on three");
    }
    if (detail::checked_peg(from) == detail::checked_peg(to)) { return {{}, {}}; }
    const detail::rule_recurrences* known = detail::recurrences_under<RuleSets>.data();
    while (known->allowed != allowed) { ++known; }
    return *known->of_transfer[detail::place_of({from, to})];
}

/// The length of `route_under`. Where that takes a search, this one is quicker and smaller, and
/// takes up to `max_counted_disks`.
///
///     static_assert(hanoi::move_count_under("cyclic", "ABB", "BAA") == 11);
template <count_type Count = std::uint64_t>
[[nodiscard]] constexpr Count move_count_under(const rules& allowed,
                                               const detail::position_argument& start,
                                               const detail::position_argument& goal) {
    return detail::distance_under<Count>(allowed, start.value, goal.value, detail::unwatched);
}

/// The same, and a search calls `watch` after each distance, with the positions visited so far.
template <count_type Count = std::uint64_t, std::invocable<std::uint64_t> Watch>
[[nodiscard]] constexpr Count move_count_under(const rules& allowed,
                                               const detail::position_argument& start,
                                               const detail::position_argument& goal, Watch watch) {
    return detail::distance_under<Count>(allowed, start.value, goal.value, watch);
}

/// The most moves that any position is away from the start. It searches them all, so more than
/// `max_counted_disks` are an `error`. It calls `watch` as `move_count_under` does.
///
///     static_assert(hanoi::farthest_distance(hanoi::rules::all(4), "AAAA") == 9);
template <std::invocable<std::uint64_t> Watch = decltype(detail::unwatched)>
[[nodiscard]] constexpr int
farthest_distance(const rules& allowed, const detail::position_argument& start, Watch watch = {}) {
    const position first = detail::on_pegs(start.value, allowed.pegs());
    detail::check_searchable(allowed, first.disks(), max_counted_positions);
    const detail::position_graph graph{
        allowed.detail_graph.reversed(), first.disks(),
        detail::spare_pegs(allowed.detail_graph, detail::pegs_in(first))};
    detail::breadth_first_search search{graph, first};
    detail::frontier spare{graph.size()};
    int distance = -1;
    for (; search.advance(spare); ++distance) { watch(std::uint64_t{search.visited()}); }
    return distance;
}

/// The fewest moves that carry a tower from one peg to another, or on five or more pegs with every
/// move allowed, the fewest known. Overflow is an `error`, as is a tower too tall to search.
template <count_type Count = std::uint64_t>
[[nodiscard]] constexpr Count move_count_under(const rules& allowed, int disks, peg from, peg to) {
    const int pegs = allowed.pegs();
    if (detail::is_frame_stewart(allowed, from, to)) {
        return frame_stewart{disks, pegs}.count<Count>();
    }
    if (detail::checked_disks(disks) == 0 || from == to) { return Count{}; }
    if (pegs > 3) { detail::check_searchable(allowed, disks, max_counted_positions); }
    return move_count_under<Count>(allowed, position::tower_among(disks, from, pegs),
                                   position::tower_among(disks, to, pegs));
}

/// The fewest moves that carry a tower from A to the last peg.
///
///     static_assert(hanoi::move_count_under("linear", 12) == 531'440);
template <count_type Count = std::uint64_t>
[[nodiscard]] constexpr Count move_count_under(const rules& allowed, int disks) {
    return move_count_under<Count>(allowed, disks, peg::a, allowed.last_peg());
}

/// A tower's count modulo any number from 1 to 2^63 − 1. On three pegs the disks go up to 2^64 − 1.
template <class RuleSets = std::remove_const_t<decltype(rule_sets)>>
[[nodiscard]] constexpr std::uint64_t
move_count_mod(const rules& allowed, detail::count_argument<std::uint64_t> disks, peg from, peg to,
               detail::modulus_argument modulus) {
    if (allowed.pegs() == 3) {
        return recurrence_of<RuleSets>(allowed, from, to).term_mod(disks, modulus);
    }
    if (!disks.fits || !detail::is_count<int>(disks.value)) {
        detail::fail("wrong number of disks: on more than three pegs, expected 0 to 2^31 - 1");
    }
    const auto tower = static_cast<int>(disks.value);
    if (detail::is_frame_stewart(allowed, from, to)) {
        return frame_stewart{tower, allowed.pegs()}.count_mod(modulus);
    }
    return detail::arithmetic_modulo(modulus).of({move_count_under(allowed, tower, from, to)});
}

} // namespace hanoi
