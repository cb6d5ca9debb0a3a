#pragma once

#include <hanoi/checker.hpp>
#include <hanoi/text/grade/rows/written_move.hpp>
#include <hanoi/text/report.hpp>

#include <bit>
#include <optional>

namespace hanoi::detail::reply {

/// What the moves from a list's first fault on show of the puzzle that their writer had in mind.
class misfits {
public:
    /// The moves that name a peg or a disk that does not exist.
    [[nodiscard]] std::uint64_t count() const { return count_; }

    /// "AD" may be a slip or need a peg more, but "X -> Y" has other names for the pegs.
    [[nodiscard]] bool have_other_names() const {
        return unknown_letters_ > 1 && (count_ > 1 || !std::has_single_bit(unknown_letters_));
    }

    /// Call it before `note` if the fault is in the first move.
    void try_from_largest(const checker& judge) {
        from_largest_ = checker::without_waste(judge.rules(), judge.start(), judge.goal());
    }

    void note(const checker& judge, disk_move next, const written_move& row) {
        const int pegs = judge.rules().pegs();
        const int disks = judge.start().disks();
        const bool has_pegs = is_among(next.from, pegs) && is_among(next.to, pegs);
        count_ += has_pegs && next.disk >= 1 && next.disk <= disks ? 0U : 1U;
        if (row.has_pegs(kind::letter)) {
            unknown_letters_ |= ((1U << index_of(next.from)) | (1U << index_of(next.to))) >> pegs;
        }
        note_disk(next.disk);
        if (from_largest_ && next.disk >= 1 && next.disk <= disks) {
            next.disk = disks + 1 - next.disk;
            if (!row.has(column::from)) { next.from = from_largest_->current().peg_of(next.disk); }
            from_largest_->play(next);
        }
    }

    void note_disk(int disk) { largest_disk_ = (std::max)(largest_disk_, disk); }

    void add_to(text::report& result) const {
        if (largest_disk_ > result.moves.start().disks() && largest_disk_ < largest<int>()) {
            result.missing_disk = largest_disk_;
        }
        // One move, such as the largest disk straight to the goal, shows nothing.
        result.disks_from_largest = from_largest_ && from_largest_->legal_moves() > 2;
    }

    std::optional<text::first_peg> better_first_peg; ///< under which the first move is legal

private:
    std::uint64_t count_ = 0;
    std::uint32_t unknown_letters_ = 0;
    int largest_disk_ = 0;
    std::optional<checker> from_largest_; // plays the list with disk 1 as the largest
};

} // namespace hanoi::detail::reply
