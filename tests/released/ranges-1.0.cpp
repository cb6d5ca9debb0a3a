// Programs written against release 1.0 that hand the legend's route to the standard library.

#include "expect.hpp"

#include <hanoi/route.hpp>

#include <algorithm>
#include <ranges>
#include <string>
#include <vector>

// An exception ends the test as a failure. NOLINTNEXTLINE(*-exception-escape)
int main() {
    using enum hanoi::peg;
    using hanoi::disk_move;
#ifdef __SIZEOF_INT128__
    const auto legend = hanoi::classic_route(64);
#else
    const auto legend = hanoi::classic_route(62); // a difference of iterators has only 64 bits
#endif
    const std::vector<disk_move> first{{1, a, b}, {2, a, c}, {1, b, c}};
    const disk_move fourth{3, a, b};

    expect(*std::ranges::next(legend.begin(), 3, legend.end()) == fourth, "a bounded next");
    expect(!std::ranges::equal(legend, hanoi::classic_route(2)), "equal");
    expect(std::ranges::mismatch(legend, first).in2 == first.end(), "mismatch");
    expect(*std::find(legend.begin(), legend.end(), fourth) == fourth, "find");

    const auto small = hanoi::classic_route(2);
    expect(std::vector(small.begin(), small.end()) == first, "a vector of moves");
    expect(std::string{hanoi::try_parse_strategy(std::string{"AB"}).cause()}.starts_with("missing"),
           "a copy of a temporary's cause");

#if !defined(__clang__) || __clang_major__ >= 16 // an older clang cannot use the standard views
    namespace views = std::views;
    const auto disk_of = [](disk_move next) { return next.disk; };
    expect(*(legend | views::drop(3)).begin() == fourth, "drop");
    expect(std::ranges::equal(views::take(legend, 3), first), "take");
    expect(std::ranges::equal(legend | views::transform(disk_of) | views::take(3),
                              std::vector{1, 2, 1}),
           "transform, then take");
    expect(*(legend | views::drop(3) | views::take(1)).begin() == fourth, "drop, then take");
    const auto is_third = [](disk_move next) { return next.disk == 3; };
    expect(*(legend | views::filter(is_third)).begin() == fourth, "filter");
#endif
}
