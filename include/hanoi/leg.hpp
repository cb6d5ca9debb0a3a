#pragma once

#include <hanoi/detail/per_disk.hpp>
#include <hanoi/detail/plan.hpp>
#include <hanoi/move.hpp>
#include <hanoi/position.hpp>

namespace hanoi {

/// A link in a route's chain: one disk makes one move, or a whole tower from disk 1 is transferred.
struct leg {
    int smallest{};
    int largest{};
    peg from{};
    peg to{};

    friend constexpr bool operator==(leg, leg) = default;
};

namespace detail {

/// How many of the smallest disks stand together.
constexpr int tower_height(const position& disks) {
    int height = 0;
    while (height < disks.disks() && disks.peg_of(height + 1) == disks.peg_of(1)) { ++height; }
    return height;
}

/// Walks as `route_iterator` does, but does not enter a task that goes from tower to tower.
template <class Visit>
constexpr void for_each_leg(const plan& way, Visit visit) {
    const int disks = way.start.disks();
    const int start_height = tower_height(way.start);
    const int goal_height = tower_height(way.goal);
    per_disk<passage> passages(disks);
    task ends = way.whole;
    for (int disk = disks;; --disk) {
        for (; disk > 0; --disk) {
            const passage next = way.passage_of(disk, ends);
            if ((ends.from || disk <= start_height) && (ends.to || disk <= goal_height)) {
                if (!next.finished()) { visit(leg{1, disk, next.here(), next.stops[next.last]}); }
                break;
            }
            passages[disk] = next;
            ends = next.smaller();
        }
        ++disk;
        while (disk <= disks && passages[disk].finished()) { ++disk; }
        if (disk > disks) { return; }

        passage& mover = passages[disk];
        visit(leg{disk, disk, mover.here(), mover.next()});
        ++mover.stop;
        ends = mover.smaller();
    }
}

} // namespace detail
} // namespace hanoi
