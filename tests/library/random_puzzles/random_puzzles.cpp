#include "../../support/checks.hpp"
#include "../../support/rules_oracle.hpp"

#include <hanoi/random_puzzles.hpp>
#include <hanoi/session.hpp>
#include <hanoi/text/positions.hpp>
#include <hanoi/text/spelling.hpp>

#include <array>
#include <cmath>
#include <set>

namespace {

/// Each puzzle is new, and a search finds the distance that it states.
void check_drawn(const std::string& name, int pegs, hanoi::puzzle_request<> wanted) {
    wanted.rules = hanoi::rules{name, pegs};
    const hanoi::drawn_puzzles<> found = hanoi::random_puzzles(wanted);
    CHECK(found.puzzles.size() == wanted.count);
    std::set<std::string> seen;
    for (const auto& [start, goal, distance] : found.puzzles) {
        const std::string from = hanoi::text::to_string(start);
        const std::string to = hanoi::text::to_string(goal);
        CAPTURE(from);
        CAPTURE(to);
        CHECK(seen.insert(from + to).second);
        CHECK(std::cmp_equal(oracle::named_game(name, pegs).distances_to(to).at(from), distance));
        CHECK(distance == wanted.distance.value_or(distance));
        CHECK(goal == wanted.goal.value_or(goal));
    }
}

} // namespace

TEST_CASE("random puzzles have their stated distance") {
    check_drawn("all", 3, {.disks = 2, .count = 72});
    check_drawn("linear", 3, {.disks = 3, .count = 2, .distance = 26});
    check_drawn("all", 3, {.disks = 4, .count = 3, .distance = 9, .goal = hanoi::position{"CABB"}});
    check_drawn("cyclic", 3, {.disks = 8, .count = 3, .distance = 200});
    check_drawn("all", 3, {.disks = 8, .count = 3, .distance = 255, .seed = 5});
    check_drawn("all", 3, {.disks = 8, .count = 100, .distance = 255}); // more than cutting finds
    check_drawn("star", 5, {.disks = 5, .count = 2, .distance = 11});
}

TEST_CASE("where it looks at every puzzle, each is as likely as the next") {
    const auto check_fair = [](hanoi::puzzle_request<> wanted, std::size_t puzzles) {
        constexpr double draws_of_each = 30;
        std::array<std::map<std::string, double>, 2> drawn; // first and last in the list
        for (; wanted.seed < puzzles * std::size_t{30}; ++wanted.seed) {
            const auto found = hanoi::random_puzzles(wanted).puzzles;
            for (std::size_t end = 0; end < drawn.size(); ++end) {
                const auto& [start, goal, distance] = end == 0 ? found.front() : found.back();
                ++drawn.at(end)[hanoi::text::to_string(start) + hanoi::text::to_string(goal)];
            }
        }
        for (const auto& counts : drawn) {
            CHECK(counts.size() == puzzles);
            double chi_squared = 0;
            for (const auto& each : counts) {
                chi_squared += std::pow(each.second - draws_of_each, 2) / draws_of_each;
            }
            // Its mean is the degrees of freedom, and its variance twice that.
            const auto freedom = static_cast<double>(puzzles - 1);
            CHECK(chi_squared < freedom + (4 * std::sqrt(2 * freedom)));
        }
    };
    check_fair({.disks = 2, .count = 3}, 72);                // 9 * 8
    check_fair({.disks = 2, .count = 5, .distance = 1}, 24); // 3^3 - 3 moves
    check_fair(
        {.rules = hanoi::rules::all(4), .disks = 3, .count = 2, .goal = hanoi::position{"DDD", 4}},
        63);
}

TEST_CASE("the dice are SplitMix64, so a seed gives the same puzzles everywhere") {
    hanoi::detail::dice dice{1234567}; // its published first values for this seed
    CHECK(dice.below(1'000'000'007) == 6457827717110365317U % 1'000'000'007);
    CHECK(dice.below(1'000'000'007) == 3203168211198807973U % 1'000'000'007);
    const auto start_of = [](std::uint64_t seed) {
        return hanoi::random_puzzles<>({.disks = 20, .seed = seed}).puzzles.at(0).start;
    };
    CHECK(start_of(1) == start_of(1));
    CHECK(start_of(1) != start_of(2));
}

TEST_CASE("a session's hints solve the puzzle in the fewest moves") {
    hanoi::session<> game{{hanoi::rules::cyclic(), "AAA", "CCC"}};
    CHECK(game.play({hanoi::peg::a, hanoi::peg::c}) == hanoi::violation::forbidden_move);
    CHECK_FALSE(game.undo());
    while (const auto best = game.hint()) { REQUIRE_FALSE(game.play(*best)); }
    CHECK(game.state().legal_moves() == 21); // OEIS A005666
    CHECK(game.undo());
    CHECK(game.distance() == 1U);
}

TEST_CASE("a seed gives the same puzzles in any count type") {
    const auto start_in = []<class Count>(Count distance) {
        return hanoi::random_puzzles<Count>({.disks = 14, .distance = distance})
            .puzzles.at(0)
            .start;
    };
    CHECK(start_in(100) == start_in(std::uint64_t{100}));
}
