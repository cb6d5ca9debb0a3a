#pragma once

#include <hanoi/text/grade/rows/on_sight.hpp>

#include <optional>
#include <vector>

// What a row that is no move says about the moves around it.

namespace hanoi::detail::reply {
namespace syntax {

inline bool answer_word(const token& next) {
    return next.spells("answer");
}
inline bool final_word(const token& next) {
    return next.spells("final", "corrected", "correction");
}
inline bool adjoins(const token& next) { // as the colon of "Final:", and not of "Final stack:"
    return next.start == next.text.data();
}
inline bool no_lone_move(cursor& row) {
    const std::optional<written_move> next = move_on_sight(*row.tokens, row.at);
    return !next || !cursor{row.tokens, next->end}.sees(all<maybe<stop>, row_end>);
}
inline bool part_word(const token& next) {
    return next.spells("phase", "part", "stage");
}
inline bool list_word(const token& next) {
    return next.spells("answer", "solution", "list", "sequence");
}
inline bool so_on(cursor& row) {
    return row.here().spells("etc") || row.tokens->text(row.at, row.at + 2).ends_with("so on");
}
inline bool opens_call(const token& next) {
    return next.text == "(" && next.joined;
}
inline bool clear_value(const token& next) {
    return next.is(number) || next.looks_like_peg();
}
inline bool a_word(const token& next) {
    return next.is_word();
}
inline bool above(const token& next) {
    return next.spells("above");
}
inline bool disks_word(const token& next) {
    return next.spells("disks", "discs");
}
inline bool leftward(const token& next) {
    return next.spells("<", "\u2190", "\u21D0", "\u27F5");
}
inline bool square_bracket(const token& next) {
    return next.text == "[";
}

template <int Value>
bool worth(const token& next) {
    return next.is_value() && next.value == Value;
}

// clang-format off
// A label must name the whole answer: "Answer:", "Final list", or "Final:" on its own.
inline constexpr rule whole_answer = any<answer_word, all<final_word, any<list_word, before<adjoins>>>>;
inline constexpr rule announcement = any<all<answer_word, any<list_word, colon, open, row_end>>,
                                         all<final_word, any<list_word, all<before<adjoins>, any<open, row_end, all<colon, no_lone_move>>>>>>;
inline constexpr rule answer_title = all<whole_answer, maybe<list_word>, any<colon, row_end>>;
inline constexpr rule part_label   = any<label, all<part_word, step_number>>;
inline constexpr rule any_word     = any<word, pair, plural, colon, equals>;
inline constexpr rule link         = any<arrow, to>;
// "0, 1, 2" and "A, B, C" name the pegs, or are what pandas calls its columns.
inline constexpr rule all_pegs     = all<worth<0>, separator, worth<1>, separator, worth<2>>;
// "moves =", "moves: list[Move] =" or "moves +=", up to the list's bracket
inline constexpr rule list_name    = all<moves_word, maybe<colon, many<word, open, close, separator>>,
                                         maybe<dash>, equals, maybe<line_end>, before<square_bracket>>;
// clang-format on

} // namespace syntax

/// Some tokens of one row.
struct prose {
    lexer* tokens;
    std::size_t begin;
    std::size_t end;

    [[nodiscard]] int count(auto wanted) const {
        int found = 0;
        for (cursor next{tokens, begin}; next.at < end; ++next.at) {
            found += next.sees(wanted) ? 1 : 0;
        }
        return found;
    }

    [[nodiscard]] bool has(auto wanted) const { return count(wanted) > 0; }
    [[nodiscard]] bool starts_with(auto wanted) const { return cursor{tokens, begin}.sees(wanted); }
    [[nodiscard]] std::uint64_t line() const { return tokens->line(begin); }
    [[nodiscard]] std::string_view text() const { return tokens->text(begin, end); }
    [[nodiscard]] const token& last() const { return (*tokens)[end - 1]; }

    /// Whether it is like "Final answer" or "The answer is:", but not "The final answer is 7
    /// moves."
    [[nodiscard]] bool announces_answer() const {
        prose sentence{tokens, end, end};
        while (sentence.begin > begin && !(*tokens)[sentence.begin - 1].is(kind::stop)) {
            --sentence.begin;
        }
        return sentence.has(syntax::announcement) &&
               !last().is(kind::number, kind::close, kind::plural);
    }

    /// The 2 of "Phase 2", "Step 2:" or "2.".
    [[nodiscard]] std::optional<std::int64_t> part_number() const {
        cursor row{tokens, begin};
        return row.read(syntax::part_label) ? std::optional{row.picked[0]->value} : std::nullopt;
    }

    /// Whether it is like "Then the small disks", but not "The solution for 3 disks".
    [[nodiscard]] bool speaks_of_disks() const {
        return has(any<kind::disk, syntax::disks_word>) && !has(syntax::list_word);
    }

