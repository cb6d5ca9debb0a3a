#pragma once

#include "commands.hpp"
#include "numbers.hpp"

#include <hanoi/checker.hpp>
#include <hanoi/position.hpp>
#include <hanoi/route.hpp>
#include <hanoi/rules.hpp>
#include <hanoi/strategy.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace cli {

/// What --strategy, --pegs and --allow ask for.
struct game {
    std::optional<hanoi::strategy> strategy;
    hanoi::rules rules;
};

game game_of(const arguments& given);

/// N, up to `most`.
big disks_of(const arguments& given, const hanoi::rules& allowed, const big& most);

/// The game, and what N, --from and --to ask for. A strategy finds its own goal.
struct puzzle : game {
    int disks{};
    hanoi::position start;
    hanoi::position goal;

    /// It may search, so a command first checks all that it can without it.
    [[nodiscard]] hanoi::route<big> route() const;

    /// These may search too.
    [[nodiscard]] big length() const;
    [[nodiscard]] hanoi::checker checker() const;
};

puzzle puzzle_of(const arguments& given, int most_disks = max_disks);

hanoi::position parse_position(std::string_view option, std::string_view text, int disks, int pegs);

/// The peg on which all the disks stand, if there is one.
std::optional<hanoi::peg> peg_of_tower(const hanoi::position& disks);

/// "4 pegs, cyclic", "moves AB BC CA BA", or nothing for the classic rules.
std::string describe(const hanoi::rules& allowed);

/// "3 disks, from A to C, cyclic"
std::string title_of(const puzzle& task);

/// Whether the way between two positions is only the best known, and not proven the shortest.
bool is_best_known(const hanoi::rules& allowed, const hanoi::position& start,
                   const hanoi::position& goal);

/// None past the search's limit.
std::optional<big> optimal_moves(const hanoi::checker& judge);

/// "the shortest solution has 7"
std::string describe_optimum(const hanoi::checker& judge);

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
