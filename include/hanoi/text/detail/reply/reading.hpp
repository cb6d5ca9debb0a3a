#pragma once

#include <hanoi/checker.hpp>
#include <hanoi/text/detail/reply/misfits.hpp>
#include <hanoi/text/detail/reply/move_log.hpp>
#include <hanoi/text/detail/why_illegal.hpp>
#include <hanoi/text/notation.hpp>
#include <hanoi/text/spelling.hpp>

#include <optional>
#include <string>
#include <vector>

namespace hanoi::detail::reply {

using text::fault_code;

inline constexpr std::string_view unknown_names = "a peg has an unknown name";

struct finding {
    finding(fault_code why, std::optional<std::uint64_t> line, std::string_view written,
            std::string_view reason)
        : code{why}, fault{{},
                           line,
                           written.empty() ? "" : text::quote(as_written(written)),
                           std::string{reason}} {}

    fault_code code;
    text::fault fault;
};

inline finding unsure(const written_move& row) {
    return {fault_code::not_a_move, row.line, row.text,
            "it is unclear whether this row belongs to a list; expected all rows to be worded and "
            "numbered alike"};
}

/// A list of moves under one numbering of pegs and disks. Its first fault ends it.
class reading {
public:
    /// The checkers differ only in their goals, and any of those will do.
    reading(std::span<const checker> fresh, const text::notation& given, move_log log = {})
        : judge_{fresh.front()}, other_goals_{fresh.begin() + 1, fresh.end()},
          log_{std::move(log)} {
        if (given.first_peg) { first_peg_ = static_cast<int>(*given.first_peg); }
        if (given.first_disk) { first_disk_ = static_cast<int>(*given.first_disk); }
    }

    [[nodiscard]] bool lacks_numbering(const written_move& next) const {
        return (!first_peg_ && next.has_pegs(kind::number)) ||
               (!first_disk_ && next[column::disk].is(kind::number));
    }

    /// Settles a numbering that a move needs, of its disk or of its pegs. This reading takes the
    /// usual one, and the result is a copy that takes the other. Disks usually count from 1. So do
    /// pegs, unless the move names peg 0 or is a bare triple.
    reading split(const written_move& next) {
        reading other = *this;
        if (!first_disk_ && next[column::disk].is(kind::number)) {
            first_disk_ = 1;
            other.first_disk_ = 0;
            other.disks_from_zero_ = true;
            return other;
        }
        const auto names = [&](int number) {
            return (next.has(column::from) && next[column::from].value == number) ||
                   next[column::to].value == number;
        };
        const bool is_triple =
            next.has(column::disk) && next.style != form::linked && next.style != form::shaped;
        first_peg_ = names(0) || (is_triple && !names(judge_.rules().pegs())) ? 0 : 1;
        other.first_peg_ = 1 - *first_peg_;
        other.unusual_pegs_ = true;
        return other;
    }

    void play(const written_move& written) {
        move next = pegs_of(written, first_peg_.value_or(0));
        note_disk(written, next.from);
        const int disk = disk_of(written);
        if (!written.has(column::from)) { next.from = source_of(written, disk); }
        const bool is_unlike = stands_out(written);
        if (!is_unlike) { worded_ = written.worded; }
        if (!written.is_aside || !written.is_reworded) { lone_aside_.reset(); }
        if (fault_) {
            // Only the second row can show that the first is worded unlike the list.
            if (std::exchange(fails_at_once_, false) && written.is_reworded) { blame_no_one(); }
            misfits_.note(judge_, {disk, next.from, next.to}, written.has_pegs(kind::letter));
            return;
        }
        if (rows() == 0 && written.is_aside) { lone_aside_ = unsure(written); }
        was_restated_ = written.may_restate && !was_restated_ && is_last_move(written, next);
        if (was_restated_ || (is_unlike && written.is_aside && !is_legal(written, next))) {
            ++rows_passed_;
            if (!was_restated_) { leave_out(written.line); }
            return;
        }
        judge(written, next, disk);
        if (is_unlike) { blame_no_one(); }
        if (!other_goals_.empty() && (!fault_ || judge_.first_illegal())) {
            play_for_other_goals(written);
        }
    }

    /// Whether a row is worded unlike both the list and the row before it.
    [[nodiscard]] bool stands_out(const written_move& row) const {
        return worded_ && row.is_reworded && row.worded != *worded_;
    }

    /// A copy that will never be reported, and so lists no moves.
    [[nodiscard]] reading unlisted() const {
        reading copy = *this;
        copy.log_ = {};
        return copy;
    }

    /// Notes the disk of a move that is skipped because the list has failed.
    void note_late_disk(int number) { misfits_.note_disk(number + 1 - first_disk_.value_or(1)); }

    [[nodiscard]] bool has_one_goal() const { return other_goals_.empty(); }

