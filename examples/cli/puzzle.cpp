#include "puzzle.hpp"

#include <hanoi/error.hpp>
#include <hanoi/recurrence.hpp>
#include <hanoi/route_method.hpp>
#include <hanoi/rule_counts.hpp>
#include <hanoi/text/positions.hpp>
#include <hanoi/text/spelling.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace cli {

namespace {

/// Names the option in the library's error.
template <class Read>
auto read_option(std::string_view option, Read read) {
    try {
        return read();
    } catch (const hanoi::error& mistake) {
        throw std::runtime_error{fmt::format("{}: {}", option, mistake.what())};
    }
}

hanoi::rules rules_of(const arguments& given) {
    const std::string text = given.allow.value_or("all");
    if (!given.pegs) {
        return read_option("--allow", [&] { return hanoi::rules{text}; });
    }
    const auto pegs = static_cast<int>(
        parse_whole("--pegs", *given.pegs, 3, hanoi::max_pegs, "the number of pegs"));
    return read_option("--allow", [&] { return hanoi::rules{text, pegs}; });
}

/// A tower by its peg, and any other position by its letters.
std::string name_of(const hanoi::position& disks) {
    const std::optional<hanoi::peg> tower = peg_of_tower(disks);
    return tower ? std::string{letter_of(*tower)} : hanoi::text::to_string(disks);
}

} // namespace

std::optional<hanoi::peg> peg_of_tower(const hanoi::position& disks) {
    const hanoi::peg place = disks.disks() == 0 ? hanoi::peg::a : disks.peg_of(1);
    if (disks != hanoi::position::tower_among(disks.disks(), place, disks.pegs())) { return {}; }
    return place;
}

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
        fmt::format("; these rules need a search, which takes up to {}", max_search_disks(allowed));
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

std::string describe(const hanoi::rules& allowed) {
    const int pegs = allowed.pegs();
    std::string board = pegs == 3 ? "" : fmt::format("{} pegs", pegs);
    if (allowed.allows_all()) { return board; }
    if (pegs > 3) { board += ", "; }
    for (const char* const name : {"cyclic", "linear", "star"}) {
        if (allowed == hanoi::rules{name, pegs}) { return board + name; }
    }
    const std::string moves = hanoi::text::to_string(allowed);
    const std::size_t count = (moves.size() + 1) / 3;
    return board + (count <= 8 ? "moves " + moves : fmt::format("{} allowed moves", count));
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

bool is_best_known(const hanoi::rules& allowed, const hanoi::position& start,
                   const hanoi::position& goal) {
    return allowed.pegs() > 4 &&
           method_for(allowed, start, goal) == hanoi::route_method::frame_stewart;
}

std::optional<big> optimal_moves(const hanoi::checker& judge) {
    if (method_for(judge.rules(), judge.start(), judge.goal()) == hanoi::route_method::none) {
        return {};
    }
    return judge.optimal_moves<big>();
}

std::string describe_optimum(const hanoi::checker& judge) {
    const std::optional<big> moves = optimal_moves(judge);
    if (!moves) { return "the fewest possible is unknown"; }
    const bool proven = !is_best_known(judge.rules(), judge.start(), judge.goal());
    return fmt::format("the {} solution has {}", proven ? "shortest" : "best known", brief(*moves));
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
