#pragma once

#include <hanoi/text/detail/reply/candidate.hpp>
#include <hanoi/text/detail/reply/numbering.hpp>
#include <hanoi/text/detail/reply/stencil.hpp>

#include <optional>
#include <vector>

namespace hanoi::detail::reply {

/// How clearly a list is marked as the answer, from least to most. `named` is `moves = [...]`, and
/// `longer_name` is such as `valid_moves = [...]`.
enum class rank : std::uint8_t { plain, fenced, announced, longer_name, named };

/// What stands between a move and the one before.
enum class pause : std::uint8_t { none, remark, section, announcement };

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
    void open(rank place, pause before, std::uint64_t line, bond tie = bond::unclear) {
        prune();
        const bool announced = before == pause::announcement;
        if (is_empty() || announced || (place >= rank::longer_name && place >= rank_)) {
            if (!is_empty()) {
                pass_over(lists_[0].line);
                drop_all_but_best();
            }
            lists_[0] = {fresh_, written_, line};
            ended_.reset();
            rank_ = announced ? (std::max)(place, rank::announced) : place;
        } else if (!is_named()) {
            start_over(place, before, line, tie);
            rank_ = (std::max)(rank_, place);
        }
        enter(place);
    }

    /// Forgets all since an earlier state, at which the list goes on. The readings that played
    /// moves in between remain as guesses.
    void go_back_to(const choice& earlier, const written_move& row) {
        const choice later = std::exchange(*this, earlier);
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
        if (ended_) {
            // After a numbered list, one row that cannot go on from it is an aside too.
            const bool is_aside =
                written.is_aside || (ended_->is_numbered && written_ == ended_->end &&
                                     !written.step() && lists_[0].moves.failed());
            ended_->has_only_asides = ended_->has_only_asides && is_aside;
        }
        if (++written_ % moves_to_settle == 0 && lists_.size() > 1) { prune(); }
    }

    /// Plays what fits a stencil, if one list at most is still in play, and gives where that ends.
    const char* play_repeats(const stencil& like, const written_move& last, const char* end) {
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

    static finding several(std::uint64_t line, const std::string& what) {
        return {fault_code::several_answers, line, "",
                what +
                    "; expected one list, or the one that counts last and under \"Final answer:\""};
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
        if (ended_) { weigh_what_follows(*ended_, found); }
        for (const candidate& each : lists_) {
            if (each.guess && each.moves.solved() && !found.answer->moves.solved()) {
                found.cause = each.guess;
            }
        }
        return found;
    }

    /// The moves that follow a list are a comment on it if they are both few and less clearly
    /// marked. If only one of the two holds, the verdict must be the same with and without them.
    void weigh_what_follows(ended_list& ended, verdict& found) const {
        const bool is_new = lists_[0].first >= ended.end;
        const bool goes_on = !best().failed() && !lists_[0].guess && !ended.has_only_asides;
        const bool few = ended.few_follow(written_);
        const bool is_shorter = written_ - ended.end < ended.end - ended.last.first;
        const bool is_marked = ended.outranks_them || ended.has_only_asides;
        const bool is_in_doubt = few || is_marked || (is_new && is_shorter && best().is_illegal());
        if ((is_new ? best().solved() : goes_on) || !is_in_doubt) { return; }
        const text::verdict with = best().report().outcome;
        if ((few && is_marked && !best().solved()) || with == ended.last.moves.report().outcome) {
            found.answer = &ended.last;
            if (!ended.last.moves.failed()) { ended.last.moves.leave_out(ended.next_line); }
            if (!ended.last.moves.failed()) { found.cause = ended.last.guess; }
        } else if (with != text::verdict::unreadable) {
            found.cause =
                several(ended.next_line, ended.last.moves.solved() ? "other moves follow a solution"
                                                                   : "other moves follow the list");
        }
    }

    /// Adds a list that starts here. If it ranks below the best so far it cannot win, but if it is
    /// a solution the reply is ambiguous.
    void start_over(rank place, pause before, std::uint64_t line, bond tie) {
        const candidate& leader = lists_[0];
        const bool is_heading = before == pause::section && tie != bond::part;
        const bool has_ended = best().solved() || tie >= bond::aside;
        candidate next{fresh_, written_, line, is_heading ? lead::no_fault : lead::more_moves};
        if (place > rank::plain || has_ended) {
            next.needs = has_ended && !best().failed() ? lead::none : lead::a_move;
        }
        const bool is_amid_comment = ended_ && ended_->few_follow(written_) &&
                                     (ended_->has_only_asides || ended_->last.moves.solved());
        const bool is_known =
            is_amid_comment && ended_->last.first == leader.first && ended_->last.moves.solved();
        const bool is_new_solution = best().solved() && !is_known;
        if (!is_amid_comment || is_new_solution) {
            ended_ = {leader, written_, line, place < rank_, tie == bond::aside, place <= rank_};
            if (!has_ended && !is_heading) { ended_.reset(); }
        }
        if (is_new_solution) {
            drop_all_but_best();
        } else if (place < rank_ && !best().solved()) {
            next.guess = several(line, "this list is a solution, but the one marked above is not");
        } else if (before == pause::remark && written_ == leader.first + 1 && !has_ended) {
            next.guess = several(leader.line, "the moves below are a solution without this one");
        }
        if (tie >= bond::aside) { go_on_as_guesses(several(line, "another list starts here")); }
        lists_.push_back(std::move(next));
    }

    void go_on_as_guesses(const finding& cause) {
        for (candidate& each : lists_) { each.guess = each.guess.value_or(cause); }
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
