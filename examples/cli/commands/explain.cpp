#include "../commands.hpp"
#include "../puzzle.hpp"

#include <hanoi/behaviour.hpp>
#include <hanoi/leg.hpp>
#include <hanoi/recurrence.hpp>
#include <hanoi/simulation.hpp>
#include <hanoi/text/positions.hpp>
#include <hanoi/text/spelling.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace cli {
namespace {

using hanoi::peg;
using hanoi::text::to_string;

std::optional<peg> peg_of_tower(const hanoi::position& disks) {
    for (const peg place : hanoi::all_pegs) {
        if (disks == hanoi::position::tower(disks.disks(), place)) { return place; }
    }
    return std::nullopt;
}

/// With c = offset / (factor − 1), the recurrence multiplies f(n) + c by the factor.
std::string closed_form(hanoi::recurrence rule) {
    const int shift = rule.offset / (rule.factor - 1);
    std::string power = fmt::format("{}^(n-1)", rule.factor);
    if (shift == 0) { return power; }
    power = 1 + shift == rule.factor ? fmt::format("{}^n", rule.factor)
                                     : fmt::format("{} * {}", 1 + shift, power);
    return fmt::format("{} - {}", power, shift);
}

std::string explain_strategy(hanoi::strategy order, int disks, const hanoi::route<big>& route) {
    const auto exit = [exits = hanoi::behaviour{order}](peg source) {
        return to_string(hanoi::move{source, exits.exit_from(source)});
    };
    const auto played = [order](int tower) { return hanoi::simulation{order, tower}.count(); };
    const hanoi::recurrence rule = recurrence_of(order);
    const big optimum = hanoi::classic_route<big>(disks).length();
    return fmt::format(
        R"(Strategy {order} on {disks}

Preferred exits    {a} {b} {c}
                   Disk 1 takes them on odd moves; every even move is forced.
Simulated counts   {f1}, {f2}, {f3}, {f4}, {f5} for 1 to 5 disks
Recurrence         f(1) = 1, f(n) = {factor} f(n-1) + {offset}
                   factor = ({f3} - {f2}) / ({f2} - {f1}) = {factor}
                   offset = {f2} - {factor} * {f1} = {offset}
                   It predicts {f4} and {f5}, as played.
Closed form        f(n) = {form}, for n from 1
Moves              {moves}
End peg            {end}
Optimum            {optimum}
Ratio to optimum   {ratio}
)",
        fmt::arg("order", to_string(order)),
        fmt::arg("disks", counted(std::to_string(disks), "disk")), fmt::arg("a", exit(peg::a)),
        fmt::arg("b", exit(peg::b)), fmt::arg("c", exit(peg::c)), fmt::arg("f1", played(1)),
        fmt::arg("f2", played(2)), fmt::arg("f3", played(3)), fmt::arg("f4", played(4)),
        fmt::arg("f5", played(5)), fmt::arg("factor", rule.factor), fmt::arg("offset", rule.offset),
        fmt::arg("form", closed_form(rule)), fmt::arg("moves", brief(route.length())),
        fmt::arg("end", disks == 0 ? "none" : std::string{letter_of(route.goal().peg_of(1))}),
        fmt::arg("optimum", brief(optimum)),
        fmt::arg("ratio", disks == 0 ? "1" : ratio(route.length(), optimum)));
}

std::string explain_classic(int disks, peg from, peg to, const big& length) {
    return fmt::format(
        R"(The classic puzzle: {disks} from {from} to {to}

Recursion   To move n disks from {from} to {to}:
              1. move the n-1 smaller disks from {from} to {spare}
              2. move disk n from {from} to {to}
              3. move the n-1 smaller disks from {spare} to {to}
Recurrence  f(0) = 0, f(n) = 2 f(n-1) + 1
Induction   f(0) = 2^0 - 1. If f(n-1) = 2^(n-1) - 1, then
            f(n) = 2 (2^(n-1) - 1) + 1 = 2^n - 1.
No shorter  Disk n must move. Before its first move and after its last, all
            the smaller disks must be carried from one peg to another.
Moves       2^{n} - 1 = {moves}
)",
        fmt::arg("disks", counted(std::to_string(disks), "disk")), fmt::arg("n", disks),
        fmt::arg("from", letter_of(from)), fmt::arg("to", letter_of(to)),
        fmt::arg("spare", letter_of(third_peg(from, to))), fmt::arg("moves", brief(length)));
}

std::string shortened(const hanoi::position& disks) {
    const std::string letters = to_string(disks);
    return letters.size() <= 27
               ? letters
               : letters.substr(0, 12) + "..." + letters.substr(letters.size() - 12);
}

std::string explain_leg(std::size_t number, hanoi::leg link) {
    const int disks = link.largest - link.smallest + 1;
    const std::string what = disks == 1 ? fmt::format("disk {}", link.largest)
                                        : fmt::format("disks 1 to {}", link.largest);
    return fmt::format("{:>6}. {:<16} {} to {}   {}\n", number, what, letter_of(link.from),
                       letter_of(link.to),
                       counted(brief(hanoi::classic_route<big>(disks).length()), "move"));
}

std::string explain_chain(const hanoi::route<big>& route) {
    std::vector<hanoi::leg> chain;
    route.for_each_leg([&](hanoi::leg link) { chain.push_back(link); });
    if (chain.empty()) { return "The start is the goal: 0 moves.\n"; }

    const int largest_mover = std::ranges::max(chain, {}, &hanoi::leg::largest).largest;
    std::string text = fmt::format(
        "The shortest way from {} to {}\n\nDisk {} is the largest that must move. It moves {}.\n"
        "Around it the way is a chain of single moves and classic tower transfers:\n\n",
        shortened(route.start()), shortened(route.goal()), largest_mover,
        std::ranges::count(chain, largest_mover, &hanoi::leg::largest) == 1
            ? "once"
            : "twice, which is shorter");

    constexpr std::size_t shown_at_each_end = 7;
    for (std::size_t place = 0; place < chain.size(); ++place) {
        if (place == shown_at_each_end && chain.size() > (2 * shown_at_each_end) + 1) {
            place = chain.size() - shown_at_each_end;
            text += fmt::format("        ... {} more ...\n", place - shown_at_each_end);
        }
        text += explain_leg(place + 1, chain[place]);
    }
    return text + fmt::format("\nIn all: {}\n", counted(brief(route.length()), "move"));
}

} // namespace

status explain(const arguments& given, io::output& out) {
    const auto [disks, strategy, route] = puzzle_of(given);
    const std::optional<peg> from = peg_of_tower(route.start());
    const std::optional<peg> to = peg_of_tower(route.goal());
    if (strategy) {
        out.write(explain_strategy(*strategy, disks, route));
    } else if (from && to && from != to) {
        out.write(explain_classic(disks, *from, *to, route.length()));
    } else {
        out.write(explain_chain(route));
    }
    return status::yes;
}

} // namespace cli
