#include "excerpt.hpp"

#include "../puzzle.hpp"

#include <hanoi/text/positions.hpp>
#include <hanoi/text/spelling.hpp>

#include <fmt/format.h>

#include <stdexcept>

namespace cli {
namespace {

/// A tower by its peg, and any other position by its letters.
std::string name_of(const hanoi::position& disks) {
    const std::string letters = hanoi::text::to_string(disks);
    return letters.find_first_not_of(letters[0]) == std::string::npos ? letters.substr(0, 1)
                                                                      : letters;
}

std::string title_of(const puzzle& task) {
    const std::string disks = counted(std::to_string(task.disks), "disk");
    if (task.strategy) {
        return fmt::format("{}, strategy {}", disks, hanoi::text::to_string(*task.strategy));
    }
    const std::string ends =
        task.disks == 0 ? ""
                        : fmt::format(", from {} to {}", name_of(task.start), name_of(task.goal));
    const std::string rules = describe(task.rules);
    return disks + ends + (rules.empty() ? "" : ", " + rules);
}

} // namespace

excerpt excerpt_of(const arguments& given, const ceiling& most) {
    const puzzle task = puzzle_of(given);
    if (most.needs_three_pegs && task.rules.pegs() > 3) {
        throw std::runtime_error{fmt::format("{} needs three pegs, not {}; {}", most.picture,
                                             task.rules.pegs(), most.for_more)};
    }
    if (task.disks > most.disks) {
        throw std::runtime_error{fmt::format("{} takes 0 to {} disks, not {}; {}", most.picture,
                                             most.disks, task.disks, most.for_more)};
    }
    const hanoi::route<big> route = task.route();
    const auto [skip, moves] = window_of(given, route);
    if (moves > most.moves) {
        throw std::runtime_error{
            fmt::format("{} takes at most {} moves, not {}; choose some with --limit and --skip",
                        most.picture, most.moves, brief(moves))};
    }

    excerpt part{title_of(task), task.rules, {}};
    auto place = route.after(skip);
    auto last = skip == 0 ? std::nullopt : std::optional{route.move_at(skip)};
    for (big number = skip;; ++number, ++place) {
        part.frames.push_back({place.current(), last, caption(number, route.length(), last)});
        if (number == skip + moves) { return part; }
        last = *place;
    }
}

} // namespace cli
