#include "../support/graph_puzzles.hpp"
#include "../support/hint_checks.hpp"

#include <hanoi/puzzle.hpp>

#include <type_traits>

// These figures are from a search in Python.
constexpr graph_puzzles::sokoban level;
static_assert(hanoi::hint_table_v<level>.size() == 708);
static_assert(hanoi::hint_table_v<level>.distance(level.start()) == 35U);
static_assert(sizeof hanoi::hint_table_v<level> <= 708 * (sizeof level.start() + 1) * 3 / 2);
static_assert(!std::is_same_v<decltype(hanoi::verify_always_solvable<level>), const bool>);

TEST_CASE("hints with costs may outgrow a stage") {
    using hint_checks::keyed;
    constexpr hint_checks::tour<keyed::sparsely> puzzle{{2, 10'000, 0, 0}, 500, 3};
    static_assert(hanoi::hint_table_v<puzzle>.size() > hanoi::detail::stage_capacity);
    hint_checks::check_hints(puzzle, hanoi::hint_table_v<puzzle>);
}
