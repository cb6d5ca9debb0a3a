#pragma once

#include <hanoi/count.hpp>
#include <hanoi/detail/route/iterator.hpp>
#include <hanoi/detail/route/legs.hpp>
#include <hanoi/detail/route/plan.hpp>
#include <hanoi/detail/route/transfer_lengths.hpp>
#include <hanoi/error.hpp>
#include <hanoi/leg.hpp>
#include <hanoi/move.hpp>
#include <hanoi/position.hpp>
#include <hanoi/recurrence.hpp>
#include <hanoi/strategy.hpp>

#include <cstdint>
#include <optional>
#include <utility>

namespace hanoi {

/// A way from one position to another: a forward range of `disk_move`s that stores none of them.
/// A step takes amortised constant time, and a jump O(n) operations on `Count`.
/// `strategy_route`, `classic_route` and `shortest_route` make one.
template <count_type Count = std::uint64_t>
class route {
public:
    using iterator = detail::route_iterator;

    constexpr explicit route(detail::plan way) : plan_{std::move(way)} { measure(); }

    [[nodiscard]] constexpr const position& start() const { return plan_.start; }
    [[nodiscard]] constexpr const position& goal() const { return plan_.goal; }
    [[nodiscard]] constexpr const Count& length() const { return length_; }

    [[nodiscard]] constexpr iterator begin() const { return iterator{plan_}; }
    [[nodiscard]] constexpr iterator end() const { return {}; }

    /// The place after so many moves, from 0 to `length()`. Here and below the number may be of
    /// any type: it is checked before it is converted.
    template <class Number = Count>
    [[nodiscard]] constexpr iterator after(const Number& number) const {
        if (!is_within(number)) {
            detail::fail("outside the route: expected 0 moves up to its length");
        }
        const auto moves = static_cast<Count>(number);
        return descend([&](int, peg, const Count& stop_ends) { return moves <= stop_ends; }).first;
    }

    /// The move with this number, counted from 1.
    template <class Number = Count>
    [[nodiscard]] constexpr disk_move move_at(const Number& number) const {
        if (!is_within(number) || static_cast<Count>(number) == Count{}) {
            detail::fail("outside the route: expected a move from 1 up to its length");
        }
        return *after(static_cast<Count>(static_cast<Count>(number) - 1));
    }

    template <class Number = Count>
    [[nodiscard]] constexpr position position_after(const Number& moves) const {
        return after(moves).current();
    }

    /// After how many moves the route reaches a position; none if it never does.
    [[nodiscard]] constexpr std::optional<Count> index_of(const position& wanted) const {
        detail::check_same_size(start(), wanted);
        const auto [place, moves] =
            descend([&](int disk, peg stop, const Count&) { return wanted.peg_of(disk) == stop; });
        return place.current() == wanted ? std::optional{moves} : std::nullopt;
    }

    /// Calls `visit(leg)` for each of the O(n) transfers and single moves that make up the route.
    template <class Visit>
    constexpr void for_each_leg(Visit visit) const {
        detail::for_each_leg(plan_, std::move(visit));
    }

private:
    template <class Number>
    [[nodiscard]] constexpr bool is_within(const Number& moves) const {
        return detail::is_count<Count>(moves) && static_cast<Count>(moves) <= length_;
    }

    static constexpr Count sum(const Count& one, const Count& other) {
        return detail::multiply_add(one, static_cast<Count>(1), other);
    }

    constexpr void measure() {
        const int largest_mover = plan_.largest_mover;
        const recurrence transfer = recurrence_of(plan_.tower_exits);
        if (plan_.whole.from || largest_mover == 0) {
            length_ = transfer.count<Count>(largest_mover);
            return;
        }
        const auto [ends, stops, last, stop] = plan_.passage_of(largest_mover, plan_.whole);
        const peg first_refuge = third_peg(stops[0], stops[1]);
        const peg last_refuge = third_peg(stops[last - 1U], stops[last]);
        gathering_ = detail::gathering{start(), first_refuge}.length<Count>(largest_mover - 1);
        const auto scattering =
            detail::gathering{goal(), last_refuge}.length<Count>(largest_mover - 1);
        const auto between =
            transfer.count<Count>(plan_.largest_moves_twice ? largest_mover - 1 : 0);
        length_ = sum(sum(gathering_, scattering), sum(between, static_cast<Count>(last)));
    }

    /// From the largest disk down, leaves each at the first stop for which
    /// `stays(disk, peg, moves made when it leaves)`. Gives that place and the moves before it.
    template <class Stays>
    [[nodiscard]] constexpr std::pair<iterator, Count> descend(Stays stays) const {
        detail::transfer_lengths<Count> transfers{plan_.tower_exits};
        Count gathering = gathering_;
        Count moves{};
        const auto choose_stop = [&](int disk, detail::passage& way) {
            for (; !way.finished(); ++way.stop) {
                const auto [from, to] = way.smaller();
                if (!from && to && way.ends.to) {
                    // The gathering, less this disk's move and the transfer after it.
                    gathering = static_cast<Count>(gathering - transfers.of(disk - 1, *to) - 1);
                }
                const auto stop_ends =
                    static_cast<Count>(moves + (from ? transfers.of(disk - 1, *from) : gathering));
                if (stays(disk, way.here(), stop_ends)) { return; }
                moves = static_cast<Count>(stop_ends + 1);
            }
        };
        iterator place{plan_, choose_stop};
        return {std::move(place), moves};
    }

    detail::plan plan_;
    Count length_{};
    Count gathering_{}; // the moves before the largest mover's first, on a shortest way
};

/// A strategy's run from a tower on A.
template <count_type Count = std::uint64_t>
[[nodiscard]] constexpr route<Count> strategy_route(strategy order, int disks) {
    return route<Count>{detail::plan::of_run(order, disks)};
}

/// The shortest way. Where two tie, the one that moves the largest differing disk once.
template <count_type Count = std::uint64_t>
[[nodiscard]] constexpr route<Count> shortest_route(const position& start, const position& goal) {
    return route<Count>{detail::plan::of_shortest(start, goal)};
}

/// The classic solution: a whole tower from one peg to another.
template <count_type Count = std::uint64_t>
[[nodiscard]] constexpr route<Count> classic_route(int disks, peg from = peg::a, peg to = peg::c) {
    return shortest_route<Count>(position::tower(disks, from), position::tower(disks, to));
}

} // namespace hanoi
