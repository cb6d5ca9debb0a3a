#pragma once

#include <hanoi/text/grade/rows/on_sight.hpp>

#include <optional>
#include <vector>

namespace hanoi::detail::reply {

/// A CSV file, a Markdown table or a printed data frame, whose header names its columns. Each
/// function looks at the first line of the tokens.
class table {
public:
    static std::optional<table> from_header(lexer& tokens) {
        table found;
        const std::size_t end = end_of_line(tokens);
        for (std::size_t at = end; at-- > 0;) {
            const token& next = tokens[at];
            if (next.is(kind::colon, kind::arrow) || (next.is(kind::open) && next.joined) ||
                (next.is(kind::from, kind::to) && tokens[at + 1].is_value()) ||
                (next.is(kind::disk) && tokens[at + 1].is(kind::number))) {
                return std::nullopt;
            }
            if (next.is(kind::separator) && !next.quoted) { found.divider_ = next.text[0]; }
            if (next.tabs > 0 && at > 0 && found.divider_ == ' ') { found.divider_ = '\t'; }
        }
        const std::vector<const token*> names = found.cells(tokens, end);
        for (const token* name : names) { found.columns_.push_back(column_named(*name)); }
        const auto has = [&](column wanted) {
            return std::count(found.columns_.begin(), found.columns_.end(), wanted) > 0;
        };
        const bool has_one_peg = has(column::from) != has(column::to);
        const bool is_header =
            has_one_peg ? has(column::disk) && found.divider_ != ' ' : has(column::from);
        if (!is_header) { return std::nullopt; }

        found.has_single_tabs_ =
            found.divider_ == '\t' && found.has_tab_for_each_column(tokens, end);
        found.has_first_bar_ = tokens[0].text == "|";
        found.starts_with_steps_ = tokens[0].is(kind::step) || tokens[0].text == "#";
        found.step_place_ = found.place_of_steps(tokens, names);
        found.is_spaced_ = found.has_blank_after_divider(tokens.text(0, end));
        return found;
    }

    /// A `#` before a separator heads a column, and starts no comment.
    static std::size_t end_of_line(lexer& tokens) {
        const std::size_t end = tokens.row_end(0);
        return tokens[end].text == "#" && tokens[end + 1].is(kind::separator)
                   ? tokens.row_end(end + 1)
                   : end;
    }

    [[nodiscard]] lexer::quotes quotes() const {
        const bool is_csv = divider_ != '|' && divider_ != ' ';
        return is_csv ? lexer::quotes::hold_cells : lexer::quotes::end_with_row;
    }

    /// A cell is only text: a `#`, a fence or a tag in it does not end the row.
    [[nodiscard]] std::optional<written_move> move_in(lexer& tokens) const {
        if (is_comment(tokens) || (starts_with_steps_ && tokens[0].is(kind::fence, kind::tag))) {
            return std::nullopt;
        }
        std::size_t end = end_of_line(tokens);
        std::vector<const token*> row = cells(tokens, end);
        cursor start{&tokens, end};
        // A data frame prints no name above its index.
        if (row.size() == columns_.size() + 1 && divider_ <= ' ') {
            start.picked[static_cast<std::size_t>(column::step)] = row[0];
            row.erase(row.begin());
        }
        std::optional<written_move> found = move_among(row, start);
        while ((!found || columns_.back() == column::none) && goes_on(tokens, end)) {
            end = tokens.row_end(end + 1);
            if (found) {
                found->end = end;
                found->text = tokens.text(0, end);
            } else {
                found = move_among(cells(tokens, end), {&tokens, end});
            }
        }
        return found;
    }

    /// Whether the line is a row with no pegs, such as one that shows the start.
    [[nodiscard]] bool is_without_move(lexer& tokens) const {
        std::vector<const token*> row = cells(tokens, end_of_line(tokens));
        row.resize(columns_.size(), &several);
        return std::equal(columns_.begin(), columns_.end(), row.begin(),
                          [](column named, const token* cell) {
                              return named == column::none || cell->is(kind::dash) ||
                                     (cell->text.empty() && named != column::from);
                          });
    }

    /// Whether the line is meant as a row of this table, even if it does not fit the header.
    [[nodiscard]] bool claims_line(lexer& tokens) const {
        const std::vector<const token*> row = cells(tokens, end_of_line(tokens));
        return divider_ != ' ' && row.size() > 1 && !tokens[0].is(kind::open) &&
               std::any_of(row.begin(), row.end(),
                           [](const token* cell) { return cell->is_value(); });
    }

    /// Whether a line that starts like a comment is a row all the same: it has a cell for each
    /// column, the first is no part of the move, and some part of the move is there.
    [[nodiscard]] bool claims_comment(lexer& tokens) const {
        if (!tokens[0].is(kind::comment) || is_comment(tokens)) { return false; }
        const std::size_t end = tokens.row_end(1);
        std::vector<const token*> row = cells(tokens, end);
        if (tokens[end - 1].is(kind::separator)) { row.push_back(&several); } // an empty last cell
        return row.size() == columns_.size() && columns_[0] == column::none &&
               !std::equal(columns_.begin(), columns_.end(), row.begin(),
                           [](column named, const token* cell) {
                               return named == column::none || !cell->is_value();
                           });
    }

private:
    static constexpr token several{.what = kind::other};
    static constexpr token blank{.what = kind::other};

