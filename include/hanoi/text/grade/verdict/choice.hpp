#pragma once

#include <hanoi/text/grade/lists/blocks.hpp>
#include <hanoi/text/grade/lists/numbering.hpp>
#include <hanoi/text/grade/rows/stencil.hpp>
#include <hanoi/text/grade/verdict/ended_list.hpp>

#include <optional>
#include <vector>

namespace hanoi::detail::reply {

/// A place at which a list may begin.
struct opening {
    rank place{};
    pause before{};
    std::uint64_t line{};
    bond tie = bond::unclear;

    [[nodiscard]] bool is_under_heading() const {
        return before == pause::section && tie != bond::part;
    }

    /// Whether a list above it is over, by its last move or by the rows' numbers.
    [[nodiscard]] bool ends(const reading& above) const {
        return above.solved() || tie >= bond::aside;
    }

    /// What a list that begins here needs to replace one above it.
    [[nodiscard]] lead lead_over(const reading& above) const {
        if (ends(above) && !above.failed()) { return lead::none; }
        if (ends(above) || place > rank::plain) { return lead::a_move; }
        return is_under_heading() ? lead::no_fault : lead::more_moves;
    }
};

/// Decides which list is the answer. That is the last `moves = [...]` that holds moves, else the
/// last fenced list, else the last list. One under "Final answer" replaces all before it, and a
/// longer name such as `valid_moves` never replaces `moves`.
///
/// After a pause, moves may go on from the last ones or start over, and their numbers may count
/// from 0 or 1. Each such reading is played, and the one that gets further wins.
class choice {
public:
    explicit choice(const reading& fresh) : fresh_{fresh}, lists_{candidate{fresh}} {}

    /// Says how the coming rows are marked. After a named list, rows of a lower rank are ignored.
    void enter(rank place) { passing_over_ = is_named() && place < rank_; }

    /// Before the first move, or the first after a pause: begins a new list in place of the old
    /// ones if it outranks them, or else beside them.
    void open(const opening& here) {
        prune();
        const bool announced = here.before == pause::announcement;
        if (is_empty() || announced || (here.place >= rank::longer_name && here.place >= rank_)) {
            if (!is_empty()) {
                pass_over(lists_[0].line);
                drop_all_but_best();
            }
            lists_[0] = {fresh_, written_, here.line};
            ended_.reset();
            rank_ = announced ? (std::max)(here.place, rank::announced) : here.place;
        } else if (!is_named()) {
            start_over(here);
            rank_ = (std::max)(rank_, here.place);
        }
        enter(here.place);
    }

    /// Forgets all since an earlier state, at which the list goes on. The readings that played
    /// moves in between remain as guesses.
    void go_back_to(choice earlier, const written_move& row) {
        const choice later = std::exchange(*this, std::move(earlier));
        for (candidate& each : lists_) {
            if (later.written_ > written_) { each.moves.leave_out(later.last_line_); }
        }
        for (const candidate& each : later.lists_) {
            const auto is_same = [&](const candidate& known) {
                return known.first == each.first &&
                       known.moves.legal_moves() == each.moves.legal_moves();
            };
            if (!each.moves.failed() && each.first < written_ &&
                std::none_of(lists_.begin(), lists_.end(), is_same)) {
                lists_.push_back(each.as_guess(unsure(row)));
            }
        }
    }

    /// A row that stands out is played, but the list without it remains as a guess.
    void play(const written_move& written) {
        if (passing_over_) { return; }
        last_line_ = written.line;
        std::vector<candidate> without;
        for (std::size_t place = 0; place < lists_.size(); ++place) {
            if (lists_[place].moves.lacks_numbering(written)) { split(place, written); }
            candidate& each = lists_[place];
            if (each.moves.stands_out(written) && !each.moves.failed() && !each.guess) {
                without.push_back(each.as_guess(unsure(written)));
            }
            each.moves.play(written);
        }
        lists_.insert(lists_.end(), without.begin(), without.end());
        if (ended_) { ended_->note(written, written_, lists_[0].moves.failed()); }
        if (++written_ % moves_to_settle == 0 && lists_.size() > 1) { prune(); }
    }

