#pragma once

#include <hanoi/detail/per_disk.hpp>
#include <hanoi/position.hpp>
#include <hanoi/route/leg.hpp>
#include <hanoi/route/passage.hpp>
#include <hanoi/route/plan.hpp>

namespace hanoi::detail {

/// Steps through the route, but takes a task that goes from tower to tower in one step.
constexpr void for_each_leg(const induction& way, auto& visit) {
    const int start_height = tower_height(way.start);
    const int goal_height = tower_height(way.goal);
    per_disk<passage> passages(way.disks());
    task ends;
    for (int disk = way.disks();; --disk) {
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
        while (disk <= way.disks() && passages[disk].finished()) { ++disk; }
        if (disk > way.disks()) { return; }

        passage& mover = passages[disk];
        visit(leg{disk, disk, mover.here(), mover.next()});
        ++mover.stop;
        ends = mover.smaller();
    }
}

constexpr void for_each_leg(const groups& way, auto& visit) {
    visit(leg{1, way.disks(), way.whole().here(), way.whole().next()});
}

constexpr void for_each_leg(const move_list& way, auto& visit) {
    for (const auto [disk, from, to] : way.moves()) { visit(leg{disk, disk, from, to}); }
}

} // namespace hanoi::detail
