#pragma once

#include "numbers.hpp"

#include <hanoi/checker.hpp>
#include <hanoi/route_method.hpp>

#include <optional>
#include <string>

namespace app {

/// Whether the way between two positions is only the best known, and not proven the shortest.
inline bool is_best_known(const hanoi::rules& allowed, const hanoi::position& start,
                          const hanoi::position& goal) {
    return allowed.pegs() > 4 &&
           method_for(allowed, start, goal) == hanoi::route_method::frame_stewart;
}

/// None past the search's limit.
inline std::optional<big> optimal_moves(const hanoi::checker& judge) {
    if (method_for(judge.rules(), judge.start(), judge.goal()) == hanoi::route_method::none) {
        return {};
    }
    return judge.optimal_moves<big>();
}

/// None past the search's limit.
inline std::optional<big> remaining_moves(const hanoi::checker& judge) {
    if (method_for(judge.rules(), judge.current(), judge.goal()) == hanoi::route_method::none) {
        return {};
    }
    return judge.remaining_moves<big>();
}

/// "the shortest solution has 7"
inline std::string describe_optimum(const hanoi::checker& judge) {
    const std::optional<big> moves = optimal_moves(judge);
    if (!moves) { return "the fewest possible is unknown"; }
    const bool proven = !is_best_known(judge.rules(), judge.start(), judge.goal());
    return (proven ? "the shortest solution has " : "the best known solution has ") + brief(*moves);
}

} // namespace app
