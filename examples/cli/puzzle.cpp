#include "puzzle.hpp"

#include <hanoi/error.hpp>
#include <hanoi/text/positions.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace cli {

hanoi::position parse_position(std::string_view option, std::string_view text, int disks) {
    try {
        return hanoi::text::parse_position(text, disks);
    } catch (const hanoi::error& mistake) {
        throw std::runtime_error{fmt::format("{}: {}", option, mistake.what())};
    }
}

puzzle puzzle_of(const arguments& given) {
    const auto disks =
        static_cast<int>(parse_whole("N", given.disks, max_disks, "the number of disks"));
    if (!given.strategy) {
        const hanoi::position start = parse_position("--from", given.from.value_or("A"), disks);
        const hanoi::position goal = parse_position("--to", given.to.value_or("C"), disks);
        return {disks, std::nullopt, hanoi::shortest_route<big>(start, goal)};
    }
    if (given.from || given.to) {
        throw std::runtime_error{
            "--strategy excludes --from and --to: a strategy starts on A and finds its own end"};
    }
    const hanoi::parsed_strategy order = hanoi::try_parse_strategy(*given.strategy);
    if (!order) { throw std::runtime_error{fmt::format("--strategy: {}", order.cause())}; }
    return {disks, order.value(), hanoi::strategy_route<big>(order.value(), disks)};
}

window window_of(const arguments& given, const hanoi::route<big>& route) {
    const big skip =
        parse_whole("--skip", given.skip.value_or("0"), route.length(), "the route's length");
    const big rest = route.length() - skip;
    return {skip, given.limit ? std::min(rest, parse_whole("--limit", *given.limit)) : rest};
}

std::string caption(const big& number, const big& total, std::optional<hanoi::disk_move> last) {
    if (!last) { return fmt::format("Start: {} to go", counted(total.str(), "move")); }
    return fmt::format("Move {} of {}: {}", number.str(), total.str(), describe(*last));
}

std::string describe(hanoi::disk_move move) {
    return fmt::format("disk {}, {} to {}", move.disk, letter_of(move.from), letter_of(move.to));
}

} // namespace cli
