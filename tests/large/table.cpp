#include "../support/graph_puzzles.hpp"
#include "../support/puzzle_checks.hpp"

#include <hanoi/puzzle.hpp>

TEST_CASE("a table in the compiler may outgrow a stage, a heap and a shard") {
    constexpr graph_puzzles::random_graph graph{2, 10'000, 0, 0};
    static_assert(hanoi::table_v<graph>.size() > hanoi::detail::stage_capacity);
    puzzle_checks::check_table(graph, hanoi::table_v<graph>, hanoi::explore(graph));
}
