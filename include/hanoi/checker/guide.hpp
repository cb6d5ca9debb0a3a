#pragma once

#include <hanoi/checker/table_guide.hpp>
#include <hanoi/count.hpp>
#include <hanoi/move.hpp>
#include <hanoi/position.hpp>
#include <hanoi/route/iterator.hpp>
#include <hanoi/route/lengths.hpp>
#include <hanoi/route/plan.hpp>
#include <hanoi/route/task_lengths.hpp>
#include <hanoi/route_method.hpp>
#include <hanoi/rules.hpp>

#include <optional>
#include <utility>

namespace hanoi::detail {

/// The checker's knowledge of distances. On three pegs it goes along a shortest way beside the
/// player. If the player leaves that way, it asks whether the move begins another: under the
/// classic rules at most two ways tie, and under others it compares the distances before and after
/// the move. On more pegs it asks a table.
class guide {
public:
    /// One that knows nothing.
    constexpr guide() = default;

    /// On more than three pegs it searches, or knows nothing if it cannot.
    constexpr guide(const rules& allowed, const position& start, const position& goal)
        : knows_{allowed.pegs() == 3 || start.disks() <= max_search_disks(allowed)} {
        if (allowed.pegs() == 3) {
            best_ = route_iterator{plan_under(allowed, start, goal)};
        } else if (knows_) {
            table_ = table_guide{allowed, start, goal};
        }
    }

    /// The guide to another goal. It needs no search if both are towers on pegs that are alike.
    [[nodiscard]] constexpr guide towards(const rules& allowed, const position& start,
                                          const position& old_goal, const position& goal) const {
        if (table_ && goal.disks() > 0 && is_tower(old_goal) && is_tower(goal)) {
            const move pegs{old_goal.peg_of(1), goal.peg_of(1)};
            guide other = *this;
            if (are_alike(allowed.detail_graph, pegs) && other.table_.try_swap(pegs, start)) {
                return other;
            }
        }
        return {allowed, start, goal};
    }

    [[nodiscard]] constexpr bool knows() const { return knows_; }

    /// A best move; none at the goal.
    [[nodiscard]] constexpr std::optional<disk_move> advice(const rules& allowed) const {
        if (table_) { return table_.advice(allowed); }
        return best_.at_end() ? std::nullopt : std::optional{*best_};
    }

    /// Goes along with a legal move if it brings the goal nearer. False if it does not.
    constexpr bool follow(disk_move next) {
        if (table_) { return table_.follow(next); }
        if (best_.at_end()) { return false; }
        if (*best_ != next) { return change_way(*best_.way().if_first(), next); }
        ++best_;
        return true;
    }

    template <count_type Count>
    [[nodiscard]] constexpr Count distance(const rules& allowed, const position& start,
                                           const position& goal) const {
        if (const auto known = table_ ? table_.distance(start) : std::nullopt) {
            return checked_count<Count>(*known);
        }
        if (method_for(allowed, start, goal) == route_method::none) {
            check_searchable(allowed, start.disks()); // a count alone would search further
        }
        return distance_under<Count>(allowed, start, goal, unwatched);
    }

private:
    static constexpr position after(position now, disk_move next) {
        now.put(next.disk, next.to);
        return now;
    }

    constexpr bool change_way(const induction& way, disk_move next) {
        if (way.blocked.none()) { // no more than two classic ways tie
            route_iterator other{classic_way(best_.current(), way.goal, tie_break::twice)};
            if (*other != next) { return false; }
            best_ = std::move(++other);
            return true;
        }
        induction from_here{{best_.current(), way.goal}, way.blocked};
        induction rest{{after(from_here.start, next), way.goal}, way.blocked};
        if (!(choose_detours(rest) < choose_detours(from_here))) { return false; }
        best_ = route_iterator{std::move(rest)};
        return true;
    }

    bool knows_ = false;
    route_iterator best_; // on three pegs
    table_guide table_;   // on more
};

} // namespace hanoi::detail
