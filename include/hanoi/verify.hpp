#pragma once

#include <hanoi/checker.hpp>
#include <hanoi/detail/failed.hpp>
#include <hanoi/detail/message.hpp>
#include <hanoi/detail/string_literal.hpp>
#include <hanoi/move.hpp>
#include <hanoi/position.hpp>
#include <hanoi/route.hpp>
#include <hanoi/route_method.hpp>
#include <hanoi/rules.hpp>
#include <hanoi/spelling/field.hpp>

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

namespace hanoi {

namespace detail::failed {

template <std::uint64_t Number>
struct not_a_move_at {};

template <peg... LargestFirst>
struct position_reached {};

template <std::uint64_t Moves>
struct distance_left {};

template <std::uint64_t Number, peg From, peg To>
struct wasted_move {};

} // namespace detail::failed

namespace detail {

/// The number, from 1, of the first field that is not written as a move; 0 if all are.
constexpr std::uint64_t first_non_move(std::string_view moves) {
    text_cursor cursor{moves};
    for (std::uint64_t number = 1; seek_field(cursor); ++number) {
        if (!has_shape_of_move(read_field(cursor).view())) { return number; }
    }
    return 0;
}

constexpr bool names_pegs(std::string_view letters, const rules& allowed) {
    bool all = true;
    for (const char letter : letters) { all = all && names_peg(letter, allowed.pegs()); }
    return all;
}

/// Counted from 1, in a text that a checker has read.
constexpr move written_move_at(std::string_view moves, std::uint64_t number) {
    text_cursor cursor{moves};
    message field;
    for (; number > 0 && seek_field(cursor); --number) { field = read_field(cursor); }
    return move_named(field.view());
}

/// What a checker found. The checker itself cannot be a constant if it holds a search.
struct findings {
    position reached;
    bool solved = false;
    std::optional<illegal_move> illegal;
    std::optional<misstep> wasted;
};

constexpr findings findings_of(checker judge, std::string_view moves) {
    judge.play(moves);
    return {judge.current(), judge.solved(), judge.first_illegal(), judge.first_wasted()};
}

constexpr checker judge_for(const rules& allowed, std::string_view start, std::string_view goal,
                            bool must_be_shortest) {
    const position first{start, allowed.pegs()};
    const position last{goal, allowed.pegs()};
    if (!must_be_shortest) { return checker::without_waste(allowed, first, last); }
    if (allowed.pegs() > 3) { check_searchable(allowed, first.disks()); }
    return {allowed, first, last};
}

template <string_literal Start, string_literal Goal, string_literal Moves, rules Rules,
          bool MustBeShortest>
inline constexpr findings played =
    findings_of(judge_for(Rules, Start.view(), Goal.view(), MustBeShortest), Moves.view());

template <const findings& Played, int... Larger>
constexpr auto position_reached_by(std::integer_sequence<int, Larger...> /*disks*/) {
    return failed::position_reached<Played.reached.peg_of(int{sizeof...(Larger)} - Larger)...>{};
}

template <const findings& Played, string_literal Goal, string_literal Moves, rules Rules>
constexpr auto verify_played() {
    if constexpr (Played.illegal.has_value()) {
        constexpr auto illegal = Played.illegal.value_or(illegal_move{});
        constexpr move written = written_move_at(Moves.view(), illegal.number);
        return failure_as<
            failed::illegal_move<illegal.number, written.from, written.to, illegal.reason>>();
    } else if constexpr (!Played.solved) {
        constexpr std::make_integer_sequence<int, Played.reached.disks()> disks;
        using reached = decltype(position_reached_by<Played>(disks));
        if constexpr (Rules.pegs() == 3) {
            constexpr auto rest = route_under(Rules, Played.reached, position{Goal.view()});
            return failure_as<failed::unsolved<reached, failed::distance_left<rest.length()>>>();
        } else {
            return failure_as<failed::unsolved<reached>>();
        }
    } else if constexpr (Played.wasted.has_value()) {
        constexpr auto wasted = Played.wasted.value_or(misstep{});
        return failure_as<
            failed::wasted_move<wasted.number, wasted.played.from, wasted.played.to>>();
    } else {
        return true;
    }
}

template <string_literal Start, string_literal Goal, string_literal Moves, rules Rules,
          bool MustBeShortest>
constexpr auto verify() {
    constexpr std::uint64_t mistyped = first_non_move(Moves.view());
    constexpr bool are_positions =
        names_pegs(Start.view(), Rules) && names_pegs(Goal.view(), Rules);
    constexpr bool are_alike = Start.view().size() == Goal.view().size();
    static_assert(
        are_positions,
        "unknown peg in a position; for more than three pegs, give the rules as a fourth argument");
    static_assert(are_alike, "the start and the goal differ in their number of disks");
    if constexpr (!are_positions || !are_alike) {
        return true; // so that no second error follows
    } else if constexpr (mistyped != 0) {
        return failure_as<failed::not_a_move_at<mistyped>>();
    } else {
        return verify_played<played<Start, Goal, Moves, Rules, MustBeShortest>, Goal, Moves,
                             Rules>();
    }
}

} // namespace detail

/// `true` if the moves are legal and lead from the start to the goal. Otherwise a `static_assert`
/// of it stops the build with the first illegal move, or with the position reached and, on three
/// pegs, the distance left. For a plain `false`, use `check(start, goal, moves).solved()`.
///
///     static_assert(hanoi::verify_solution<"AA", "CC", "AB AC BC">);
///     static_assert(hanoi::verify_solution<"A", "C", "AB BC", "cyclic">);
template <detail::string_literal Start, detail::string_literal Goal, detail::string_literal Moves,
          rules Rules = rules{}>
inline constexpr auto verify_solution = detail::verify<Start, Goal, Moves, Rules, false>();

/// Like `verify_solution`, but it also stops the build with the first wasted move.
template <detail::string_literal Start, detail::string_literal Goal, detail::string_literal Moves,
          rules Rules = rules{}>
inline constexpr auto verify_shortest = detail::verify<Start, Goal, Moves, Rules, true>();

} // namespace hanoi
