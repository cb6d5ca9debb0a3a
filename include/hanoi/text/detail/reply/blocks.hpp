#pragma once

#include <hanoi/text/detail/reply/choice.hpp>
#include <hanoi/text/detail/reply/prose.hpp>

#include <optional>

namespace hanoi::detail::reply {

/// Tracks what surrounds the rows: a code fence, a named list such as `moves = [...]`, and the text
/// since the last move. From those it tells `choice` where a new list may begin.
class blocks {
public:
    static constexpr int max_nesting = 32;

    explicit blocks(const reading& fresh) : lists{fresh} {}

    [[nodiscard]] bool is_named() const { return name_.has_value(); }
    [[nodiscard]] bool is_fenced() const { return fenced_; }
    [[nodiscard]] bool is_paused() const { return pause_ != pause::none; }
    [[nodiscard]] pause pause_so_far() const { return pause_; }
    [[nodiscard]] int depth() const { return depth_; }

    void fence(std::uint64_t line) {
        end_named_list(line);
        fenced_ = !fenced_;
        if (fenced_) { pause_for(pause::section); }
    }

    void begin_named_list(rank name, std::uint64_t line, bool adds_to_last) {
        end_named_list(line);
        name_ = name;
        name_line_ = line;
        depth_ = 0;
        pause_ =
            adds_to_last && name == rank::named && lists.is_named() ? pause::none : pause::section;
        if (!is_paused()) { lists.enter(name); }
    }

    void cut_short(std::optional<std::uint64_t> line) {
        if (name_ && !is_paused() && !cut_line) { cut_line = line; }
    }

    void end_named_list(std::optional<std::uint64_t> cut_at) {
        if (!name_) { return; }
        cut_short(cut_at);
        name_.reset();
        pause_ = pause::section;
        lists.enter(place());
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
        lists.enter(place());
    }

    /// Ends the pause, before a move or a row that is meant as one, and offers `choice` a new list
    /// there.
    void resume(std::uint64_t line, bond tie = bond::unclear) {
        empty_answer_line.reset();
        const pause before = std::exchange(pause_, pause::none);
        if (before == pause::none && tie < bond::aside) { return; }
        lists.open(place(), before, name_ ? name_line_ : line, tie);
        if (lists.is_alive()) { cut_line.reset(); }
    }

    /// Forgets all that stands between the lists' earlier state and this row.
    void go_back_to(const choice& earlier, const written_move& row) {
        lists.go_back_to(earlier, row);
        pause_ = pause::none;
    }

    choice lists;
    std::uint64_t last_line = 0; ///< of the last move or sign
    /// The line of an "Answer:" that is followed by no moves, and by no words such as "above".
    std::optional<std::uint64_t> empty_answer_line;
    std::optional<std::uint64_t> cut_line; ///< where the last `moves = [...]` broke off

private:
    [[nodiscard]] rank place() const {
        return name_.value_or(fenced_ ? rank::fenced : rank::plain);
    }

    pause pause_ = pause::section; // since the last move
    bool fenced_ = false;
    int depth_ = 0;
    std::optional<rank> name_;
    std::uint64_t name_line_ = 0;
};

} // namespace hanoi::detail::reply
