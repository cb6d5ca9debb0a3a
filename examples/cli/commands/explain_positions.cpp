#include "../../shared/descriptions.hpp"
#include "explanations.hpp"

#include <hanoi/route.hpp>
#include <hanoi/rule_counts.hpp>
#include <hanoi/text/positions.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

namespace app::cli {
namespace {

std::string shortened(const hanoi::position& disks) {
    const std::string letters = hanoi::text::to_string(disks);
    return letters.size() <= 27
               ? letters
               : letters.substr(0, 12) + "..." + letters.substr(letters.size() - 12);
}

std::string explain_leg(const hanoi::rules& allowed, std::size_t number, hanoi::leg link) {
    const std::string what = link.smallest == link.largest
                                 ? fmt::format("disk {}", link.largest)
                                 : fmt::format("disks 1 to {}", link.largest);
    const big moves = link.smallest == 1 && allowed.pegs() == 3
                          ? recurrence_of(allowed, link.from, link.to).term<big>(link.largest)
                          : big{1};
    return fmt::format("{:>6}. {:<16} {} to {}   {}\n", number, what, letter_of(link.from),
                       letter_of(link.to), counted(brief(moves), "move"));
}

std::string explain_largest(const hanoi::rules& allowed, const hanoi::route<big>& route,
                            const std::vector<hanoi::leg>& chain) {
    const int largest = std::ranges::max(chain, {}, &hanoi::leg::largest).largest;
    const hanoi::move straight{route.start().peg_of(largest), route.goal().peg_of(largest)};
    std::string how = std::ranges::count(chain, largest, &hanoi::leg::largest) == 1
                          ? "once"
                          : "twice, which is shorter";
    if (!allowed.allows(straight)) { how = "twice, as the rules demand"; }
    return fmt::format("Disk {} is the largest that must move. It moves {}.\n"
                       "Around it the way is a chain of single moves and {}tower transfers:\n",
                       largest, how, allowed.allows_all() ? "classic " : "");
}

std::string explain_search(const hanoi::position& start) {
    return fmt::format("A breadth-first search among the {} positions finds it,\n"
                       "so no way is shorter:\n",
                       grouped(pow(big{start.pegs()}, static_cast<unsigned>(start.disks()))));
}

} // namespace

std::string explain_positions(const hanoi::rules& allowed, const hanoi::route<big>& route) {
    std::vector<hanoi::leg> chain;
    route.for_each_leg([&](hanoi::leg link) { chain.push_back(link); });
    if (chain.empty()) { return "The start is the goal: 0 moves.\n"; }

    const std::string name = describe(allowed);
    return fmt::format(
        "The shortest way from {} to {}{}\n\n{}\n{}\nIn all: {}\n", shortened(route.start()),
        shortened(route.goal()), name.empty() ? "" : ", " + name,
        allowed.pegs() == 3 ? explain_largest(allowed, route, chain)
                            : explain_search(route.start()),
        abridged(chain.size(), 7,
                 [&](std::size_t place) { return explain_leg(allowed, place + 1, chain[place]); }),
        counted(brief(route.length()), "move"));
}

} // namespace app::cli
