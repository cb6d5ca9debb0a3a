#pragma once

#include <hanoi/count.hpp>
#include <hanoi/detail/iterator_basics.hpp>
#include <hanoi/error.hpp>
#include <hanoi/move.hpp>
#include <hanoi/position.hpp>
#include <hanoi/route/iterator.hpp>
#include <hanoi/route/jumping_iterator.hpp>
#include <hanoi/route/jumps.hpp>
#include <hanoi/route/leg.hpp>
#include <hanoi/route/legs.hpp>
#include <hanoi/route/lengths.hpp>
#include <hanoi/route/plan.hpp>
#include <hanoi/route_method.hpp>
#include <hanoi/rules.hpp>
#include <hanoi/strategy.hpp>

#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>

namespace hanoi {

/// A way from one position to another: a range of `disk_move`s that stores none of them, and whose
/// iterators may outlive it. A step takes amortised constant time, and a jump O(n) operations on
/// `Count`. With a built-in `Count` it is a sized random-access range, and otherwise a forward one.
/// Only a route that a search found keeps its moves, and a jump on it walks. `strategy_route`,
/// `classic_route`, `shortest_route` and `route_under` make one.
template <count_type Count = std::uint64_t>
class route {
    static constexpr bool jumps = !std::is_class_v<Count>;
    // All built-in counts of up to 64 bits share one iterator.
    using length_type = std::conditional_t<jumps && sizeof(Count) <= 8, std::uint64_t, Count>;

public:
    using iterator =
        std::conditional_t<jumps, detail::jumping_iterator<length_type>, detail::route_iterator>;

    /// Not part of the interface.
    constexpr explicit route(detail::plan way)
        : plan_{std::move(way)}, lengths_{detail::lengths_of<Count>(plan_)} {}

    [[nodiscard]] constexpr const position& start() const { return detail::ends_of(plan_).start; }
    [[nodiscard]] constexpr const position& goal() const { return detail::ends_of(plan_).goal; }
    [[nodiscard]] constexpr const Count& length() const { return lengths_.whole; }
    [[nodiscard]] constexpr bool empty() const { return length() == Count{}; }

    /// `length()` for the standard library. `std::ssize` would make a size of 2^63 or more
    /// negative, so that is an `error`.
    [[nodiscard]] constexpr std::uint64_t size() const
        requires jumps
    {
        if (!detail::is_count<std::int64_t>(length())) {
            detail::fail("overflow: the size() of a route must be below 2^63; use length()");
        }
        return static_cast<std::uint64_t>(length());
    }

    [[nodiscard]] constexpr iterator begin() const {
        return iterator_at(detail::route_iterator{plan_}, Count{});
    }

    [[nodiscard]] constexpr iterator end() const {
        if constexpr (jumps) {
            return {plan_, lengths()};
        } else {
            return {};
        }
    }

    /// The place after so many moves, from 0 to `length()`. Here and below the number may be of
    /// any type: it is checked before it is converted.
    [[nodiscard]] constexpr iterator after(const detail::count_argument<Count>& moves) const {
        if (!moves.fits || moves.value > length()) {
            detail::fail("outside the route: expected 0 moves up to its length");
        }
        return iterator_at(
            detail::place_after(plan_, lengths(), static_cast<length_type>(moves.value)),
            moves.value);
    }

    /// The move with this number, counted from 1.
    [[nodiscard]] constexpr disk_move move_at(const detail::count_argument<Count>& number) const {
        if (!number.fits || number.value <= Count{} || number.value > length()) {
            detail::fail("outside the route: expected a move from 1 up to its length");
        }
        return *after(static_cast<Count>(number.value - 1));
    }

    /// The move after so many, as in any range: `route[0]` is `move_at(1)`.
    [[nodiscard]] constexpr disk_move operator[](const detail::count_argument<Count>& index) const {
        if (!index.fits || index.value >= length()) {
            detail::fail("outside the route: expected an index below its length");
        }
        return *after(index);
    }

    [[nodiscard]] constexpr position
    position_after(const detail::count_argument<Count>& moves) const {
        return after(moves).current();
    }

    /// After how many moves the route reaches a position; none if it never does.
    [[nodiscard]] constexpr std::optional<Count> index_of(const position& wanted) const {
        detail::check_same_size(start(), wanted);
        const std::optional<length_type> moves = detail::moves_before(plan_, lengths(), wanted);
        return moves ? std::optional{static_cast<Count>(*moves)} : std::nullopt;
    }

    /// Calls `visit(leg)` for each of the O(n) transfers and single moves that make up the route,
    /// or after a search for each move.
    template <class Visit>
    constexpr void for_each_leg(Visit visit) const {
        plan_.visit([&](const auto& method) { detail::for_each_leg(method, visit); });
    }

    /// Not part of the interface.
    [[nodiscard]] constexpr const detail::plan& detail_plan() const { return plan_; }

private:
    [[nodiscard]] constexpr detail::route_lengths<length_type> lengths() const {
        return {static_cast<length_type>(lengths_.whole),
                static_cast<length_type>(lengths_.before_largest)};
    }

    [[nodiscard]] constexpr iterator iterator_at(detail::route_iterator&& place,
                                                 const Count& moves) const {
        if constexpr (jumps) {
            return {std::move(place), lengths(), static_cast<length_type>(moves)};
        } else {
            return std::move(place);
        }
    }

    detail::plan plan_;
    detail::route_lengths<Count> lengths_;
};

/// A strategy's run from a tower on A.
///
///     static_assert(hanoi::strategy_route("AB BA CA BC CB AC", 2).length() == 5);
template <count_type Count = std::uint64_t>
[[nodiscard]] constexpr route<Count> strategy_route(strategy order, int disks) {
    return route<Count>{detail::run_of(order, disks)};
}

/// The shortest way. Where two tie, the one that moves the largest differing disk once.
///
///     static_assert(hanoi::shortest_route("ABB", "BAA").length() == 5);
template <count_type Count = std::uint64_t>
[[nodiscard]] constexpr route<Count> shortest_route(const position& start, const position& goal) {
    return route<Count>{detail::classic_way(start, goal)};
}

/// The shortest way under any rules, or on five or more pegs Frame–Stewart's. If `method_for` gives
/// none, it is an `error` that says how many disks would fit.
///
///     static_assert(hanoi::route_under("cyclic", "ABB", "BAA").length() == 11);
template <count_type Count = std::uint64_t>
[[nodiscard]] constexpr route<Count> route_under(const rules& allowed,
                                                 const detail::position_argument& start,
                                                 const detail::position_argument& goal) {
    return route<Count>{detail::plan_under(allowed, start.value, goal.value)};
}

/// The classic solution: a whole tower from one peg to another.
///
///     static_assert(hanoi::classic_route(64).move_at(1ULL << 63).disk == 64);
template <count_type Count = std::uint64_t>
[[nodiscard]] constexpr route<Count> classic_route(int disks, peg from = peg::a, peg to = peg::c) {
    return shortest_route<Count>(position::tower(disks, from), position::tower(disks, to));
}

} // namespace hanoi

template <hanoi::count_type Count>
inline constexpr bool std::ranges::enable_borrowed_range<hanoi::route<Count>> = true;

template <hanoi::count_type Count>
inline constexpr bool std::ranges::enable_view<hanoi::route<Count>> = true;

/// `size()` can throw, so the standard library subtracts the iterators instead.
template <hanoi::count_type Count>
inline constexpr bool std::ranges::disable_sized_range<hanoi::route<Count>> = true;
