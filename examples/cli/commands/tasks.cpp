#include "../../shared/descriptions.hpp"
#include "../../shared/puzzle.hpp"
#include "../../shared/random_tasks.hpp"
#include "../batch/json.hpp"
#include "commands.hpp"

#include <hanoi/text/positions.hpp>
#include <hanoi/text/spelling.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string>
#include <vector>

namespace app::cli {
namespace {

constexpr int most_tasks = 100'000;
constexpr int most_task_disks = 1000;

std::string stacks_in_words(const hanoi::position& disks) {
    std::string text;
    auto letter = 'A';
    for (const std::vector<int>& stack : stacks_of(disks)) {
        text += fmt::format("{}: [{}]\n", letter++, fmt::join(stack, ", "));
    }
    return text;
}

std::string prompt_of(const hanoi::rules& allowed, const hanoi::position& start,
                      const hanoi::position& goal) {
    std::string moves;
    allowed.for_each_move([&](hanoi::move next) {
        moves += fmt::format("{}{} to {}", moves.empty() ? "" : ", ", letter_of(next.from),
                             letter_of(next.to));
    });
    return fmt::format(
        "Solve this Tower of Hanoi puzzle in as few moves as you can.\n"
        "It has {} pegs, A to {}, and {}, numbered by size from 1, the smallest.\n"
        "A move takes the top disk of one peg to another peg, and never puts it on a smaller disk.\n{}\n"
        "The start, with each peg's disks from bottom to top:\n{}\nThe goal:\n{}\n"
        "Give all your moves between <answer> and </answer>, one a line, in the form\n"
        "Move disk <number> from <peg> to <peg>\n",
        allowed.pegs(), letter_of(allowed.last_peg()),
        counted(std::to_string(start.disks()), "disk"),
        allowed.allows_all() ? "" : fmt::format("Only these moves are allowed: {}.\n", moves),
        stacks_in_words(start), stacks_in_words(goal));
}

} // namespace

status tasks(const arguments& given, io::output& out) {
    const puzzle like = puzzle_of(given, most_task_disks);
    const hanoi::puzzle_request<big> wanted = request_of(like, given, most_tasks);
    int number = 0;
    for (const auto& [start, goal, distance] : draw_all(wanted).puzzles) {
        const json task = json::object(
            {{"id", fmt::format("{}-{}", wanted.seed, ++number)},
             {"disks", like.disks},
             {"pegs", like.rules.pegs()},
             {"allow", like.rules.allows_all() ? "all" : hanoi::text::to_string(like.rules)},
             {"from", hanoi::text::to_string(start)},
             {"to", hanoi::text::to_string(goal)},
             {"optimal_moves", distance.str()},
             {"prompt", prompt_of(like.rules, start, goal)}});
        out.write(task.line());
    }
    return status::yes;
}

} // namespace app::cli
