#pragma once

#include <hanoi/detail/heap_array.hpp>
#include <hanoi/move.hpp>
#include <hanoi/peg_search/symmetry.hpp>
#include <hanoi/position.hpp>
#include <hanoi/spelling/peg_graph.hpp>

#include <cstdint>

namespace hanoi::detail {

/// A position as a number in the base of the pegs, with disk 1 as its lowest digit.
using position_code = std::uint32_t;

/// A move as disk · pegs + target, which is never 0.
using move_code = std::uint8_t;

/// Up to 2^30 positions, and the moves between them. Those that differ only in the names of the
/// `spare` pegs count as one, and the lowest code stands for them all.
class position_graph {
    using code = position_code;

    /// Visits the moves by which the disks from `smallest` to `largest` can have arrived. `free`
    /// holds the pegs with no smaller disk, and loses the pegs of these disks. This stands first in
    /// the class, since clang cannot use a template in a constant expression otherwise.
    constexpr void look_back(code place, int smallest, int largest, peg_set& free,
                             auto visit) const {
        code rest = place / weights_[smallest];
        for (int disk = smallest; disk <= largest && has_two(free); ++disk, rest /= pegs_) {
            const code here = rest % pegs_;
            if ((free >> here) % 2 == 0) { continue; }
            free ^= peg_set{1} << here;
            for (peg_set from = free & allowed_.sources[here]; from != 0; from &= from - 1) {
                code before = place + ((static_cast<code>(first_of(from)) - here) * weights_[disk]);
                auto next = static_cast<move_code>((static_cast<code>(disk) * pegs_) + here);
                if (!is_settled(before)) { rename(before, next); }
                visit(before, next);
            }
        }
    }

public:
    constexpr position_graph(const peg_graph& allowed, int disks, peg_set spare = 0)
        : allowed_{allowed}, pegs_{static_cast<code>(allowed.pegs)}, disks_{disks} {
        for (int disk = 1; disk <= disks_; ++disk) { weights_[disk + 1] = weights_[disk] * pegs_; }

        // The smaller half of the disks makes most moves, so the moves of each arrangement of those
        // disks are listed once, beforehand.
        const code arrangements = weights_[smaller_disks() + 1];
        heads_ = heap_array<head>{arrangements + 1};
        const code most_arrivals = arrangements * (pegs_ - 1) * static_cast<code>(smaller_disks());
        arrivals_ = heap_array<arrival>{most_arrivals};
        head* const heads = heads_.data();
        code listed = 0;
        for (code place = 0; place < arrangements; ++place) {
            heads[place].free_pegs = allowed_.every_peg();
            look_back(place, 1, smaller_disks(), heads[place].free_pegs,
                      [&](code before, move_code next) {
                          arrivals_.data()[listed++] = {before - place, next};
                      });
            heads[place + 1].first_arrival = listed;
        }
        if (spare != 0) { find_settled(spare); } // only now, since the list must not be renamed
    }

    [[nodiscard]] constexpr code size() const { return weights_[disks_ + 1]; }

    [[nodiscard]] constexpr code code_of(const position& disks) const {
        code place = 0;
        for (int disk = disks_; disk > 0; --disk) {
            place = (place * pegs_) + static_cast<code>(disks.peg_of(disk));
        }
        return lowest(place);
    }

    /// The code that stands for a position.
    [[nodiscard]] constexpr code lowest(code place) const {
        renaming names{spare_};
        return is_settled(place) ? place : renamed(place, 1, names);
    }

    /// Makes a move. The new code need not be the lowest.
    constexpr disk_move play(code& place, move_code next) const {
        const code disk = next / pegs_;
        const code to = next % pegs_;
        const code from = place / weights_[disk] % pegs_;
        place += (to - from) * weights_[disk];
        return {static_cast<int>(disk), static_cast<peg>(from), static_cast<peg>(to)};
    }

    /// Calls `visit(before, move)` for each move that leads to a position.
    constexpr void for_each_arrival(code place, auto visit) const {
        if (peg_set free = allowed_.every_peg(); !is_settled(place)) {
            look_back(place, 1, disks_, free, visit);
            return;
        }
        // The larger disks settle the names of the pegs, so a move of a smaller disk needs no
        // renaming.
        const head* const known = heads_.data() + (place % weights_[smaller_disks() + 1]);
        const arrival* const end = arrivals_.data() + known[1].first_arrival;
        for (const arrival* next = arrivals_.data() + known->first_arrival; next != end; ++next) {
            visit(place + next->offset, next->move);
        }
        if (peg_set free = known->free_pegs; has_two(free)) {
            look_back(place, smaller_disks() + 1, disks_, free, visit);
        }
    }

private:
    /// What one arrangement of the smaller disks allows.
    struct head {
        code first_arrival;
        peg_set free_pegs;
    };

    struct arrival {
        code offset; // of the position before, modulo 2^32
        move_code move;
    };

    [[nodiscard]] constexpr int smaller_disks() const { return disks_ / 2; }
    static constexpr bool has_two(peg_set pegs) { return (pegs & (pegs - 1)) != 0; }

    /// Whether the larger disks alone show that this is the lowest code. On four pegs they nearly
    /// always do, so the search seldom has to rename.
    [[nodiscard]] constexpr bool is_settled(code place) const {
        return spare_ == 0 || settled_.data()[place / weights_[smaller_disks() + 1]];
    }

    constexpr void find_settled(peg_set spare) {
        spare_ = spare;
        const code step = weights_[smaller_disks() + 1];
        settled_ = heap_array<bool>{size() / step};
        for (code place = 0; place < size(); place += step) {
            renaming names{spare_};
            settled_.data()[place / step] =
                renamed(place, smaller_disks() + 1, names) == place && names.is_complete();
        }
    }

    /// The code of the disks from the largest down to `smallest`, on renamed pegs.
    constexpr code renamed(code place, int smallest, renaming& names) const {
        code result = 0;
        for (int disk = disks_; disk >= smallest; place %= weights_[disk--]) {
            result +=
                static_cast<code>(names(static_cast<peg>(place / weights_[disk]))) * weights_[disk];
        }
        return result;
    }

    /// Gives a position its lowest code, and a move from there the target's new name.
    constexpr void rename(code& place, move_code& next) const {
        renaming names{spare_};
        place = renamed(place, 1, names);
        const code to = next % pegs_;
        next = static_cast<move_code>(next - to + static_cast<code>(names(static_cast<peg>(to))));
    }

    peg_graph allowed_;
    code pegs_;
    int disks_;
    peg_set spare_ = 0;
    code weights_[20]{0, 1};   // NOLINT(*-c-arrays): for each disk; three pegs take 18
    heap_array<bool> settled_; // for each arrangement of the larger disks
    heap_array<head> heads_;
    heap_array<arrival> arrivals_;
};

} // namespace hanoi::detail
