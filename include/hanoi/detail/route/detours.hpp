#pragma once

#include <hanoi/detail/per_disk.hpp>
#include <hanoi/detail/route/natural.hpp>
#include <hanoi/detail/route/obstacles.hpp>
#include <hanoi/detail/route/passage.hpp>
#include <hanoi/detail/route/transfer_lengths.hpp>
#include <hanoi/move.hpp>
#include <hanoi/position.hpp>

#include <cstdint>
#include <utility>

namespace hanoi::detail {

/// The tasks whose largest disk goes by the third peg because that is shorter, though it could move
/// straight. No transfer is among them.
class detours {
public:
    constexpr detours() = default;
    constexpr explicit detours(int disks) : tasks_(disks) {}

    constexpr void add(int disk, task ends) { tasks_[disk] |= bit_of(ends); }

    [[nodiscard]] constexpr bool has(int disk, task ends) const {
        return disk <= tasks_.disks() && (tasks_[disk] & bit_of(ends)) != 0;
    }

private:
    static constexpr std::uint8_t bit_of(task ends) {
        if (ends.to) { return static_cast<std::uint8_t>(1U << index_of(*ends.to)); }
        return static_cast<std::uint8_t>(ends.from ? 8U << index_of(*ends.from) : 64U);
    }

    per_disk<std::uint8_t> tasks_;
};

/// The shortest way on three pegs with any moves forbidden. From the smallest disk up, it weighs
/// both passages for each task that gathers the start's disks on a peg, or scatters them from a peg
/// into the goal. A tie goes to the straight move.
class shortest_choices {
public:
    /// `largest` is the largest disk that differs.
    constexpr shortest_choices(const position& start, const position& goal, int largest,
                               obstacles blocked)
        : chosen{largest}, blocked_{blocked} {
        for (int disk = 1; disk < largest; ++disk) {
            open_tasks larger;
            for (const peg tower : all_pegs) {
                larger.gather[index_of(tower)] =
                    weigh(disk, {{}, tower}, start.peg_of(disk), tower);
                larger.scatter[index_of(tower)] =
                    weigh(disk, {tower, {}}, tower, goal.peg_of(disk));
            }
            smaller_ = std::move(larger);
            towers_.grow(blocked);
        }
        if (largest > 0) {
            length = weigh(largest, {}, start.peg_of(largest), goal.peg_of(largest));
        }
    }

    detours chosen;
    natural length;

private:
    struct open_tasks {
        natural gather[3];  // NOLINT(*-c-arrays)
        natural scatter[3]; // NOLINT(*-c-arrays)
    };

    [[nodiscard]] constexpr const natural& length_of_smaller(task ends) const {
        if (ends.from && ends.to) { return towers_.of(*ends.from, *ends.to); }
        return ends.to ? smaller_.gather[index_of(*ends.to)]
                       : smaller_.scatter[index_of(ends.from.value_or(peg::a))];
    }

    [[nodiscard]] constexpr natural length_of(passage way) const {
        natural moves{way.last};
        for (; way.stop <= way.last; ++way.stop) {
            moves = moves + length_of_smaller(way.smaller());
        }
        return moves;
    }

    constexpr natural weigh(int disk, task ends, peg from, peg to) {
        if (from == to) { return length_of_smaller(ends); }
        if (blocked_.block(disk, from, to)) { return length_of(passage::detour(ends, from, to)); }

        natural straight = length_of(passage::straight(ends, from, to));
        const peg spare = spare_peg(from, to);
        if (blocked_.block(disk, from, spare) || blocked_.block(disk, spare, to)) {
            return straight;
        }
        natural around = length_of(passage::detour(ends, from, to));
        if (!(around < straight)) { return straight; }
        chosen.add(disk, ends);
        return around;
    }

    obstacles blocked_;
    transfers<natural> towers_;
    open_tasks smaller_;
};

} // namespace hanoi::detail
