#include "../../shared/descriptions.hpp"
#include "../../shared/optimum.hpp"
#include "explanations.hpp"

#include <hanoi/frame_stewart.hpp>
#include <hanoi/rule_counts.hpp>
#include <hanoi/text/format.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstddef>
#include <string>
#include <vector>

namespace app::cli {
namespace {

using hanoi::peg;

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

/// The induction's step for one transfer, whose count for one disk fewer is written `AB'`.
std::string step_of(const hanoi::rules& allowed, hanoi::move whole) {
    const auto [from, to] = whole;
    if (allowed.allows(whole)) {
        return fmt::format("{0}{1} = {0}{2}' + 1 + {2}{1}'", from, to, third_peg(from, to));
    }
    return fmt::format("{0}{1} = {0}{1}' + 1 + {1}{0}' + 1 + {0}{1}'   disk n goes by {2}", from,
                       to, third_peg(from, to));
}

std::string first_counts(const hanoi::linear_recurrence& rule) {
    const auto counts = rule.terms<8>();
    return fmt::to_string(fmt::join(counts.begin() + 1, counts.end(), ", "));
}

std::string explain_forbidden(const puzzle& task, hanoi::move whole, const big& length) {
    std::string steps;
    for (const hanoi::move each : hanoi::all_moves) {
        steps += fmt::format("{:17}{}\n", "", step_of(task.rules, each));
    }
    const hanoi::linear_recurrence rule = recurrence_of(task.rules, whole.from, whole.to);
    std::string text = fmt::to_string(rule);
    text.replace(text.rfind(", "), 2, fmt::format("\n{:15}", ""));
    return fmt::format(
        R"({disks} from {from} to {to}, {name}

Allowed moves  {allowed}
Induction      Write AB for the fewest moves that carry n disks from A to B,
               and AB' for n-1 disks. Before each move of disk n, the others
               must stand on the third peg.
{steps}Counts         {counts} for 1 to 7 disks
Recurrence     {rule}
               It is extracted from 15 counts. The induction is a 7 by 7
               matrix, so that proves it for every n.
Moves          f({n}) = {moves}
)",
        fmt::arg("disks", counted(std::to_string(task.disks), "disk")), fmt::arg("n", task.disks),
        fmt::arg("from", letter_of(whole.from)), fmt::arg("to", letter_of(whole.to)),
        fmt::arg("name", describe(task.rules)), fmt::arg("allowed", fmt::to_string(task.rules)),
        fmt::arg("steps", steps), fmt::arg("counts", first_counts(rule)), fmt::arg("rule", text),
        fmt::arg("moves", brief(length)));
}

std::string tiers_of(const hanoi::frame_stewart& way) {
    std::vector<int> disks;
    way.for_each_tier([&](hanoi::frame_stewart::tier next) { disks.push_back(next.disks); });
    return abridged(disks.size(), 4, [&](std::size_t doublings) {
        return fmt::format("{:>16} * 2^{}\n", disks[doublings], doublings);
    });
}

std::string explain_frame_stewart(const puzzle& task, hanoi::move whole, const big& length) {
    const int pegs = task.rules.pegs();
    const hanoi::frame_stewart way{task.disks, pegs};
    const int parked = way.parked();
    const auto part = [](int disks, int usable) {
        return fmt::format(
            "{} on {} pegs: {}", counted(std::to_string(disks), "disk"), usable,
            counted(brief(hanoi::frame_stewart{disks, usable}.count<big>()), "move"));
    };
    return fmt::format(
        R"(Frame-Stewart: {disks} from {from} to {to}, {pegs} pegs

Split       1. Park the smallest disks on a spare peg.
               {park}
            2. Carry the rest without that peg.
               {rest}
            3. Bring the parked ones back, in as many moves as they went.
            Each part is split in the same way, and no other split is better.
Sum         So many disks move once, twice, four times, and so on:
{tiers}{verdict}
Moves       {moves}
)",
        fmt::arg("disks", counted(std::to_string(task.disks), "disk")), fmt::arg("pegs", pegs),
        fmt::arg("from", letter_of(whole.from)), fmt::arg("to", letter_of(whole.to)),
        fmt::arg("park", part(parked, pegs)), fmt::arg("rest", part(task.disks - parked, pegs - 1)),
        fmt::arg("tiers", tiers_of(way)),
        fmt::arg("verdict",
                 is_best_known(task.rules, task.start, task.goal)
                     ? "Unproven    On five or more pegs this is the best known way."
                     : "No shorter  On four pegs this is the shortest way (Bousch, 2014)."),
        fmt::arg("moves", brief(length)));
}

} // namespace

std::string explain_towers(const puzzle& task, hanoi::move whole, const big& length) {
    if (task.rules.pegs() > 3) { return explain_frame_stewart(task, whole, length); }
    return task.rules.allows_all() ? explain_classic(task.disks, whole.from, whole.to, length)
                                   : explain_forbidden(task, whole, length);
}

} // namespace app::cli
