#pragma once

#include <hanoi/text/grade/lists/context.hpp>
#include <hanoi/text/grade/lists/finding.hpp>
#include <hanoi/text/grade/rows/table.hpp>

#include <optional>

namespace hanoi::detail::reply {

/// A line of a table that holds no move.
struct table_line {
    std::size_t end;                ///< among the tokens
    std::optional<finding> cause{}; ///< if it should hold one
};

/// Reads the lines of the table that is in force, and finds the header of the next.
class table_rows {
public:
    void end_table() { table_.reset(); }

    /// The move in this line, if it is a row of the table.
    [[nodiscard]] std::optional<written_move> move_in(lexer& tokens) const {
        if (!table_) { return std::nullopt; }
        tokens.restart(table_->quotes());
        const auto written = table_->move_in(tokens);
        if (!written) { tokens.restart(); }
        return written;
    }

    /// Takes a header, or a row that holds no move. Only above all lists may a row show the start.
    std::optional<table_line> take_line(context& around, bool is_above_lists,
                                        auto starts_with_move) {
        lexer& tokens = *around.tokens;
        const bool may_be_row = table_ && !tokens[0].ends_row();
        const prose row{&tokens, 0, table::end_of_line(tokens)};
        may_be_long_row_ = false;
        if (table_ && table_->claims_comment(tokens)) {
            return misfit({&tokens, 0, tokens.row_end(1)});
        }
        if (row.end == 0 || around.parts.is_named()) { return {}; }
        // Below "| Disks | Moves |" stand counts.
        is_tally_ =
            tokens[0].text == "|" &&
            (row.has(syntax::disks_word) || (is_tally_ && row.has(any<kind::number, kind::dash>)));
        if (is_tally_ && !table_ && row.has(kind::number) &&
            !row.has(any<syntax::peg_name, syntax::link, kind::pair, kind::open>)) {
            return table_line{row.end};
        }
        if (auto header = starts_with_move() ? std::nullopt : table::from_header(tokens)) {
            table_ = std::move(header);
            around.parts.pause_for(pause::remark);
            return table_line{row.end};
        }
        if (!may_be_row) { return {}; }
        if (is_above_lists && table_->is_without_move(tokens)) { return table_line{row.end}; }
        const bool is_whole = tokens[row.end].ends_row();
        if (table_->claims_line(tokens)) { return is_whole ? misfit(row) : too_long(row); }
        may_be_long_row_ = !is_whole;
        return {};
    }

    /// Refuses a row that is so long that its start was taken for prose.
    [[nodiscard]] std::optional<table_line> take_rest_of_line(lexer& tokens) const {
        if (!may_be_long_row_ || !table_ || !table_->claims_line(tokens)) { return {}; }
        return too_long({&tokens, 0, table::end_of_line(tokens)});
    }

private:
    static table_line misfit(const prose& row) {
        return {row.end,
                unread(row,
                       "the row does not fit the header; expected a source and a target, and a "
                       "cell for each name")};
    }

    static table_line too_long(const prose& row) {
        return {row.end, unread(row, message::of("the row is too long; expected its move within ",
                                                 static_cast<int>(lexer::max_row), " tokens")
                                         .view())};
    }

    std::optional<table> table_;
    bool may_be_long_row_ = false;
    bool is_tally_ = false;
};

} // namespace hanoi::detail::reply
