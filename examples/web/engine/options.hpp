#pragma once

#include "../../shared/puzzle.hpp"
#include "values.hpp"

#include <fmt/format.h>

#include <array>
#include <stdexcept>

// The keys of the address are read as the command's options are, within the page's own limits.

namespace web {

inline constexpr int most_pegs = 6;

/// The most disks on 3, 4, 5 and 6 pegs.
using disk_limits = std::array<int, most_pegs - 2>;
inline constexpr disk_limits usual_limits{64, 10, 8, 7};

inline app::arguments arguments_of(const val& options) {
    const auto option = [&](const char* key) -> app::arguments::option {
        if (options[key].isUndefined()) { return {}; }
        return options[key].as<std::string>();
    };
    app::arguments given;
    given.disks = option("disks").value_or("");
    given.strategy = option("strategy");
    given.pegs = option("pegs");
    given.allow = option("allow");
    given.from = option("from");
    given.to = option("to");
    given.first_peg = option("first-peg");
    given.first_disk = option("first-disk");
    given.peg_names = option("peg-names");
    given.row = option("row");
    given.count = option("count");
    given.distance = option("distance");
    given.seed = option("seed");
    return given;
}

/// The page stands still during a search, so it takes far fewer disks than the command does.
inline app::puzzle puzzle_within_limits(const app::arguments& given,
                                        const disk_limits& most = usual_limits) {
    if (given.pegs) { app::parse_whole("--pegs", *given.pegs, 3, most_pegs, "the page's limit"); }
    const int pegs = app::game_of(given).rules.pegs();
    if (pegs > most_pegs) {
        throw std::runtime_error{
            fmt::format("--allow names {} pegs; expected at most {}", pegs, most_pegs)};
    }
    app::parse_whole("--disks", given.disks, 1, most.at(static_cast<std::size_t>(pegs - 3)),
                     fmt::format("this screen's limit on {} pegs", pegs));
    return app::puzzle_of(given);
}

inline val describe_rules(const hanoi::rules& allowed) {
    std::vector<hanoi::move> moves;
    allowed.for_each_move([&](hanoi::move next) { moves.push_back(next); });
    return object({{"pegs", allowed.pegs()},
                   {"moves", moves},
                   {"restriction", app::restriction_of(allowed)}});
}

} // namespace web
