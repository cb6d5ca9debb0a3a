#pragma once

#include <hanoi/behaviour.hpp>
#include <hanoi/count.hpp>
#include <hanoi/detail/shared.hpp>
#include <hanoi/detail/tagged_union.hpp>
#include <hanoi/move.hpp>
#include <hanoi/peg_search/bidirectional_search.hpp>
#include <hanoi/position.hpp>
#include <hanoi/route/ends.hpp>
#include <hanoi/route/gathering.hpp>
#include <hanoi/route/groups.hpp>
#include <hanoi/route/induction.hpp>
#include <hanoi/route/move_list.hpp>
#include <hanoi/route/obstacles.hpp>
#include <hanoi/route/task_lengths.hpp>
#include <hanoi/route_method.hpp>
#include <hanoi/rules.hpp>
#include <hanoi/simulation.hpp>
#include <hanoi/strategy.hpp>

#include <cstdint>
#include <utility>

namespace hanoi::detail {

/// Describes a route by its method. It holds no counts, so it serves any number of disks. Each
/// method is a `route_ends` that moves a `progress` on:
///
///     begin(now)                  to the start
///     step(now)                   over the next move
///     skip_transfer(now, leader)  over a whole transfer that begins with the next move
using plan = tagged_union<induction, groups, move_list>;

constexpr const route_ends& ends_of(const plan& way) {
    return *way.visit([](const route_ends& ends) { return &ends; });
}

/// A strategy's run from a tower on A.
constexpr induction run_of(strategy order, int disks) {
    // The end peg depends only on whether the number of disks is odd.
    peg end = peg::a;
    for (const disk_move played : simulation{order, 2 - (checked_disks(disks) % 2)}) {
        end = played.to;
    }
    return {{position::tower(disks, peg::a), position::tower(disks, end)},
            obstacles{behaviour{order}}};
}

/// Which to take where two classic ways tie: how often the largest differing disk moves.
enum class tie_break : std::uint8_t { once, twice };

/// The shortest way on three pegs with every move allowed.
constexpr induction classic_way(const position& start, const position& goal,
                                tie_break tie = tie_break::once) {
    induction way{route_ends::between(start, goal, 3)};
    const int largest = way.largest_mover();
    if (largest == 0) { return way; }
    const int extra = cost_of_moving_twice(start, goal, largest);
    if (extra < 0 || (extra == 0 && tie == tie_break::twice)) {
        way.chosen = detours{largest};
        way.chosen.add(largest, {});
    }
    return way;
}

/// The way of `route_under`. A search past its limit is an `error`.
constexpr plan plan_under(const rules& allowed, const position& start, const position& goal) {
    if (allowed == rules{}) { return classic_way(start, goal); }
    route_ends ends = route_ends::between(start, goal, allowed.pegs());
    const route_method by = method_for(allowed, start, goal);
    if (by == route_method::frame_stewart) { return groups{std::move(ends)}; }
    if (by != route_method::induction) {
        return move_list{std::move(ends), shared{searched_moves(allowed, start, goal)}};
    }
    induction way{std::move(ends), obstacles{allowed}};
    const int largest = way.largest_mover();
    const bool is_transfer = tower_height(start) >= largest && tower_height(goal) >= largest;
    if (!is_transfer) { choose_detours(way); }
    return way;
}

} // namespace hanoi::detail
