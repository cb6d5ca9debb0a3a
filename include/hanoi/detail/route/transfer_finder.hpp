#pragma once

#include <hanoi/detail/per_disk.hpp>
#include <hanoi/detail/route/groups.hpp>
#include <hanoi/detail/route/iterator.hpp>
#include <hanoi/detail/route/passage.hpp>
#include <hanoi/detail/route/plan.hpp>
#include <hanoi/detail/route/transfer_lengths.hpp>
#include <hanoi/move.hpp>
#include <hanoi/route_method.hpp>

#include <compare>
#include <cstdint>

namespace hanoi::detail {

/// Within one route, transfers that look the same make the same moves, perhaps with other disks.
struct transfer_look {
    int disks{};
    int pegs_used{};
    move whole;
    peg spare{}; // on more than three pegs

    friend auto operator<=>(const transfer_look&, const transfer_look&) = default;
};

/// Finds the whole transfers that lie just ahead on a route.
class transfer_finder {
public:
    struct found {
        int leader = 0; // its largest disk
        std::uint64_t moves = 0;
        transfer_look look;
    };

    explicit transfer_finder(const plan& way)
        : towers_(tallest_tower), parking_{way.nested.parking_moves<std::uint64_t>()} {
        transfers<std::uint64_t> tower;
        for (int disks = 1; disks <= tallest_tower; ++disks) {
            tower.grow(way.blocked);
            towers_[disks] = tower;
        }
    }

    /// The longest that begins with the next move and has at most `most` moves. If there is none,
    /// it has no moves.
    [[nodiscard]] found longest_ahead(const route_iterator& place, std::uint64_t most) const {
        const plan& way = place.way();
        if (way.by == route_method::search) { return {}; }
        const bool grouped = way.by == route_method::frame_stewart;
        const int smallest = (*place).disk;
        found longest;
        for (int disk = smallest; disk != 0 && (grouped || disk <= tallest_tower);
             disk = way.parent_of(disk)) {
            const passage& next = place.passage_of(disk);
            const move whole{next.stops[0], next.stops[next.last]};
            const std::uint64_t moves = grouped ? groups::transfer_moves(parking_[disk])
                                                : towers_[disk].of(whole.from, whole.to);
            if (moves > most || !place.begins_transfer(disk)) { break; }
            longest = {disk, moves, {disk - smallest + 1, 3, whole}};
            if (grouped) {
                longest.look.pegs_used = way.nested.pegs_used(disk);
                longest.look.spare = groups::spare_of(next);
            }
        }
        return longest;
    }

private:
    static constexpr int tallest_tower = 32;

    per_disk<transfers<std::uint64_t>> towers_;
    per_disk<std::uint64_t> parking_;
};

} // namespace hanoi::detail
