#pragma once

#include <hanoi/detail/per_disk.hpp>
#include <hanoi/detail/route/plan.hpp>
#include <hanoi/leg.hpp>
#include <hanoi/position.hpp>

namespace hanoi::detail {

/// How many of the smallest disks stand together.
constexpr int tower_height(const position& disks) {
    int height = 0;
    while (height < disks.disks() && disks.peg_of(height + 1) == disks.peg_of(1)) { ++height; }
    return height;
}

/// Steps through a route as `route_iterator` does, but takes a task that goes from tower to tower
/// in one step.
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

} // namespace hanoi::detail
