#pragma once

#include <hanoi/text/grade/rows/prose.hpp>
#include <hanoi/text/report.hpp>
#include <hanoi/text/spelling.hpp>

#include <optional>
#include <string>

namespace hanoi::detail::reply {

using text::fault_code;

inline constexpr std::string_view unknown_names = "a peg has an unknown name";

/// A reason to call a list illegal or unreadable.
struct finding {
    finding(fault_code why, std::optional<std::uint64_t> line, std::string_view written,
            std::string_view reason)
        : code{why}, fault{{},
                           line,
                           written.empty() ? "" : text::quote(as_written(written)),
                           std::string{reason}} {}

    fault_code code;
    text::fault fault;
};

inline finding
unread(const prose& row,
       std::string_view reason =
           "not a move; expected a form such as AC, 1 3, [1, 0, 2] or Move disk 1 from A to C") {
    return {fault_code::not_a_move, row.line(), row.text(), reason};
}

inline finding
unsure(const written_move& row,
       std::string_view reason = "it is unclear whether this row belongs to a list; "
                                 "expected all rows to be worded and numbered alike") {
    return {fault_code::not_a_move, row.line, row.text, reason};
}

inline constexpr std::string_view unknown_parts =
    "it is unclear what its pegs and numbers stand for; expected one move, and its disk or step";

inline finding several(std::uint64_t line, const std::string& what) {
    return {fault_code::several_answers, line, "",
            what + "; expected one list, or the one that counts last and under \"Final answer:\""};
}

} // namespace hanoi::detail::reply
