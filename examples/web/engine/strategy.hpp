#pragma once

#include "../../shared/triangle.hpp"
#include "film.hpp"
#include "options.hpp"

#include <hanoi/recurrence.hpp>
#include <hanoi/text/format.hpp>
#include <hanoi/text/turns.hpp>

#include <numbers>

namespace web {

/// Why the strategy passes over each move that it ranks above its next one.
inline std::vector<std::string> passed_over(hanoi::strategy order, const hanoi::route<big>& run,
                                            const big& moves) {
    const auto judge = hanoi::checker::without_waste({}, run.position_after(moves), run.goal());
    const hanoi::disk_move next = run[moves];
    std::vector<std::string> reasons;
    for (const hanoi::move ranked : order.moves()) {
        if (ranked == hanoi::move{next.from, next.to}) { break; }
        const std::string objection = hanoi::text::objection_to(ranked, judge);
        reasons.push_back(objection.empty() ? fmt::format("disk {} has just moved",
                                                          judge.top_disk(ranked.from).value_or(0))
                                            : objection);
    }
    return reasons;
}

inline val frame_of_run(hanoi::strategy order, const hanoi::route<big>& run, const big& moves) {
    const bool is_over = moves == run.length();
    const val next = is_over ? val::undefined() : to_js(passed_over(order, run, moves));
    if (moves == 0) { return frame_of(run, moves, next, "start: no move has been made"); }
    const std::string last = "last move: " + app::describe(run.move_at(moves));
    return frame_of(run, moves, next,
                    is_over ? fmt::format("{}. That ends the run: the tower stands on peg {}", last,
                                          run.goal().peg_of(1))
                            : fmt::format("{}, of rank {}", last,
                                          passed_over(order, run, moves - 1).size() + 1));
}

/// The graph of all positions in a triangle of side 1, and the run on it. None if it is too fine.
inline std::optional<val> triangle_of(const hanoi::route<big>& run) {
    constexpr int most_traced = 6;
    if (run.start().disks() > most_traced) { return {}; }
    const auto place = [](const hanoi::position& disks) {
        constexpr double height = std::numbers::sqrt3 / 2;
        return app::place_within({{{0.5, 0}, {0, height}, {1, height}}}, disks);
    };
    std::vector<std::vector<app::point>> edges;
    app::for_each_edge({}, run.start().disks(), [&](const auto& one, const auto& other, bool) {
        edges.push_back({place(one), place(other)});
    });
    std::vector<app::point> path;
    for (big moves = 0; moves <= run.length(); ++moves) {
        path.push_back(place(run.position_after(moves)));
    }
    return object({{"edges", edges}, {"path", path}});
}

inline int strategies_that_obey(hanoi::recurrence rule) {
    int count = 0;
    for (int rank = 0; rank < hanoi::strategy_count; ++rank) {
        count += recurrence_of(hanoi::strategy::from_rank(rank)) == rule ? 1 : 0;
    }
    return count;
}

inline val run_strategy(const val& options) {
    const app::puzzle task = puzzle_within_limits(arguments_of(options));
    if (!task.strategy) { throw std::runtime_error{"--strategy is missing"}; }
    const hanoi::strategy order = *task.strategy;
    const std::array<hanoi::move, 6> ranking = order.moves();
    const hanoi::recurrence rule = recurrence_of(order);
    const hanoi::route<big> run = task.route();
    const big shortest = hanoi::classic_route<big>(task.disks).length();
    const auto frame = [order, route = run](const big& moves) {
        return frame_of_run(order, route, moves);
    };
    return object({{"ranking", std::vector(ranking.begin(), ranking.end())},
                   {"end", fmt::to_string(run.goal().peg_of(1))},
                   {"family", app::closed_form(rule)},
                   {"familySize", strategies_that_obey(rule)},
                   {"recurrence", fmt::to_string(rule)},
                   {"shortest", shortest},
                   {"ratio", app::ratio(run.length(), shortest)},
                   {"triangle", triangle_of(run)},
                   {"film", film{run.length(), frame}}});
}

} // namespace web
