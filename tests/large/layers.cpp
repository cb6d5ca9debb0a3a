// Searches by layers that outgrow a stage.

#include "../support/graph_puzzles.hpp"
#include "../support/puzzle_checks.hpp"

#include <hanoi/puzzle.hpp>

namespace {

/// A ring that goes round one way only, and is longer than what a search by layers remembers.
struct one_way_ring {
    static constexpr bool reversible = true;
    static constexpr int start() { return 0; }
    static constexpr bool is_goal(int /*at*/) { return false; }
    static constexpr void moves(int at, auto to) { to((at + 1) % 8'500); }
};

static_assert(hanoi::verify_unreachable<one_way_ring{}, 20'000>);

/// A move goes one step on, or now and then far back. None can be taken back.
struct wrongly_reversible {
    static constexpr bool reversible = true;
    static constexpr int start() { return 0; }
    static constexpr bool is_goal(int state) { return state == 8'999; }
    static constexpr void moves(int state, auto to) {
        to(state + 1);
        if (state % 100 == 0) { to(state / 50); }
    }
};
static_assert(hanoi::distance_v<wrongly_reversible{}> == 8'999);

} // namespace

TEST_CASE("a search by layers agrees with relaxation over several stages") {
    puzzle_checks::check_in_stages<graph_puzzles::random_graph{1, 12'000, 12'000, 46}>();
}
