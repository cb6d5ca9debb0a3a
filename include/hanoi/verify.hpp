#pragma once

#include <hanoi/checker.hpp>
#include <hanoi/detail/field.hpp>
#include <hanoi/detail/message.hpp>
#include <hanoi/detail/string_literal.hpp>
#include <hanoi/move.hpp>
#include <hanoi/position.hpp>

#include <cstdint>
#include <string_view>
#include <utility>

namespace hanoi {

// A `verify_` that fails is not `false`, but an object of one of these types. None converts to
// `bool`, so the compiler stops at the user's own line and prints the type, values and all.
namespace detail::failed {

template <std::uint64_t Number>
struct not_a_move_at {};

template <std::uint64_t Number, peg From, peg To, violation Reason>
struct illegal_move {};

template <peg... LargestFirst>
struct position_reached {};

template <std::uint64_t Moves>
struct distance_left {};

template <class PositionReached, class DistanceLeft>
struct unsolved {};

template <std::uint64_t Number, peg From, peg To>
struct wasted_move {};

} // namespace detail::failed

namespace detail {

/// Through a template parameter, clang prints the type's values and not the code that gave them.
template <class Failure>
constexpr auto failure_as() {
    return Failure{};
}

/// The number, from 1, of the first field that is not written as a move; 0 if all are.
constexpr std::uint64_t first_non_move(std::string_view moves) {
    text_cursor cursor{moves};
    for (std::uint64_t number = 1; seek_field(cursor); ++number) {
        if (!has_shape_of_move(read_field(cursor).view())) { return number; }
    }
    return 0;
}

/// Counted from 1, in a text that a checker has read.
constexpr move written_move_at(std::string_view moves, std::uint64_t number) {
    text_cursor cursor{moves};
    message field;
    for (; number > 0 && seek_field(cursor); --number) { field = read_field(cursor); }
    return move_named(field.view());
}

template <string_literal Start, string_literal Goal, string_literal Moves>
inline constexpr checker played =
    check(position{Start.view()}, position{Goal.view()}, Moves.view());

template <const checker& Played, int... Larger>
constexpr auto position_reached_by(std::integer_sequence<int, Larger...> /*disks*/) {
    return failed::position_reached<Played.current().peg_of(int{sizeof...(Larger)} - Larger)...>{};
}

template <string_literal Start, string_literal Goal, string_literal Moves, bool MustBeShortest>
constexpr auto verify_moves() {
    constexpr const checker& judge = played<Start, Goal, Moves>;
    if constexpr (judge.first_illegal().has_value()) {
        constexpr auto illegal = judge.first_illegal().value_or(illegal_move{});
        constexpr move written = written_move_at(Moves.view(), illegal.number);
        return failure_as<
            failed::illegal_move<illegal.number, written.from, written.to, illegal.reason>>();
    } else if constexpr (!judge.solved()) {
        constexpr std::make_integer_sequence<int, judge.start().disks()> disks;
        using reached = decltype(position_reached_by<played<Start, Goal, Moves>>(disks));
        return failure_as<
            failed::unsolved<reached, failed::distance_left<judge.remaining_moves()>>>();
    } else if constexpr (MustBeShortest && judge.first_wasted().has_value()) {
        constexpr auto wasted = judge.first_wasted().value_or(misstep{});
        return failure_as<
            failed::wasted_move<wasted.number, wasted.played.from, wasted.played.to>>();
    } else {
        return true;
    }
}

template <string_literal Start, string_literal Goal, string_literal Moves, bool MustBeShortest>
constexpr auto verify() {
    constexpr std::uint64_t mistyped = first_non_move(Moves.view());
    if constexpr (mistyped != 0) {
        return failure_as<failed::not_a_move_at<mistyped>>();
    } else {
        return verify_moves<Start, Goal, Moves, MustBeShortest>();
    }
}

} // namespace detail

/// `true` if the moves are legal and lead from the start to the goal. Otherwise a `static_assert`
/// of it stops the build with the first illegal move, or with the position reached and the distance
/// left. For a plain `false`, use `check(start, goal, moves).solved()`.
///
///     static_assert(hanoi::verify_solution<"AA", "CC", "AB AC BC">);
template <detail::string_literal Start, detail::string_literal Goal, detail::string_literal Moves>
inline constexpr auto verify_solution = detail::verify<Start, Goal, Moves, false>();

/// The same, and no solution may be shorter: it also stops the build with the first wasted move.
template <detail::string_literal Start, detail::string_literal Goal, detail::string_literal Moves>
inline constexpr auto verify_shortest = detail::verify<Start, Goal, Moves, true>();

} // namespace hanoi
