#pragma once

#include <hanoi/text/detail/reply/reader_state.hpp>
#include <hanoi/text/detail/reply/table.hpp>

#include <optional>

namespace hanoi::detail::reply {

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

    /// Takes a header, or a row that holds no move. Null for another line.
    const char* take_line(reader_state& state, auto starts_with_move) {
        lexer& tokens = *state.tokens;
        const bool may_be_row = table_ && !tokens[0].ends_row();
        const prose row{&tokens, 0, table::end_of_line(tokens)};
        may_be_long_row_ = false;
        if (table_ && table_->claims_comment(tokens)) {
            const prose whole{&tokens, 0, tokens.row_end(1)};
            state.refuse(misfit(whole));
            return state.end_of(whole.end);
        }
        if (row.end == 0 || state.parts.is_named()) { return nullptr; }
        // Below "| Disks | Moves |" stand counts.
        is_tally_ =
            tokens[0].text == "|" &&
            (row.has(syntax::disks_word) || (is_tally_ && row.has(any<kind::number, kind::dash>)));
        if (is_tally_ && !table_ && row.has(kind::number) &&
            !row.has(any<syntax::peg_name, syntax::link, kind::pair, kind::open>)) {
            return state.end_of(row.end);
        }
        if (auto header = starts_with_move() ? std::nullopt : table::from_header(tokens)) {
            table_ = std::move(header);
            state.parts.pause_for(pause::remark);
        } else if (may_be_row && table_->is_without_move(tokens) && state.lists().is_empty()) {
            return state.end_of(row.end);
        } else if (may_be_row && table_->claims_line(tokens)) {
            state.refuse(tokens[row.end].ends_row() ? misfit(row) : too_long(row));
        } else {
            may_be_long_row_ = may_be_row && !tokens[row.end].ends_row();
            return nullptr;
        }
        return state.end_of(row.end);
    }

    /// Refuses a row that is so long that its start was taken for prose. Null for other text.
    const char* take_rest_of_line(reader_state& state) {
        if (!may_be_long_row_ || !table_ || !table_->claims_line(*state.tokens)) { return nullptr; }
        const prose row{state.tokens, 0, table::end_of_line(*state.tokens)};
        state.refuse(too_long(row));
        return state.end_of(row.end);
    }

private:
    static finding misfit(const prose& row) {
        return unread(row, "the row does not fit the header; expected a source and a target, and a "
                           "cell for each name");
    }

    static finding too_long(const prose& row) {
        return unread(row, message::of("the row is too long; expected its move within ",
                                       static_cast<int>(lexer::max_row), " tokens")
                               .view());
    }

    std::optional<table> table_;
    bool may_be_long_row_ = false;
    bool is_tally_ = false;
};

} // namespace hanoi::detail::reply
