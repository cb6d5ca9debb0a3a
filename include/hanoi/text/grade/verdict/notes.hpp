#pragma once

#include <hanoi/text/grade/verdict/choice.hpp>

#include <optional>
#include <string>

namespace hanoi::detail::reply {

/// What the report says of the text around the moves.
class notes {
public:
    std::optional<std::uint64_t> title_line;      ///< of the first prose
    std::optional<std::uint64_t> remarks_line;    ///< of the first prose below the last move
    std::optional<std::uint64_t> other_text_line; ///< of the first text that is no part of a list
    finding nearest{fault_code::no_moves, {}, "", no_moves}; ///< the error if no list is found

    /// Notes a line above the moves that holds only a number, as their count. False if there was
    /// one already.
    bool count_line(lexer& tokens) {
        count_ = tokens[0].value;
        return !std::exchange(count_line_,
                              finding{fault_code::wrong_count, tokens.line(0), tokens.text(0, 1),
                                      "wrong count line: the list has "});
    }

    /// Notes a row that is no move. If no list is found, the report quotes the one with most
    /// values.
    void near_miss(const prose& row, int values) {
        if (values <= nearest_values_) { return; }
        nearest_values_ = values;
        nearest = {fault_code::no_moves, row.line(), row.text(), no_moves};
    }

    /// `mistake` is what stopped the reading, if anything did.
    text::report report(choice& lists, const blocks& read,
                        const std::optional<finding>& mistake) const {
        text::report result = lists.report(mistake);
        const bool solved = result.outcome == text::verdict::solved;
        if (lists.is_empty() && !mistake && !solved) { result.fail(nearest.code, nearest.fault); }
        if (read.empty_answer_line && !lists.is_empty() && solved) {
            result.fail(fault_code::no_moves,
                        {{},
                         read.empty_answer_line,
                         {},
                         "no moves in the final answer; expected it to repeat the list"});
        }
        result.other_text_line = other_text_line ? other_text_line : result.unplayed_line;
        result.cut_short_line = read.cut_line;
        if (lists.is_named()) { return result; }
        if (!title_line || result.list_line < title_line) { result.list_line.reset(); }
        if (solved) { result.remarks_line = remarks_line; }
        if (count_line_ && !result.error && result.passed_over.empty() &&
            std::cmp_not_equal(count_, result.moves.legal_moves())) {
            note_wrong_count(*count_line_, result);
        }
        return result;
    }

private:
    /// The number of disks is no count, but an echo of a program's input.
    void note_wrong_count(const finding& count, text::report& result) const {
        if (count_ == result.moves.start().disks()) {
            result.other_text_line =
                (std::min)(count.fault.line,
                           result.other_text_line ? result.other_text_line : count.fault.line);
            return;
        }
        const std::uint64_t moves = result.moves.legal_moves();
        result.code = count.code;
        result.error = count.fault;
        result.error->reason += std::to_string(moves) + (moves == 1 ? " move" : " moves");
    }

    static constexpr std::string_view no_moves =
        "no moves; expected a list such as AC AB CB, or moves = [[1, 0, 2], ...]";

    std::int64_t count_ = 0;
    std::optional<finding> count_line_;
    int nearest_values_ = -1;
};

} // namespace hanoi::detail::reply
