#pragma once

#include <hanoi/text/grade/rows/prose.hpp>

#include <optional>

namespace hanoi::detail::reply {

/// How clearly a list is marked as the answer, from least to most. `named` is `moves = [...]`, and
/// `longer_name` is such as `valid_moves = [...]`.
enum class rank : std::uint8_t { plain, fenced, announced, longer_name, named };

/// What stands between a move and the one before.
enum class pause : std::uint8_t { none, remark, section, announcement };

/// Tracks what surrounds the rows: a code fence, a named list such as `moves = [...]`, and the text
/// since the last move.
class blocks {
public:
    static constexpr int max_nesting = 32;

    [[nodiscard]] bool is_named() const { return name_.has_value(); }
    [[nodiscard]] bool is_fenced() const { return fenced_; }
    [[nodiscard]] bool is_paused() const { return pause_ != pause::none; }
    [[nodiscard]] pause pause_so_far() const { return pause_; }
    [[nodiscard]] bool marks_answer() const { return name_ || pause_ == pause::announcement; }
    [[nodiscard]] int depth() const { return depth_; }

    [[nodiscard]] rank place() const {
        return name_.value_or(fenced_ ? rank::fenced : rank::plain);
    }

    /// Where a list starts whose first row is on this line.
    [[nodiscard]] std::uint64_t start_of_list(std::uint64_t line) const {
        return name_ ? name_line_ : line;
    }

    void fence() {
        fenced_ = !fenced_;
        if (fenced_) { pause_for(pause::section); }
    }

    /// With `goes_on`, as for `moves += [...]`, its rows belong to the list before it.
    void begin_named_list(rank name, std::uint64_t line, bool goes_on) {
        name_ = name;
        name_line_ = line;
        depth_ = 0;
        pause_ = goes_on ? pause::none : pause::section;
    }

    void cut_short(std::optional<std::uint64_t> line) {
        if (name_ && !is_paused() && !cut_line) { cut_line = line; }
    }

    void end_named_list(std::optional<std::uint64_t> cut_at) {
        cut_short(cut_at);
        name_.reset();
        pause_ = pause::section;
    }

    void nest(int brackets) {
        depth_ = (std::max)(0, depth_ + brackets);
        if (depth_ > max_nesting) {
            fail_at(last_line, "nesting too deep; expected at most ", max_nesting,
                    " open brackets");
        }
    }

    /// Outside a named list the count of brackets cannot be trusted: those amid words or within a
    /// move are not counted.
    void forget_brackets() {
        if (!name_) { depth_ = 0; }
    }

    void pause_at_most(pause most) { pause_ = (std::min)(pause_, most); }
    void pause_for(pause least) { pause_ = (std::max)(pause_, least); }

    /// Notes a row of prose as a pause in the list. One that `introduces` may begin a new list.
    void pause_at(const prose& row, bool introduces) {
        const bool is_sentence = row.last().is(kind::stop) && row.mentions().empty();
        if (is_sentence) { pause_at_most(pause::section); }
        pause_for(introduces ? pause::section : pause::remark);
        if (row.announces_answer()) { pause_ = pause::announcement; }
        if (row.has(syntax::answer_title)) { empty_answer_line = row.line(); }
        if (row.has(any<kind::number, kind::plural, syntax::above>)) { empty_answer_line.reset(); }
        depth_ = 0;
    }

    /// Call it before a move, or a row that is meant as one. Gives the pause that it ends.
    pause end_pause() {
        empty_answer_line.reset();
        return std::exchange(pause_, pause::none);
    }

    std::uint64_t last_line = 0; ///< of the last move or sign
    /// The line of an "Answer:" that is followed by no moves, and by no words such as "above".
    std::optional<std::uint64_t> empty_answer_line;
    std::optional<std::uint64_t> cut_line; ///< where the last `moves = [...]` broke off

private:
    pause pause_ = pause::section; // since the last move
    bool fenced_ = false;
    int depth_ = 0;
    std::optional<rank> name_;
    std::uint64_t name_line_ = 0;
};

} // namespace hanoi::detail::reply