    /// The column "step", or else the first that seems to count. "Move" and "id" are words that the
    /// lexer leaves out, so such a name is as blank as that of a data frame's index.
    [[nodiscard]] std::optional<std::size_t>
    place_of_steps(lexer& tokens, const std::vector<const token*>& names) const {
        const std::size_t first = has_first_bar_ ? 1 : 0;
        // The first column may have a longer name, such as "Step no.".
        if (tokens[first].spells("step", "#", "no")) { return first; }
        std::optional<std::size_t> found;
        for (std::size_t place = first; place < names.size(); ++place) {
            if (names[place]->is(kind::step)) { return place; }
            const bool counts = names[place] == &blank ||
                                names[place]->spells("#", "no", "index", "order", "seq", "turn");
            if (counts && !found) { found = place; }
        }
        return found;
    }

    /// Whether a row goes on past a `#`, a fence or a tag. It does not past a last "</answer>",
    /// which models write right after their last row.
    [[nodiscard]] bool goes_on(lexer& tokens, std::size_t mark) const {
        const bool ends_answer =
            tokens[mark].spells("</answer>") && tokens[mark + 1].is(kind::line_end, kind::end);
        return divider_ != ' ' && tokens[mark].is(kind::comment, kind::fence, kind::tag) &&
               !ends_answer && mark < lexer::max_row;
    }

    [[nodiscard]] std::string_view first_cell(std::string_view line) const {
        return line.substr(0, line.find(divider_));
    }

    [[nodiscard]] bool has_blank_after_divider(std::string_view line) const {
        return line.substr(first_cell(line).size()).find(' ') == 1;
    }

    /// Whether a `#` or `//` that starts the line cannot be the start of a cell. It cannot between
    /// mere blanks, or in front of Markdown's first bar. Nor can a sentence such as "# pegs are A,
    /// B, C", if its commas are spaced unlike the header's or it stands where a step's number
    /// belongs.
    [[nodiscard]] bool is_comment(lexer& tokens) const {
        if (!tokens[0].is(kind::comment)) { return false; }
        const std::string_view line = tokens.text(0, tokens.row_end(1));
        const bool has_words = first_cell(line).find(' ') != std::string_view::npos;
        const bool is_unlike_rows = (has_blank_after_divider(line) && !is_spaced_) ||
                                    (starts_with_steps_ && !tokens[1].is(kind::number));
        return divider_ == ' ' || has_first_bar_ || (has_words && is_unlike_rows);
    }

    [[nodiscard]] std::optional<written_move> move_among(std::vector<const token*> row,
                                                         cursor found) const {
        if (row.empty() || row.size() > columns_.size()) { return std::nullopt; }
        row.resize(columns_.size(), &several);
        for (std::size_t place = 0; place < row.size(); ++place) {
            const auto named = static_cast<std::size_t>(columns_[place]);
            if (named < found.picked.size() &&
                std::exchange(found.picked[named], row[place]) != nullptr) {
                return std::nullopt;
            }
        }
        if (step_place_) {
            found.picked[static_cast<std::size_t>(column::step)] = row[*step_place_];
        }
        return move_of(found, 0, form::named_columns);
    }

    [[nodiscard]] bool has_tab_for_each_column(lexer& tokens, std::size_t end) const {
        std::size_t tabs = 0;
        for (std::size_t at = end + 1; at-- > 0;) { tabs += tokens[at].tabs; }
        return tabs + 1 == columns_.size();
    }

    /// The token in each cell, after any "disk". It is `several` if there are more, and `blank` if
    /// there is none.
    [[nodiscard]] std::vector<const token*> cells(lexer& tokens, std::size_t end) const {
        std::vector<const token*> row(1);
        // A program writes a tab for an empty cell too. Any other tabs only line the cells up.
        const bool each_tab_counts = has_single_tabs_ && has_tab_for_each_column(tokens, end);
        for (std::size_t at = 0; at < end; ++at) {
            const token& next = tokens[at];
            if (each_tab_counts) {
                row.resize(row.size() + next.tabs);
            } else if (at > 0 && (divider_ == ' ' || (divider_ == '\t' && next.tabs > 0))) {
                row.push_back(nullptr);
            }
            if (next.text[0] == divider_ && !next.quoted) {
                row.push_back(nullptr);
            } else if (!next.is(kind::open, kind::close)) {
                const bool alone =
                    row.back() == nullptr || (row.back()->is(kind::disk) && next.is_value());
                row.back() = alone ? &next : &several;
            }
        }
        while (!row.empty() && row.back() == nullptr) { row.pop_back(); }
        std::replace(row.begin(), row.end(), static_cast<const token*>(nullptr), &blank);
        return row;
    }

    char divider_ = ' ';
    // How the header is written.
    bool has_single_tabs_ = false;
    bool has_first_bar_ = false;
    bool starts_with_steps_ = false;
    bool is_spaced_ = false;
    std::vector<column> columns_;
    std::optional<std::size_t> step_place_;
};

} // namespace hanoi::detail::reply
