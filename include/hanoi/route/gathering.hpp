#pragma once

#include <hanoi/count.hpp>
#include <hanoi/move.hpp>
#include <hanoi/position.hpp>

#include <limits>

// In the classic puzzle a move and the transfer of k smaller disks take 2^k moves together, so its
// lengths are binary numbers. `task_lengths` would find them too, but with dozens of long additions
// for each disk: too slow for 100,000 disks, and dear in a constant expression.

namespace hanoi::detail {

/// Counts the moves that gather scattered disks into a tower. The count has a binary digit for each
/// disk: 1 if the disk must move, which costs that move and a transfer of all the smaller disks.
class gathering {
public:
    constexpr gathering(const position& scattered, peg target)
        : scattered_{&scattered}, target_{target} {}

    /// Call it once for each disk, the largest first.
    constexpr int digit(int disk) {
        const peg place = scattered_->peg_of(disk);
        if (place == target_) { return 0; }
        target_ = spare_peg(place, target_);
        return 1;
    }

    template <count_type Count>
    constexpr Count length(int disks) {
        // A long number is multiplied once for many digits.
        constexpr int largest_factor = std::numeric_limits<Count>::is_bounded ? 2 : 1 << 30;
        Count moves{};
        while (disks > 0) {
            int factor = 1;
            int digits = 0;
            for (; disks > 0 && factor < largest_factor; factor *= 2) {
                digits = (2 * digits) + digit(disks--);
            }
            moves = multiply_add(moves, static_cast<Count>(factor), static_cast<Count>(digits));
        }
        return moves;
    }

private:
    const position* scattered_;
    peg target_;
};

/// Negative, zero or positive, as the way on which the largest differing disk moves twice is
/// shorter than, as long as, or longer than the way on which it moves once.
constexpr int cost_of_moving_twice(const position& start, const position& goal, int largest) {
    const peg from = start.peg_of(largest);
    const peg to = goal.peg_of(largest);
    const peg spare = spare_peg(from, to);
    gathering twice_before{start, to};
    gathering twice_after{goal, from};
    gathering once_before{start, spare};
    gathering once_after{goal, spare};

    // Subtracts the two lengths digit by digit. The leading 1 stands for the second move and the
    // transfer before it. Lower digits cannot outweigh a difference of two, so it stays small.
    int difference = 1;
    for (int disk = largest - 1; disk > 0 && difference > -2 && difference < 2; --disk) {
        difference = (2 * difference) + twice_before.digit(disk) + twice_after.digit(disk) -
                     once_before.digit(disk) - once_after.digit(disk);
    }
    return difference;
}

} // namespace hanoi::detail
