#pragma once

#include <hanoi/count.hpp>
#include <hanoi/detail/route/iterator.hpp>
#include <hanoi/detail/route/plan.hpp>
#include <hanoi/detail/route/transfer_lengths.hpp>
#include <hanoi/move.hpp>
#include <hanoi/recurrence.hpp>

#include <utility>

namespace hanoi::detail {

/// The two counts that, with its plan, allow any jump on a route.
template <count_type Count>
struct route_lengths {
    Count whole{};
    Count before_largest{}; // on a shortest way, the moves before the largest mover's first
};

template <count_type Count>
constexpr route_lengths<Count> measure(const plan& way) {
    const int disk = way.largest_mover;
    const recurrence transfer = recurrence_of(way.tower_exits);
    if (way.whole.from || disk == 0) { return {transfer.count<Count>(disk)}; }

    const auto sum = [](const Count& one, const Count& other) {
        return multiply_add(one, static_cast<Count>(1), other);
    };
    const passage largest = way.passage_of(disk, way.whole);
    const peg first_refuge = spare_peg(largest.stops[0], largest.stops[1]);
    const peg last_refuge =
        spare_peg(largest.stops[largest.last - 1U], largest.stops[largest.last]);
    const auto before = gathering{way.start, first_refuge}.length<Count>(disk - 1);
    const auto after = gathering{way.goal, last_refuge}.length<Count>(disk - 1);
    const auto between = transfer.count<Count>(way.largest_moves_twice ? disk - 1 : 0);
    return {sum(sum(before, after), sum(between, static_cast<Count>(largest.last))), before};
}

/// From the largest disk down, leaves each at the first stop for which
/// `stays(disk, peg, moves made when it leaves)`. Gives that place and the moves before it.
template <count_type Count, class Stays>
constexpr std::pair<route_iterator, Count>
descend(const plan& way, const route_lengths<Count>& lengths, Stays stays) {
    transfer_lengths<Count> transfers{way.tower_exits};
    Count to_gather = lengths.before_largest;
    Count moves{};
    const auto choose_stop = [&](int disk, passage& stops) {
        for (; !stops.finished(); ++stops.stop) {
            const auto [from, to] = stops.smaller();
            if (!from && to && stops.ends.to) {
                // The gathering, less this disk's move and the transfer after it.
                to_gather = static_cast<Count>(to_gather - transfers.of(disk - 1, *to) - 1);
            }
            const auto stop_ends =
                static_cast<Count>(moves + (from ? transfers.of(disk - 1, *from) : to_gather));
            if (stays(disk, stops.here(), stop_ends)) { return; }
            moves = static_cast<Count>(stop_ends + 1);
        }
    };
    route_iterator place{way, choose_stop};
    return {std::move(place), moves};
}

template <count_type Count>
constexpr route_iterator place_after(const plan& way, const route_lengths<Count>& lengths,
                                     const Count& moves) {
    return descend(way, lengths,
                   [&](int, peg, const Count& stop_ends) { return moves <= stop_ends; })
        .first;
}

} // namespace hanoi::detail
