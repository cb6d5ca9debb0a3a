#pragma once

#include <hanoi/text/grade/rows/grammar.hpp>

#include <optional>

namespace hanoi::detail::reply {

enum class form : std::uint8_t { letters, linked, bare, tuple, named_columns, shaped };

/// How a row is worded. The rows of one list are worded alike.
struct wording {
    form style = form::linked;
    kind label = kind::end; ///< `number` for "4.", and `word` for "Step 4:"
    kind disk = kind::end;  ///< `number`, or `name` for any other
    kind pegs = kind::end;
    std::size_t length = 0; ///< in tokens, of a sentence that was learnt from the rows
    bool is_prose = false;  ///< it is a heading, or goes on in words

    friend bool operator==(const wording&, const wording&) = default;
};

/// A move as it was written. A value that it leaves out is a token of `kind::end`, and its disk is
/// as `vocabulary::as_disk` gives it.
struct written_move {
    std::array<token, 4> values{};
    form style = form::linked;
    std::size_t end = 0; ///< among the tokens
    std::string_view text{};
    std::uint64_t line = 0;
    std::uint64_t offset = 0;
    char bracket = 0; ///< that it opens with, as a tuple or an object does
    wording worded{};
    bool is_reworded = false;  ///< from the row before
    bool may_restate = false;  ///< it counts only if it differs from the move before
    bool is_aside = false;     ///< it may only speak of the list
    bool is_understood = true; ///< each peg and number in it has a known part

    token& operator[](column which) { return values[static_cast<std::size_t>(which)]; }
    const token& operator[](column which) const { return values[static_cast<std::size_t>(which)]; }
    [[nodiscard]] bool has(column which) const { return (*this)[which].is_value(); }
    [[nodiscard]] bool has_pegs(kind written) const { return (*this)[column::to].is(written); }

    [[nodiscard]] std::optional<std::int64_t> step() const {
        const token& number = (*this)[column::step];
        return number.is(kind::number) ? std::optional{number.value} : std::nullopt;
    }
};

/// The move that a row has picked up since `start`, if its pegs are written alike.
inline std::optional<written_move> move_of(const cursor& row, std::size_t start, form style) {
    written_move found{.style = style, .end = row.at, .text = row.tokens->text(start, row.at)};
    std::transform(row.picked.begin(), row.picked.end(), found.values.begin(),
                   [](const token* value) { return value != nullptr ? *value : token{}; });
    if (style == form::letters) {
        const std::string_view pair = found[column::from].text;
        found[column::from] = row.tokens->words.meaning_of(pair.substr(0, 1));
        found[column::to] = row.tokens->words.meaning_of(pair.substr(1));
    }
    const auto& [step, disk, from, to] = found.values;
    const bool has_bad_disk = !disk.is(kind::end) && !disk.is_value() && !disk.is_word();
    if (!from.is_value() || from.what != to.what || has_bad_disk) { return {}; }
    found[column::disk] = row.tokens->words.as_disk(disk);
    return found;
}

/// The pegs of a move. A number out of range becomes a peg that no puzzle has.
inline move pegs_of(const written_move& written, int first_peg) {
    const auto peg_of = [&](const token& name) {
        const std::int64_t index = name.value - (name.is(kind::number) ? first_peg : 0);
        return static_cast<peg>(index >= 0 && index < max_pegs ? index : max_pegs);
    };
    return {peg_of(written[column::from]), peg_of(written[column::to])};
}

} // namespace hanoi::detail::reply