    /// Plays what fits a stencil, if one list at most is still in play, and gives where that ends.
    const char* play_repeats(stencil& like, const written_move& last, const char* end) {
        const char* const start = last.text.data() + last.text.size();
        if (passing_over_ || (lists_.size() == 1 && !is_alive() && written_ > moves_to_settle)) {
            return like.play_repeats(start, end, [&](int disk, int /*from*/, int /*to*/) {
                if (!passing_over_) {
                    ++written_;
                    lists_[0].moves.note_late_disk(disk);
                }
                return true;
            });
        }
        reading& first = lists_[0].moves;
        if (first.failed() || !first.has_one_goal() ||
            !std::all_of(lists_.begin() + 1, lists_.end(),
                         [](const candidate& each) { return each.moves.failed(); })) {
            return start;
        }
        written_ -= first.legal_moves();
        const char* const done = like.play_repeats(start, end, first.repeater(last));
        written_ += first.legal_moves();
        return done;
    }

    /// Notes a move that stands amid other words, and so is not played. If a list is a solution
    /// only with that move, it is unreadable. So is a solution that the move would undo, provided
    /// that the move is `credible`.
    void mention(const written_move& written, const finding& cause, bool credible) {
        if (passing_over_) { return; }
        prune();
        for (std::size_t place = 0, size = lists_.size(); place < size; ++place) {
            candidate longer = lists_[place].as_guess(cause);
            while (longer.moves.lacks_numbering(written)) { longer.moves.split(written); }
            longer.moves.play(written);
            if (longer.moves.failed()) { continue; }
            if (credible && lists_[place].moves.solved()) { lists_[place].moves.refuse(cause); }
            lists_.push_back(std::move(longer));
        }
    }

    /// Ends the lists as unreadable. With `spare_new`, not one that has only just been opened.
    void refuse(const finding& cause, bool spare_new = false) {
        for (candidate& each : lists_) {
            if (!passing_over_ && (!spare_new || each.first != written_)) {
                each.moves.refuse(cause);
            }
        }
    }

    void doubt(const finding& cause, std::optional<std::uint64_t> taken_back = {}) {
        for (candidate& each : lists_) {
            if (!passing_over_) { each.moves.doubt(cause, taken_back); }
        }
    }

    [[nodiscard]] const reading& best() const { return lists_[best_place()].moves; }
    [[nodiscard]] bool is_empty() const { return lists_[0].line == 0; }
    [[nodiscard]] bool is_named() const { return rank_ >= rank::longer_name; }

    [[nodiscard]] bool is_under_way() const {
        return best().legal_moves() > 0 && !best().failed() && !best().solved();
    }

    /// Whether the last move was played, and legal in some reading.
    [[nodiscard]] bool is_alive() const {
        return !passing_over_ &&
               std::any_of(lists_.begin(), lists_.end(),
                           [](const candidate& each) { return !each.moves.failed(); });
    }

    /// A verdict stands only if the other ways to read the text leave no doubt of it.
    [[nodiscard]] text::report report(const std::optional<finding>& mistake) {
        for (candidate& each : lists_) {
            if (each.needs == lead::no_fault && !each.moves.failed() &&
                each.moves.legal_moves() > 1) {
                each.needs = lead::a_move;
            }
        }
        prune();
        const auto [answer, cause] = mistake ? verdict{lists_.data(), {}} : settle();
        text::report result = answer->moves.report();
        answer->moves.log().move_into(result);
        if (answer->line > 0) { result.list_line = answer->line; }
        result.passed_over = passed_over_;
        if (answer != lists_.data()) { std::erase(result.passed_over, answer->line); }
        if (mistake && !best().failed()) { result.fail(mistake->code, mistake->fault); }
        if (cause) { result.fail(cause->code, cause->fault); }
        return result;
    }

private:
    static constexpr std::size_t max_lists = 12;
    static constexpr std::uint64_t moves_to_settle = 32;

    struct verdict {
        candidate* answer;
        std::optional<finding> cause; ///< why the reply is unreadable all the same
    };

    /// A list is not blamed if a guess is legal, nor unsolved if a guess is a solution.
    verdict settle() {
        candidate& leader = lists_[0];
        verdict found{&leader, best().failed() ? std::nullopt : leader.guess};
        for (const candidate& each : lists_) {
            const bool is_legal = !each.moves.failed() && each.first <= leader.first;
            if (each.guess && is_legal && best().is_illegal()) { found.cause = each.guess; }
        }
        if (ended_) { weigh_sequel(*ended_, found); }
        for (const candidate& each : lists_) {
            if (each.guess && each.moves.solved() && !found.answer->moves.solved()) {
                found.cause = each.guess;
            }
        }
        return found;
    }

