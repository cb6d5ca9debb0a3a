#include "grader.hpp"

#include "choice.hpp"
#include "puzzle.hpp"

#include <hanoi/text/grade.hpp>

#include <utility>

namespace app {
namespace {

hanoi::text::notation notation_of(const arguments& given) {
    using hanoi::text::first_disk;
    using hanoi::text::first_peg;
    hanoi::text::notation known;
    if (given.first_peg) {
        known.first_peg = choose<first_peg>("--first-peg", *given.first_peg,
                                            {{"0", first_peg::zero}, {"1", first_peg::one}});
    }
    if (given.first_disk) {
        known.first_disk = choose<first_disk>("--first-disk", *given.first_disk,
                                              {{"0", first_disk::zero}, {"1", first_disk::one}});
    }
    if (given.peg_names) { known.peg_names = hanoi::text::parse_names(*given.peg_names); }
    return known;
}

std::vector<hanoi::checker> checkers_of(arguments given) {
    if (given.to != "any") { return {puzzle_of(given).checker()}; }
    given.to = "A";
    puzzle task = puzzle_of(given);
    std::vector<hanoi::checker> fresh;
    for (int place = task.rules.pegs(); place-- > 0;) {
        task.goal = hanoi::position::tower_among(task.disks, static_cast<hanoi::peg>(place),
                                                 task.rules.pegs());
        if (task.goal != task.start || task.disks == 0) {
            fresh.push_back(fresh.empty() ? task.checker() : fresh.front().towards(task.goal));
        }
    }
    return fresh;
}

} // namespace

std::optional<hanoi::text::row_template> row_of(const arguments& given) {
    if (!given.row) { return {}; }
    return read_option("--row", [&] { return hanoi::text::row_template{*given.row}; });
}

grader::grader(const arguments& given)
    : how_{notation_of(given), row_of(given), given.lists_moves, given.quotes_moves},
      fresh_{checkers_of(given)} {}

hanoi::text::report grader::grade(hanoi::text::source bytes) const {
    return hanoi::text::grade_with(std::move(bytes), fresh_, how_);
}

hanoi::text::report grader::grade_on(const hanoi::checker& other, hanoi::text::source bytes) const {
    return hanoi::text::grade_with(std::move(bytes), {&other, 1}, {how_.written, how_.row});
}

} // namespace app
