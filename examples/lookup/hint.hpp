#pragma once

// The hint in the problem's statement. If the solver disagrees, there is no program.

#include <hanoi/simulation.hpp>
#include <hanoi/table.hpp>

namespace statement {

inline constexpr hanoi::strategy hint = "AB BA CA BC CB AC";

constexpr hanoi::disk_move hint_move(int number) {
    auto game = hanoi::simulation{hint, 2}.begin();
    while (--number > 0) { ++game; }
    return *game;
}

static_assert(hint_move(1) == hanoi::disk_move{1, hanoi::peg::a, hanoi::peg::b});
static_assert(hint_move(2) == hanoi::disk_move{2, hanoi::peg::a, hanoi::peg::c});
static_assert(hint_move(3) == hanoi::disk_move{1, hanoi::peg::b, hanoi::peg::a});
static_assert(hint_move(4) == hanoi::disk_move{2, hanoi::peg::c, hanoi::peg::b});
static_assert(hint_move(5) == hanoi::disk_move{1, hanoi::peg::a, hanoi::peg::b});
static_assert(hanoi::simulation{hint, 2}.count() == 5 && hanoi::lookup(hint, 2) == 5);

} // namespace statement
