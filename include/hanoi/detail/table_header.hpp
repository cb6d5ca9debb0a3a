#pragma once

#include <hanoi/detail/cells.hpp>
#include <hanoi/detail/list_syntax.hpp>
#include <hanoi/detail/token.hpp>
#include <hanoi/detail/token_window.hpp>
#include <hanoi/detail/written_move.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

namespace hanoi::detail {

/// The header of a CSV file or a Markdown table. It says which column is which, in any order.
class table_header {
public:
    /// The line in the window as a header, if it names a column "from" and a column "to".
    static std::optional<table_header> match(token_window& tokens) {
        std::optional<std::size_t> from;
        std::optional<std::size_t> to;
        table_header header;
        for (const cell& name : cells_of_line(tokens)) {
            const auto has = [&](bool (token::*test)() const) {
                return std::any_of(name.begin(), name.end(),
                                   [&](const token* word) { return (word->*test)(); });
            };
            const bool alone = name.size() == 1;
            if (has(&token::is_from_word) || (alone && !from && name[0]->is_word({"start"}))) {
                from = header.columns_;
            } else if (has(&token::is_to_word) || (alone && !to && name[0]->is_word({"end"}))) {
                to = header.columns_;
            } else if (has(&token::is_disk_word)) {
                header.disk_ = header.columns_;
            }
            if (name.size() > max_words || (alone && name[0]->kind == token_kind::number)) {
                return std::nullopt;
            }
            ++header.columns_;
        }
        if (!from || !to) { return std::nullopt; }
        header.from_ = *from;
        header.to_ = *to;
        header.certain_ = tokens.line_has(token_kind::separator) &&
                          !tokens.line_has(token_kind::open) && !tokens.line_has(token_kind::colon);
        return header;
    }

    /// The line in the window as a row under this header.
    [[nodiscard]] std::optional<written_move> match_row(token_window& tokens) const {
        const std::vector<cell> row = cells_of_line(tokens);
        const auto value_in = [&](std::size_t column) {
            return column < row.size() ? value_of(row[column]) : nullptr;
        };
        const token* const from = value_in(from_);
        const token* const to = value_in(to_);
        const token* const disk = disk_ ? value_in(*disk_) : nullptr;
        if (row.size() > columns_ || from == nullptr || to == nullptr ||
            (disk_ && (disk == nullptr || disk->is_letter()))) {
            return std::nullopt;
        }
        written_move result{{},
                            written_peg::of(*from),
                            written_peg::of(*to),
                            bare_numbers::pair,
                            tokens.line_length()};
        if (disk != nullptr) {
            result.disk = disk->value();
            result.shape = bare_numbers::triple;
        }
        return result;
    }

    /// Whether the line in the window is meant as a row, fit or not.
    [[nodiscard]] bool claims(token_window& tokens) const {
        if (!certain_ || !tokens.line_has(token_kind::separator)) { return false; }
        std::size_t ahead = 0;
        while (is_filler(tokens[ahead])) { ++ahead; }
        return !tokens[ahead].ends_line(); // else it is a rule, or empty
    }

private:
    static constexpr std::size_t max_words = 3; // a longer cell is prose

    std::size_t columns_ = 0;
    std::size_t from_ = 0;
    std::size_t to_ = 0;
    std::optional<std::size_t> disk_;
    bool certain_ = false; // "Moves (disk, from, to):" may be a mere title
};

} // namespace hanoi::detail
