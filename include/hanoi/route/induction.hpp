#pragma once

#include <hanoi/detail/per_disk.hpp>
#include <hanoi/move.hpp>
#include <hanoi/route/ends.hpp>
#include <hanoi/route/obstacles.hpp>
#include <hanoi/route/passage.hpp>

#include <cstdint>

namespace hanoi::detail {

/// The tasks whose largest disk goes by the third peg because that is shorter, though it could move
/// straight. No transfer is among them.
class detours {
public:
    constexpr detours() = default;
    constexpr explicit detours(int disks) : tasks_(disks) {}

    constexpr void add(int disk, task ends) { tasks_[disk] |= bit_of(ends); }

    [[nodiscard]] constexpr bool has(int disk, task ends) const {
        return disk <= tasks_.disks() && (tasks_[disk] & bit_of(ends)) != 0;
    }

private:
    static constexpr std::uint8_t bit_of(task ends) {
        if (ends.to) { return static_cast<std::uint8_t>(1U << index_of(*ends.to)); }
        return static_cast<std::uint8_t>(ends.from ? 8U << index_of(*ends.from) : 64U);
    }

    per_disk<std::uint8_t> tasks_;
};

/// A way on three pegs. It counts like an odometer: the smallest disk that has a stop left moves,
/// and then the smaller ones begin new passages.
struct induction : route_ends {
    obstacles blocked{};
    detours chosen{};

    /// How the largest disk of a task moves.
    [[nodiscard]] constexpr passage passage_of(int disk, task ends) const {
        const peg from = ends.from ? *ends.from : start.peg_of(disk);
        const peg to = ends.to ? *ends.to : goal.peg_of(disk);
        if (from == to) { return {ends, {from}, 0}; }
        if (blocked.block(disk, from, to) || (!ends.is_transfer() && chosen.has(disk, ends))) {
            return passage::detour(ends, from, to);
        }
        return passage::straight(ends, from, to);
    }

    // How the tasks nest, in the terms of `groups`: a disk's group is all the smaller disks.
    [[nodiscard]] constexpr passage whole() const { return passage_of(disks(), {}); }
    [[nodiscard]] constexpr int parent_of(int disk) const { return disk < disks() ? disk + 1 : 0; }
    static constexpr int smallest_in(int /*leader*/) { return 1; }
    static constexpr int pegs_used(int /*leader*/) { return 3; }

    [[nodiscard]] constexpr passage passage_of(int disk, int /*parent*/,
                                               const passage& above) const {
        return passage_of(disk, above.smaller());
    }

    constexpr void begin(progress& now) const {
        set_passages(now, disks(), {}, side::start);
        find_mover(now, 1);
    }

    constexpr void step(progress& now) const {
        passage& moved = now.passages[now.mover];
        ++moved.stop;
        set_passages(now, now.mover - 1, moved.smaller(), side::start);
        find_mover(now, 1);
    }

    constexpr void skip_transfer(progress& now, int leader) const {
        set_passages(now, leader, now.passages[leader].ends, side::end);
        find_mover(now, leader + 1);
    }

    /// Takes a move back, from a place between the start and the end.
    constexpr void step_back(progress& now) const {
        for (now.mover = 1; now.passages[now.mover].stop == 0;) { ++now.mover; }
        --now.passages[now.mover].stop;
        set_passages(now, now.mover - 1, now.passages[now.mover].smaller(), side::end);
    }

private:
    enum class side : bool { start, end };

    constexpr void set_passages(progress& now, int largest, task ends, side place) const {
        for (int disk = largest; disk > 0; --disk) {
            passage& way = now.passages[disk] = passage_of(disk, ends);
            if (place == side::end) { way.stop = way.last; }
            ends = way.smaller();
        }
    }

    static constexpr void find_mover(progress& now, int disk) {
        while (disk <= now.passages.disks() && now.passages[disk].finished()) { ++disk; }
        now.mover = disk <= now.passages.disks() ? disk : 0;
    }
};

} // namespace hanoi::detail
