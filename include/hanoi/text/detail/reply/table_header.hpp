#pragma once

#include <hanoi/text/detail/reply/cells.hpp>
#include <hanoi/text/detail/reply/list_syntax.hpp>
#include <hanoi/text/detail/reply/prose.hpp>
#include <hanoi/text/detail/reply/token.hpp>
#include <hanoi/text/detail/reply/token_window.hpp>
#include <hanoi/text/detail/reply/written_move.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

namespace hanoi::detail {

/// The header of a CSV file or a Markdown table. It says which column is which, in any order.
class table_header {
public:
    /// The line in the window as a header, if it says where the pegs are.
    static std::optional<table_header> match(token_window& tokens) {
        const std::vector<cell> names = cells_of_line(tokens);
        table_header header;
        header.columns_ = names.size();
        header.surely_header_ = tokens.line_has(token_kind::separator) &&
                                !tokens.line_has(token_kind::open) &&
                                !tokens.line_has(token_kind::colon);
        if (header.surely_header_ && only_numbers_columns(names)) {
            header.disk_ = names.size() - 3;
            header.from_ = names.size() - 2;
            header.to_ = names.size() - 1;
            return header;
        }
        if (holds_move(tokens) || !std::all_of(names.begin(), names.end(), could_be_name)) {
            return std::nullopt;
        }

        header.disk_ = column_of(names, &token::is_disk_word, "piece");
        auto from = column_of(names, &token::is_from_word, "start");
        auto to = column_of(names, &token::is_to_word, "end");
        if (!from && !to && header.disk_ && header.surely_header_) {
            from = to = column_of(names, [](const token&) { return false; }, "move");
        }
        if (!from || !to) { return std::nullopt; }
        header.from_ = *from;
        header.to_ = *to;
        return header;
    }

    /// The line in the window as a row under this header.
    [[nodiscard]] std::optional<written_move> match_row(token_window& tokens) const {
        const std::vector<cell> row = cells_of_line(tokens);
        if (row.size() > columns_ || (std::max)({from_, to_, disk_.value_or(0)}) >= row.size()) {
            return std::nullopt;
        }
        const token* from = value_of(row[from_]);
        const token* to = value_of(row[to_]);
        if (from_ == to_) {
            if (!is_linked_pair(row[from_])) { return std::nullopt; }
            from = row[from_].front();
            to = row[from_].back();
        }
        if (from == nullptr || to == nullptr) { return std::nullopt; }

        written_move result{{},
                            written_peg::of(*from),
                            written_peg::of(*to),
                            bare_numbers::pair,
                            tokens.line_length()};
        if (disk_) {
            result.disk = disk_in(row[*disk_]);
            result.shape = bare_numbers::triple;
            if (!result.disk) { return std::nullopt; }
        }
        return result;
    }

    /// Whether the line in the window is meant as a row, fit or not.
    [[nodiscard]] bool is_meant_as_row(token_window& tokens) const {
        if (!surely_header_ || !tokens.line_has(token_kind::separator)) { return false; }
        std::size_t ahead = 0;
        while (is_filler(tokens[ahead])) { ++ahead; }
        return !tokens[ahead].ends_line(); // else it is a rule, or empty
    }

private:
    /// "0,1,2" or ",0,1,2", as pandas heads unnamed columns. It is no move: there is no disk 0.
    static bool only_numbers_columns(const std::vector<cell>& names) {
        const std::size_t first = !names.empty() && names[0].empty() ? 1 : 0;
        const auto is = [&](std::size_t column, std::string_view number) {
            return names[first + column].size() == 1 && names[first + column][0]->text == number;
        };
        return names.size() == first + 3 && is(0, "0") && is(1, "1") && is(2, "2");
    }

    static bool could_be_name(const cell& name) {
        constexpr std::size_t max_words = 3; // a longer cell is prose
        return name.size() == 1 ? name[0]->kind != token_kind::number : name.size() <= max_words;
    }

    /// The column whose name fits best: "to", then the synonym "end", then "moves to go".
    /// Two that fit alike give a column that no row has.
    template <class Names>
    static std::optional<std::size_t> column_of(const std::vector<cell>& names, Names names_it,
                                                std::string_view synonym) {
        enum class fit : std::uint8_t { none, within, by_synonym, exact };
        const auto fit_of = [&](const cell& name) {
            const auto is_it = [&](const token* word) { return std::invoke(names_it, *word); };
            if (name.size() != 1) {
                return std::any_of(name.begin(), name.end(), is_it) ? fit::within : fit::none;
            }
            if (is_it(name[0])) { return fit::exact; }
            return name[0]->is_word({synonym}) ? fit::by_synonym : fit::none;
        };
        std::optional<std::size_t> column;
        fit best = fit::none;
        for (std::size_t place = 0; place < names.size(); ++place) {
            const fit next = fit_of(names[place]);
            if (next == fit::none || next < best) { continue; }
            column = next == best ? names.size() : place;
            best = next;
        }
        return column;
    }

    /// "A -> C"
    static bool is_linked_pair(const cell& content) {
        return content.size() == 3 && content[0]->is_value() && content[2]->is_value() &&
               content[1]->is_link();
    }

    /// "2" or "Disk 2"
    static std::optional<std::int64_t> disk_in(const cell& content) {
        const bool alone =
            content.size() == 1 || (content.size() == 2 && content[0]->is_disk_word());
        if (!alone || content.back()->kind != token_kind::number) { return std::nullopt; }
        return content.back()->value();
    }

    std::size_t columns_ = 0;
    std::size_t from_ = 0;
    std::size_t to_ = 0; // the same as `from_` where one column holds the whole move
    std::optional<std::size_t> disk_;
    bool surely_header_ = false; // "Moves (disk, from, to):" may be a mere title
};

} // namespace hanoi::detail
