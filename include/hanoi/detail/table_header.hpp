#pragma once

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
        for (const cell& name : split(tokens)) {
            const auto has = [&](bool (token::*test)() const) {
                return std::any_of(name.begin(), name.end(),
                                   [&](const token* word) { return (word->*test)(); });
            };
            if (has(&token::is_from_word)) {
                from = header.columns_;
            } else if (has(&token::is_to_word)) {
                to = header.columns_;
            } else if (has(&token::is_disk_word)) {
                header.disk_ = header.columns_;
            }
            if (name.size() > max_words ||
                (name.size() == 1 && name[0]->kind == token_kind::number)) {
                return std::nullopt;
            }
            ++header.columns_;
        }
        if (!from || !to) { return std::nullopt; }
        header.from_ = *from;
        header.to_ = *to;
        return header;
    }

    /// The line in the window as a row under this header.
    [[nodiscard]] std::optional<written_move> match_row(token_window& tokens) const {
        const std::vector<cell> row = split(tokens);
        const auto value_in = [&](std::size_t column) {
            const bool single =
                column < row.size() && row[column].size() == 1 && row[column][0]->is_value();
            return single ? row[column][0] : nullptr;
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

private:
    using cell = std::vector<const token*>;
    static constexpr std::size_t max_words = 3; // a longer cell is prose

    /// Cuts the line at its separators, or, if it has none, at every token.
    static std::vector<cell> split(token_window& tokens) {
        const std::size_t length = tokens.line_length();
        if (length == token_window::max_lookahead) { return {}; }
        std::vector<cell> by_separator(1);
        std::vector<cell> by_token;
        for (std::size_t ahead = 0; ahead < length; ++ahead) {
            const token& next = tokens[ahead];
            const bool filler = next.kind == token_kind::open || next.kind == token_kind::close ||
                                next.is_peg_word() || next.is_word({"id", "number"});
            if (next.kind == token_kind::separator) {
                by_separator.emplace_back();
            } else if (!filler) {
                by_separator.back().push_back(&next);
                by_token.push_back({&next});
            }
        }
        if (by_separator.size() == 1) { return by_token; }
        while (!by_separator.empty() && by_separator.back().empty()) { by_separator.pop_back(); }
        return by_separator;
    }

    std::size_t columns_ = 0;
    std::size_t from_ = 0;
    std::size_t to_ = 0;
    std::optional<std::size_t> disk_;
};

} // namespace hanoi::detail
