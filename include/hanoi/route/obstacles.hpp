#pragma once

#include <hanoi/behaviour.hpp>
#include <hanoi/count.hpp>
#include <hanoi/move.hpp>
#include <hanoi/rules.hpp>

namespace hanoi::detail {

/// On three pegs, the moves that a disk cannot make straight, so that it goes by the third peg.
/// This is all that tells one strategy or rule set from another.
class obstacles {
public:
    /// The classic puzzle has none.
    constexpr obstacles() = default;

    /// Those of a rule set are its forbidden moves, and they block every disk.
    constexpr explicit obstacles(const rules& allowed) : smallest_blocked_{1} {
        for (const move each : all_moves) {
            if (!allowed.allows(each)) { blocked_ |= bit_of(each.from, each.to); }
        }
    }

    /// Those of a strategy. If two pegs prefer each other, a disk that would move between them
    /// finds the smaller tower on its target, and must go round. Disk 1 has no smaller tower, so it
    /// is never blocked.
    constexpr explicit obstacles(behaviour exits) : smallest_blocked_{2} {
        for (const peg source : all_pegs) {
            const peg exit = exits.exit_from(source);
            if (exits.exit_from(exit) == source) { blocked_ |= bit_of(source, exit); }
        }
    }

    [[nodiscard]] constexpr bool none() const { return blocked_ == 0; }

    [[nodiscard]] constexpr bool block(int disk, peg from, peg to) const {
        return disk >= smallest_blocked_ && (blocked_ & bit_of(from, to)) != 0;
    }

private:
    static constexpr unsigned bit_of(peg from, peg to) {
        return 1U << ((3 * static_cast<unsigned>(from)) + static_cast<unsigned>(to));
    }

    unsigned blocked_ = 0;
    int smallest_blocked_ = largest<int>(); // the smallest disk that can be blocked
};

} // namespace hanoi::detail
