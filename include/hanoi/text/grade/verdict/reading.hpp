#pragma once

#include <hanoi/text/detail/why_illegal.hpp>
#include <hanoi/text/grade/verdict/goals.hpp>
#include <hanoi/text/grade/verdict/misfits.hpp>
#include <hanoi/text/grade/verdict/move_log.hpp>
#include <hanoi/text/grade/verdict/naming.hpp>
#include <hanoi/text/grade/verdict/odd_rows.hpp>

#include <optional>
#include <string>

namespace hanoi::detail::reply {

/// A list of moves under one numbering of pegs and disks. Its first fault ends it.
class reading {
public:
    reading(std::span<const checker> fresh, const text::notation& given, move_log log = {})
        : goals_{fresh}, names_{given}, log_{std::move(log)} {}

    [[nodiscard]] bool lacks_numbering(const written_move& next) const {
        return names_.lacks_numbering(next);
    }

    /// This reading takes the usual numbering for a move, and the result takes the other.
    reading split(const written_move& next) {
        reading other = *this;
        other.names_ = names_.split(next, judge().rules().pegs());
        return other;
    }

    void play(const written_move& row) {
        const disk_move next = meaning_of(row);
        const bool is_unlike = stands_out(row);
        odd_.note(row);
        if (fault_) {
            // Only the second row can show that the first is worded unlike the list.
            if (std::exchange(fails_at_once_, false) && row.is_reworded) { blame_no_one(); }
            misfits_.note(judge(), next, row);
            return;
        }
        if (rows() == 0 && row.is_aside) { odd_.lone_aside = unsure(row); }
        odd_.was_restated = row.may_restate && !odd_.was_restated && is_last_move(row, next);
        if (odd_.was_restated || (is_unlike && row.is_aside && !is_legal(row, next))) {
            ++odd_.passed_over;
            if (!odd_.was_restated) { leave_out(row.line); }
            return;
        }
        if (!row.is_understood) { doubt(unsure(row, unknown_parts)); }
        make_move(row, next);
        if (is_unlike) { blame_no_one(); }
    }

    [[nodiscard]] bool stands_out(const written_move& row) const { return odd_.stands_out(row); }

    /// A copy that will never be reported, and so lists no moves.
    [[nodiscard]] reading unlisted() const {
        reading copy = *this;
        copy.log_ = {};
        return copy;
    }

    /// Notes the disk of a move that is skipped because the list has failed.
    void note_late_disk(int number) {
        misfits_.note_disk(number + 1 - names_.first_disk.value_or(1));
    }

    [[nodiscard]] bool has_one_goal() const { return goals_.others.empty(); }

    /// A function that plays the values of moves that are written like the last. The checker keeps
    /// what is wrong with an illegal one, and `play` explains it when it reads that move again.
    auto repeater(const written_move& last) {
        const int first_peg = last.has_pegs(kind::number) ? names_.first_peg.value_or(0) : 0;
        return [this, first_peg, has_disk = last.has(column::disk),
                shift = 1 - names_.first_disk.value_or(1)](int disk, int from, int to) {
            const auto peg_of = [=](int value) {
                return static_cast<peg>(
                    (std::min)(static_cast<unsigned>(value - first_peg), unsigned{max_pegs}));
            };
            const move next{peg_of(from), peg_of(to)};
            return has_disk ? goals_.first.play(disk_move{disk + shift, next.from, next.to})
                            : goals_.first.play(next);
        };
    }

    /// Notes a row that reads as a move, and is not played.
    void leave_out(std::uint64_t line) { odd_.leave_out(line); }

    /// Ends the list as unreadable.
    void refuse(const finding& cause) { note(fault_, cause); }

    /// Makes the list unreadable, unless the moves that can be read are a solution. An earlier
    /// fault stands, unless it is on the line `taken_back` or below.
    void doubt(const finding& cause, std::optional<std::uint64_t> taken_back = {}) {
        if (fault_ && taken_back && fault_->fault.line >= taken_back) { fault_ = cause; }
        note(doubt_, cause);
    }

    [[nodiscard]] bool failed() const { return fault_.has_value(); }
    [[nodiscard]] bool solved() const { return !fault_ && goals_.nearest().solved(); }
    [[nodiscard]] std::uint64_t legal_moves() const { return judge().legal_moves(); }

    [[nodiscard]] bool has_only_asides() const { return odd_.lone_aside.has_value(); }
    [[nodiscard]] bool is_illegal() const { return fault_ && fault_->code < fault_code::no_moves; }

    /// The rows before the first fault, with those that were passed over.
    [[nodiscard]] std::uint64_t rows() const { return legal_moves() + odd_.passed_over; }

    /// The moves that name a peg or a disk that does not exist in this numbering.
    [[nodiscard]] std::uint64_t misfit_count() const { return misfits_.count(); }

