#pragma once

#include "../../shared/grader.hpp"
#include "record.hpp"

#include <hanoi/route_method.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <list>
#include <utility>
#include <vector>

namespace app::cli {

/// The graders of the latest puzzles. An experiment comes back to them, and each may have searched.
class grader_cache {
public:
    /// Valid until the next call.
    const grader& grader_for(const arguments& given) {
        std::vector wanted = puzzle_options(given);
        const auto known = std::find_if(latest_.begin(), latest_.end(),
                                        [&](const entry& one) { return one.options == wanted; });
        if (known == latest_.end()) {
            make_room();
            latest_.push_front({std::move(wanted), grader{given}});
        } else {
            latest_.splice(latest_.begin(), latest_, known);
        }
        return latest_.front().judge;
    }

private:
    static constexpr std::size_t max_graders = 16;
    static constexpr double max_bytes = hanoi::max_search_positions / 2.0;

    struct entry {
        std::vector<arguments::option> options;
        grader judge;
    };

    /// A search keeps up to a byte for each position.
    [[nodiscard]] double bytes() const {
        double sum = 0;
        for (const entry& one : latest_) {
            for (const hanoi::checker& judge : one.judge.checkers()) {
                const bool has_searched = judge.rules().pegs() > 3 && judge.knows_waste();
                sum += has_searched ? std::pow(judge.rules().pegs(), judge.start().disks()) : 0;
            }
        }
        return sum;
    }

    void make_room() {
        while (latest_.size() >= max_graders || bytes() > max_bytes) { latest_.pop_back(); }
    }

    std::list<entry> latest_; // the most recent first
};

} // namespace app::cli
