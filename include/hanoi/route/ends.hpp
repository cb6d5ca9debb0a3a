#pragma once

#include <hanoi/detail/per_disk.hpp>
#include <hanoi/position.hpp>
#include <hanoi/route/passage.hpp>

#include <cstddef>

namespace hanoi::detail {

/// How far a route has come: each disk's current passage, and the stop that it has reached.
struct progress {
    per_disk<passage> passages{};
    int mover = 0;          // the disk that moves next, or 0 at the end
    std::size_t listed = 0; // on a `move_list`, the place of that move
};

/// A start and a goal, with no way chosen yet.
struct route_ends {
    position start;
    position goal;

    /// Positions of different sizes, or with a peg past these, are an `error`.
    static constexpr route_ends between(const position& start, const position& goal, int pegs) {
        check_same_size(start, goal);
        return {on_pegs(start, pegs), on_pegs(goal, pegs)};
    }

    [[nodiscard]] constexpr int disks() const { return start.disks(); }

    /// The largest disk that must move, or 0.
    [[nodiscard]] constexpr int largest_mover() const {
        int disk = disks();
        while (disk > 0 && start.peg_of(disk) == goal.peg_of(disk)) { --disk; }
        return disk;
    }

    [[nodiscard]] constexpr position position_at(const progress& now) const {
        if (now.mover == 0) { return goal; }
        position disks = start;
        for (int disk = 1; disk <= disks.disks(); ++disk) {
            disks.put(disk, now.passages[disk].here());
        }
        return disks;
    }
};

} // namespace hanoi::detail
