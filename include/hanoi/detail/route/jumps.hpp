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

// A jump descends from the largest disk, and leaves each at the first stop for which
// `stays(disk, peg, moves made when it would leave)`.

namespace hanoi::detail {

/// Where a descent ends, and after how many moves.
template <count_type Count>
struct descent {
    per_disk<passage> passages;
    Count moves{};
};

template <count_type Count, class Stays>
constexpr descent<Count> descend_induction(const plan& way, Count to_gather, Stays stays) {
    descent<Count> found{per_disk<passage>(way.start.disks())};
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
            if (stays(disk, stops.here(), leaves)) { break; }
            found.moves = static_cast<Count>(leaves + 1);
        }
        ends = stops.smaller();
    }
    return found;
}

template <count_type Count, class Stays>
constexpr descent<Count> descend_groups(const groups& nested, Stays stays) {
    descent<Count> found{per_disk<passage>(nested.disks())};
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
        if (!stays(disk, stops.here(), reached[disk])) {
            ++stops.stop;
            reached[disk] = static_cast<Count>(reached[disk] + 1);
            found.moves = static_cast<Count>(found.moves + parking[disk] + 1);
        }
    }
    return found;
}

template <count_type Count, class Stays>
constexpr descent<Count> descend(const plan& way, const route_lengths<Count>& lengths,
                                 Stays stays) {
    if (way.by == route_method::frame_stewart) { return descend_groups<Count>(way.nested, stays); }
    return descend_induction(way, lengths.before_largest, stays);
}

/// The place after so many moves. After a search it walks there.
template <count_type Count>
constexpr route_iterator place_after(const plan& way, const route_lengths<Count>& lengths,
                                     const Count& moves) {
    if (way.by == route_method::search || moves == Count{}) {
        route_iterator place{way};
        for (Count made{}; made < moves; made = static_cast<Count>(made + 1)) { ++place; }
        return place;
    }
    int mover = 0;
    descent<Count> found = descend(way, lengths, [&](int disk, peg, const Count& leaves) {
        if (moves == leaves) { mover = disk; }
        return moves <= leaves;
    });
    return {way, std::move(found.passages), mover};
}

/// After how many moves a route reaches a position; none if it never does.
template <count_type Count>
constexpr std::optional<Count> moves_before(const plan& way, const route_lengths<Count>& lengths,
                                            const position& wanted) {
    if (way.by == route_method::search) {
        Count moves{};
        for (route_iterator place{way}; place.current() != wanted; ++place) {
            if (place.at_end()) { return std::nullopt; }
            moves = static_cast<Count>(moves + 1);
        }
        return moves;
    }
    // If the position is on the route, this finds it. A jump tells whether it is.
    Count moves = descend(way, lengths, [&](int disk, peg stop, const Count&) {
                      return wanted.peg_of(disk) == stop;
                  }).moves;
    if (place_after(way, lengths, moves).current() != wanted) { return std::nullopt; }
    return moves;
}

} // namespace hanoi::detail
