#include "../support/rules_oracle.hpp"
#include "require.hpp"

#include <hanoi/route.hpp>
#include <hanoi/text/spelling.hpp>

void fuzz(std::string_view input) {
    hanoi::rules allowed;
    try {
        allowed = hanoi::rules{input};
    } catch (const hanoi::error& mistake) {
        require_printable(mistake.what());
        return;
    }
    require(hanoi::rules{hanoi::text::to_string(allowed)} == allowed, "rules survive a round trip");

    oracle::game game{allowed.pegs(), {}};
    allowed.for_each_move(
        [&](hanoi::move next) { game.moves.push_back(hanoi::text::to_string(next)); });
    const std::string start(2, game.letters().back());
    const auto distance = game.distances_to("AB");
    require(std::ssize(distance) == std::ptrdiff_t{game.pegs} * game.pegs,
            "no position is cut off");
    const auto route = hanoi::route_under<int>(allowed, hanoi::position{start, game.pegs}, "AB");
    require(route.length() == distance.at(start), "a route is as short as a search finds");
}
