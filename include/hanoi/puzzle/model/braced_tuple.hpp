#pragma once

#include <hanoi/puzzle/keys/packed_key.hpp>
#include <hanoi/puzzle/keys/state_parts.hpp>
#include <hanoi/puzzle/model/checked_state.hpp>

#include <concepts>
#include <tuple>
#include <type_traits>
#include <utility>

// A pair or a tuple in braces, as in `to({x + 1, y})`, comes to us as a `braced_tuple`. Its own
// constructor would narrow the members in silence, and costs g++ more than all the rest of a move.

namespace hanoi::detail {

/// The type of a parameter that takes a `Value` in braces.
template <class Value, bool IsStored>
using braced = std::conditional_t<is_pair_or_tuple<Value>, braced_tuple<Value, IsStored>, Value>;

// NOLINTBEGIN(*-explicit-*)
template <template <class...> class Tuple, class... Member, bool IsStored>
struct braced_tuple<Tuple<Member...>, IsStored> {
    using tuple = Tuple<Member...>;

    static constexpr bool is_packed = (fits_a_word<Member> && ...) && is_packable<tuple>;

    static constexpr auto joined(argument<Member>... member) {
        if constexpr (is_packed) {
            return layout<tuple>::key_of_parts(member...);
        } else {
            return tuple{member...};
        }
    }

    decltype(joined(std::declval<Member>()...)) held;
    bool fits = true;

    constexpr braced_tuple(const tuple& given = {}) : held{std::apply(joined, given)} {}

    constexpr braced_tuple(argument<braced<Member, IsStored>>... given) : held{joined(given...)} {
        if constexpr (!is_packed) {
            fits = (detail::keeps_its_value_as<Member, IsStored>(given) && ...);
        }
    }

    template <std::convertible_to<Member>... Given>
    constexpr braced_tuple(const Given&... given)
        : held{joined(detail::converted<Member>(given)...)},
          fits{(detail::keeps_its_value_as<Member, IsStored>(given) && ...)} {}

    constexpr operator tuple() const {
        if constexpr (is_packed) {
            return layout<tuple>::value_of(held);
        } else {
            return held;
        }
    }
};
// NOLINTEND(*-explicit-*)

} // namespace hanoi::detail
