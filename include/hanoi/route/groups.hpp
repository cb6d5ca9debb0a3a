#pragma once

#include <hanoi/count.hpp>
#include <hanoi/detail/per_disk.hpp>
#include <hanoi/frame_stewart.hpp>
#include <hanoi/move.hpp>
#include <hanoi/route/ends.hpp>
#include <hanoi/route/passage.hpp>

#include <cstdint>
#include <utility>

namespace hanoi::detail {

/// Frame–Stewart as an induction over the largest disk. Before that disk moves, the others are
/// parked in groups, one on each spare peg: the smallest group using all the pegs, the next using
/// one fewer, and so on down to three. Afterwards they follow it, the largest group first. Each
/// group is split in the same way, so every disk leads a group, and is the parent of those in it.
class groups : public route_ends {
public:
    /// Between two different towers.
    constexpr explicit groups(route_ends ends)
        : route_ends{std::move(ends)}, pegs_used_(disks()),
          whole_{start.peg_of(1), goal.peg_of(1)} {
        frame_stewart::tier last;
        frame_stewart{disks(), start.pegs()}.for_each_tier([&](auto next) { last = next; });
        int largest = disks();
        std::int64_t vacant = last.capacity - last.disks;
        lay_out(start.pegs(), last.doublings, largest, vacant);
    }

    /// How many pegs a disk's group uses.
    [[nodiscard]] constexpr int pegs_used(int disk) const { return pegs_used_[disk]; }

    /// The smallest disk in a disk's group.
    [[nodiscard]] constexpr int smallest_in(int leader) const {
        int disk = leader;
        while (disk > 1 && pegs_used(disk - 1) <= pegs_used(leader)) { --disk; }
        return disk;
    }

    /// The leader of the smallest group around a disk's own; 0 for the largest disk.
    [[nodiscard]] constexpr int parent_of(int disk) const {
        int larger = disk + 1;
        while (larger <= disks() && pegs_used(larger) < pegs_used(disk)) { ++larger; }
        return larger <= disks() ? larger : 0;
    }

    /// The largest disk's passage.
    [[nodiscard]] constexpr passage whole() const {
        return carry(whole_.from, whole_.to, shelf(pegs_used(disks())));
    }

    /// A disk's passage while its parent rests where `above` says.
    [[nodiscard]] constexpr passage passage_of(int disk, int parent, const passage& above) const {
        const auto [from, to, spare] = above.stops;
        const peg parked = pegs_used(disk) == pegs_used(parent) ? spare : shelf(pegs_used(disk));
        return above.finished() ? carry(parked, to, from) : carry(from, parked, to);
    }

    /// For each disk, the moves that park the rest of its group. One that does not fit is the
    /// largest `Count`.
    template <count_type Count>
    [[nodiscard]] constexpr per_disk<Count> parking_moves() const {
        per_disk<Count> moves(disks());
        for (int disk = 1; disk < disks(); ++disk) {
            Count& parents = moves[parent_of(disk)];
            parents = capped_sum(parents, transfer_moves(moves[disk]));
        }
        return moves;
    }

    /// Park the rest, move the leader, and let the rest follow.
    template <count_type Count>
    static constexpr Count transfer_moves(const Count& parking) {
        return capped_sum(capped_sum(parking, parking), static_cast<Count>(1));
    }

    constexpr void begin(progress& now) const {
        now.passages[disks()] = whole();
        begin_group(now, disks());
        now.mover = 1;
    }

    constexpr void step(progress& now) const {
        const int moved = now.mover;
        ++now.passages[moved].stop;
        begin_group(now, moved);
        now.mover = smallest_in(moved) < moved ? smallest_in(moved - 1) : mover_after(now, moved);
    }

    constexpr void skip_transfer(progress& now, int leader) const {
        now.mover = mover_after(now, leader);
    }

private:
    /// Gives the other disks of a group new passages, for the stop at which their leader rests.
    constexpr void begin_group(progress& now, int leader) const {
        for (int disk = leader - 1, smallest = smallest_in(leader); disk >= smallest; --disk) {
            const int parent = parent_of(disk);
            now.passages[disk] = passage_of(disk, parent, now.passages[parent]);
        }
    }

    /// The disk that moves once a leader's group has arrived, or 0 at the end. Groups park from the
    /// smallest up, and then follow their parent from the largest down.
    [[nodiscard]] constexpr int mover_after(const progress& now, int leader) const {
        for (int parent = parent_of(leader); parent != 0; parent = parent_of(leader)) {
            if (!now.passages[parent].finished()) { return leader + 1; }
            const int next = smallest_in(leader) - 1;
            if (next > 0 && pegs_used(next) <= pegs_used(parent)) { return smallest_in(next); }
            leader = parent;
        }
        return 0;
    }

    /// A leader moves once. The place of its third stop holds the peg where its smallest disks
    /// park.
    static constexpr passage carry(peg from, peg to, peg spare) {
        return {{from, to}, {from, to, spare}, 1};
    }

    /// Where a group parks if it uses fewer pegs than its parent's. Only their number decides.
    [[nodiscard]] constexpr peg shelf(int pegs) const {
        auto place = static_cast<peg>(pegs_used(disks()) - pegs);
        const bool rising = whole_.from < whole_.to;
        for (const peg end : {rising ? whole_.from : whole_.to, rising ? whole_.to : whole_.from}) {
            if (place >= end) { place = next_peg(place); }
        }
        return place;
    }

    /// Fills `pegs_used_` for a group and those nested in it, from `disk` down. A disk moves twice
    /// as often as its parent, so the shortest way fills every level of nesting but the deepest. Of
    /// that level's places, the first `vacant` get no disk.
    constexpr void lay_out(int pegs, int levels_below, int& disk, std::int64_t& vacant) {
        if (levels_below == 0 && vacant-- > 0) { return; }
        pegs_used_[disk--] = static_cast<std::uint8_t>(pegs);
        for (int fewer = 3; fewer <= pegs && levels_below > 0; ++fewer) {
            lay_out(fewer, levels_below - 1, disk, vacant);
        }
    }

    per_disk<std::uint8_t> pegs_used_;
    move whole_;
};

} // namespace hanoi::detail
