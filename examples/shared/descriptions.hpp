#pragma once

#include "puzzle.hpp"

#include <hanoi/recurrence.hpp>

#include <vector>

// Puzzles and moves in words.

namespace app {

/// The peg on which all the disks stand, if there is one.
std::optional<hanoi::peg> peg_of_tower(const hanoi::position& disks);

/// The disks of each peg, from bottom to top.
std::vector<std::vector<int>> stacks_of(const hanoi::position& disks);

/// "4 pegs, cyclic", "moves AB BC CA BA", or nothing for the classic rules.
std::string describe(const hanoi::rules& allowed);

/// A sentence that says which moves are allowed, or nothing if all are.
std::string restriction_of(const hanoi::rules& allowed);

/// "disk 2, B to A"
std::string describe(hanoi::disk_move move);

/// "2 * 3^(n-1) - 1"
std::string closed_form(hanoi::recurrence rule);

/// "3 disks, from A to C, cyclic"
std::string title_of(const puzzle& task);

/// "Move 10 of 15: disk 2, B to A", or "Start: 15 moves to go" where there is no move.
std::string caption(const big& number, const big& total, std::optional<hanoi::disk_move> last);

} // namespace app
