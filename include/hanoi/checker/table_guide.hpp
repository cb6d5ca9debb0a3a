#pragma once

#include <hanoi/detail/shared.hpp>
#include <hanoi/move.hpp>
#include <hanoi/peg_search/search_table.hpp>
#include <hanoi/peg_search/symmetry.hpp>
#include <hanoi/position.hpp>
#include <hanoi/rules.hpp>

#include <optional>

namespace hanoi::detail {

/// The guide on more than three pegs, which asks a table. Its copies share that, and so does the
/// guide to a tower on a peg that the rules treat alike.
class table_guide {
public:
    /// One with no table.
    constexpr table_guide() = default;

    constexpr table_guide(const rules& allowed, const position& start, const position& goal)
        : table_{search_table{allowed, goal, start}}, now_{start} {}

    /// Starts again, towards the goal in which two pegs have changed names. False if the table will
    /// not do for that.
    constexpr bool try_swap(move pegs, const position& start) {
        const bool was_plain = swap_.from == swap_.to;
        swap_ = pegs;
        now_ = start;
        return was_plain && distance(start).has_value();
    }

    constexpr explicit operator bool() const { return static_cast<bool>(table_); }

    /// None if the table does not reach so far.
    [[nodiscard]] constexpr std::optional<int> distance(const position& start) const {
        const position seen = in_table(start);
        return table_->reaches(seen) ? std::optional{table_->distance(seen)} : std::nullopt;
    }

    constexpr bool follow(disk_move next) {
        if (!leads_nearer(next)) { return false; }
        now_.put(next.disk, next.to);
        return true;
    }

    /// Of the best moves, the one whose position comes first in the alphabet; none at the goal.
    [[nodiscard]] constexpr std::optional<disk_move> advice(const rules& allowed) const {
        std::optional<disk_move> best;
        peg_set covered = 0;
        for (int disk = 1; disk <= now_.disks(); covered |= only(now_.peg_of(disk++))) {
            for (int index = 0; index < allowed.pegs(); ++index) {
                const disk_move next{disk, now_.peg_of(disk), static_cast<peg>(index)};
                const bool is_legal = allowed.allows({next.from, next.to}) &&
                                      (covered & (only(next.from) | only(next.to))) == 0;
                const bool comes_first = !best || (disk > best->disk && next.to < next.from);
                if (is_legal && comes_first && leads_nearer(next)) { best = std::optional{next}; }
            }
        }
        return best;
    }

private:
    [[nodiscard]] constexpr position in_table(position disks) const {
        for (int disk = 1; disk <= disks.disks(); ++disk) {
            disks.put(disk, swapped(disks.peg_of(disk), swap_));
        }
        return disks;
    }

    [[nodiscard]] constexpr bool leads_nearer(disk_move next) const {
        position then = now_;
        then.put(next.disk, next.to);
        return table_->is_next_after(in_table(then), in_table(now_));
    }

    shared<search_table> table_;
    move swap_{}; // the two pegs that the table calls by each other's name
    position now_;
};

} // namespace hanoi::detail
