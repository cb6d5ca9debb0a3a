#pragma once

#include <hanoi/count.hpp>
#include <hanoi/position.hpp>
#include <hanoi/rules.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace hanoi {

/// What to ask of `random_puzzles`.
template <count_type Count = std::uint64_t>
struct puzzle_request {
    hanoi::rules rules{};
    int disks = 0;
    std::size_t count = 1;
    std::optional<Count> distance{}; ///< or any but 0
    std::optional<position> goal{};  ///< or any
    std::uint64_t seed = 0;
};

template <count_type Count = std::uint64_t>
struct drawn_puzzles {
    struct puzzle {
        position start;
        position goal;
        Count distance;
    };

    /// All different, and fewer than requested if no more were found.
    std::vector<puzzle> puzzles{};
    /// The greatest distance found, if the requested one was not.
    Count farthest{};
    /// Whether every puzzle was looked at, so that no more and no farther ones exist.
    bool is_exhaustive = false;
};

} // namespace hanoi
