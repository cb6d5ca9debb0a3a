#pragma once

#include <hanoi/detail/ranking.hpp>
#include <hanoi/table.hpp>

#include <cstddef>
#include <cstdint>

// What the fast paths of `case_reader` share. They report no mistakes, and leave anything unusual
// to the tolerant reader. Like that one, they go from the line break before a case up to the one
// after it.

namespace hanoi::detail {

struct matched_case {
    int disks;
    strategy_rank rank;
    std::size_t bytes;
    std::uint64_t lines;
};

/// One digit or two.
struct matched_disks {
    explicit matched_disks(const char* text) {
        // Arithmetic, not a branch: on real input, one digit or two is a coin toss.
        const unsigned first = static_cast<unsigned char>(text[0]) - unsigned{'0'};
        const unsigned second = static_cast<unsigned char>(text[1]) - unsigned{'0'};
        const unsigned two_digits = second < 10 ? 1 : 0;
        disks = first + (two_digits * ((9 * first) + second));
        bytes = 1 + two_digits;
        fits = first <= 9 && disks - 1 < table_disks;
    }

    unsigned disks;
    std::size_t bytes;
    bool fits;
};

} // namespace hanoi::detail