    /// A function that plays the values of moves that are written like the last. The checker keeps
    /// what is wrong with an illegal one, and `play` explains it when it reads that move again.
    auto repeater(const written_move& last) {
        const int first_peg = last.has_pegs(kind::number) ? first_peg_.value_or(0) : 0;
        return [this, first_peg, has_disk = last.has(column::disk),
                shift = 1 - first_disk_.value_or(1)](int disk, int from, int to) {
            const auto peg_of = [=](int value) {
                return static_cast<peg>(
                    (std::min)(static_cast<unsigned>(value - first_peg), unsigned{max_pegs}));
            };
            const move next{peg_of(from), peg_of(to)};
            return has_disk ? judge_.play(disk_move{disk + shift, next.from, next.to})
                            : judge_.play(next);
        };
    }

    /// Notes a row that reads as a move, and is not played.
    void leave_out(std::uint64_t line) { unplayed_line_ = unplayed_line_.value_or(line); }

    /// Ends the list as unreadable.
    void refuse(const finding& cause) { note(fault_, cause); }

    /// Makes the list unreadable, unless the moves that can be read are a solution. An earlier
    /// fault stands, unless its line is `taken_back`.
    void doubt(const finding& cause, std::optional<std::uint64_t> taken_back = {}) {
        if (fault_ && taken_back && fault_->fault.line == taken_back) { fault_ = cause; }
        note(doubt_, cause);
    }

    [[nodiscard]] bool failed() const { return fault_.has_value(); }
    [[nodiscard]] bool solved() const { return !fault_ && nearest().solved(); }
    [[nodiscard]] std::uint64_t legal_moves() const { return judge_.legal_moves(); }

    [[nodiscard]] bool has_only_asides() const { return lone_aside_.has_value(); }
    [[nodiscard]] bool is_illegal() const { return fault_ && fault_->code < fault_code::no_moves; }

    /// The rows before the first fault, with those that were passed over.
    [[nodiscard]] std::uint64_t rows() const { return legal_moves() + rows_passed_; }

    /// The moves that name a peg or a disk that does not exist in this numbering.
    [[nodiscard]] std::uint64_t misfit_count() const { return misfits_.count(); }

    [[nodiscard]] text::report report() const {
        text::report result{nearest(), solved() ? text::verdict::solved : text::verdict::unsolved};
        if (const auto& cause = doubt_ && !solved() ? doubt_ : fault_) {
            result.fail(cause->code, cause->fault);
        }
        if (lone_aside_ && !solved()) { result.fail(lone_aside_->code, lone_aside_->fault); }
        if (fault_ && fault_->code == fault_code::unknown_peg && legal_moves() == 0 &&
            misfits_.have_other_names()) {
            result.fail(fault_code::unknown_names,
                        {1, fault_->fault.line, fault_->fault.quote, std::string{unknown_names}});
        }
        result.better_first_peg = better_first_peg_;
        if (unusual_pegs_) {
            result.first_peg = static_cast<text::first_peg>(first_peg_.value_or(0));
        }
        result.disks_from_zero = disks_from_zero_;
        result.unplayed_line = unplayed_line_;
        if (unchecked_) { result.unchecked_disk_line = unchecked_->fault.line; }
        if (is_illegal()) { misfits_.add_to(result); }
        return result;
    }

    move_log& log() { return log_; }

private:
    void judge(const written_move& written, move next, int disk) {
        last_ = next;
        log_.add(next, written);
        const bool is_bare = written.has_pegs(kind::number) &&
                             (written.style == form::bare || written.style == form::tuple);
        if (is_bare &&
            std::exchange(has_triples_, written.has(column::disk)) == !written.has(column::disk)) {
            refuse_mixed(written);
        } else if (!(written.has(column::disk) ? judge_.play(disk_move{disk, next.from, next.to})
                                               : judge_.play(next))) {
            explain(written);
        }
    }

    [[nodiscard]] bool is_last_move(const written_move& row, move next) const {
        return legal_moves() > 0 && next == last_ &&
               (!row.has(column::disk) || judge_.top_disk(next.to) == disk_of(row));
    }

    [[nodiscard]] bool is_legal(const written_move& row, move next) const {
        return !judge_.violation_of(next) &&
               (!row.has(column::disk) || judge_.top_disk(next.from) == disk_of(row));
    }

    /// `illegal` accuses the writer, and `unreadable` only ourselves.
    void blame_no_one() {
        if (!fault_ || !is_illegal()) { return; }
        fault_->code = fault_code::not_a_move;
        fault_->fault.reason = "it is worded unlike the list, and as a move it would be illegal: " +
                               fault_->fault.reason;
    }

    [[nodiscard]] int disk_of(const written_move& written) const {
        const token& name = written[column::disk];
        std::int64_t disk = name.is_value() ? name.value : 1;
        if (name.is(kind::number)) { disk += 1 - first_disk_.value_or(1); }
        if (name.is(kind::letter)) { disk = a_is_largest_ == true ? disks() - disk : disk + 1; }
        return static_cast<int>(std::clamp<std::int64_t>(disk, 0, largest<int>()));
    }

