#pragma once

#include <hanoi/behaviour.hpp>
#include <hanoi/count.hpp>
#include <hanoi/error.hpp>
#include <hanoi/move.hpp>
#include <hanoi/position.hpp>
#include <hanoi/simulation.hpp>
#include <hanoi/strategy.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <utility>

// The induction over the largest disk, which every route follows. See docs/method.md.

namespace hanoi::detail {

/// A part of a route, in which only the disks up to some size move.
struct task {
    /// The peg on which they begin as one tower; none if they begin as in the route's start.
    std::optional<peg> from;
    /// The peg on which they end as one tower; none if they end as in the route's goal.
    std::optional<peg> to;
};

/// The pegs that a task's largest disk visits in turn: one if it stays, two if it moves straight to
/// its target, and three if it goes by the third peg.
struct passage {
    task ends;
    std::array<peg, 3> stops{};
    std::uint8_t last = 0; // the place in `stops` where it ends
    std::uint8_t stop = 0; // and where it is now

    [[nodiscard]] constexpr bool finished() const { return stop == last; }
    [[nodiscard]] constexpr peg here() const { return stops[stop]; }
    [[nodiscard]] constexpr peg next() const { return stops[stop + 1U]; }

    /// The task of the smaller disks while this one rests here: they leave the peg where they
    /// waited for its last move, and make way for its next.
    [[nodiscard]] constexpr task smaller() const {
        return {stop == 0 ? ends.from : spare_peg(stops[stop - 1U], here()),
                finished() ? ends.to : spare_peg(here(), next())};
    }
};

/// Counts the moves that gather scattered disks into a tower. The count has a binary digit for each
/// disk: 1 if the disk must move, which costs that move and a transfer of all the smaller disks.
class gathering {
public:
    constexpr gathering(const position& scattered, peg target)
        : scattered_{&scattered}, target_{target} {}

    /// Call it once for each disk, the largest first.
    constexpr int digit(int disk) {
        const peg place = scattered_->peg_of(disk);
        if (place == target_) { return 0; }
        target_ = spare_peg(place, target_);
        return 1;
    }

    template <count_type Count>
    constexpr Count length(int disks) {
        Count moves{};
        for (; disks > 0; --disks) {
            moves = multiply_add(moves, static_cast<Count>(2), static_cast<Count>(digit(disks)));
        }
        return moves;
    }

private:
    const position* scattered_;
    peg target_;
};

constexpr void check_same_size(const position& one, const position& other) {
    if (one.disks() != other.disks()) {
        fail("positions of different sizes: ", one.disks(), " and ", other.disks(), " disks");
    }
}

constexpr std::optional<peg> shunned_by(behaviour exits) {
    for (const peg source : all_pegs) {
        const peg exit = exits.exit_from(source);
        if (exits.exit_from(exit) == source) { return spare_peg(source, exit); }
    }
    return std::nullopt;
}

/// Which to take where two shortest ways tie: how often the largest differing disk moves.
enum class tie_break : std::uint8_t { once, twice };

/// Describes a route: `passage_of` says how the largest disk of any task moves. It holds no counts,
/// so it serves any number of disks.
struct plan {
    position start;
    position goal;
    task whole;
    /// The behaviour by which whole towers move. The default, a cycle, gives the classic solution.
    behaviour tower_exits{peg::b, peg::c, peg::a};
    /// The largest disk that moves, and whether it goes by the third peg.
    int largest_mover = 0;
    bool largest_moves_twice = false;
    /// The third peg, if the other two prefer each other. Every step of a route asks for it.
    std::optional<peg> shunned_peg{};

    static constexpr plan of_run(strategy order, int disks) {
        // The end peg depends only on whether the number of disks is odd.
        peg end = peg::a;
        for (const disk_move played : simulation{order, 2 - (checked_disks(disks) % 2)}) {
            end = played.to;
        }
        return {position::tower(disks, peg::a),
                position::tower(disks, end),
                {peg::a, end},
                behaviour{order},
                disks,
                false,
                shunned_by(behaviour{order})};
    }

    static constexpr plan of_shortest(position start, position goal,
                                      tie_break tie = tie_break::once) {
        check_same_size(start, goal);
        plan way{std::move(start), std::move(goal), {}};
        way.largest_mover = way.start.disks();
        while (way.largest_mover > 0 &&
               way.start.peg_of(way.largest_mover) == way.goal.peg_of(way.largest_mover)) {
            --way.largest_mover;
        }
        if (way.largest_mover > 0) {
            const int extra = way.cost_of_moving_twice();
            way.largest_moves_twice = extra < 0 || (extra == 0 && tie == tie_break::twice);
        }
        return way;
    }

    // Every step calls it, and g++ -O2 would otherwise pass the result through memory.
    [[nodiscard, gnu::always_inline]] constexpr passage passage_of(int disk, task ends) const {
        const peg from = ends.from ? *ends.from : start.peg_of(disk);
        const peg to = ends.to ? *ends.to : goal.peg_of(disk);
        if (from == to) { return {ends, {from}, 0}; }

        // If the two pegs prefer each other, the smaller tower lands on this disk's target, so this
        // disk must go by the third peg.
        const bool blocked = disk > 1 && spare_peg(from, to) == shunned_peg;
        if (blocked || (disk == largest_mover && largest_moves_twice)) {
            return {ends, {from, spare_peg(from, to), to}, 2};
        }
        return {ends, {from, to}, 1};
    }

private:
    /// Negative, zero or positive, as the way on which the largest mover moves twice is shorter
    /// than, as long as, or longer than the way on which it moves once.
    [[nodiscard]] constexpr int cost_of_moving_twice() const {
        const peg from = start.peg_of(largest_mover);
        const peg to = goal.peg_of(largest_mover);
        const peg spare = spare_peg(from, to);
        gathering twice_before{start, to};
        gathering twice_after{goal, from};
        gathering once_before{start, spare};
        gathering once_after{goal, spare};

        // Subtracts the two lengths digit by digit. The leading 1 stands for the second move and
        // the transfer before it. Lower digits cannot outweigh a difference of two, so it stays
        // small.
        int difference = 1;
        for (int disk = largest_mover - 1; disk > 0 && difference > -2 && difference < 2; --disk) {
            difference = (2 * difference) + twice_before.digit(disk) + twice_after.digit(disk) -
                         once_before.digit(disk) - once_after.digit(disk);
        }
        return difference;
    }
};

} // namespace hanoi::detail
