#include "../../shared/descriptions.hpp"
#include "../../shared/puzzle.hpp"
#include "commands.hpp"
#include "explanations.hpp"

#include <hanoi/behaviour.hpp>
#include <hanoi/recurrence.hpp>
#include <hanoi/route_method.hpp>
#include <hanoi/simulation.hpp>
#include <hanoi/text/spelling.hpp>

#include <fmt/format.h>

#include <optional>
#include <string>

namespace app::cli {
namespace {

using hanoi::peg;
using hanoi::text::to_string;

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

} // namespace

status explain(const arguments& given, io::output& out) {
    const puzzle task = puzzle_of(given);
    const hanoi::route<big> route = task.route();
    const std::optional<peg> from = peg_of_tower(task.start);
    const std::optional<peg> to = peg_of_tower(task.goal);
    if (task.strategy) {
        out.write(explain_strategy(*task.strategy, task.disks, route));
    } else if (from && to && from != to &&
               method_for(task.rules, task.start, task.goal) != hanoi::route_method::search) {
        out.write(explain_towers(task, {*from, *to}, route.length()));
    } else {
        out.write(explain_positions(task.rules, route));
    }
    return status::yes;
}

} // namespace app::cli
