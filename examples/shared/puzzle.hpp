#pragma once

#include "arguments.hpp"
#include "numbers.hpp"

#include <hanoi/checker.hpp>
#include <hanoi/position.hpp>
#include <hanoi/route.hpp>
#include <hanoi/rules.hpp>
#include <hanoi/strategy.hpp>

#include <optional>
#include <string>
#include <string_view>

// The puzzle that a command's options ask for.

namespace app {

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

    // Each of these may search, so a command first checks all that it can without them.
    [[nodiscard]] hanoi::route<big> route() const;
    [[nodiscard]] big length() const;
    [[nodiscard]] hanoi::checker checker() const;
};

puzzle puzzle_of(const arguments& given, int most_disks = max_disks);

hanoi::position parse_position(std::string_view option, std::string_view text, int disks, int pegs);

} // namespace app
