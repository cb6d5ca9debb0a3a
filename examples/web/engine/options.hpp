#pragma once

#include "../../cli/puzzle.hpp"
#include "values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <stdexcept>

// The keys of the address are read as the command's options are, within the page's own limits.

namespace web {

inline constexpr int most_disks = 64;
inline constexpr int most_pegs = 6;

inline cli::arguments arguments_of(const val& options) {
    const auto option = [&](const char* key) -> cli::arguments::option {
        if (options[key].isUndefined()) { return {}; }
        return options[key].as<std::string>();
    };
    cli::arguments given;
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
inline cli::puzzle puzzle_within_limits(const cli::arguments& given, int most = most_disks) {
    constexpr std::array most_on_pegs{most_disks, 10, 8, 7}; // on 3 to 6
    if (given.pegs) { cli::parse_whole("--pegs", *given.pegs, 3, most_pegs, "the page's limit"); }
    const int pegs = cli::game_of(given).rules.pegs();
    if (pegs > most_pegs) {
        throw std::runtime_error{
            fmt::format("--allow names {} pegs; expected at most {}", pegs, most_pegs)};
    }
    cli::parse_whole("--disks", given.disks, 1,
                     std::min(most, most_on_pegs.at(static_cast<std::size_t>(pegs - 3))),
                     fmt::format("this screen's limit on {} pegs", pegs));
    return cli::puzzle_of(given);
}

inline val describe_rules(const hanoi::rules& allowed) {
    std::vector<hanoi::move> moves;
    allowed.for_each_move([&](hanoi::move next) { moves.push_back(next); });
    return object({{"pegs", allowed.pegs()},
                   {"moves", moves},
                   {"restriction", cli::restriction_of(allowed)}});
}

} // namespace web