    [[nodiscard]] text::report report() const {
        text::report result{goals_.nearest(),
                            solved() ? text::verdict::solved : text::verdict::unsolved};
        for (const auto& cause : {fault_, doubt_, odd_.lone_aside}) { // the last of them counts
            if (cause && !solved()) { result.fail(cause->code, cause->fault); }
        }
        if (fault_ && fault_->code == fault_code::unknown_peg && legal_moves() == 0 &&
            misfits_.have_other_names()) {
            result.fail(fault_code::unknown_names,
                        {1, fault_->fault.line, fault_->fault.quote, std::string{unknown_names}});
        }
        names_.add_to(result);
        result.better_first_peg = misfits_.better_first_peg;
        result.unplayed_line = odd_.unplayed_line;
        if (is_illegal()) { misfits_.add_to(result); }
        return result;
    }

    move_log& log() { return log_; }

private:
    [[nodiscard]] const checker& judge() const { return goals_.first; }

    /// A move with no source starts wherever its disk is.
    disk_move meaning_of(const written_move& row) {
        if (const auto cause = names_.note_disk(row, judge(), failed())) { refuse(*cause); }
        const int disks = judge().start().disks();
        disk_move next = names_.meaning_of(row, disks);
        if (row.has(column::from)) { return next; }
        if (next.disk >= 1 && next.disk <= disks) {
            next.from = judge().current().peg_of(next.disk);
        } else {
            refuse({fault_code::not_top_disk, row.line, row.text, "there is no such disk"});
        }
        return next;
    }

    void make_move(const written_move& row, disk_move next) {
        last_ = {next.from, next.to};
        log_.add(last_, row);
        if (names_.changes_width(row)) {
            refuse(
                unsure(row, "pairs and triples of numbers are mixed; expected one kind in a list"));
        } else if (!(row.has(column::disk) ? goals_.play(next) : goals_.play(last_))) {
            explain(row, next);
        }
    }

    [[nodiscard]] bool is_last_move(const written_move& row, disk_move next) const {
        return legal_moves() > 0 && move{next.from, next.to} == last_ &&
               (!row.has(column::disk) || judge().top_disk(next.to) == next.disk);
    }

    [[nodiscard]] bool is_legal(const written_move& row, disk_move next) const {
        return !judge().violation_of(move{next.from, next.to}) &&
               (!row.has(column::disk) || judge().top_disk(next.from) == next.disk);
    }

    /// `illegal` accuses the writer, and `unreadable` only ourselves.
    void blame_no_one() {
        if (!fault_ || !is_illegal()) { return; }
        fault_->code = fault_code::not_a_move;
        fault_->fault.reason = "it is worded unlike the list, and as a move it would be illegal: " +
                               fault_->fault.reason;
    }

    void note(std::optional<finding>& slot, const finding& cause) {
        if (slot || fault_) { return; }
        slot = cause;
        if (!cause.fault.quote.empty()) { slot->fault.move = legal_moves() + 1; }
    }

    void explain(const written_move& row, disk_move next) {
        const violation broken = judge().first_illegal().value_or(illegal_move{}).reason;
        const message reason = why_illegal(
            judge(), last_, broken, row.has_pegs(kind::number) ? names_.first_peg : std::nullopt,
            names_.first_disk.value_or(1));
        refuse({static_cast<fault_code>(broken), row.line, row.text, reason.view()});
        fails_at_once_ = legal_moves() == 0;
        if (fails_at_once_) { try_other_meanings(row, next); }
        misfits_.note(judge(), next, row);
    }

    /// An illegal first move may be a legal one in another notation.
    void try_other_meanings(const written_move& row, disk_move next) {
        if (row[column::disk].is(kind::number)) { misfits_.try_from_largest(judge()); }
        // The columns of a learnt wording that were taken for pegs may be none.
        if (row.style == form::shaped && next.from == next.to) {
            doubt_ = unsure(row, unknown_parts);
        }
        if (row.style == form::shaped && is_legal(row, {next.disk, next.to, next.from})) {
            doubt_ = unsure(row, "the target seems to come first; expected the source before it");
        }
        const int other = 1 - names_.first_peg.value_or(0);
        if (const move pegs = pegs_of(row, other); is_legal(row, {next.disk, pegs.from, pegs.to})) {
            misfits_.better_first_peg = static_cast<text::first_peg>(other);
        }
    }

    goals goals_;
    naming names_;
    odd_rows odd_;
    misfits misfits_;
    move_log log_;
    move last_{};
    std::optional<finding> fault_;
    std::optional<finding> doubt_;
    bool fails_at_once_ = false; // and no row has followed yet
};

} // namespace hanoi::detail::reply
