#pragma once

#include <boost/hana/bool.hpp>
#include <boost/hana/equal.hpp>

namespace hanoi::detail {

template <class Type>
struct constant_tag {};

/// A value as a type. Two of them compare during compilation, and one also compares with a plain
/// value. `==` and `hana::equal` always agree, as Hana's Comparable demands.
template <class Type, Type Value>
struct constant {
    using hana_tag = constant_tag<Type>;

    static constexpr Type value = Value;

    constexpr operator Type() const { return value; } // NOLINT(*-explicit-*)

    template <Type Other>
    constexpr auto operator==(constant<Type, Other> /*other*/) const {
        return boost::hana::bool_c < Value == Other > ;
    }

    template <Type Other>
    constexpr auto operator!=(constant<Type, Other> /*other*/) const {
        return boost::hana::bool_c < Value != Other > ;
    }
};

struct equal_by_operator {
    static constexpr auto apply(const auto& one, const auto& other) { return one == other; }
};

} // namespace hanoi::detail

namespace boost::hana {

template <class Type>
struct equal_impl<hanoi::detail::constant_tag<Type>, hanoi::detail::constant_tag<Type>>
    : hanoi::detail::equal_by_operator {};

template <class Type>
struct equal_impl<hanoi::detail::constant_tag<Type>, Type> : hanoi::detail::equal_by_operator {};

template <class Type>
struct equal_impl<Type, hanoi::detail::constant_tag<Type>> : hanoi::detail::equal_by_operator {};

} // namespace boost::hana
