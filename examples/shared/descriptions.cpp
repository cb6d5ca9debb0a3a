#include "descriptions.hpp"

#include <hanoi/text/positions.hpp>
#include <hanoi/text/spelling.hpp>

#include <fmt/format.h>

namespace app {
namespace {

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

std::vector<std::vector<int>> stacks_of(const hanoi::position& disks) {
    std::vector<std::vector<int>> stacks(static_cast<std::size_t>(disks.pegs()));
    for (int disk = disks.disks(); disk > 0; --disk) {
        stacks.at(index_of(disks.peg_of(disk))).push_back(disk);
    }
    return stacks;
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

std::string restriction_of(const hanoi::rules& allowed) {
    using hanoi::rules;
    const int pegs = allowed.pegs();
    if (allowed.allows_all()) { return ""; }
    if (allowed == rules::cyclic(pegs)) {
        return fmt::format("Cyclic rules: a disk moves only to the next peg, or from {} to A.",
                           letter_of(allowed.last_peg()));
    }
    if (allowed == rules::linear(pegs)) {
        return "Linear rules: a disk moves only between neighbouring pegs.";
    }
    if (allowed == rules::star(pegs)) { return "Star rules: a disk moves only to or from peg A."; }
    return fmt::format("Only these moves are allowed: {}.", hanoi::text::to_string(allowed));
}

std::string closed_form(hanoi::recurrence rule) {
    // With c = offset / (factor − 1), the recurrence multiplies f(n) + c by the factor.
    const int shift = rule.offset / (rule.factor - 1);
    std::string power = fmt::format("{}^(n-1)", rule.factor);
    if (shift == 0) { return power; }
    power = 1 + shift == rule.factor ? fmt::format("{}^n", rule.factor)
                                     : fmt::format("{} * {}", 1 + shift, power);
    return fmt::format("{} - {}", power, shift);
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

std::string caption(const big& number, const big& total, std::optional<hanoi::disk_move> last) {
    if (!last) { return fmt::format("Start: {} to go", counted(total.str(), "move")); }
    return fmt::format("Move {} of {}: {}", number.str(), total.str(), describe(*last));
}

std::string describe(hanoi::disk_move move) {
    return fmt::format("disk {}, {} to {}", move.disk, letter_of(move.from), letter_of(move.to));
}

} // namespace app
