#include "puzzle.hpp"

#include "choice.hpp"

#include <hanoi/recurrence.hpp>
#include <hanoi/route_method.hpp>
#include <hanoi/rule_counts.hpp>
#include <hanoi/text/positions.hpp>

#include <fmt/format.h>

#include <stdexcept>

namespace app {
namespace {

hanoi::rules rules_of(const arguments& given) {
    const std::string text = given.allow.value_or("all");
    if (!given.pegs) {
        return read_option("--allow", [&] { return hanoi::rules{text}; });
    }
    const auto pegs = static_cast<int>(
        parse_whole("--pegs", *given.pegs, 3, hanoi::max_pegs, "the number of pegs"));
    return read_option("--allow", [&] { return hanoi::rules{text, pegs}; });
}

} // namespace

hanoi::position parse_position(std::string_view option, std::string_view text, int disks,
                               int pegs) {
    return read_option(option,
                       [&] { return hanoi::text::parse_position_among(text, disks, pegs); });
}

game game_of(const arguments& given) {
    if (!given.strategy) { return {std::nullopt, rules_of(given)}; }
    if (given.from || given.to) {
        throw std::runtime_error{
            "--strategy excludes --from and --to: a strategy starts on A and finds its own end"};
    }
    if (given.pegs || given.allow) {
        throw std::runtime_error{
            "--strategy excludes --pegs and --allow: a strategy ranks all six moves on three pegs"};
    }
    const hanoi::parsed_strategy order = hanoi::try_parse_strategy(*given.strategy);
    if (!order) { throw std::runtime_error{fmt::format("--strategy: {}", order.cause())}; }
    return {order.value(), {}};
}

big disks_of(const arguments& given, const hanoi::rules& allowed, const big& most) {
    const bool searches = allowed.pegs() > 3 && !allowed.allows_all();
    const std::string lower_limit =
        fmt::format("; these rules need a search, which takes up to {}, or for a count {}",
                    max_search_disks(allowed), max_counted_disks(allowed));
    return parse_whole("N", given.disks, most,
                       "the number of disks" + (searches ? lower_limit : ""));
}

puzzle puzzle_of(const arguments& given, int most_disks) {
    const game played = game_of(given);
    const auto disks = static_cast<int>(disks_of(given, played.rules, most_disks));
    const int pegs = played.rules.pegs();
    const std::string last{letter_of(played.rules.last_peg())};
    return {played, disks, parse_position("--from", given.from.value_or("A"), disks, pegs),
            parse_position("--to", given.to.value_or(last), disks, pegs)};
}

hanoi::route<big> puzzle::route() const {
    return strategy ? hanoi::strategy_route<big>(*strategy, disks)
                    : hanoi::route_under<big>(rules, start, goal);
}

big puzzle::length() const {
    return strategy ? hanoi::move_count<big>(*strategy, disks)
                    : hanoi::move_count_under<big>(rules, start, goal);
}

hanoi::checker puzzle::checker() const {
    return strategy ? hanoi::checker{*strategy, disks} : hanoi::checker{rules, start, goal};
}

} // namespace app
