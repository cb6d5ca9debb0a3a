#pragma once

#include <hanoi/text/grade/verdict/reader_state.hpp>

#include <optional>

namespace hanoi::detail::reply {

/// Keeps the lists as they stand below row k, so that row k + 1 can go on from there whatever
/// stands between the two.
class bookmark {
public:
    void end_line(const choice& lists) {
        if (std::exchange(is_numbered_line_, false)) { kept_ = lists; }
    }

    /// Call it before each move is played. True if it has taken the lists back.
    bool go_back(reader_state& state, written_move& row, bond link) {
        const bool is_counted = state.numbers.has_counted(row);
        const bool is_marked = state.parts.marks_answer();
        const bool goes_back = link == bond::next_row && kept_;
        if (goes_back) {
            state.lists.go_back_to(std::move(*kept_), row);
            kept_.reset();
            state.parts.end_pause();
            row.may_restate = row.may_restate && row.worded.is_prose;
        }
        // Nothing may go back past an answer that is marked as one, or within JSON.
        if (is_counted || is_marked) { kept_.reset(); }
        is_numbered_line_ = is_counted && !row.text.starts_with('{');
        return goes_back;
    }

private:
    std::optional<choice> kept_;
    bool is_numbered_line_ = false;
};

} // namespace hanoi::detail::reply
