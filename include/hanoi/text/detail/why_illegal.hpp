#pragma once

#include <hanoi/checker.hpp>
#include <hanoi/detail/message.hpp>
#include <hanoi/move.hpp>

#include <optional>

namespace hanoi::detail {

/// What is wrong with a move, in the player's own numbers. With no `first_peg`, pegs have letters.
inline message why_illegal(const checker& judge, move next, violation broken,
                           std::optional<int> first_peg = {}, int first_disk = 1) {
    const auto top = [&](peg place) { return judge.top_disk(place).value_or(0) - 1 + first_disk; };
    const auto [from, to] = next;
    switch (broken) {
    case violation::same_peg: return message::of("same-peg move: from ", from, " to ", to);
    case violation::empty_source: return message::of("peg ", from, " is empty");
    case violation::not_top_disk:
        return message::of("the named disk is not the top disk of peg ", from, ", which is disk ",
                           top(from));
    case violation::larger_on_smaller:
        return message::of("a larger disk on a smaller: disk ", top(from), " on disk ", top(to),
                           " of peg ", to);
    case violation::forbidden_move:
        return message::of("the rules allow no move from ", from, " to ", to);
    case violation::unknown_peg: break;
    }
    constexpr std::string_view cause = "the peg does not exist";
    const int pegs = judge.rules().pegs();
    if (!first_peg) { return message::of(cause, expected_pegs{pegs}); }
    const int first = *first_peg;
    if (pegs > 3) { return message::of(cause, "; expected ", first, " to ", first + pegs - 1); }
    return message::of(cause, "; expected ", first, ", ", first + 1, " or ", first + 2);
}

} // namespace hanoi::detail
