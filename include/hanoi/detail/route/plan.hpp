#pragma once

#include <hanoi/behaviour.hpp>
#include <hanoi/count.hpp>
#include <hanoi/detail/per_disk.hpp>
#include <hanoi/detail/route/detours.hpp>
#include <hanoi/detail/route/gathering.hpp>
#include <hanoi/detail/route/group_steps.hpp>
#include <hanoi/detail/route/groups.hpp>
#include <hanoi/detail/route/obstacles.hpp>
#include <hanoi/detail/route/passage.hpp>
#include <hanoi/detail/route/search.hpp>
#include <hanoi/detail/shared.hpp>
#include <hanoi/error.hpp>
#include <hanoi/move.hpp>
#include <hanoi/position.hpp>
#include <hanoi/route_method.hpp>
#include <hanoi/rules.hpp>
#include <hanoi/simulation.hpp>
#include <hanoi/strategy.hpp>

#include <cstdint>
#include <utility>

namespace hanoi::detail {

/// Which to take where two classic ways tie: how often the largest differing disk moves.
enum class tie_break : std::uint8_t { once, twice };

/// Describes a route. It holds no counts, so it serves any number of disks.
struct plan {
    position start;
    position goal;
    /// The largest disk that moves.
    int largest_mover = 0;
    route_method by = route_method::induction;

    // What each method needs.
    obstacles blocked{};
    detours chosen{};
    groups nested{};
    shared<search_table> table{};
    /// After a disk has moved, or with 0 at the start, sets the passages and gives the next mover.
    /// A pointer, so that a program for three pegs does not compile it.
    int (*step_on_more_pegs)(const plan&, per_disk<passage>&, int moved) = nullptr;

    /// The two ends, with no way chosen yet.
    static constexpr plan between(const position& start, const position& goal, int pegs) {
        check_same_size(start, goal);
        int disk = start.disks();
        while (disk > 0 && start.peg_of(disk) == goal.peg_of(disk)) { --disk; }
        return {on_pegs(start, pegs), on_pegs(goal, pegs), disk};
    }

    static constexpr plan of_run(strategy order, int disks) {
        // The end peg depends only on whether the number of disks is odd.
        peg end = peg::a;
        for (const disk_move played : simulation{order, 2 - (checked_disks(disks) % 2)}) {
            end = played.to;
        }
        return {position::tower(disks, peg::a), position::tower(disks, end), disks,
                route_method::induction, obstacles{behaviour{order}}};
    }

    static constexpr plan of_classic(const position& start, const position& goal,
                                     tie_break tie = tie_break::once) {
        plan way = between(start, goal, 3);
        if (way.largest_mover == 0) { return way; }
        const int extra = cost_of_moving_twice(start, goal, way.largest_mover);
        if (extra < 0 || (extra == 0 && tie == tie_break::twice)) {
            way.chosen = detours{way.largest_mover};
            way.chosen.add(way.largest_mover, {});
        }
        return way;
    }

    /// From a start that the table knows.
    static constexpr plan of_search(const position& start, const position& goal, int pegs,
                                    shared<search_table> table) {
        plan way = between(start, goal, pegs);
        way.by = route_method::search;
        way.table = std::move(table);
        way.step_on_more_pegs = step_searched;
        return way;
    }

    /// Past the search's limit it is an `error`.
    static constexpr plan of_shortest(const rules& allowed, const position& start,
                                      const position& goal) {
        if (allowed == rules{}) { return of_classic(start, goal); }
        plan way = between(start, goal, allowed.pegs());
        const int disks = way.largest_mover;
        way.by = method_for(allowed, start, goal);
        if (way.by == route_method::induction) {
            way.blocked = obstacles{allowed};
            if (tower_height(start) < disks || tower_height(goal) < disks) {
                way.chosen = shortest_choices{start, goal, disks, way.blocked}.chosen;
            }
        } else if (way.by == route_method::frame_stewart) {
            way.nested = groups{disks, allowed.pegs(), {start.peg_of(1), goal.peg_of(1)}};
            way.step_on_more_pegs = step_frame_stewart;
        } else {
            return of_search(start, goal, allowed.pegs(),
                             shared{search_table{allowed, goal, start}});
        }
        return way;
    }

    /// Under the induction, how the largest disk of a task moves.
    // Every step calls it, and g++ -O2 would otherwise pass the result through memory.
    [[nodiscard, gnu::always_inline]] constexpr passage passage_of(int disk, task ends) const {
        const peg from = ends.from ? *ends.from : start.peg_of(disk);
        const peg to = ends.to ? *ends.to : goal.peg_of(disk);
        if (from == to) { return {ends, {from}, 0}; }
        if (blocked.block(disk, from, to) || (!ends.is_transfer() && chosen.has(disk, ends))) {
            return passage::detour(ends, from, to);
        }
        return passage::straight(ends, from, to);
    }

    /// The disk whose passage gives a disk its task; 0 for the largest.
    [[nodiscard]] constexpr int parent_of(int disk) const {
        if (by == route_method::frame_stewart) { return nested.parent_of(disk); }
        return disk < start.disks() ? disk + 1 : 0;
    }

    /// The smallest disk that takes part in a disk's task.
    [[nodiscard]] constexpr int smallest_under(int disk) const {
        return by == route_method::frame_stewart ? nested.smallest_in(disk) : 1;
    }

private:
    static constexpr int step_frame_stewart(const plan& way, per_disk<passage>& passages,
                                            int moved) {
        return step_groups(way.nested, passages, moved);
    }

    static constexpr int step_searched(const plan& way, per_disk<passage>& passages, int moved) {
        position now = way.start;
        for (int disk = 1; disk <= now.disks(); ++disk) {
            if (moved == 0) { passages[disk].stops[0] = now.peg_of(disk); }
            now.put(disk, passages[disk].here());
        }
        const disk_move next = way.table->best_move(now).value_or(disk_move{});
        if (next.disk != 0) { passages[next.disk] = passage::straight({}, next.from, next.to); }
        return next.disk;
    }
};

} // namespace hanoi::detail
