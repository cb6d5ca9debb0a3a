#pragma once

#include "values.hpp"

#include <hanoi/route.hpp>
#include <hanoi/text/format.hpp>

#include <fmt/format.h>

#include <optional>
#include <string>
#include <vector>

namespace web {

inline big length_of(hanoi::leg part) {
    return hanoi::classic_route<big>(part.largest - part.smallest + 1).length();
}

/// The calls of the classic recursion that are open during a move, the outermost first. None for a
/// move between two towers' transfers.
inline std::vector<std::string> open_calls(const hanoi::route<big>& way, big move) {
    std::optional<hanoi::leg> found;
    way.for_each_leg([&](hanoi::leg part) {
        if (found || move == 0) { return; }
        if (move <= length_of(part)) {
            found = part;
        } else {
            move -= length_of(part);
        }
    });
    if (!found || found->smallest > 1) { return {}; }

    std::vector<std::string> calls;
    for (hanoi::leg call = *found;; --call.largest) {
        calls.push_back(fmt::format("hanoi({}, {} → {})", call.largest, call.from, call.to));
        const big own_move = (length_of(call) + 1) / 2;
        if (move == own_move) { return calls; }
        // The first inner call clears the way to the spare peg, and the second comes back from it.
        (move < own_move ? call.to : call.from) = third_peg(call.from, call.to);
        move %= own_move;
    }
}

} // namespace web
