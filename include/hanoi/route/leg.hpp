#pragma once

#include <hanoi/move.hpp>

namespace hanoi {

/// A part of a route: the disks from `smallest` to `largest` go from one peg to another. That is
/// either a single move, or the transfer of a whole tower, for which `smallest` is 1.
struct leg {
    int smallest{};
    int largest{};
    peg from{};
    peg to{};

    friend constexpr bool operator==(leg, leg) = default;
};

} // namespace hanoi
