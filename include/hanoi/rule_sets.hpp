#pragma once

#include <hanoi/detail/constant.hpp>
#include <hanoi/move.hpp>
#include <hanoi/rules.hpp>
#include <hanoi/spelling/peg_graph.hpp>

#include <boost/hana/basic_tuple.hpp>
#include <boost/hana/bool.hpp>
#include <boost/hana/filter.hpp>
#include <boost/hana/tuple.hpp>
#include <boost/hana/unpack.hpp>

#include <type_traits>
#include <utility>

namespace hanoi {

/// Rules as a type.
template <rules Rules>
struct rules_constant : detail::constant<rules, Rules> {};

namespace detail {

/// The moves on three pegs whose bits are set. AB's is the lowest.
constexpr peg_graph graph_of(unsigned subset) {
    peg_graph graph;
    for (const move each : all_moves) {
        if (subset % 2 == 1) { graph.add(each); }
        subset /= 2;
    }
    return graph;
}

template <unsigned... Subset>
constexpr auto connected_among(std::integer_sequence<unsigned, Subset...> /*subsets*/) {
    const auto connected = boost::hana::filter(
        boost::hana::basic_tuple<std::integral_constant<unsigned, Subset>...>{},
        []<class Each>(Each) { return boost::hana::bool_c<graph_of(Each::value).is_connected()>; });
    return boost::hana::unpack(connected, []<class... Each>(Each...) {
        return boost::hana::tuple<rules_constant<rules{graph_of(Each::value)}>...>{};
    });
}

} // namespace detail

/// The 18 rule sets on three pegs, as a Hana tuple of `rules_constant`s: those of the 64 sets of
/// moves that leave no peg cut off.
inline constexpr auto rule_sets =
    detail::connected_among(std::make_integer_sequence<unsigned, 64>{});

} // namespace hanoi
