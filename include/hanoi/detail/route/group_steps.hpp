#pragma once

#include <hanoi/detail/per_disk.hpp>
#include <hanoi/detail/route/groups.hpp>
#include <hanoi/detail/route/passage.hpp>

// Which disk moves next under Frame–Stewart. Each function gives 0 at the end.

namespace hanoi::detail {

/// Groups park from the smallest up, and then follow their parent from the largest down.
constexpr int mover_after_group(const groups& nested, const per_disk<passage>& passages,
                                int leader) {
    for (int parent = nested.parent_of(leader); parent != 0; parent = nested.parent_of(leader)) {
        if (!passages[parent].finished()) { return leader + 1; }
        const int next = nested.smallest_in(leader) - 1;
        if (next > 0 && nested.pegs_used(next) <= nested.pegs_used(parent)) {
            return nested.smallest_in(next);
        }
        leader = parent;
    }
    return 0;
}

/// Begins new passages in the group of the disk that has moved, or with 0 in the whole tower.
constexpr int step_groups(const groups& nested, per_disk<passage>& passages, int moved) {
    const int leader = moved == 0 ? nested.disks() : moved;
    const int smallest = nested.smallest_in(leader);
    if (moved == 0) { passages[leader] = nested.whole(); }
    for (int disk = leader - 1; disk >= smallest; --disk) {
        const int parent = nested.parent_of(disk);
        passages[disk] = nested.passage_of(disk, parent, passages[parent]);
    }
    if (moved == 0) { return 1; }
    return smallest < leader ? nested.smallest_in(leader - 1)
                             : mover_after_group(nested, passages, leader);
}

} // namespace hanoi::detail
