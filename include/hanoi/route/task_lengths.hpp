#pragma once

#include <hanoi/count.hpp>
#include <hanoi/move.hpp>
#include <hanoi/route/induction.hpp>
#include <hanoi/route/natural.hpp>
#include <hanoi/route/obstacles.hpp>
#include <hanoi/route/passage.hpp>
#include <hanoi/route/transfer_lengths.hpp>

#include <utility>

namespace hanoi::detail {

/// On three pegs, the moves of each task that the smallest disks can get: to gather on a peg from
/// the start, to go from peg to peg, or to scatter from a peg into the goal. A length that does not
/// fit is the largest `Number`.
template <class Number>
class task_lengths {
public:
    [[nodiscard]] constexpr const Number& of(task ends) const {
        if (ends.from && ends.to) { return towers_.of(*ends.from, *ends.to); }
        return ends.to ? open_.gather[index_of(*ends.to)]
                       : open_.scatter[index_of(ends.from.value_or(peg::a))];
    }

    /// The moves that these disks make during a passage of the next larger one.
    [[nodiscard]] constexpr Number during(passage way) const {
        Number moves = of(way.smaller());
        while (way.stop++ < way.last) { moves = capped_sum(moves, of(way.smaller())); }
        return moves;
    }

    /// The moves of that whole passage.
    [[nodiscard]] constexpr Number of(const passage& way) const {
        return capped_sum(during(way), static_cast<Number>(way.last));
    }

    /// Adds a disk. `length_of(task)` gives the moves of each of its tasks that is no transfer.
    constexpr void grow(obstacles blocked, const auto& length_of) {
        open_tasks larger;
        for (const peg tower : all_pegs) {
            larger.gather[index_of(tower)] = length_of(task{{}, tower});
            larger.scatter[index_of(tower)] = length_of(task{tower, {}});
        }
        open_ = std::move(larger);
        towers_.grow(blocked);
    }

private:
    struct open_tasks {
        Number gather[3]{};  // NOLINT(*-c-arrays)
        Number scatter[3]{}; // NOLINT(*-c-arrays)
    };

    transfers<Number> towers_;
    open_tasks open_;
};

/// Makes a way the shortest past its obstacles, and gives its length. From the smallest disk up, it
/// weighs both passages of each task. A tie goes to the straight move.
constexpr natural choose_detours(induction& way) {
    const int largest = way.largest_mover();
    way.chosen = detours{largest};
    task_lengths<natural> smaller;
    const auto weigh = [&](int disk, task ends) {
        const passage plain = way.passage_of(disk, ends);
        natural length = smaller.of(plain);
        if (plain.last != 1) { return length; }

        const passage detour = passage::detour(ends, plain.here(), plain.next());
        const auto [from, spare, to] = detour.stops;
        if (way.blocked.block(disk, from, spare) || way.blocked.block(disk, spare, to)) {
            return length;
        }
        natural around = smaller.of(detour);
        if (!(around < length)) { return length; }
        way.chosen.add(disk, ends);
        return around;
    };
    for (int disk = 1; disk < largest; ++disk) {
        smaller.grow(way.blocked, [&](task ends) { return weigh(disk, ends); });
    }
    if (largest == 0) { return {}; }
    return weigh(largest, {});
}

} // namespace hanoi::detail
