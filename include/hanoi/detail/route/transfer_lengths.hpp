#pragma once

#include <hanoi/behaviour.hpp>
#include <hanoi/count.hpp>
#include <hanoi/move.hpp>
#include <hanoi/recurrence.hpp>

#include <array>
#include <cstddef>

namespace hanoi::detail {

/// The recurrence of towers that start on `source`: that of the same behaviour with the pegs
/// renamed so that `source` is A.
constexpr recurrence recurrence_from(peg source, behaviour tower_exits) {
    const auto exit_from = [&](std::size_t renamed) {
        const peg exit = tower_exits.exit_from(all_pegs[(renamed + index_of(source)) % 3]);
        return all_pegs[(index_of(exit) + 3 - index_of(source)) % 3];
    };
    return recurrence_of(behaviour{exit_from(0), exit_from(1), exit_from(2)});
}

/// The lengths of ever smaller transfers. It runs the recurrences backwards, so a descent through
/// n disks takes O(n) operations and holds three numbers.
template <count_type Count>
class transfer_lengths {
public:
    constexpr explicit transfer_lengths(behaviour tower_exits) : tower_exits_{tower_exits} {}

    /// `disks` must not grow from call to call.
    constexpr Count of(int disks, peg source) {
        if (disks == 0) { return Count{}; }
        known& last = known_[index_of(source)];
        if (last.disks == 0) {
            const recurrence rule = recurrence_from(source, tower_exits_);
            last = {rule, disks, rule.count<Count>(disks)};
        }
        for (; last.disks > disks; --last.disks) {
            last.moves = static_cast<Count>((last.moves - static_cast<Count>(last.rule.offset)) /
                                            static_cast<Count>(last.rule.factor));
        }
        return last.moves;
    }

private:
    struct known {
        recurrence rule;
        int disks = 0;
        Count moves{};
    };

    behaviour tower_exits_;
    std::array<known, 3> known_{};
};

} // namespace hanoi::detail
