#include "../../examples/puzzles/pocket_cube.hpp"
#include "../support/graph_puzzles.hpp"
#include "../support/puzzle_checks.hpp"

#include <hanoi/puzzle.hpp>

#include <array>
#include <cstddef>

TEST_CASE("a table in the compiler may outgrow a stage, a heap and a shard") {
    constexpr graph_puzzles::random_graph graph{2, 10'000, 0, 0};
    static_assert(hanoi::table_v<graph>.size() > hanoi::detail::stage_capacity);
    puzzle_checks::check_table(graph, hanoi::table_v<graph>, hanoi::explore(graph));
}

TEST_CASE("tabulate gives the cube's published number of positions at each distance") {
    constexpr std::array published{1,      9,       54,      321,       1'847,   9'992,
                                   50'136, 227'536, 870'072, 1'887'748, 623'800, 2'644};
    std::array<int, published.size()> positions{};
    for (const auto entry : hanoi::tabulate(pocket_cube{})) {
        ++positions.at(static_cast<std::size_t>(entry.distance));
    }
    CHECK((positions == published));
}
