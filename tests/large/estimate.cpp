#include "../support/puzzle_checks.hpp"

#include <hanoi/puzzle.hpp>

namespace {

/// From one corner of a square to the other, by steps east and north that cost 1 to 9. The estimate
/// is so low that nearly all the points are visited, and many of them wait more than once.
struct hills {
    static constexpr unsigned side = 96;
    static constexpr unsigned size = side * side;
    static constexpr unsigned goal = size - 1;

    static constexpr unsigned start() { return 0; }
    static constexpr bool is_goal(unsigned at) { return at == goal; }
    static constexpr unsigned estimate(unsigned at) {
        return (2 * (side - 1)) - (at % side) - (at / side);
    }

    static constexpr void moves(unsigned at, auto to) {
        const unsigned chance = at * 2'654'435'761U;
        if (at % side < side - 1) { to(at + 1, 1 + ((chance >> 24U) % 9)); }
        if (at / side < side - 1) { to(at + side, 1 + ((chance >> 12U) % 9)); }
    }
};

} // namespace

TEST_CASE("a search with an estimate agrees with relaxation over several stages") {
    CHECK_THROWS_WITH_AS((void)hanoi::solve(hills{}, {.max_states = hanoi::detail::stage_capacity}),
                         has("too many states"), hanoi::error);
    puzzle_checks::check_in_stages<hills{}>();
}
