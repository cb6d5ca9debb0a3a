#pragma once

#include <hanoi/detail/per_disk.hpp>
#include <hanoi/move.hpp>
#include <hanoi/position.hpp>

#include <array>

namespace hanoi::detail {

/// A position as linked stacks, so that a move takes constant time for any number of disks.
class linked_stacks {
public:
    static constexpr int no_disk = 0;

    constexpr explicit linked_stacks(const position& start)
        : below_(start.disks()), pegs_{start.pegs()} {
        for (int disk = start.disks(); disk > 0; --disk) { push(disk, start.peg_of(disk)); }
    }

    [[nodiscard]] constexpr int top(peg place) const { return top_[index_of(place)]; }

    constexpr void play(disk_move legal) {
        top_[index_of(legal.from)] = below_[legal.disk];
        push(legal.disk, legal.to);
    }

    [[nodiscard]] constexpr position current() const {
        position now = position::tower_among(below_.disks(), peg::a, pegs_);
        for (auto place = peg::a; is_among(place, pegs_); place = next_peg(place)) {
            for (int disk = top(place); disk != no_disk; disk = below_[disk]) {
                now.put(disk, place);
            }
        }
        return now;
    }

private:
    constexpr void push(int disk, peg place) {
        below_[disk] = top(place);
        top_[index_of(place)] = disk;
    }

    std::array<int, max_pegs> top_{};
    per_disk<int> below_;
    int pegs_;
};

} // namespace hanoi::detail
