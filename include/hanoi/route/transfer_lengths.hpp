#pragma once

#include <hanoi/count.hpp>
#include <hanoi/detail/heap_array.hpp>
#include <hanoi/move.hpp>
#include <hanoi/route/obstacles.hpp>

#include <cstddef>
#include <utility>

namespace hanoi::detail {

/// The moves that carry a tower of one size between any two of three pegs. One that does not fit is
/// the largest `Number`.
template <class Number>
class transfers { // NOLINT(*-c-arrays): see `moves_`
public:
    [[nodiscard]] constexpr int disks() const { return disks_; }

    [[nodiscard]] constexpr const Number& of(peg from, peg to) const {
        return moves_[static_cast<int>(from)][static_cast<int>(to)];
    }

    /// The step of the induction: adds a disk. It works in place, since in a constant expression
    /// g++ 12 cannot move an array of numbers that own memory out of a function.
    ///
    /// A disk that may move straight does, since going by the third peg c is never shorter for a
    /// tower. Write ab for the moves from a to b, ab' for one disk fewer and ab'' for two. The
    /// claim is ac' + cb' <= 2 ab' + ba' whenever the moves by c are allowed. It holds for no
    /// disks. For more, straight moves give ac' + cb' <= 2 (ab'' + 1) + bc'' + ca''. Now ab'' + 1
    /// <= ab'. And bc'' + ca'' <= ba', plainly if the largest disk goes straight from b to a, and
    /// by the same claim for one disk fewer if it goes by c.
    constexpr void grow(obstacles blocked) {
        const auto with_move_between = [](const Number& before, const Number& after) {
            return capped_sum(capped_sum(before, after), static_cast<Number>(1));
        };
        transfers taller;
        taller.disks_ = disks_ + 1;
        for (int a = 0; a < 3; ++a) {
            for (int b = 0; b < 3; ++b) {
                if (a == b) { continue; }
                const int c = 3 - a - b;
                Number& moves = taller.moves_[a][b];
                if (blocked.block(taller.disks_, static_cast<peg>(a), static_cast<peg>(b))) {
                    moves = with_move_between(moves_[a][b], moves_[b][a]);
                    moves = with_move_between(moves, moves_[a][b]);
                } else {
                    moves = with_move_between(moves_[a][c], moves_[c][b]);
                }
            }
        }
        *this = std::move(taller);
    }

private:
    int disks_ = 0;
    Number moves_[3][3]{}; // NOLINT(*-c-arrays): cheaper in a constant expression
};

/// The transfers of every tower below some size. The induction only runs upwards, and a jump goes
/// down. So this keeps one size in √n, and works out again those between two that it kept. A
/// descent takes O(n) additions, and holds O(√n) numbers.
template <count_type Count>
class transfer_lengths {
public:
    constexpr explicit transfer_lengths(obstacles blocked) : blocked_{blocked} {}

    /// No later call may ask for more disks than the first.
    constexpr const Count& of(int disks, peg from, peg to) {
        if (kept_.size() == 0) { keep_some(disks); }
        if (disks < first_ || disks >= first_ + filled_) { fill_run(disks); }
        return run_.data()[disks - first_].of(from, to);
    }

private:
    constexpr void keep_some(int disks) {
        stride_ = disks < 64 ? disks + 1 : 64;
        while (stride_ < disks / stride_) { stride_ *= 2; }
        run_ = heap_array<transfers<Count>>(static_cast<std::size_t>(stride_));
        kept_ = heap_array<transfers<Count>>(static_cast<std::size_t>(disks / stride_) + 1);
        for (std::size_t place = 1; place < kept_.size(); ++place) {
            transfers<Count>& tower = kept_.data()[place] = kept_.data()[place - 1];
            for (int added = 0; added < stride_; ++added) { tower.grow(blocked_); }
        }
    }

    constexpr void fill_run(int disks) {
        transfers<Count>* const run = run_.data();
        run[0] = kept_.data()[disks / stride_];
        first_ = run[0].disks();
        for (filled_ = 1; first_ + filled_ <= disks; ++filled_) {
            (run[filled_] = run[filled_ - 1]).grow(blocked_);
        }
    }

    obstacles blocked_;
    heap_array<transfers<Count>> kept_;
    heap_array<transfers<Count>> run_; // consecutive sizes, from one that was kept
    int stride_ = 1;
    int first_ = 0; // the size that the run starts with
    int filled_ = 0;
};

} // namespace hanoi::detail
