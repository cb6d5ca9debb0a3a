#pragma once

#include <hanoi/count.hpp>
#include <hanoi/detail/per_disk.hpp>
#include <hanoi/move.hpp>
#include <hanoi/route/iterator.hpp>
#include <hanoi/route/passage.hpp>
#include <hanoi/route/plan.hpp>
#include <hanoi/route/transfer_lengths.hpp>

#include <compare>
#include <cstdint>

namespace hanoi::detail {

/// Within one route, transfers that look the same make the same moves, perhaps with other disks.
struct transfer_look {
    int disks{};
    int pegs_used{};
    move whole;
    peg spare{}; // where the smallest disks park, which only on more than three pegs is a choice

    friend auto operator<=>(const transfer_look&, const transfer_look&) = default;
};

/// Finds the whole transfers that lie just ahead on a route.
class transfer_finder {
public:
    struct found {
        int leader = 0; // its largest disk
        std::uint64_t moves = 0;
        transfer_look look;
    };

    explicit transfer_finder(const plan& way) {
        way.visit([this](const auto& method) { measure(method); });
    }

    /// The longest transfer that begins with the next move and has at most `most` moves, which must
    /// be fewer than 2^32. If there is none, the result has no moves.
    [[nodiscard]] found longest_ahead(const route_iterator& place, std::uint64_t most) const {
        return place.way().visit(
            [&](const auto& method) { return this->longest_on(method, place.now(), most); });
    }

private:
    void measure(const induction& way) {
        towers_ = per_disk<transfers<std::uint64_t>>(33); // of which the last is always too long
        towers_[1].grow(way.blocked);
        for (int disks = 2; disks <= towers_.disks(); ++disks) {
            (towers_[disks] = towers_[disks - 1]).grow(way.blocked);
        }
    }
    void measure(const groups& way) { parking_ = way.parking_moves<std::uint64_t>(); }
    void measure(const move_list& /*way*/) {}

    [[nodiscard]] std::uint64_t moves_of(const induction& /*way*/, int disk, move whole) const {
        return towers_[disk].of(whole.from, whole.to);
    }
    [[nodiscard]] std::uint64_t moves_of(const groups& /*way*/, int disk, move /*whole*/) const {
        return groups::transfer_moves(parking_[disk]);
    }

    /// A disk's transfer lies ahead if it has not begun, and its smallest disk moves next.
    [[nodiscard]] found longest_on(const auto& way, const progress& now, std::uint64_t most) const {
        found longest;
        for (int disk = now.mover; disk != 0; disk = way.parent_of(disk)) {
            const passage& next = now.passages[disk];
            if (next.stop != 0 || !next.ends.is_transfer() || way.smallest_in(disk) != now.mover) {
                break;
            }
            const move whole{next.here(), next.stops[next.last]};
            const std::uint64_t moves = moves_of(way, disk, whole);
            if (moves > most) { break; }
            longest = {
                disk, moves, {disk - now.mover + 1, way.pegs_used(disk), whole, next.stops[2]}};
        }
        return longest;
    }
    static found longest_on(const move_list& /*way*/, const progress& /*now*/,
                            std::uint64_t /*most*/) {
        return {};
    }

    per_disk<transfers<std::uint64_t>> towers_; // under the induction
    per_disk<std::uint64_t> parking_;           // under Frame–Stewart
};

} // namespace hanoi::detail
