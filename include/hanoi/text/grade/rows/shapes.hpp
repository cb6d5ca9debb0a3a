#pragma once

#include <hanoi/text/grade/rows/sample.hpp>

#include <optional>
#include <set>
#include <string>
#include <vector>

// Columns that only a look at the first rows can tell.

namespace hanoi::detail::reply {

/// The starts of the next rows or clauses that `end_of` can read. It gives up after a few lines
/// that it cannot.
inline std::vector<std::size_t> sample_rows(cursor rows, std::size_t enough, auto end_of) {
    std::vector<std::size_t> found;
    for (int idle = 0; found.size() < enough && idle < rows.tokens->words.pegs + 5;) {
        if (const std::optional<std::size_t> end = end_of(rows.at)) {
            found.push_back(std::exchange(rows.at, *end));
            idle = 0;
            continue;
        }
        if (rows.read(syntax::position)) { continue; }
        while (!rows.here().ends_row() && !rows.here().is_sign()) { ++rows.at; }
        if (rows.here().is(kind::end, kind::fence, kind::tag)) { break; }
        idle += (*rows.tokens)[rows.at++].is(kind::line_end) ? 1 : 0;
    }
    return found;
}

/// Whether the bare numbers in front of the next moves count them. No solution moves the disks 1,
/// 2, 3, 4 in turn, and fewer will do where they are written unlike the pegs.
inline bool counts_steps(lexer& tokens, std::size_t start) {
    const std::optional<written_move> first = move_on_sight(tokens, start, true);
    if (!first || cursor{&tokens, start}.sees(syntax::label)) { return false; }
    const std::vector<std::size_t> rows = sample_rows({&tokens, start}, 4, [&](std::size_t at) {
        const std::optional<written_move> next = move_on_sight(tokens, at, true);
        return next && next->style == first->style && next->has(column::step)
                   ? std::optional{next->end}
                   : std::nullopt;
    });
    const bool tabbed =
        (*first)[column::from].tabs > 0 && (*first)[column::to].tabs == 0; // as by `cat -n`
    const bool is_triple =
        first->style == form::bare && first->has_pegs(kind::number) && !first->has(column::disk);
    std::int64_t step = tokens[start].value;
    return (tabbed || rows.size() > (is_triple ? 3U : 2U)) &&
           std::all_of(rows.begin(), rows.end(),
                       [&](std::size_t at) { return tokens[at].value == step++; });
}

/// Whether the first or the last number of rows such as "1 1 3" may be a step, and not a disk or a
/// peg. It may if it goes up by one from row to row, or if it never comes twice and gets too large.
/// Either sign needs four rows, since a wrong list often moves the disks 1, 2 and 3 in turn. Only
/// for a last number that goes up by one are three rows enough.
inline bool hides_counter(lexer& tokens, std::size_t start, const written_move& first) {
    if (!first.has(column::disk) || (first.style != form::tuple && first.style != form::bare)) {
        return false;
    }
    const auto row_from = [&](std::size_t from) {
        std::optional<written_move> row;
        sample_rows({&tokens, from}, 1, [&](std::size_t at) {
            row = move_on_sight(tokens, at);
            if (row && row->style != first.style) { row.reset(); }
            return row ? std::optional{row->end} : std::nullopt;
        });
        return row;
    };
    const auto counts = [&](column which, std::size_t least_in_turn, int highest) {
        // Enough rows for steps that start at 0 to get past the highest disk or peg.
        const auto enough = static_cast<std::size_t>((std::max)(6, highest + 2));
        std::set<std::int64_t> seen;
        bool is_in_turn = true;
        std::int64_t next = first[which].value;
        for (auto row = row_from(start); row && seen.size() < enough; row = row_from(row->end)) {
            const auto& number = (*row)[which];
            if (!number.is(kind::number) || !seen.insert(number.value).second) { return false; }
            is_in_turn = is_in_turn && number.value == next++;
        }
        return (is_in_turn && seen.size() >= least_in_turn) ||
               (seen.size() > 3 && *seen.rbegin() > highest);
    };
    return counts(column::disk, 4, tokens.words.disks) || counts(column::to, 3, tokens.words.pegs);
}

/// A sentence in any language that several rows share but for their values.
class shape {
public:
    /// The shape of a row, if the rows below repeat it and two of its values are pegs. Of the
    /// places where its clause may end, the last is tried first.
    static std::optional<shape> learn(lexer& tokens, std::size_t start, std::size_t end) {
        constexpr std::size_t max_tokens = 48;
        cursor row{&tokens, start};
        row.read(syntax::label);
        std::size_t last = row.at + 1;
        const auto starts_again = [&] { // with the same word, or after a string of several
            return (row.here().is_word() && tokens[last].text == row.here().text &&
                    tokens[last - 1].is_sign()) ||
                   (last > 1 && tokens[last - 2].quoted && tokens[last - 1].quoted &&
                    !tokens[last].quoted);
        };
        while (last < (std::min)(end, row.at + max_tokens) && !starts_again()) { ++last; }
        for (; last > row.at; --last) {
            if (last < end && !may_end_clause(tokens, last)) { continue; }
            // Bare numbers are read on sight or not at all, "Move 2 disks to B" is a plan, and in
            // "A <- B" it is unclear which peg is the source.
            const prose clause{&tokens, row.at, last};
            if (clause.count(syntax::value) < 2 ||
                clause.has(any<kind::plural, syntax::leftward>) ||
                !clause.has(any<syntax::any_word, syntax::peg_name, kind::arrow>)) {
                continue;
            }
            if (shape found{clause}; found.find_columns(tokens, row.at)) { return found; }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<written_move> move_at(lexer& tokens, std::size_t start) const {
        cursor row{&tokens, start};
        row.read(syntax::label);
        const std::optional<std::size_t> end = end_of_match(tokens, row.at);
        if (!end) { return std::nullopt; }
        const auto pick = [&](std::optional<std::size_t> place) {
            return place ? &tokens[row.at + *place] : nullptr;
        };
        row.picked = {columns_.step ? pick(columns_.step) : row.picked[0], pick(columns_.disk),
                      pick(columns_.from), pick(columns_.to)};
        row.at = *end;
        std::optional<written_move> found = move_of(row, start, form::shaped);
        if (found) {
            found->worded.length = required_;
            found->is_understood = is_understood_;
        }
        return found;
    }

private:
    /// Whether a clause may end here: at a sign, but not amid a row of pegs.
    static bool may_end_clause(lexer& tokens, std::size_t at) {
        const bool amid_pegs = tokens[at].text == "," &&
                               tokens[at + 1].is(kind::letter, kind::name) &&
                               !(tokens[at + 1].quoted && tokens[at + 2].quoted);
        return tokens[at].is_sign() && !tokens[at].is(kind::arrow) && !amid_pegs;
    }

    explicit shape(const prose& row) {
        for (std::size_t at = row.begin; at < row.end; ++at) {
            const token& next = (*row.tokens)[at];
            pieces_.emplace_back(next.what, next.text);
            required_ = next.is_value() ? pieces_.size() : required_;
        }
    }

    [[nodiscard]] std::optional<std::size_t> end_of_match(lexer& tokens, std::size_t start) const {
        const std::size_t length = match(tokens, start);
        return length >= required_ ? std::optional{start + length} : std::nullopt;
    }

    /// How many tokens of a row fit this shape. One word may differ, since a particle can change
    /// with the value beside it, but "from" and "to" are no such particles.
    [[nodiscard]] std::size_t match(lexer& tokens, std::size_t start) const {
        int differences = 0;
        cursor row{&tokens, start};
        for (const auto& [what, text] : pieces_) {
            const bool same = row.here().is_value() ? row.here().is(what) : row.here().text == text;
            const bool are_words = (row.here().is_word() || row.here().is(kind::name)) &&
                                   token{.what = what}.is_word();
            const bool may_differ =
                are_words && (row.here().is(what) || (what != kind::from && what != kind::to));
            if (!same && (!may_differ || ++differences > 1)) { break; }
            ++row.at;
        }
        return row.at - start;
    }

    /// Finds the columns, from this row and those below that fit it. They must not all be alike.
    bool find_columns(lexer& tokens, std::size_t start) {
        const sample rows{tokens,
                          sample_rows({&tokens, start}, 16,
                                      [&](std::size_t at) { return end_of_match(tokens, at); }),
                          required_};
        const std::optional<layout> found = rows.columns();
        columns_ = found.value_or(layout{});
        is_understood_ = found && rows.explains(*found);
        return found.has_value();
    }

    std::vector<std::pair<kind, std::string>> pieces_;
    std::size_t required_ = 0; // the words after the last value may be missing
    layout columns_;
    bool is_understood_ = false;
};

} // namespace hanoi::detail::reply
