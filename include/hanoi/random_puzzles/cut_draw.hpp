#pragma once

#include <hanoi/puzzle_request.hpp>
#include <hanoi/random_puzzles/splitmix.hpp>
#include <hanoi/route.hpp>

#include <algorithm>
#include <limits>
#include <string>
#include <unordered_set>
#include <utility>

namespace hanoi::detail {

/// On three pegs. Any part of a shortest way is one too, so it cuts each puzzle out of a way that
/// is long enough. Where random ends lie too near, it strays from the longest way between towers.
template <count_type Count>
class cut_draw {
public:
    explicit cut_draw(const puzzle_request<Count>& wanted) : wanted_{&wanted}, dice_{wanted.seed} {}

    drawn_puzzles<Count> draw() {
        drawn_puzzles<Count> result;
        ends far_apart = farthest_towers();
        result.farthest = length_of(far_apart);
        std::unordered_set<std::string> seen;
        const Count least = wanted_->distance.value_or(Count{1});
        for (int misses = 0; result.puzzles.size() < wanted_->count && misses < patience &&
                             least <= result.farthest;
             ++misses) {
            ends next = far_apart;
            for (int disk = 1; disk <= wanted_->disks; ++disk) { scatter(next, disk); }
            route<Count> way = route_of(next);
            if (way.length() < least) {
                next = far_apart;
                scatter(next, 1 + static_cast<int>(
                                      dice_.below(static_cast<std::uint64_t>(wanted_->disks))));
                next = far_apart = length_of(next) < least ? far_apart : next;
                way = route_of(next);
            }
            if (wanted_->distance) { next = part_of(way, least); }
            if (seen.insert(letters_of(next)).second) {
                result.puzzles.push_back(
                    {next.first, next.second, wanted_->distance.value_or(way.length())});
                misses = 0;
            }
        }
        return result;
    }

private:
    using ends = std::pair<position, position>;

    static constexpr int patience = 300;
    static constexpr int steps_for_a_jump = 100; // up to so many, walking replaces a jump

    [[nodiscard]] route<Count> route_of(const ends& way) const {
        return route_under<Count>(wanted_->rules, way.first, way.second);
    }

    [[nodiscard]] Count length_of(const ends& way) const { return route_of(way).length(); }

    [[nodiscard]] ends farthest_towers() const {
        std::vector<ends> ways;
        ways.reserve(all_moves.size());
        for (const move tower : all_moves) {
            ways.emplace_back(position::tower(wanted_->disks, tower.from),
                              wanted_->goal.value_or(position::tower(wanted_->disks, tower.to)));
        }
        return *std::max_element(ways.begin(), ways.end(), [&](const ends& one, const ends& other) {
            return length_of(one) < length_of(other);
        });
    }

    void scatter(ends& way, int disk) {
        way.first.put(disk, static_cast<peg>(dice_.below(3)));
        if (!wanted_->goal) { way.second.put(disk, static_cast<peg>(dice_.below(3))); }
    }

    /// A random stretch of so many moves, or with a fixed goal the last.
    ends part_of(const route<Count>& whole, const Count& length) {
        constexpr int shares = 1 << 30;
        const Count spare = whole.length() - length;
        const auto share = static_cast<Count>(dice_.below(shares));
        const Count skipped =
            wanted_->goal ? spare
                          : Count{(spare / shares * share) + (share % (Count{spare % shares} + 1))};
        auto place = whole.after(skipped);
        const position start = place.current();
        if (length > Count{steps_for_a_jump}) {
            return {start, whole.after(Count{skipped + length}).current()};
        }
        for (auto left = static_cast<int>(length); left > 0; --left) { ++place; }
        return {start, place.current()};
    }

    [[nodiscard]] std::string letters_of(const ends& way) const {
        std::string letters;
        for (int disk = 1; disk <= wanted_->disks; ++disk) {
            letters += {letter_of(way.first.peg_of(disk)), letter_of(way.second.peg_of(disk))};
        }
        return letters;
    }

    const puzzle_request<Count>* wanted_;
    dice dice_;
};

/// `cut_draw`'s puzzles. Where 64 bits hold every length, it counts in those, which is faster than
/// in an unbounded type.
template <count_type Count>
drawn_puzzles<Count> cut_puzzles(const puzzle_request<Count>& wanted) {
    if (std::numeric_limits<Count>::is_bounded || wanted.disks > 39 ||
        !is_count<std::uint64_t>(wanted.distance.value_or(Count{}))) {
        return cut_draw{wanted}.draw();
    }
    puzzle_request<> narrow{wanted.rules, wanted.disks, wanted.count, {}, wanted.goal, wanted.seed};
    if (wanted.distance) { narrow.distance = static_cast<std::uint64_t>(*wanted.distance); }
    const drawn_puzzles<> found = cut_draw{narrow}.draw();
    drawn_puzzles<Count> wide{.farthest = static_cast<Count>(found.farthest)};
    for (const auto& [start, goal, distance] : found.puzzles) {
        wide.puzzles.push_back({start, goal, static_cast<Count>(distance)});
    }
    return wide;
}

} // namespace hanoi::detail
