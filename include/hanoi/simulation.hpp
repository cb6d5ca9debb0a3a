#pragma once

#include <hanoi/count.hpp>
#include <hanoi/error.hpp>
#include <hanoi/move.hpp>
#include <hanoi/strategy.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>

namespace hanoi {

/// The rule, played literally: from a tower on A, make the first legal move of the strategy that
/// does not move the disk just moved, until the tower stands on B or C. A range of `disk_move`s.
///
///     static_assert(hanoi::simulation{"AB BA CA BC CB AC", 2}.count() == 5);
class simulation {
public:
    static constexpr int max_disks = 64;

    struct sentinel {};

    class iterator {
    public:
        using value_type = disk_move;
        using difference_type = std::ptrdiff_t;

        iterator() = default;

        constexpr disk_move operator*() const {
            return {std::countr_zero(moved_) + 1, move_.from, move_.to};
        }

        constexpr iterator& operator++() {
            const disk_set last = moved_;
            moved_ = 0;
            if (pegs_[1] == tower_ || pegs_[2] == tower_) { return *this; }
            for (const move& candidate : order_) {
                disk_set& source = pegs_[static_cast<int>(candidate.from)];
                const disk_set top = source & (~source + 1);
                if (top == 0 || top == last) { continue; }
                disk_set& target = pegs_[static_cast<int>(candidate.to)];
                if ((target & (top - 1)) != 0) { continue; }
                source ^= top;
                target ^= top;
                moved_ = top;
                move_ = candidate;
                break;
            }
            return *this;
        }

        constexpr iterator operator++(int) {
            const iterator before = *this;
            ++*this;
            return before;
        }

        friend constexpr bool operator==(const iterator&, const iterator&) = default;
        constexpr bool operator==(sentinel /*end*/) const { return moved_ == 0; }

    private:
        friend simulation;
        using disk_set = std::uint64_t; // disk 1 is the lowest bit

        constexpr iterator(strategy order, int disks)
            : tower_{disks == 0 ? 0 : ~disk_set{0} >> static_cast<unsigned>(max_disks - disks)},
              pegs_{tower_} {
            move* place = order_;
            for (const move next : order.moves()) { *place++ = next; }
            ++*this;
        }

        // Plain arrays: in a constant expression, each call into `std::array` costs compile time.
        move order_[6]{}; // NOLINT(*-c-arrays)
        disk_set tower_ = 0;
        disk_set pegs_[3]{}; // NOLINT(*-c-arrays)
        disk_set moved_ = 0;
        move move_;
    };

    constexpr simulation(strategy order, int disks) : order_{order}, disks_{disks} {
        if (detail::checked_disks(disks) > max_disks) {
            detail::fail("too many disks to simulate: ", disks, "; expected 0 to ", max_disks);
        }
    }

    [[nodiscard]] constexpr iterator begin() const { return {order_, disks_}; }
    [[nodiscard]] static constexpr sentinel end() { return {}; }

    /// How many moves there are, found by playing them all.
    [[nodiscard]] constexpr std::uint64_t count() const {
        std::uint64_t moves = 0;
        for (iterator game = begin(); game.moved_ != 0; ++game) { ++moves; }
        return moves;
    }

private:
    strategy order_;
    int disks_;
};

} // namespace hanoi
