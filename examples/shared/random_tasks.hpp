#pragma once

#include "puzzle.hpp"

#include <hanoi/puzzle_request.hpp>

namespace app {

/// What --count, --distance, --seed and --to ask of puzzles with the disks and rules of `like`.
hanoi::puzzle_request<big> request_of(const puzzle& like, const arguments& given, int most);

/// As many puzzles as were asked for. If there are fewer it throws, and says what can be had.
hanoi::drawn_puzzles<big> draw_all(const hanoi::puzzle_request<big>& wanted);

} // namespace app
