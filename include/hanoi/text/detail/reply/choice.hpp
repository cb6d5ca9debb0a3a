#pragma once

#include <hanoi/text/detail/reply/reading.hpp>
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
    explicit choice(const reading& fresh) : fresh_{fresh}, lists_{list{fresh}} {}

    /// Says how the coming rows are marked. After a named list, rows of a lower rank are ignored.
    void enter(rank place) { passing_over_ = is_named() && place < rank_; }

    /// Before the first move, or the first after a pause: begins a new list in place of the old
    /// ones if it outranks them, or else beside them.
    void open(rank place, pause before, std::uint64_t line) {
        prune();
        const bool announced = before == pause::announcement;
        if (is_empty() || announced || (place >= rank::longer_name && place >= rank_)) {
            if (!is_empty()) {
                pass_over(lists_[0].line);
                drop_all_but_best();
            }
            lists_[0] = {fresh_, written_, line};
            solution_.reset();
            rank_ = announced ? (std::max)(place, rank::announced) : place;
        } else if (!is_named()) {
            start_over(place, before, line);
            rank_ = (std::max)(rank_, place);
        }
        enter(place);
    }

    void play(const written_move& written) {
        if (passing_over_) { return; }
        for (std::size_t place = 0; place < lists_.size(); ++place) {
            if (lists_[place].moves.lacks_numbering(written)) { split(place, written); }
            lists_[place].moves.play(written);
        }
        if (++written_ % moves_to_settle == 0 && lists_.size() > 1) { prune(); }
    }

    /// Plays what fits a stencil, if one list at most is still in play, and gives where that ends.
    const char* play_repeats(const stencil& like, const written_move& last, const char* end) {
        const char* const start = last.text.data() + last.text.size();
        if (passing_over_ || (lists_.size() == 1 && !is_alive() && written_ > moves_to_settle)) {
            return like.play_repeats(start, end, [&](int /*disk*/, int /*from*/, int /*to*/) {
                written_ += passing_over_ ? 0U : 1U;
                return true;
            });
        }
        reading& first = lists_[0].moves;
        if (first.failed() || !first.has_one_goal() ||
            !std::all_of(lists_.begin() + 1, lists_.end(),
                         [](const list& each) { return each.moves.failed(); })) {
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
            list longer = lists_[place];
            while (longer.moves.lacks_numbering(written)) { longer.moves.split(written); }
            longer.moves.play(written);
            if (longer.moves.failed()) { continue; }
            if (credible && lists_[place].moves.solved()) { lists_[place].moves.refuse(cause); }
            longer.guess = longer.guess.value_or(cause);
            lists_.push_back(std::move(longer));
        }
    }

    /// Ends the lists as unreadable. With `spare_new`, not one that has only just been opened.
    void refuse(const finding& cause, bool spare_new = false) {
        for (list& each : lists_) {
            if (!passing_over_ && (!spare_new || each.first != written_)) {
                each.moves.refuse(cause);
            }
        }
    }

    void doubt(const finding& cause) {
        for (list& each : lists_) {
            if (!passing_over_) { each.moves.doubt(cause); }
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
        return !passing_over_ && std::any_of(lists_.begin(), lists_.end(),
                                             [](const list& each) { return !each.moves.failed(); });
    }

    /// Moves that follow a solution may be a new answer or only a comment on it. They are a comment
    /// if they are both few and less clearly marked than the solution. If only one of the two
    /// holds, the reply is unreadable.
    [[nodiscard]] text::report report(const std::optional<finding>& mistake) {
        prune();

        text::report result = report_of(lists_[0]);
        if (mistake && !best().failed()) { result.fail(mistake->code, mistake->fault); }
        if (mistake || best().solved()) { return result; }
        std::optional<finding> cause;
        if (solution_ && (best().failed() || lists_[0].first >= solution_->end)) {
            const bool few =
                2 * (written_ - solution_->end) < solution_->report.moves.legal_moves();
            if (few && solution_->outranks_them) { return solution_->report; }
            if (few || solution_->outranks_them) {
                cause = several(solution_->next_line, "other moves follow a solution");
            }
        }
        for (const list& each : lists_) {
            if (each.guess && each.moves.solved()) { cause = each.guess; }
        }
        if (cause) { result.fail(cause->code, cause->fault); }
        return result;
    }

private:
    static constexpr std::size_t max_lists = 12;
    static constexpr std::uint64_t moves_to_settle = 32;

    /// How many legal moves a later list needs to replace an earlier one. It must also stay legal
    /// as far into the text as the earlier one does.
    enum class lead : std::uint8_t {
        none,       ///< the earlier list is a solution, so whatever follows it is a new start
        a_move,     ///< the later list is marked, as by a fence
        more_moves, ///< than the earlier has: plain text may be only the rest of a list that failed
    };

    struct list {
        reading moves;
        std::uint64_t first = 0; ///< how many moves were written before it
        std::uint64_t line = 0;  ///< 0 until a list starts
        lead needs = lead::a_move;
        std::optional<finding> guess{}; ///< why it is not the answer for certain
    };

    /// A solution that more moves follow, which are a new answer or a comment on it.
    struct solution {
        text::report report;
        std::uint64_t end; ///< how many moves had been written
        std::uint64_t next_line;
        bool outranks_them;
    };

    /// Adds a list that starts here. If it ranks below the best so far it cannot win, but if it is
    /// a solution the reply is ambiguous.
    void start_over(rank place, pause before, std::uint64_t line) {
        const list& leader = lists_[0];
        list next{fresh_, written_, line, place == rank::plain ? lead::more_moves : lead::a_move};
        if (leader.moves.solved()) {
            next.needs = lead::none;
            solution_ = {report_of(leader), written_, line, place < rank_};
            drop_all_but_best();
        } else if (place < rank_) {
            next.guess = several(line, "this list is a solution, but the one marked above is not");
        } else if (before == pause::remark && written_ == leader.first + 1) {
            next.guess = several(leader.line, "the moves below are a solution without this one");
        }
        lists_.push_back(std::move(next));
    }

    void drop_all_but_best() { lists_.erase(lists_.begin() + 1, lists_.end()); }

    [[nodiscard]] text::report report_of(const list& chosen) const {
        text::report result = chosen.moves.report();
        if (chosen.line > 0) { result.list_line = chosen.line; }
        result.passed_over = passed_over_;
        return result;
    }

    /// Whether a later reading beats an earlier one. In a tie the earlier stays, which is the one
    /// with the usual numbering, or the one that goes on. A single wrong number must not pass for
    /// another numbering, so a reading that also fails has to name fewer pegs and disks that do not
    /// exist.
    static bool replaces(const list& later, const list& earlier) {
        const std::uint64_t moves = later.moves.legal_moves();
        const std::uint64_t rival = earlier.moves.legal_moves();
        if (later.first == earlier.first) {
            return moves > rival &&
                   (!later.moves.failed() || later.moves.misfits() < earlier.moves.misfits());
        }
        if (later.moves.solved() && !earlier.moves.solved()) { return true; }
        if (later.needs == lead::none) { return later.first + moves >= earlier.first + rival; }
        return moves > (later.needs == lead::more_moves ? rival : 0) &&
               later.first + moves > earlier.first + rival;
    }

    [[nodiscard]] std::size_t best_place() const {
        std::size_t found = 0;
        for (std::size_t place = 1; place < lists_.size(); ++place) {
            if (!lists_[place].guess && replaces(lists_[place], lists_[found])) { found = place; }
        }
        return found;
    }

    void split(std::size_t place, const written_move& written) {
        while (lists_[place].moves.lacks_numbering(written)) {
            list other = lists_[place];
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
                                    [](const list& each) { return each.moves.failed(); }),
                     lists_.end());
        while (lists_.size() > max_lists) { lists_.erase(lists_.begin() + 1); }
    }

    reading fresh_;
    std::vector<list> lists_;
    rank rank_ = rank::plain;
    bool passing_over_ = false;
    std::uint64_t written_ = 0;
    std::optional<solution> solution_;
    std::vector<std::uint64_t> passed_over_;
};

} // namespace hanoi::detail::reply
