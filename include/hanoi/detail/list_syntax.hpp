#pragma once

#include <hanoi/detail/move_matcher.hpp>
#include <hanoi/detail/token.hpp>

#include <string>

// What plain lists and `moves = [...]` lists have in common.

namespace hanoi::detail {

/// Whether a token may stand between two moves: bullets, brackets, rules, commas and "then".
inline bool is_filler(const token& next) {
    switch (next.kind) {
    case token_kind::arrow:
    case token_kind::dash:
    case token_kind::open:
    case token_kind::close:
    case token_kind::separator:
    case token_kind::stop:
    case token_kind::colon:
    case token_kind::equals: return true;
    default: return next.is_connective();
    }
}

inline std::string reason_for(near_miss miss) {
    switch (miss) {
    case near_miss::unfinished: return "an unfinished move; expected a source peg and a target peg";
    case near_miss::wrong_size: return "not a move; expected [from, to] or [disk, from, to]";
    case near_miss::none: break;
    }
    return "not a move; expected a form such as AC, 1 3, [1, 0, 2] or Move disk 1 from A to C";
}

} // namespace hanoi::detail
