#pragma once

#include <hanoi/count.hpp>
#include <hanoi/detail/per_disk.hpp>
#include <hanoi/move.hpp>
#include <hanoi/position.hpp>
#include <hanoi/route/iterator.hpp>
#include <hanoi/route/lengths.hpp>
#include <hanoi/route/passage.hpp>
#include <hanoi/route/plan.hpp>
#include <hanoi/route/transfer_lengths.hpp>

#include <optional>
#include <utility>

// A jump descends from the largest disk, and leaves each at the first of its stops that fits.

namespace hanoi::detail {

/// A jump along a route. It seeks the place after `wanted_moves`, or else the position `wanted`.
template <count_type Count>
struct descent {
    route_lengths<Count> lengths;
    std::optional<Count> wanted_moves;
    const position* wanted = nullptr;

    // The result: the place that it found, and how many moves lead there.
    progress now{};
    Count moves{};

    constexpr void run(const plan& way) {
        now.passages = per_disk<passage>(ends_of(way).disks());
        way.visit([this](const auto& method) { this->descend(method); });
    }

private:
    /// Whether a disk stays at a stop, which it would leave after so many moves.
    constexpr bool stays(int disk, peg stop, const Count& leaves) {
        if (!wanted_moves) { return wanted->peg_of(disk) == stop; }
        if (*wanted_moves == leaves) { now.mover = disk; }
        return *wanted_moves <= leaves;
    }

    constexpr void descend(const induction& way) {
        transfer_lengths<Count> transfers{way.blocked};
        Count to_gather = lengths.before_largest; // for the disks that still stand as in the start
        task ends;
        for (int disk = way.disks(); disk > 0; --disk) {
            passage& stops = now.passages[disk] = way.passage_of(disk, ends);
            const auto moves_of = [&](task smaller) -> const Count& {
                const auto [from, to] = smaller;
                return from && to ? transfers.of(disk - 1, *from, *to) : to_gather;
            };
            for (passage own = stops; !ends.from && ends.to && !own.finished();) {
                ++own.stop;
                to_gather = static_cast<Count>(to_gather - 1 - moves_of(own.smaller()));
            }
            for (; !stops.finished(); ++stops.stop) {
                const auto leaves = static_cast<Count>(moves + moves_of(stops.smaller()));
                if (stays(disk, stops.here(), leaves)) { break; }
                moves = static_cast<Count>(leaves + 1);
            }
            ends = stops.smaller();
        }
    }

    constexpr void descend(const groups& way) {
        const per_disk<Count> parking = way.parking_moves<Count>();
        // Before a disk moves, its groups park on spare pegs, the smallest first. After it has
        // moved they follow it, the largest first. This loop always meets the largest first. So for
        // each parent, `reached` counts backwards through the parking or forwards through the
        // following.
        per_disk<Count> reached(way.disks());
        for (int disk = way.disks(); disk > 0; --disk) {
            passage& stops = now.passages[disk] = way.whole();
            Count begins{};
            if (const int parent = way.parent_of(disk); parent != 0) {
                const bool follows = now.passages[parent].finished();
                const Count length = groups::transfer_moves(parking[disk]);
                stops = way.passage_of(disk, parent, now.passages[parent]);
                begins = follows ? reached[parent] : static_cast<Count>(reached[parent] - length);
                reached[parent] = follows ? static_cast<Count>(begins + length) : begins;
            }
            reached[disk] = static_cast<Count>(begins + parking[disk]);
            if (!stays(disk, stops.here(), reached[disk])) {
                ++stops.stop;
                reached[disk] = static_cast<Count>(reached[disk] + 1);
                moves = static_cast<Count>(moves + parking[disk] + 1);
            }
        }
    }

    /// A list has no tasks to descend through, so the jump walks.
    constexpr void descend(const move_list& way) {
        for (way.begin(now); now.mover != 0; way.step(now)) {
            if (wanted_moves ? moves == *wanted_moves : way.position_at(now) == *wanted) { return; }
            moves = static_cast<Count>(moves + 1);
        }
    }
};

/// The place after so many moves, which are no more than the route has.
template <count_type Count>
constexpr route_iterator place_after(const plan& way, const route_lengths<Count>& lengths,
                                     const Count& moves) {
    if (moves == Count{}) { return route_iterator{way}; }
    descent<Count> found{lengths, moves};
    found.run(way);
    return {way, std::move(found.now)};
}

/// After how many moves a route reaches a position; none if it never does.
template <count_type Count>
constexpr std::optional<Count> moves_before(const plan& way, const route_lengths<Count>& lengths,
                                            const position& wanted) {
    // If the position is on the route, this finds it. A jump tells whether it is.
    descent<Count> found{lengths, std::nullopt, &wanted};
    found.run(way);
    if (place_after(way, lengths, found.moves).current() != wanted) { return std::nullopt; }
    return found.moves;
}

} // namespace hanoi::detail
