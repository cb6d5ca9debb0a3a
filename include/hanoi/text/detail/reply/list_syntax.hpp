#pragma once

#include <hanoi/text/detail/reply/move_matcher.hpp>
#include <hanoi/text/detail/reply/token.hpp>
#include <hanoi/text/detail/reply/token_window.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

// What plain lists and `moves = [...]` lists have in common.

namespace hanoi::detail {

/// Whether a token may stand between two moves: bullets, brackets, commas, "then", LaTeX's box.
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
    default: return next.is_connective() || next.is_word({"boxed"});
    }
}

/// Whether the bare numbers before the next moves count them, as in "1 AB 2 AC 3 BC". No solution
/// starts with the disks 1, 2, 3, 4, so such numbers are steps.
inline bool counts_steps(token_window& tokens) {
    constexpr int enough = 4;
    std::optional<std::int64_t> first;
    int steps = 0;
    for (std::size_t ahead = 0; steps < enough;) {
        if (const auto written = move_matcher{tokens, ahead}.match()) {
            if (!written->disk || !written->disk_may_be_step) { return false; }
            first = first.value_or(*written->disk);
            if (*first > 1 || *written->disk != *first + steps++) { return false; }
            ahead = written->end;
        } else if (is_filler(tokens[ahead]) || tokens[ahead].kind == token_kind::line_end) {
            ++ahead;
        } else {
            break;
        }
    }
    return steps >= enough - 1; // two disks take only three moves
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
