#include "excerpt.hpp"

#include "../../shared/descriptions.hpp"
#include "../../shared/puzzle.hpp"
#include "../../shared/window.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace app::cli {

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
    const auto [skip, moves] = window_of(given, route.length());
    if (moves > most.moves) {
        throw std::runtime_error{
            fmt::format("{} takes at most {} moves, not {}; choose some with --limit and --skip",
                        most.picture, most.moves, brief(moves))};
    }

    excerpt part{title_of(task), task.rules, {}};
    auto place = route.after(skip);
    auto last = skip == 0 ? std::nullopt : std::optional{route.move_at(skip)};
    for (big number = skip;; ++number, ++place) {
        part.frames.push_back(
            {place.current(), last, given.no_caption ? "" : caption(number, route.length(), last)});
        if (number == skip + moves) { return part; }
        last = *place;
    }
}

} // namespace app::cli
