#pragma once

#include "commands.hpp"
#include "numbers.hpp"

#include <hanoi/position.hpp>
#include <hanoi/route.hpp>
#include <hanoi/strategy.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace cli {

/// What N, --strategy, --from and --to ask for.
struct puzzle {
    int disks{};
    std::optional<hanoi::strategy> strategy;
    hanoi::route<big> route;
};

puzzle puzzle_of(const arguments& given);

hanoi::position parse_position(std::string_view option, std::string_view text, int disks);

/// The part of a route that --skip and --limit select.
struct window {
    big skip;
    big moves;
};

window window_of(const arguments& given, const hanoi::route<big>& route);

/// "Move 10 of 15: disk 2, B to A", or "Start: 15 moves to go" where there is no move.
std::string caption(const big& number, const big& total, std::optional<hanoi::disk_move> last);

/// "disk 2, B to A"
std::string describe(hanoi::disk_move move);

} // namespace cli
