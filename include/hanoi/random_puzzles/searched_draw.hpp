#pragma once

#include <hanoi/peg_search/breadth_first_search.hpp>
#include <hanoi/puzzle_request.hpp>
#include <hanoi/random_puzzles/splitmix.hpp>
#include <hanoi/route_method.hpp>

#include <algorithm>
#include <set>
#include <utility>

namespace hanoi::detail {

/// Whether a search from every goal takes well under a second.
template <count_type Count>
bool has_few_goals(const puzzle_request<Count>& wanted) {
    const bool is_near =
        wanted.rules.pegs() == 3 && wanted.distance && *wanted.distance <= Count{32};
    int room = is_near ? 19'683 : 2'187; // positions
    for (int disk = 0; disk < wanted.disks; ++disk) { room /= wanted.rules.pegs(); }
    return room > 0;
}

/// Searches from every goal if they are few, else from as many as time allows, and keeps a fair
/// sample of the starts that it meets.
template <count_type Count>
class searched_draw {
public:
    explicit searched_draw(const puzzle_request<Count>& wanted)
        : wanted_{&wanted}, dice_{wanted.seed} {
        if (wanted.distance) {
            distance_ = static_cast<int>((std::min)(*wanted.distance, Count{max_search_positions}));
        }
    }

    drawn_puzzles<Count> draw() {
        drawn_puzzles<Count> result{.is_exhaustive = wanted_->goal || has_few_goals(*wanted_)};
        if (wanted_->goal) {
            search_from(on_pegs(*wanted_->goal, wanted_->rules.pegs()));
        } else if (result.is_exhaustive) {
            for (std::uint32_t goal = 0; goal < positions_; ++goal) {
                search_from(position_of(goal));
            }
        } else {
            search_from_some_goals();
        }
        for (std::size_t left = kept_.size(); left > 0; --left) {
            std::swap(kept_[static_cast<std::size_t>(dice_.below(left))], kept_[left - 1]);
            const auto& [start, goal, distance] = kept_[left - 1];
            result.puzzles.push_back(
                {position_of(start), goals_[goal], static_cast<Count>(distance)});
        }
        result.farthest = static_cast<Count>(farthest_);
        return result;
    }

private:
    static constexpr std::uint64_t usual_work = std::uint64_t{1} << 22U;

    struct found {
        std::uint32_t start;
        std::size_t goal;
        int distance;
    };

    [[nodiscard]] position position_of(std::uint32_t code) const {
        position disks = position::tower_among(wanted_->disks, peg::a, wanted_->rules.pegs());
        for (int disk = 1; disk <= wanted_->disks; ++disk, code /= pegs_) {
            disks.put(disk, static_cast<peg>(code % pegs_));
        }
        return disks;
    }

    /// Towers lie farthest from the other positions, so they are tried where a random goal fails.
    void search_from_some_goals() {
        std::set<std::uint32_t> tried;
        const auto try_goal = [&](std::uint64_t code) {
            if (tried.insert(static_cast<std::uint32_t>(code)).second) {
                search_from(position_of(static_cast<std::uint32_t>(code)));
            }
        };
        const auto lacks_puzzles = [&] { return kept_.size() < wanted_->count; };
        if (distance_ && positions_ > usual_work) { try_goal(positions_ - 1); }
        while (tried.size() < positions_ / 2 && work_ < usual_work) {
            try_goal(dice_.below(positions_));
        }
        for (const std::uint32_t tower : {positions_ - 1, std::uint32_t{0}}) {
            if (lacks_puzzles() && work_ < 8 * usual_work) { try_goal(tower); }
        }
        while (tried.size() < positions_ / 2 && work_ < 8 * usual_work && lacks_puzzles() &&
               met_ > 0) {
            try_goal(dice_.below(positions_));
        }
    }

    void search_from(const position& goal) {
        goals_.push_back(goal);
        work_ += positions_ / 64;
        breadth_first_search search{graph_, goal};
        frontier spare{positions_};
        for (int distance = 0;
             distance <= distance_.value_or(largest<int>()) &&
             search.advance(spare, [&](position_code start) { meet(start, distance); });
             ++distance) {}
    }

    void meet(position_code start, int distance) {
        ++work_;
        farthest_ = (std::max)(farthest_, distance);
        if (distance_ ? distance != *distance_ : distance == 0) { return; }
        const std::uint64_t place = ++met_ <= wanted_->count ? kept_.size() : dice_.below(met_);
        if (place >= wanted_->count) { return; }
        kept_.resize((std::max)(kept_.size(), static_cast<std::size_t>(place) + 1));
        kept_[static_cast<std::size_t>(place)] = {start, goals_.size() - 1, distance};
    }

    const puzzle_request<Count>* wanted_;
    dice dice_;
    std::uint32_t pegs_ = static_cast<std::uint32_t>(wanted_->rules.pegs());
    position_graph graph_ = graph_of(wanted_->rules, wanted_->disks);
    std::uint32_t positions_ = graph_.size();
    std::optional<int> distance_;
    std::vector<position> goals_;
    std::vector<found> kept_;
    std::uint64_t met_ = 0;
    std::uint64_t work_ = 0;
    int farthest_ = 0;
};

} // namespace hanoi::detail
