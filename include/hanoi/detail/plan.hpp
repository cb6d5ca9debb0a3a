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

/// What the disks up to some size must do. An end is a tower on a peg, or else it is open: the
/// disks stand as in the route's start, or as in its goal.
struct task {
    std::optional<peg> from;
    std::optional<peg> to;
};

/// The way of a task's largest disk, and how far along it is. It stops on one, two or three pegs,
/// and at each stop the smaller disks have a task: to clear its next move.
struct passage {
    task ends;
    std::array<peg, 3> stops{};
    std::uint8_t last = 0;
    std::uint8_t stop = 0;

    [[nodiscard]] constexpr bool finished() const { return stop == last; }
    [[nodiscard]] constexpr peg here() const { return stops[stop]; }
    [[nodiscard]] constexpr peg next() const { return stops[stop + 1U]; }

    [[nodiscard]] constexpr task smaller() const {
        return {stop == 0 ? ends.from : third_peg(stops[stop - 1U], here()),
                finished() ? ends.to : third_peg(here(), next())};
    }
};

/// Gathering disks into a tower takes a number of moves whose binary digits, from the largest disk
/// down, say which disks are not yet where the larger ones need them.
class gathering {
public:
    constexpr gathering(const position& scattered, peg target)
        : scattered_{&scattered}, target_{target} {}

    constexpr int digit(int disk) {
        const peg place = scattered_->peg_of(disk);
        if (place == target_) { return 0; }
        target_ = third_peg(place, target_);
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

/// Which to take where two shortest ways tie: how often the largest differing disk moves.
enum class tie_break : std::uint8_t { once, twice };

/// A route without its lengths: enough to find each disk's passage through any task.
struct plan {
    position start;
    position goal;
    task whole;
    /// How towers move. Under a behaviour that goes round the pegs they take the shortest way.
    behaviour manner{peg::b, peg::c, peg::a};
    /// The largest disk that moves, and whether it goes by the third peg.
    int leader = 0;
    bool leader_moves_twice = false;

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
                disks};
    }

    static constexpr plan of_shortest(position start, position goal,
                                      tie_break tie = tie_break::once) {
        check_same_size(start, goal);
        plan way{std::move(start), std::move(goal), {}};
        way.leader = way.start.disks();
        while (way.leader > 0 && way.start.peg_of(way.leader) == way.goal.peg_of(way.leader)) {
            --way.leader;
        }
        if (way.leader > 0) {
            const int extra = way.cost_of_moving_twice();
            way.leader_moves_twice = extra < 0 || (extra == 0 && tie == tie_break::twice);
        }
        return way;
    }

    [[nodiscard]] constexpr passage passage_of(int disk, task ends) const {
        const peg from = ends.from ? *ends.from : start.peg_of(disk);
        const peg to = ends.to ? *ends.to : goal.peg_of(disk);
        if (from == to) { return {ends, {from}, 0}; }

        // Between pegs that prefer each other, the smaller tower lands on the target, then returns.
        const bool blocked =
            disk > 1 && manner.exit_from(from) == to && manner.exit_from(to) == from;
        if (blocked || (disk == leader && leader_moves_twice)) {
            return {ends, {from, third_peg(from, to), to}, 2};
        }
        return {ends, {from, to}, 1};
    }

private:
    /// The sign of (the way on which the leader moves twice) − (the way on which it moves once).
    [[nodiscard]] constexpr int cost_of_moving_twice() const {
        const peg from = start.peg_of(leader);
        const peg to = goal.peg_of(leader);
        const peg spare = third_peg(from, to);
        gathering twice_before{start, to};
        gathering twice_after{goal, from};
        gathering once_before{start, spare};
        gathering once_after{goal, spare};

        // Digit by digit, from the second move and the transfer between the two. Lower digits
        // cannot outweigh a difference of two, so no big number is needed.
        int difference = 1;
        for (int disk = leader - 1; disk > 0 && difference > -2 && difference < 2; --disk) {
            difference = (2 * difference) + twice_before.digit(disk) + twice_after.digit(disk) -
                         once_before.digit(disk) - once_after.digit(disk);
        }
        return difference;
    }
};

} // namespace hanoi::detail
