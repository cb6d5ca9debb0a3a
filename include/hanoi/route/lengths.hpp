#pragma once

#include <hanoi/count.hpp>
#include <hanoi/frame_stewart.hpp>
#include <hanoi/move.hpp>
#include <hanoi/peg_search/bidirectional_search.hpp>
#include <hanoi/position.hpp>
#include <hanoi/route/gathering.hpp>
#include <hanoi/route/passage.hpp>
#include <hanoi/route/plan.hpp>
#include <hanoi/route/task_lengths.hpp>
#include <hanoi/route_method.hpp>
#include <hanoi/rules.hpp>

// The length of a route by each method. One that does not fit its `Count` is an `error`.

namespace hanoi::detail {

/// The two counts that, with its plan, allow any jump on a route.
template <count_type Count>
struct route_lengths {
    Count whole{};
    Count before_largest{}; // under the induction, the moves before the largest mover's first
};

template <count_type Count>
constexpr route_lengths<Count> measure_classic(const induction& way, int smaller,
                                               const passage& largest) {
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

template <count_type Count>
constexpr route_lengths<Count> measure(const induction& way) {
    const int mover = way.largest_mover();
    if (mover == 0) { return {}; }
    const passage largest = way.passage_of(mover, {});
    if (way.blocked.none()) { return measure_classic<Count>(way, mover - 1, largest); }

    task_lengths<Count> smaller;
    for (int disk = 1; disk < mover; ++disk) {
        smaller.grow(way.blocked,
                     [&](task ends) { return smaller.of(way.passage_of(disk, ends)); });
    }
    // A length that does not fit was capped at the largest count, so adding a move to it overflows.
    return {checked_sum(smaller.during(largest), static_cast<Count>(largest.last)),
            smaller.of(largest.smaller())};
}

template <count_type Count>
constexpr route_lengths<Count> measure(const groups& way) {
    return {frame_stewart{way.disks(), way.start.pegs()}.count<Count>()};
}

template <count_type Count>
constexpr route_lengths<Count> measure(const move_list& way) {
    return {checked_count<Count>(static_cast<int>(way.moves().size()))};
}

template <count_type Count>
constexpr route_lengths<Count> lengths_of(const plan& way) {
    return way.visit([](const auto& method) { return measure<Count>(method); });
}

/// The length of `plan_under`'s way. A search for it alone keeps no moves.
template <count_type Count>
constexpr Count distance_under(const rules& allowed, const position& start, const position& goal,
                               auto watch) {
    const route_method by = method_for(allowed, start, goal);
    if (by == route_method::search || by == route_method::none) {
        return checked_count<Count>(searched_distance(allowed, start, goal, watch));
    }
    return lengths_of<Count>(plan_under(allowed, start, goal)).whole;
}

} // namespace hanoi::detail
