#pragma once

#include <hanoi/detail/heap_array.hpp>
#include <hanoi/detail/shared.hpp>
#include <hanoi/move.hpp>
#include <hanoi/route/ends.hpp>
#include <hanoi/route/passage.hpp>

#include <span>

namespace hanoi::detail {

/// A way that a search found. Its passages are single moves.
struct move_list : route_ends {
    shared<heap_array<disk_move>> found;

    [[nodiscard]] constexpr std::span<const disk_move> moves() const {
        return {found->data(), found->size()};
    }

    constexpr void begin(progress& now) const {
        for (int disk = 1; disk <= disks(); ++disk) {
            now.passages[disk].stops[0] = start.peg_of(disk);
        }
        find_mover(now);
    }

    constexpr void step(progress& now) const {
        ++now.passages[now.mover].stop;
        ++now.listed;
        find_mover(now);
    }

    /// The only transfers that a list knows are those of one disk.
    constexpr void skip_transfer(progress& now, int /*leader*/) const { step(now); }

private:
    constexpr void find_mover(progress& now) const {
        const disk_move next = now.listed < found->size() ? moves()[now.listed] : disk_move{};
        now.mover = next.disk;
        if (next.disk != 0) { now.passages[next.disk] = passage::straight({}, next.from, next.to); }
    }
};

} // namespace hanoi::detail
