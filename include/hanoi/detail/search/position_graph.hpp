#pragma once

#include <hanoi/detail/heap_array.hpp>
#include <hanoi/detail/peg_graph.hpp>
#include <hanoi/move.hpp>
#include <hanoi/position.hpp>

#include <cstdint>

namespace hanoi::detail {

/// A position as a number in the base of the pegs, with disk 1 as its lowest digit.
using position_code = std::uint32_t;

/// A move as disk · pegs + target, which is never 0.
using move_code = std::uint8_t;

/// The positions of up to `max_search_disks`, and the moves between them.
class position_graph {
    using code = position_code;

    /// The arrivals of some disks, on pegs that are free of smaller ones. It takes theirs out of
    /// `free`. It stands first, since clang cannot use a template in a constant expression
    /// otherwise.
    constexpr void look_back(code place, int smallest, int largest, peg_set& free,
                             auto visit) const {
        code rest = place / weights_[smallest];
        for (int disk = smallest; disk <= largest && has_two(free); ++disk, rest /= pegs_) {
            const code here = rest % pegs_;
            if ((free >> here) % 2 == 0) { continue; }
            free ^= peg_set{1} << here;
            for (peg_set from = free & allowed_.sources[here]; from != 0; from &= from - 1) {
                visit(place + ((static_cast<code>(first_of(from)) - here) * weights_[disk]),
                      static_cast<move_code>((static_cast<code>(disk) * pegs_) + here));
            }
        }
    }

public:
    constexpr position_graph(const peg_graph& allowed, int disks)
        : allowed_{allowed}, pegs_{static_cast<code>(allowed.pegs)}, disks_{disks} {
        for (int disk = 1; disk <= disks_; ++disk) { weights_[disk + 1] = weights_[disk] * pegs_; }

        // The smaller half of the disks makes most moves, so those are listed once.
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
    }

    [[nodiscard]] constexpr code size() const { return weights_[disks_ + 1]; }

    [[nodiscard]] constexpr code code_of(const position& disks) const {
        code place = 0;
        for (int disk = disks_; disk > 0; --disk) {
            place = (place * pegs_) + static_cast<code>(disks.peg_of(disk));
        }
        return place;
    }

    constexpr disk_move play(code& place, move_code next) const {
        const code disk = next / pegs_;
        const code to = next % pegs_;
        const code from = place / weights_[disk] % pegs_;
        place += (to - from) * weights_[disk];
        return {static_cast<int>(disk), static_cast<peg>(from), static_cast<peg>(to)};
    }

    /// Calls `visit(before, move)` for each move that leads to a position.
    constexpr void for_each_arrival(code place, auto visit) const {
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

    peg_graph allowed_;
    code pegs_;
    int disks_;
    code weights_[18]{0, 1}; // NOLINT(*-c-arrays): for each disk; three pegs take 16
    heap_array<head> heads_;
    heap_array<arrival> arrivals_;
};

} // namespace hanoi::detail
