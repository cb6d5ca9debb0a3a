#pragma once

#include <hanoi/count.hpp>
#include <hanoi/detail/route/detours.hpp>
#include <hanoi/detail/route/iterator.hpp>
#include <hanoi/detail/route/lengths.hpp>
#include <hanoi/detail/route/natural.hpp>
#include <hanoi/detail/route/plan.hpp>
#include <hanoi/detail/route/search.hpp>
#include <hanoi/detail/shared.hpp>
#include <hanoi/move.hpp>
#include <hanoi/position.hpp>
#include <hanoi/route_method.hpp>
#include <hanoi/rules.hpp>

#include <optional>
#include <utility>

namespace hanoi::detail {

/// The checker's knowledge of distances. It goes along a shortest way beside the player, and
/// changes to another for as long as the player keeps to one.
class guide {
public:
    /// One that follows no move.
    constexpr guide() : plan_way_{plan::of_shortest} {}

    /// For the classic rules.
    constexpr guide(const position& start, const position& goal)
        : best_{plan::of_classic(start, goal)}, plan_way_{plan_classic},
          change_way_{change_classic} {}

    /// On more than three pegs it searches all the positions, or knows nothing if it cannot.
    constexpr guide(const rules& allowed, const position& start, const position& goal) : guide{} {
        if (allowed.pegs() == 3) {
            best_ = route_iterator{plan::of_shortest(allowed, start, goal)};
            change_way_ = allowed.allows_all() ? change_classic : change_weighed;
        } else if (start.disks() <= max_search_disks(allowed)) {
            best_ = route_iterator{
                plan::of_search(start, goal, allowed.pegs(), shared{search_table{allowed, goal}})};
            change_way_ = change_searched;
        }
    }

    [[nodiscard]] constexpr bool knows() const { return change_way_ != nullptr; }

    /// A best move; none at the goal.
    [[nodiscard]] constexpr std::optional<disk_move> advice() const {
        return best_.at_end() ? std::nullopt : std::optional{*best_};
    }

    /// Goes along with a legal move if it brings the goal nearer. False if it does not.
    constexpr bool follow(disk_move next) {
        if (best_.at_end()) { return false; }
        if (*best_ != next) { return change_way_(best_, next); }
        ++best_;
        return true;
    }

    template <count_type Count>
    [[nodiscard]] constexpr Count distance(const rules& allowed, const position& start,
                                           const position& goal) const {
        if (const auto& table = best_.way().table) {
            return checked_count<Count>(table->distance(start));
        }
        return measure<Count>(plan_way_(allowed, start, goal)).whole;
    }

private:
    static constexpr position after(position now, disk_move next) {
        now.put(next.disk, next.to);
        return now;
    }

    static constexpr plan plan_classic(const rules& /*all*/, const position& start,
                                       const position& goal) {
        return plan::of_classic(start, goal);
    }

    /// No more than two classic ways tie.
    static constexpr bool change_classic(route_iterator& best, disk_move next) {
        route_iterator other{plan::of_classic(best.current(), best.way().goal, tie_break::twice)};
        if (*other != next) { return false; }
        best = std::move(++other);
        return true;
    }

    static constexpr bool change_weighed(route_iterator& best, disk_move next) {
        const obstacles blocked = best.way().blocked;
        const auto weigh = [blocked](const plan& way) {
            return shortest_choices{way.start, way.goal, way.largest_mover, blocked};
        };
        plan other = plan::between(after(best.current(), next), best.way().goal, 3);
        shortest_choices rest = weigh(other);
        if (!(rest.length < weigh(plan::between(best.current(), other.goal, 3)).length)) {
            return false;
        }
        other.blocked = blocked;
        other.chosen = std::move(rest.chosen);
        best = route_iterator{std::move(other)};
        return true;
    }

    static constexpr bool change_searched(route_iterator& best, disk_move next) {
        const position reached = after(best.current(), next);
        if (!best.way().table->is_next_after(reached, best.current())) { return false; }
        best = route_iterator{
            plan::of_search(reached, best.way().goal, reached.pegs(), best.way().table)};
        return true;
    }

    route_iterator best_;
    // Pointers, so that a program compiles only the methods that its checkers can need.
    plan (*plan_way_)(const rules&, const position&, const position&);
    bool (*change_way_)(route_iterator&, disk_move) = nullptr;
};

} // namespace hanoi::detail
