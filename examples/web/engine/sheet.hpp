#pragma once

#include "../../shared/random_tasks.hpp"
#include "options.hpp"

namespace web {

/// The puzzles of `hanoi tasks`, each with its answer.
inline val draw_sheet(const val& options) {
    // Few disks, since puzzles at an uncommon distance take many searches to find.
    constexpr disk_limits most_disks{7, 6, 5, 4};
    constexpr int most_puzzles = 30;
    constexpr int longest_answer = 100;

    const app::arguments given = arguments_of(options);
    const app::puzzle like = puzzle_within_limits(given, most_disks);
    app::parse_whole("--count", given.count.value_or(""), 1, most_puzzles, "a sheet's limit");
    app::parse_whole("--distance", given.distance.value_or(""), 1, longest_answer,
                     "a sheet's limit");

    std::vector<val> puzzles;
    for (const auto& drawn : app::draw_all(app::request_of(like, given, most_puzzles)).puzzles) {
        std::vector<hanoi::move> answer;
        for (const auto next : hanoi::route_under<big>(like.rules, drawn.start, drawn.goal)) {
            answer.push_back({next.from, next.to});
        }
        puzzles.push_back(
            object({{"start", drawn.start}, {"goal", drawn.goal}, {"answer", answer}}));
    }
    const std::string settings = fmt::format(
        "Disks {}, Pegs {}, Allow {}, Count {}, Distance {}, Seed {}{}", like.disks,
        like.rules.pegs(), given.allow.value_or("all"), puzzles.size(), given.distance.value_or(""),
        given.seed.value_or("0"), given.to ? ", To " + *given.to : "");
    return object(
        {{"rules", describe_rules(like.rules)}, {"settings", settings}, {"puzzles", puzzles}});
}

} // namespace web