    void weigh_sequel(ended_list& ended, verdict& found) const {
        reading& before = ended.last.moves;
        switch (ended.weigh(lists_[best_place()], written_)) {
        case sequel::answer: return;
        case sequel::rival:
            found.cause = several(ended.next_line, before.solved() ? "other moves follow a solution"
                                                                   : "other moves follow the list");
            return;
        case sequel::comment:
            found.answer = &ended.last;
            if (before.failed()) { return; }
            before.leave_out(ended.next_line);
            found.cause = ended.last.guess;
        }
    }

    /// Adds a list that starts here, beside those that may go on.
    void start_over(const opening& here) {
        candidate next{fresh_, written_, here.line, here.lead_over(best()), why_only_a_guess(here)};
        const bool is_amid_comment = ended_ && ended_->is_amid_comment(written_);
        const bool is_same_solution =
            is_amid_comment && ended_->last.first == lists_[0].first && ended_->last.moves.solved();
        const bool is_new_solution = best().solved() && !is_same_solution;
        if (!is_amid_comment || is_new_solution) { ended_ = list_ended_by(here); }
        if (is_new_solution) { drop_all_but_best(); }
        if (here.tie >= bond::aside) {
            const finding cause = several(here.line, "another list starts here");
            for (candidate& each : lists_) { each.guess = each.guess.value_or(cause); }
        }
        lists_.push_back(std::move(next));
    }

    [[nodiscard]] std::optional<ended_list> list_ended_by(const opening& here) const {
        if (!here.ends(best()) && !here.is_under_heading()) { return {}; }
        return ended_list{.last = lists_[0],
                          .end = written_,
                          .next_line = here.line,
                          .is_numbered = here.tie == bond::aside,
                          .outranks_them = here.place < rank_,
                          .has_only_asides = here.place <= rank_};
    }

    /// Why a list that starts here cannot win. If it is a solution, the reply is then ambiguous.
    [[nodiscard]] std::optional<finding> why_only_a_guess(const opening& here) const {
        if (here.place < rank_ && !best().solved()) {
            return several(here.line, "this list is a solution, but the one marked above is not");
        }
        if (here.before == pause::remark && written_ == lists_[0].first + 1 && !here.ends(best())) {
            return several(lists_[0].line, "the moves below are a solution without this one");
        }
        return {};
    }

    void drop_all_but_best() { lists_.erase(lists_.begin() + 1, lists_.end()); }

    [[nodiscard]] std::size_t best_place() const {
        std::size_t found = 0;
        for (std::size_t place = 1; place < lists_.size(); ++place) {
            if (!lists_[place].guess && lists_[place].replaces(lists_[found])) { found = place; }
        }
        return found;
    }

    void split(std::size_t place, const written_move& written) {
        while (lists_[place].moves.lacks_numbering(written)) {
            candidate other = lists_[place];
            other.moves = lists_[place].moves.split(written);
            lists_.insert(lists_.begin() + static_cast<std::ptrdiff_t>(place) + 1,
                          std::move(other));
        }
    }

    void pass_over(std::uint64_t line) {
        if (passed_over_.size() == text::report::max_passed_over) {
            passed_over_.erase(passed_over_.begin());
        }
        passed_over_.push_back(line);
    }

    /// Keeps the best list, in front, and the newest others that have not failed.
    void prune() {
        const auto leader = lists_.begin() + static_cast<std::ptrdiff_t>(best_place());
        if (lists_[0].line < leader->line) { pass_over(lists_[0].line); }
        std::rotate(lists_.begin(), leader, leader + 1);
        lists_.erase(std::remove_if(lists_.begin() + 1, lists_.end(),
                                    [](const candidate& each) { return each.moves.failed(); }),
                     lists_.end());
        while (lists_.size() > max_lists) { lists_.erase(lists_.begin() + 1); }
    }

    reading fresh_;
    std::vector<candidate> lists_;
    rank rank_ = rank::plain;
    bool passing_over_ = false;
    std::uint64_t written_ = 0;
    std::uint64_t last_line_ = 0;
    std::optional<ended_list> ended_;
    std::vector<std::uint64_t> passed_over_;
};

} // namespace hanoi::detail::reply