    [[nodiscard]] int disks() const { return judge_.start().disks(); }

    /// Disks with letters may run either way, and the first move that can tell decides whether disk
    /// A is the largest. A name that tells no size, such as "red", is refused if other moves of the
    /// list have numbers or letters.
    void note_disk(const written_move& written, peg from) {
        const token& name = written[column::disk];
        if (name.is(kind::letter) && !a_is_largest_ && 2 * name.value != disks() - 1) {
            a_is_largest_ = is_among(from, judge_.rules().pegs()) &&
                            judge_.top_disk(from) == disks() - name.value;
        }
        if (name.is(kind::word) && !unchecked_ && !fault_) {
            unchecked_.emplace(fault_code::not_a_move, written.line, written.text,
                               "unknown disk; expected it to be named as in the other moves");
        }
        has_counted_disks_ = has_counted_disks_ || name.is(kind::number, kind::letter);
        if (unchecked_ && has_counted_disks_) { refuse(*unchecked_); }
    }

    /// Where the disk is that a move with no source names.
    peg source_of(const written_move& written, int disk) {
        if (disk >= 1 && disk <= disks()) { return judge_.current().peg_of(disk); }
        refuse({fault_code::not_top_disk, written.line, written.text, "there is no such disk"});
        return peg::a;
    }

    void note(std::optional<finding>& slot, const finding& cause) {
        if (slot || fault_) { return; }
        slot = cause;
        if (!cause.fault.quote.empty()) { slot->fault.move = legal_moves() + 1; }
    }

    void play_for_other_goals(const written_move& written) {
        for (checker& judge : other_goals_) {
            written.has(column::disk)
                ? judge.play(disk_move{disk_of(written), last_.from, last_.to})
                : judge.play(last_);
        }
    }

    /// The checker whose goal was reached, or else kept to longest.
    [[nodiscard]] const checker& nearest() const {
        const auto merit = [](const checker& judge) {
            return std::pair{judge.solved(), judge.first_wasted().value_or(misstep{}).number - 1};
        };
        const checker* found = &judge_;
        for (const checker& other : other_goals_) {
            found = merit(other) > merit(*found) ? &other : found;
        }
        return *found;
    }

    void refuse_mixed(const written_move& written) {
        refuse({fault_code::not_a_move, written.line, written.text,
                "pairs and triples of numbers are mixed; expected one kind in a list"});
    }

    void explain(const written_move& written) {
        const violation broken = judge_.first_illegal().value_or(illegal_move{}).reason;
        const int first = first_peg_.value_or(0);
        const message reason = why_illegal(
            judge_, last_, broken, written.has_pegs(kind::number) ? first_peg_ : std::nullopt,
            first_disk_.value_or(1));
        refuse({static_cast<fault_code>(broken), written.line, written.text, reason.view()});
        fails_at_once_ = legal_moves() == 0;
        if (fails_at_once_ && written[column::disk].is(kind::number)) {
            misfits_.try_from_largest(judge_);
        }
        misfits_.note(judge_, {disk_of(written), last_.from, last_.to},
                      written.has_pegs(kind::letter));
        const auto would_start = [&](move other) {
            return fails_at_once_ && is_legal(written, other);
        };
        if (written.style == form::shaped && fails_at_once_ && broken == violation::same_peg) {
            doubt_ = unsure(written); // the columns that were taken for pegs may be none
        }
        if (written.style == form::shaped && would_start({last_.to, last_.from})) {
            doubt_.emplace(fault_code::not_a_move, written.line, written.text,
                           "the target seems to come first; expected the source before it");
        }
        if (would_start(pegs_of(written, 1 - first))) {
            better_first_peg_ = static_cast<text::first_peg>(1 - first);
        }
    }

    checker judge_;
    std::vector<checker> other_goals_;
    move_log log_;
    std::optional<int> first_peg_;
    std::optional<int> first_disk_;
    std::optional<bool> a_is_largest_;
    bool has_counted_disks_ = false;
    std::optional<finding> unchecked_;
    bool unusual_pegs_ = false;
    bool disks_from_zero_ = false;
    std::optional<text::first_peg> better_first_peg_;
    std::optional<bool> has_triples_;
    move last_{};
    bool was_restated_ = false;
    std::optional<wording> worded_; // of its first row, or of the last two in a row that agree
    std::uint64_t rows_passed_ = 0;
    std::optional<std::uint64_t> unplayed_line_;
    bool fails_at_once_ = false; // and no row has followed yet
    misfits misfits_;
    std::optional<finding> fault_;
    std::optional<finding> doubt_;
    std::optional<finding> lone_aside_; // the first row, while all rows may only speak of moves
};

} // namespace hanoi::detail::reply
