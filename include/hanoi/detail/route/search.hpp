#pragma once

#include <hanoi/detail/heap_array.hpp>
#include <hanoi/detail/peg_graph.hpp>
#include <hanoi/detail/route/frontier.hpp>
#include <hanoi/move.hpp>
#include <hanoi/position.hpp>
#include <hanoi/rules.hpp>

#include <cstdint>
#include <optional>
#include <utility>

namespace hanoi::detail {

/// A best move towards one goal from every position, found by breadth-first search backwards from
/// it. That takes a byte for each position; a distance could need four.
class search_table {
    /// A position as a number in the base of the pegs, with disk 1 as its lowest digit.
    using code = std::uint32_t;

    constexpr search_table(int pegs, const position& goal)
        : pegs_{static_cast<code>(pegs)}, disks_{goal.disks()}, goal_{code_of(goal)} {
        for (int disk = 1; disk <= disks_; ++disk) { weights_[disk + 1] = weights_[disk] * pegs_; }
        moves_ = heap_array<std::uint8_t>{weights_[disks_ + 1]};
        moves_.data()[goal_] = 1;
    }

    constexpr void search(const rules& allowed, auto goes_on, auto visit) {
        frontier reached{weights_[disks_ + 1]};
        frontier further{weights_[disks_ + 1]};
        reached.insert(goal_);
        for (int distance = 0; !reached.empty() && goes_on(distance); ++distance) {
            reached.drain([&](code place) {
                visit(place, distance);
                look_back(place, allowed.detail_graph, further);
            });
            std::swap(reached, further);
        }
    }

public:
    /// It takes up to `max_search_disks`. With `until`, it knows only the positions that are nearer
    /// than that one, and that one.
    constexpr search_table(const rules& allowed, const position& goal,
                           const std::optional<position>& until = {})
        : search_table{allowed.pegs(), goal} {
        const code wanted = until ? code_of(*until) : 0;
        search(
            allowed, [&](int /*distance*/) { return !until || moves_.data()[wanted] == 0; },
            [](code /*place*/, int /*distance*/) {});
    }

    /// Calls `visit(code, distance)` for each position up to a distance from the goal, nearest
    /// first.
    static constexpr void visit_all(const rules& allowed, const position& goal, int farthest,
                                    auto visit) {
        search_table{allowed.pegs(), goal}.search(
            allowed, [&](int distance) { return distance <= farthest; }, visit);
    }

    /// None at the goal.
    [[nodiscard]] constexpr std::optional<disk_move> best_move(const position& start) const {
        code place = code_of(start);
        return advance(place);
    }

    [[nodiscard]] constexpr int distance(const position& start) const {
        int moves = 0;
        for (code place = code_of(start); advance(place);) { ++moves; }
        return moves;
    }

    /// Whether a position is one move nearer than another. If so, their ways meet in step, and
    /// mostly soon.
    [[nodiscard]] constexpr bool is_next_after(const position& nearer,
                                               const position& start) const {
        code ours = code_of(nearer);
        code best = code_of(start);
        if (!advance(best)) { return false; }
        while (ours != best) {
            if (!advance(ours) || !advance(best)) { return false; }
        }
        return true;
    }

private:
    [[nodiscard]] constexpr code code_of(const position& disks) const {
        code place = 0;
        for (int disk = disks_; disk > 0; --disk) {
            place = (place * pegs_) + static_cast<code>(disks.peg_of(disk));
        }
        return place;
    }

    /// Makes a best move. At the goal there is none.
    constexpr std::optional<disk_move> advance(code& place) const {
        if (place == goal_) { return std::nullopt; }
        const code disk = moves_.data()[place] / pegs_;
        const code to = moves_.data()[place] % pegs_;
        const code from = place / weights_[disk] % pegs_;
        place += (to - from) * weights_[disk];
        return disk_move{static_cast<int>(disk), static_cast<peg>(from), static_cast<peg>(to)};
    }

    /// Notes each new position from which one move leads here.
    constexpr void look_back(code place, const peg_graph& allowed, frontier& further) {
        std::uint8_t* const moves = moves_.data();
        const code pegs = pegs_;
        peg_set free = allowed.every_peg(); // of smaller disks
        code rest = place;
        for (int disk = 1; disk <= disks_ && (free & (free - 1)) != 0; ++disk, rest /= pegs) {
            const code here = rest % pegs;
            if ((free >> here) % 2 == 0) { continue; }
            free ^= peg_set{1} << here;
            const code weight = weights_[disk];
            for (peg_set from = free & allowed.sources[here]; from != 0; from &= from - 1) {
                const code before = place + ((static_cast<code>(first_of(from)) - here) * weight);
                if (moves[before] != 0) { continue; }
                moves[before] = static_cast<std::uint8_t>((static_cast<code>(disk) * pegs) + here);
                further.insert(before);
            }
        }
    }

    code pegs_;
    int disks_;
    code goal_;
    code weights_[18]{0, 1};         // NOLINT(*-c-arrays): for each disk; three pegs take 16
    heap_array<std::uint8_t> moves_; // disk · pegs + target, or 0 if the position is not reached
};

} // namespace hanoi::detail
