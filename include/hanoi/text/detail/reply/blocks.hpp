#pragma once

#include <hanoi/text/detail/reply/choice.hpp>
#include <hanoi/text/detail/reply/prose.hpp>

#include <optional>

namespace hanoi::detail::reply {

/// Where the rows stand: in a fence or a `moves = [...]`, and after what pause. It tells the
/// choice.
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

    void nest(int brackets, std::uint64_t line) {
        depth_ = (std::max)(0, depth_ + brackets);
        if (depth_ > max_nesting) {
            fail_at(line, "nesting too deep; expected at most ", max_nesting, " open brackets");
        }
    }

    /// Outside a named list, a bracket may close amid words or within a move, where none is
    /// counted.
    void forget_brackets() {
        if (!name_) { depth_ = 0; }
    }

    void pause_for(pause least) { pause_ = (std::max)(pause_, least); }

    /// A heading with a number, such as "Phase 2:", is no sign of a new start.
    void pause_at(const prose& row, bool is_heading) {
        const bool introduces = is_heading || row.last().is(kind::colon, kind::open);
        const bool is_sentence = row.last().is(kind::stop) && row.mentions().empty();
        if (is_sentence) { pause_ = (std::min)(pause_, pause::section); }
        pause_for(introduces && (*row.tokens)[row.begin + 1].value < 2 ? pause::section
                                                                       : pause::remark);
        if (row.announces_answer()) { pause_ = pause::announcement; }
        if (row.has(syntax::answer_title)) { empty_answer_line = row.line(); }
        if (row.has(any<kind::number, kind::plural, syntax::above>)) { empty_answer_line.reset(); }
        depth_ = 0;
        lists.enter(place());
    }

    /// Before a move, or a row that is meant as one. One that counts on goes on with the list.
    void resume(std::uint64_t line, bool counts_on = false) {
        empty_answer_line.reset();
        const pause before = std::exchange(pause_, pause::none);
        if (before == pause::none ||
            (counts_on && before < pause::announcement && place() == rank::plain)) {
            return;
        }
        lists.open(place(), before, name_ ? name_line_ : line);
        if (lists.is_alive()) { cut_line.reset(); }
    }

    choice lists;
    /// An "Answer:" that neither moves follow, nor words that point back to them.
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
