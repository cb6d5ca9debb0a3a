#pragma once

#include <hanoi/detail/per_disk.hpp>
#include <hanoi/detail/route/iterator.hpp>
#include <hanoi/detail/route/passage.hpp>
#include <hanoi/detail/route/plan.hpp>
#include <hanoi/leg.hpp>
#include <hanoi/position.hpp>
#include <hanoi/route_method.hpp>

namespace hanoi::detail {

/// Steps through a route as `route_iterator` does, but takes a task that goes from tower to tower
/// in one step. A search knows only single moves.
template <class Visit>
constexpr void for_each_leg(const plan& way, Visit visit) {
    if (way.by == route_method::search) {
        for (route_iterator place{way}; !place.at_end(); ++place) {
            const auto [disk, from, to] = *place;
            visit(leg{disk, disk, from, to});
        }
        return;
    }
    const int disks = way.start.disks();
    const int start_height = tower_height(way.start);
    const int goal_height = tower_height(way.goal);
    per_disk<passage> passages(disks);
    task ends;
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
