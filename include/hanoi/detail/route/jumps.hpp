#pragma once

#include <hanoi/count.hpp>
#include <hanoi/detail/per_disk.hpp>
#include <hanoi/detail/route/groups.hpp>
#include <hanoi/detail/route/iterator.hpp>
#include <hanoi/detail/route/lengths.hpp>
#include <hanoi/detail/route/passage.hpp>
#include <hanoi/detail/route/plan.hpp>
#include <hanoi/detail/route/transfer_lengths.hpp>
#include <hanoi/move.hpp>
#include <hanoi/position.hpp>
#include <hanoi/route_method.hpp>

#include <optional>
#include <utility>

// A jump descends from the largest disk, and leaves each at the first of its stops that fits.

namespace hanoi::detail {

/// A jump to the place after so many moves, or with no number to a position.
template <count_type Count>
struct descent {
    std::optional<Count> wanted_moves;
    const position* wanted = nullptr;

    // Where it ends, after how many moves, and which disk moves next.
    per_disk<passage> passages;
    Count moves{};
    int mover = 0;

    /// Whether a disk stays at a stop, which it would leave after so many moves.
    constexpr bool stays(int disk, peg stop, const Count& leaves) {
        if (!wanted_moves) { return wanted->peg_of(disk) == stop; }
        if (*wanted_moves == leaves) { mover = disk; }
        return *wanted_moves <= leaves;
    }
};

template <count_type Count>
constexpr void descend_induction(const plan& way, Count to_gather, descent<Count>& found) {
    transfer_lengths<Count> transfers{way.blocked};
    task ends;
    for (int disk = way.start.disks(); disk > 0; --disk) {
        passage& stops = found.passages[disk] = way.passage_of(disk, ends);
        if (!ends.from && ends.to) {
            to_gather = static_cast<Count>(to_gather - moves_and_transfers(disk, stops, transfers));
        }
        for (; !stops.finished(); ++stops.stop) {
            const auto [from, to] = stops.smaller();
            const auto leaves = static_cast<Count>(
                found.moves + (from && to ? transfers.of(disk - 1, *from, *to) : to_gather));
            if (found.stays(disk, stops.here(), leaves)) { break; }
            found.moves = static_cast<Count>(leaves + 1);
        }
        ends = stops.smaller();
    }
}

template <count_type Count>
constexpr void descend_groups(const groups& nested, descent<Count>& found) {
    const per_disk<Count> parking = nested.parking_moves<Count>();
    // Groups come here from the largest down: in the order in which they follow their parent, and
    // against that in which they park. This is the moment that each parent's groups have reached.
    per_disk<Count> reached(nested.disks());
    for (int disk = nested.disks(); disk > 0; --disk) {
        passage& stops = found.passages[disk] = nested.whole();
        Count begins{};
        if (const int parent = nested.parent_of(disk); parent != 0) {
            const bool follows = found.passages[parent].finished();
            const Count length = groups::transfer_moves(parking[disk]);
            stops = nested.passage_of(disk, parent, found.passages[parent]);
            begins = follows ? reached[parent] : static_cast<Count>(reached[parent] - length);
            reached[parent] = follows ? static_cast<Count>(begins + length) : begins;
        }
        reached[disk] = static_cast<Count>(begins + parking[disk]);
        if (!found.stays(disk, stops.here(), reached[disk])) {
            ++stops.stop;
            reached[disk] = static_cast<Count>(reached[disk] + 1);
            found.moves = static_cast<Count>(found.moves + parking[disk] + 1);
        }
    }
}

/// Asks for a route that can also jump on more than three pegs.
struct any_rules {};

/// What a jump needs beside the plan.
template <count_type Count>
struct jumper {
    route_lengths<Count> lengths;
    /// A pointer, so that a program for three pegs does not compile it.
    void (*descend_on_more_pegs)(const groups&, descent<Count>&) = nullptr;

    constexpr void descend(const plan& way, descent<Count>& found) const {
        if (way.by == route_method::frame_stewart) {
            descend_on_more_pegs(way.nested, found);
        } else {
            descend_induction(way, lengths.before_largest, found);
        }
    }

    /// The place after so many moves. After a search it walks there.
    [[nodiscard]] constexpr route_iterator place_after(const plan& way, const Count& moves) const {
        if (way.by == route_method::search || moves == Count{}) {
            route_iterator place{way};
            for (Count made{}; made < moves; made = static_cast<Count>(made + 1)) { ++place; }
            return place;
        }
        descent<Count> found{moves, nullptr, per_disk<passage>(way.start.disks())};
        descend(way, found);
        return {way, std::move(found.passages), found.mover};
    }

    /// After how many moves a route reaches a position; none if it never does.
    [[nodiscard]] constexpr std::optional<Count> moves_before(const plan& way,
                                                              const position& wanted) const {
        if (way.by == route_method::search) {
            Count moves{};
            for (route_iterator place{way}; place.current() != wanted; ++place) {
                if (place.at_end()) { return std::nullopt; }
                moves = static_cast<Count>(moves + 1);
            }
            return moves;
        }
        // If the position is on the route, this finds it. A jump tells whether it is.
        descent<Count> found{std::nullopt, &wanted, per_disk<passage>(way.start.disks())};
        descend(way, found);
        if (place_after(way, found.moves).current() != wanted) { return std::nullopt; }
        return found.moves;
    }
};

} // namespace hanoi::detail