    /// Whether it tells of moves to come: "Move 2 disks to B", "The 3-disk tower", or a last colon.
    [[nodiscard]] bool is_plan() const {
        return last().is(kind::colon) ||
               has(any<kind::plural, all<kind::number, kind::dash, kind::disk, kind::word>>);
    }

    /// Whether it is like "Move the top two disks from A to B".
    [[nodiscard]] bool moves_several() const {
        return has(kind::plural) && has(all<syntax::link, syntax::value>);
    }

    /// Whether it is like "H(2) = H(1) + ...".
    [[nodiscard]] bool is_formula() const {
        return has(syntax::opens_call) &&
               has(all<kind::close, kind::equals, not_before<kind::open>>);
    }

    /// Whether it has an ellipsis, or words such as "and so on".
    [[nodiscard]] bool leaves_moves_out() const {
        return starts_with(kind::ellipsis) || has(syntax::so_on) ||
               (has(kind::ellipsis) && !has(kind::word));
    }

    /// Whether it would be a move if only it could be read: "n/a,0,2", "I put disk 1 from A to C".
    [[nodiscard]] bool is_damaged_move() const {
        using namespace syntax;
        const bool is_cells = count(value) > 1 && count(separator) > 1 && count(any_word) < 2 &&
                              !(*tokens)[begin].called_peg && !has(any<opens_call, all_pegs>);
        // Three named pegs with a value each are a legend: "Source: A, Target: C, Spare: B".
        const bool is_list = count(value) > 5 && count(all<name, colon, value>) != 3 &&
                             !moves_several() && count(value) > count(any_word) &&
                             !has(any<opens_call, equals, all<value, gloss>>);
        return is_list ||
               (!is_plan() &&
                (is_cells || (has(all<any<peg_name, all<from, value>>, link, value>) &&
                              (has(all<disk, any<number, from>>) || starts_with(label)))));
    }

    /// Whether it is a move but for the name of a peg, as in "source -> temp".
    [[nodiscard]] bool has_unknown_name() const {
        using namespace syntax;
        return !is_plan() && has(any<all<name, arrow, word>, all<word, arrow, name>,
                                     all<from, name, to, word>, all<from, word, to, name>>);
    }

    /// Whether it is a piece of a move: "Put the disk on C", "C to", "1".
    [[nodiscard]] bool is_part_of_move() const {
        using namespace syntax;
        return !is_plan() && has(value) && (has(disk) || !has(any<any_word, all_pegs>));
    }

    /// The moves amid its words; failing those, its last two pegs or numbers.
    [[nodiscard]] std::vector<written_move> mentions() const {
        const bool is_about_several = has(kind::plural);
        std::vector<written_move> found;
        written_move last_two{.style = form::shaped};
        for (std::size_t at = begin; at < end; ++at) {
            const token& next = (*tokens)[at];
            if (syntax::clear_value(next) &&
                !(next.is(kind::name) && last_two[column::to].is(kind::letter))) {
                last_two[column::from] = std::exchange(last_two[column::to], next);
            }
            const bool may_be_move = !is_about_several || next.is(kind::pair) ||
                                     (at > begin && (*tokens)[at - 1].is(kind::colon));
            if (const auto mention = may_be_move ? move_on_sight(*tokens, at) : std::nullopt) {
                at = found.emplace_back(*mention).end - 1;
            }
        }
        if (!has(syntax::link) && !is_about_several && last_two.has(column::from) &&
            last_two.has_pegs(last_two[column::to].what)) {
            found.push_back(last_two);
        }
        return found;
    }

    /// Whether a list starts right after these words. It does after a bracket or "Moves:", or if
    /// two moves follow in a row. After any other colon the next line must continue the list, since
    /// "Hanoi: A to C" is only a title. A heading starts no list in that last way.
    [[nodiscard]] bool leads_to_list(bool is_heading) const {
        const std::optional<written_move> first = move_on_sight(*tokens, end);
        if (!first || cursor{tokens, end}.sees(any<syntax::all_pegs, kind::colon>)) {
            return false;
        }
        const bool is_of_several = prose{tokens, (std::max)(begin + 2, end) - 2, end}.has(
            all<syntax::disks_word, kind::from>);
        if (is_of_several || is_formula()) { return false; }
        const bool after_colon = last().is(kind::colon, kind::equals);
        const bool called_list = end > 1 && (*tokens)[end - 2].spells("moves", "solution");
        if (after_colon ? called_list || announces_answer()
                        : last().text == "[" && first->style != form::bare) {
            return true;
        }
        cursor rest{tokens, first->end};
        rest.read(many<kind::separator, kind::stop>);
        const bool below = rest.read(kind::line_end);
        const std::optional<written_move> second = move_on_sight(*tokens, rest.at);
        if (!second || second->style != first->style) { return false; }
        return below ? after_colon && !is_heading &&
                           (first->style != form::linked || first->has(column::disk))
                     : after_colon || last().text == "[" || first->style != form::bare;
    }
};

} // namespace hanoi::detail::reply
