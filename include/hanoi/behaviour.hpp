#pragma once

#include <hanoi/detail/constant.hpp>
#include <hanoi/error.hpp>
#include <hanoi/move.hpp>
#include <hanoi/spelling/ranking.hpp>
#include <hanoi/strategy.hpp>

#include <boost/hana/basic_tuple.hpp>
#include <boost/hana/cartesian_product.hpp>
#include <boost/hana/tuple.hpp>
#include <boost/hana/unpack.hpp>

#include <compare>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <type_traits>

namespace hanoi {

/// All that matters of a strategy: which of its two exits each peg prefers.
/// Strategies of one behaviour play the same moves. It can be a template argument.
class behaviour {
public:
    constexpr explicit behaviour(strategy order) {
        // Backwards, so that the most preferred exit is written last.
        std::uint32_t places = detail::places_of(order.detail_rank);
        for (int left = 6; left > 0; --left, places /= 16) { prefer(places % 16); }
    }

    constexpr behaviour(peg from_a, peg from_b, peg from_c) {
        for (const peg exit : {from_a, from_b, from_c}) { detail::checked_peg(exit); }
        if (from_a == peg::a || from_b == peg::b || from_c == peg::c) {
            detail::fail("same-peg move: a peg cannot be its own exit");
        }
        prefer(detail::place_of({peg::a, from_a}));
        prefer(detail::place_of({peg::b, from_b}));
        prefer(detail::place_of({peg::c, from_c}));
    }

    /// Where disk 1 goes from a peg.
    [[nodiscard]] constexpr peg exit_from(peg source) const {
        const std::size_t later = (index() >> (2 - index_of(detail::checked_peg(source)))) & 1U;
        return all_moves[(2 * index_of(source)) + later].to;
    }

    /// The place in `behaviours`, from 0.
    [[nodiscard]] constexpr std::size_t index() const { return detail_later_exits; }

    /// A strategy of this behaviour: the preferred exits, then the others.
    [[nodiscard]] constexpr strategy representative() const {
        detail::ranking moves;
        for (const peg source : all_pegs) { moves.push({source, exit_from(source)}); }
        for (const peg source : all_pegs) {
            moves.push({source, third_peg(source, exit_from(source))});
        }
        return strategy{moves.rank()};
    }

    /// By `index`.
    friend constexpr std::strong_ordering operator<=>(behaviour, behaviour) = default;

    /// Not part of the interface: a template argument can have no private member.
    /// A bit for each peg, A's the highest, set if it prefers the alphabetically later exit.
    unsigned detail_later_exits = 0;

private:
    /// By its place in `all_moves`, where each peg has two in a row.
    constexpr void prefer(std::size_t exit) {
        const unsigned bit = 4U >> (exit / 2);
        detail_later_exits = exit % 2 == 1 ? detail_later_exits | bit : detail_later_exits & ~bit;
    }
};

/// A behaviour as a type.
template <behaviour Behaviour>
struct behaviour_constant : detail::constant<behaviour, Behaviour> {};

namespace detail {

// `basic_tuple`, because a full Hana tuple takes the compiler twice as long.
template <peg... Pegs>
using one_of = boost::hana::basic_tuple<std::integral_constant<peg, Pegs>...>;

using exit_choices = boost::hana::basic_tuple<one_of<peg::b, peg::c>, one_of<peg::a, peg::c>,
                                              one_of<peg::a, peg::b>>;

template <class... Exit>
behaviour_constant<behaviour{Exit::value...}> to_behaviour(boost::hana::basic_tuple<Exit...>);

} // namespace detail

/// The 8 behaviours, as a Hana tuple of `behaviour_constant`s.
inline constexpr auto behaviours =
    boost::hana::unpack(boost::hana::cartesian_product(detail::exit_choices{}), [](auto... exits) {
        return boost::hana::tuple<decltype(detail::to_behaviour(exits))...>{};
    });

} // namespace hanoi
