#pragma once

#include <hanoi/count.hpp>
#include <hanoi/detail/route/gathering.hpp>
#include <hanoi/detail/route/passage.hpp>
#include <hanoi/detail/route/plan.hpp>
#include <hanoi/detail/route/transfer_lengths.hpp>
#include <hanoi/frame_stewart.hpp>
#include <hanoi/move.hpp>
#include <hanoi/position.hpp>
#include <hanoi/route_method.hpp>

namespace hanoi::detail {

/// The two counts that, with its plan, allow any jump on a route.
template <count_type Count>
struct route_lengths {
    Count whole{};
    Count before_largest{}; // under the induction, the moves before the largest mover's first
};

template <count_type Count>
constexpr route_lengths<Count> measure_classic(const plan& way) {
    if (way.largest_mover == 0) { return {}; }
    const int smaller = way.largest_mover - 1;
    const passage largest = way.passage_of(way.largest_mover, {});
    const peg first_refuge = spare_peg(largest.stops[0], largest.stops[1]);
    const peg last_refuge =
        spare_peg(largest.stops[largest.last - 1U], largest.stops[largest.last]);
    const auto before = gathering{way.start, first_refuge}.length<Count>(smaller);
    auto after = gathering{way.goal, last_refuge}.length<Count>(smaller);
    if (largest.last == 2) {
        const position tower = position::tower(smaller, first_refuge);
        after = checked_sum(after, gathering{tower, last_refuge}.length<Count>(smaller));
    }
    return {checked_sum(checked_sum(before, after), static_cast<Count>(largest.last)), before};
}

/// A passage's moves, and the transfers between and around them.
template <count_type Count>
constexpr Count moves_and_transfers(int disk, passage way, transfer_lengths<Count>& transfers) {
    // A transfer that does not fit is the largest count, so a move with it overflows.
    auto moves = static_cast<Count>(way.last);
    for (way.stop = 0; way.stop <= way.last; ++way.stop) {
        if (const auto [from, to] = way.smaller(); from && to) {
            moves = checked_sum(moves, transfers.of(disk - 1, *from, *to));
        }
    }
    return moves;
}

/// Each disk has one task that begins as in the start, and one that ends as in the goal. All its
/// others are within transfers.
template <count_type Count>
constexpr route_lengths<Count> measure_induction(const plan& way) {
    if (way.largest_mover == 0) { return {}; }
    transfer_lengths<Count> transfers{way.blocked};
    passage first = way.passage_of(way.largest_mover, {});
    passage last = first;
    Count before{};
    Count rest = moves_and_transfers(way.largest_mover, first, transfers);
    for (int disk = way.largest_mover - 1; disk > 0; --disk) {
        last.stop = last.last;
        first = way.passage_of(disk, first.smaller());
        last = way.passage_of(disk, last.smaller());
        before = checked_sum(before, moves_and_transfers(disk, first, transfers));
        rest = checked_sum(rest, moves_and_transfers(disk, last, transfers));
    }
    return {checked_sum(before, rest), before};
}

/// Overflow is an `error`.
template <count_type Count>
constexpr route_lengths<Count> measure(const plan& way) {
    if (way.by == route_method::search) {
        return {checked_count<Count>(way.table->distance(way.start))};
    }
    if (way.by == route_method::frame_stewart) {
        return {frame_stewart{way.start.disks(), way.start.pegs()}.count<Count>()};
    }
    if (way.blocked.none()) { return measure_classic<Count>(way); }
    return measure_induction<Count>(way);
}

} // namespace hanoi::detail
