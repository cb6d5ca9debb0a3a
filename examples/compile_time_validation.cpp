// The compiler does all the work here. If this file builds, every claim in it is true.

#include <hanoi/hanoi.hpp>

#include <boost/hana/count_if.hpp>
#include <boost/hana/equal.hpp>
#include <boost/hana/fold_left.hpp>

#include <cstdio>

namespace {

namespace hana = boost::hana;
using enum hanoi::peg;

// The statement's hint, move by move.
constexpr hanoi::strategy hint = "AB BA CA BC CB AC";
constexpr auto played = hanoi::moves_c<hint, 2>;

static_assert(hanoi::move_count_v<hint, 2> == 5);
static_assert(hana::at_c<0>(played) == hanoi::disk_move{1, a, b});
static_assert(hana::at_c<1>(played) == hanoi::disk_move{2, a, c});
static_assert(hana::at_c<2>(played) == hanoi::disk_move{1, b, a});
static_assert(hana::at_c<3>(played) == hanoi::disk_move{2, c, b});
static_assert(hana::at_c<4>(played) == hanoi::disk_move{1, a, b});

// The moves are types, so Hana's algorithms give types too.
static_assert(hana::count_if(played, [](auto move) { return move.disk == hana::int_c<1>; }) ==
              hana::size_c<3>);

// What holds for the 8 behaviours holds for all 720 strategies: none beats the classic solution.
static_assert(hana::fold_left(hanoi::behaviours, true, [](bool all, hanoi::behaviour exits) {
    return all && recurrence_of(exits).count(30) >= hanoi::classic_route(30).length();
}));

// The strategies fall into three families.
constexpr int strategies_with(hanoi::recurrence rule) {
    int strategies = 0;
    for (int rank = 0; rank < hanoi::strategy_count; ++rank) {
        strategies += recurrence_of(hanoi::strategy::from_rank(rank)) == rule ? 1 : 0;
    }
    return strategies;
}

constexpr int shortest = strategies_with({.factor = 2, .offset = 1});
constexpr int longer = strategies_with({.factor = 3, .offset = 0});
constexpr int longest = strategies_with({.factor = 3, .offset = 2});
static_assert(shortest == 180 && longer == 180 && longest == 360);

// A solution typed by hand. Change a move, and the compiler says what is wrong with it.
static_assert(hanoi::verify_shortest<"AAA", "CCC", "AC AB CB AC BA BC AC">);

} // namespace

int main() {
    std::printf("2^n - 1: %d strategies\n3^(n-1): %d strategies\n2 * 3^(n-1) - 1: %d strategies\n",
                shortest, longer, longest);
}
