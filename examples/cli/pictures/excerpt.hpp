#pragma once

#include "../../shared/arguments.hpp"

#include <hanoi/move.hpp>
#include <hanoi/position.hpp>
#include <hanoi/rules.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace app::cli {

/// One moment of a route.
struct frame {
    hanoi::position position;
    std::optional<hanoi::disk_move> last_move;
    std::string caption;
};

/// The part of a route that a picture shows: a frame before its moves, and one after each.
struct excerpt {
    std::string title;
    hanoi::rules rules;
    std::vector<frame> frames;
};

/// The most that a picture can show.
struct ceiling {
    std::string_view picture;
    int disks;
    int moves;
    std::string_view for_more;
    bool needs_three_pegs = false;
};

/// Past the ceiling it throws, and says what to do instead.
excerpt excerpt_of(const arguments& given, const ceiling& most);

} // namespace app::cli
