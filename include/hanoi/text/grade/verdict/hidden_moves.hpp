#pragma once

#include <hanoi/text/grade/verdict/reader_state.hpp>

#include <vector>

namespace hanoi::detail::reply {

/// Tells the lists of each move amid the words of a row. False if there is none.
inline bool weigh_mentions(reader_state& state, const prose& row, const finding& cause,
                           bool is_aside) {
    const std::vector<written_move> mentions = row.mentions();
    for (const written_move& mention : mentions) {
        if (state.parts.pause_so_far() == pause::announcement && !row.is_plan()) {
            state.lists.refuse(cause);
        }
        const bool is_credible = mention.style == form::linked || mention.style == state.last.style;
        state.lists.mention(mention, cause, is_credible && !row.is_plan() && !is_aside);
    }
    return !mentions.empty();
}

/// Prose is passed over, but not in silence where it may hide a move. Gives true if reading the
/// same row again would change nothing, so that copies of it can be skipped.
inline bool weigh(reader_state& state, const prose& row) {
    choice& lists = state.lists;
    const int values = row.count(any<syntax::value, syntax::two_letters>);
    state.noted.near_miss(row, values);
    if (row.leaves_moves_out()) { lists.doubt(unread(row)); }
    if (values == 0) { return true; }
    const finding cause = unread(row);
    // Words below a numbered list, or in a new paragraph, are a comment unless they count on.
    const bool is_numbered = state.last.step() && state.numbers.is_sure();
    const bool is_comment = !lists.is_empty() &&
                            (is_numbered || row.line() > state.last.line + 1) &&
                            row.has(kind::word) && row.part_number() <= state.last.step();
    const bool stands_alone = state.after == line_part::nothing && !state.is_heading &&
                              !is_comment && !row.starts_with(syntax::part_word);
    const bool may_be_code = state.parts.is_fenced() &&
                             state.parts.pause_so_far() >= pause::section && row.has(kind::word);
    const bool is_refused =
        stands_alone && !may_be_code && (row.has_unknown_name() || row.is_damaged_move());
    if (is_refused) {
        state.refuse(row.has_unknown_name()
                         ? finding{fault_code::unknown_names, row.line(), row.text(), unknown_names}
                         : cause);
    } else if (stands_alone && row.is_part_of_move()) {
        lists.best().solved() && row.has(syntax::link) &&
                (!row.has(kind::word) || row.starts_with(all<maybe<syntax::label>, kind::disk>))
            ? lists.refuse(cause)
            : lists.doubt(cause);
    }
    return !weigh_mentions(state, row, cause, is_comment && is_numbered) && !is_refused;
}

} // namespace hanoi::detail::reply
