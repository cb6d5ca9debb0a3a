// Searches by cost that outgrow a stage and a heap.

#include "../support/graph_puzzles.hpp"
#include "../support/puzzle_checks.hpp"

#include <hanoi/puzzle.hpp>

namespace {

/// The start has more moves than a stage has room for. The last, to the goal, costs 1.
struct wide_fan {
    int cost;
    static constexpr int start() { return 0; }
    static constexpr bool is_goal(int state) { return state == 8'300; }
    constexpr void moves(int state, auto to) const {
        for (int next = 1; state == 0 && next <= 8'300; ++next) {
            to(next, is_goal(next) ? 1 : cost);
        }
    }
};
static_assert(hanoi::distance_v<wide_fan{1}> == 1 && hanoi::distance_v<wide_fan{2}> == 1);

} // namespace

TEST_CASE("a search by cost agrees with relaxation over several stages") {
    puzzle_checks::check_in_stages<graph_puzzles::random_graph{2, 4'000, 0, 1573}>();
}
