#pragma once

#include <hanoi/text/grade/lists/finding.hpp>
#include <hanoi/text/notation.hpp>

#include <optional>

namespace hanoi::detail::reply {

/// Which pegs and disks the values of a row stand for, in one way to read a list.
class naming {
public:
    explicit naming(const text::notation& given) {
        if (given.first_peg) { first_peg = static_cast<int>(*given.first_peg); }
        if (given.first_disk) { first_disk = static_cast<int>(*given.first_disk); }
    }

    [[nodiscard]] bool lacks_numbering(const written_move& next) const {
        return (!first_peg && next.has_pegs(kind::number)) ||
               (!first_disk && next[column::disk].is(kind::number));
    }

    /// Settles a numbering that a move needs, of its disk or of its pegs. This takes the usual one,
    /// and the result is a copy that takes the other. Disks usually count from 1. So do pegs,
    /// unless the move names peg 0 or is a bare triple.
    naming split(const written_move& next, int pegs) {
        naming other = *this;
        if (!first_disk && next[column::disk].is(kind::number)) {
            first_disk = 1;
            other.first_disk = 0;
            other.has_unusual_disks_ = true;
            return other;
        }
        const auto names = [&](int number) {
            return (next.has(column::from) && next[column::from].value == number) ||
                   next[column::to].value == number;
        };
        const bool is_triple =
            next.has(column::disk) && next.style != form::linked && next.style != form::shaped;
        first_peg = names(0) || (is_triple && !names(pegs)) ? 0 : 1;
        other.first_peg = 1 - *first_peg;
        other.has_unusual_pegs_ = true;
        return other;
    }

    /// Disks with letters may run either way, and the first move that can tell decides whether disk
    /// A is the largest. A name that tells no size, such as "red", is a fault if other moves of the
    /// list have numbers or letters.
    [[nodiscard]] std::optional<finding> note_disk(const written_move& row, const checker& judge,
                                                   bool has_failed) {
        const token& name = row[column::disk];
        const int disks = judge.start().disks();
        if (name.is(kind::letter) && !a_is_largest_ && 2 * name.value != disks - 1) {
            const peg from = pegs_of(row, first_peg.value_or(0)).from;
            a_is_largest_ =
                is_among(from, judge.rules().pegs()) && judge.top_disk(from) == disks - name.value;
        }
        if (name.is(kind::word) && !unchecked_ && !has_failed) {
            unchecked_ = unsure(row, "unknown disk; expected it to be named as in the other moves");
        }
        has_counted_disks_ = has_counted_disks_ || name.is(kind::number, kind::letter);
        return has_counted_disks_ ? unchecked_ : std::nullopt;
    }

    /// What a row says. Its disk is 1 if it names none, and its source A.
    [[nodiscard]] disk_move meaning_of(const written_move& row, int disks) const {
        const token& name = row[column::disk];
        std::int64_t disk = name.is_value() ? name.value : 1;
        if (name.is(kind::number)) { disk += 1 - first_disk.value_or(1); }
        if (name.is(kind::letter)) { disk = a_is_largest_ == true ? disks - disk : disk + 1; }
        const move pegs = pegs_of(row, first_peg.value_or(0));
        return {static_cast<int>(std::clamp<std::int64_t>(disk, 0, largest<int>())), pegs.from,
                pegs.to};
    }

    /// Whether a row is a pair of bare numbers that follows a triple, or the other way round.
    bool changes_width(const written_move& row) {
        const bool is_triple = row.has(column::disk);
        return row.has_pegs(kind::number) &&
               (row.style == form::bare || row.style == form::tuple) &&
               std::exchange(has_triples_, is_triple) == !is_triple;
    }

    void add_to(text::report& result) const {
        if (has_unusual_pegs_) {
            result.first_peg = static_cast<text::first_peg>(first_peg.value_or(0));
        }
        result.disks_from_zero = has_unusual_disks_;
        if (unchecked_) { result.unchecked_disk_line = unchecked_->fault.line; }
    }

    // The numbers of peg A and of the smallest disk; none until they are needed.
    std::optional<int> first_peg;
    std::optional<int> first_disk;

private:
    bool has_unusual_pegs_ = false;
    bool has_unusual_disks_ = false;
    std::optional<bool> a_is_largest_;
    std::optional<bool> has_triples_;
    bool has_counted_disks_ = false;
    std::optional<finding> unchecked_; // the first disk whose name tells no size
};

} // namespace hanoi::detail::reply
