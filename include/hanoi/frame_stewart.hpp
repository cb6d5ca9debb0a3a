#pragma once

#include <hanoi/count.hpp>
#include <hanoi/linear_recurrence/arithmetic.hpp>
#include <hanoi/move.hpp>

#include <cstdint>

namespace hanoi {

/// Frame and Stewart's way to carry a tower with every move allowed: park the smallest disks using
/// all the pegs, carry the rest using one peg fewer, and bring the parked ones back. It is the
/// shortest on three and four pegs, and the best known on more.
///
/// Unfolded, the splits form a tree in which a disk at depth t moves 2^t times. On p pegs, a path
/// down the tree is a sequence of numbers from p down to 3 that never rises, so depth t has room
/// for C(p - 3 + t, t) disks. No choice of splits beats filling each depth before the next, which
/// makes the count a short sum.
///
///     static_assert(hanoi::frame_stewart{64, 4}.count() == 18'433);
class frame_stewart {
public:
    constexpr frame_stewart(int disks, int pegs)
        : disks_{detail::checked_disks(disks)}, pegs_{detail::checked_pegs(pegs)} {}

    /// The disks that move 2^`doublings` times each.
    struct tier {
        int doublings{};
        int disks{};
        /// How many the tier holds in a taller tower. Only the last one can have fewer.
        std::int64_t capacity{};
    };

    /// Calls `visit(tier)` for each, from the disk that moves once.
    template <class Visit>
    constexpr void for_each_tier(Visit visit) const {
        tier next{0, 0, 1};
        for (int left = disks_; left > 0; left -= next.disks) {
            next.disks = next.capacity < left ? static_cast<int>(next.capacity) : left;
            visit(tier{next});
            ++next.doublings;
            next.capacity = next.capacity * (pegs_ - 3 + next.doublings) / next.doublings;
        }
    }

    /// How many disks are parked. Where several numbers are as good, the largest.
    [[nodiscard]] constexpr int parked() const {
        // They move twice as often as in a tower of their own, so each of their tiers is one later.
        int disks = 0;
        int previous = 0;
        for_each_tier([&](tier next) {
            disks += next.disks < previous ? next.disks : previous;
            previous = next.disks;
        });
        return disks;
    }

    /// The number of moves. Overflow is an `error`.
    template <count_type Count = std::uint64_t>
    [[nodiscard]] constexpr Count count() const {
        Count moves{};
        auto each = static_cast<Count>(1);
        for_each_tier([&](tier next) {
            if (next.doublings > 0) { each = detail::checked_sum(each, each); }
            moves = detail::multiply_add(each, detail::checked_count<Count>(next.disks), moves);
        });
        return moves;
    }

    /// The number of moves modulo any number from 1 to 2^63 − 1.
    [[nodiscard]] constexpr std::uint64_t count_mod(detail::modulus_argument modulus) const {
        const detail::modular_arithmetic residues = detail::arithmetic_modulo(modulus);
        std::uint64_t moves = 0;
        std::uint64_t each = residues.of({1});
        for_each_tier([&](tier next) {
            const std::uint64_t disks = residues.of({static_cast<std::uint64_t>(next.disks)});
            moves = residues.multiply_add(each, disks, moves);
            each = residues.multiply_add(each, residues.of({2}), 0);
        });
        return moves;
    }

private:
    int disks_;
    int pegs_;
};

} // namespace hanoi
