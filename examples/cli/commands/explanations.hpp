#pragma once

#include "../../shared/puzzle.hpp"

#include <fmt/format.h>

#include <cstddef>
#include <string>

// What `hanoi explain` says of a shortest way.

namespace app::cli {

/// From tower to tower with no search: the recursion, and its recurrence or its sum.
std::string explain_towers(const puzzle& task, hanoi::move whole, const big& length);

/// Any other: its chain of moves and transfers.
std::string explain_positions(const hanoi::rules& allowed, const hanoi::route<big>& route);

/// So many lines from the start and from the end, and how many are left out between.
template <class Line>
std::string abridged(std::size_t lines, std::size_t at_each_end, Line line_at) {
    std::string text;
    for (std::size_t place = 0; place < lines; ++place) {
        if (place == at_each_end && lines > (2 * at_each_end) + 1) {
            place = lines - at_each_end;
            text += fmt::format("        ... {} more ...\n", place - at_each_end);
        }
        text += line_at(place);
    }
    return text;
}

} // namespace app::cli
