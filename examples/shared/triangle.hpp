#pragma once

#include "point.hpp"

#include <hanoi/checker.hpp>
#include <hanoi/position.hpp>
#include <hanoi/rules.hpp>

#include <array>
#include <cmath>
#include <cstddef>
#include <utility>
#include <vector>

// The graph of all positions on three pegs, laid out as a triangle with a tower at each corner.

namespace app {

/// Each disk picks a corner of the triangle that the larger ones left. Inside it the other two
/// corners change places, which puts positions one move apart next to each other.
inline point place_within(std::array<point, 3> corners, const hanoi::position& disks) {
    point place{0, 0};
    for (int disk = disks.disks(); disk > 0; --disk) {
        const std::size_t corner = index_of(disks.peg_of(disk));
        const double weight = std::ldexp(1, disk - 1) / (std::ldexp(1, disks.disks()) - 1);
        place = {place.x + (weight * corners.at(corner).x),
                 place.y + (weight * corners.at(corner).y)};
        std::swap(corners.at((corner + 1) % 3), corners.at((corner + 2) % 3));
    }
    return place;
}

inline std::vector<hanoi::position> all_positions(int disks) {
    using hanoi::peg;
    std::vector all{hanoi::position::tower(disks, peg::a)};
    for (int disk = 1; disk <= disks; ++disk) {
        const std::size_t smaller = all.size();
        for (std::size_t copy = 0; copy < 2 * smaller; ++copy) {
            all.push_back(all[copy % smaller]);
            all.back().put(disk, copy < smaller ? peg::b : peg::c);
        }
    }
    return all;
}

/// Calls `visit(start, end, both_ways)` once for each two positions that an allowed move joins.
template <class Visit>
void for_each_edge(const hanoi::rules& allowed, int disks, Visit visit) {
    for (const hanoi::position& start : all_positions(disks)) {
        const auto judge = hanoi::checker::without_waste(allowed, start, start);
        for (const hanoi::move next : hanoi::all_moves) {
            const bool both_ways = allowed.allows({next.to, next.from});
            if ((both_ways && next.from > next.to) || judge.violation_of(next)) { continue; }
            hanoi::checker played = judge;
            played.play(next);
            visit(start, played.current(), both_ways);
        }
    }
}

} // namespace app
