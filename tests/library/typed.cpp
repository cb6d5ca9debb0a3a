#include "../support/checks.hpp"
#include "../support/oracle.hpp"

#include <hanoi/rule_sets.hpp>
#include <hanoi/typed.hpp>

#include <boost/hana/count_if.hpp>
#include <boost/hana/filter.hpp>
#include <boost/hana/fold_left.hpp>
#include <boost/hana/for_each.hpp>
#include <boost/hana/length.hpp>
#include <boost/hana/plus.hpp>

#include <array>

namespace {

namespace hana = boost::hana;
using enum hanoi::peg;

constexpr auto five = hanoi::move_count_c<"AB BA CA BC CB AC", 2>;
static_assert(decltype(five == hana::ullong_c<5>)::value);
static_assert(decltype(five + hana::ullong_c<2>)::value == 7);
static_assert(std::array<char, five>{}.size() == 5);

constexpr auto hint_moves = hanoi::moves_c<"AB BA CA BC CB AC", 2>;
constexpr auto leaves_a = [](auto move) { return move.from == hanoi::peg_c<a>; };
static_assert(hana::filter(hint_moves, leaves_a) ==
              hana::tuple<hanoi::move_constant<1, a, b>, hanoi::move_constant<2, a, c>,
                          hanoi::move_constant<1, a, b>>{});
static_assert(decltype(hanoi::move_constant<1, a, b>{} == hanoi::move_constant<1, a, b>{})::value);
static_assert(hanoi::move_constant<1, a, b>{} != hanoi::move_constant<2, a, b>{});
static_assert(hanoi::move_constant<1, a, b>{} == hanoi::disk_move{1, a, b});
static_assert(hint_moves != hanoi::moves_c<"AC CA BA BC CB AB", 2>);
static_assert(hana::length(hanoi::moves_c<"AB BA CA BC CB AC", 0>) == hana::size_c<0>);

// At the ceiling, under default limits: disk 1 makes every odd move.
constexpr auto longest = hanoi::moves_c<"AB BC CA BA CB AC", 9>;
static_assert(hana::length(longest) == hana::size_c<hanoi::max_typed_moves>);
static_assert(hana::count_if(longest, [](auto move) { return move.disk == hana::int_c<1>; }) ==
              hana::size_c<256>);

// For two disks, four behaviours take 3 moves and four take 5.
static_assert(hana::fold_left(hanoi::behaviours, 0ULL, [](auto sum, auto exits) {
                  return sum + hanoi::move_count_c<decltype(exits)::value.representative(), 2>;
              }) == 32);

/// Hana's laws: `equal`, `not_equal` and the operators agree, in either order.
constexpr bool compares_as(bool same, auto one, auto other) {
    return hana::equal(one, other) == same && hana::equal(other, one) == same &&
           hana::not_equal(one, other) != same && (one == other) == same && (other != one) != same;
}

/// Of two constants that differ, and of the plain values that they stand for.
template <class One, class Other>
constexpr bool are_comparable(One one, Other other) {
    return decltype(hana::equal(one, one))::value && !decltype(one == other)::value &&
           compares_as(true, one, one) && compares_as(false, one, other) &&
           compares_as(true, one, One::value) && compares_as(false, one, Other::value);
}

constexpr bool holds(auto constants, auto value) {
    return static_cast<bool>(hana::contains(constants, value));
}

static_assert(are_comparable(hint_moves[hana::size_c<0>], hint_moves[hana::size_c<1>]));
static_assert(are_comparable(hanoi::behaviours[hana::size_c<0>],
                             hanoi::behaviours[hana::size_c<1>]));
static_assert(are_comparable(hanoi::rule_sets[hana::size_c<0>], hanoi::rule_sets[hana::size_c<1>]));
static_assert(are_comparable(hanoi::peg_c<a>, hanoi::peg_c<b>));
static_assert(are_comparable(five, hanoi::move_count_c<"AB BA CA BC CB AC", 3>));

static_assert(holds(hint_moves, hanoi::disk_move{1, a, b}));
static_assert(!holds(hint_moves, hanoi::disk_move{2, a, b}));
static_assert(holds(hanoi::rule_sets, hanoi::rules::cyclic()));
static_assert(holds(hanoi::behaviours, hanoi::behaviour{b, c, a}));
static_assert(hana::equal(hanoi::behaviours, hanoi::behaviours));
static_assert(hana::equal(hanoi::rule_sets, hanoi::rule_sets));
static_assert(!hana::equal(hanoi::behaviours[hana::size_c<0>], hint_moves[hana::size_c<0>]));

} // namespace

TEST_CASE("the typed moves are the played moves") {
    std::vector<std::string> typed;
    hana::for_each(hanoi::moves_c<"AB BA CA BC CB AC", 4>, [&]<class Move>(Move) {
        typed.push_back(std::to_string(Move::disk()) + letter_of(Move::from) + letter_of(Move::to));
    });
    CHECK(typed == oracle::play({"AB", "BA", "CA", "BC", "CB", "AC"}, 4));
}
