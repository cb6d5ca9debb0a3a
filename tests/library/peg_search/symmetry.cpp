#include "../../support/checks.hpp"
#include "../../support/rules_oracle.hpp"
#include "../../support/samples.hpp"

#include <hanoi/checker.hpp>
#include <hanoi/rule_counts.hpp>
#include <hanoi/text/positions.hpp>
#include <hanoi/text/spelling.hpp>

#include <array>

// Searches that take interchangeable pegs for one, or stop early, against the plain search.

static_assert(hanoi::farthest_distance(hanoi::rules::all(4), "AAAA") == 9);
static_assert(hanoi::checker{hanoi::rules::all(4), "AA", "DD"}.towards("BB").optimal_moves() == 3);

namespace {

using distance_map = std::map<std::string, int>;

/// The first position in the alphabet that is one move nearer.
std::string best_after(const oracle::game& game, const distance_map& distances,
                       const std::string& now) {
    std::string best = "none";
    for (const std::string& next : game.moves) {
        const auto then = oracle::after(now, next);
        if (then && distances.at(*then) < distances.at(now)) { best = std::min(best, *then); }
    }
    return best;
}

/// Plays random moves, and holds all that the checker says against the plain distances.
void check_walk(hanoi::checker judge, const oracle::game& game, const distance_map& distances,
                samples::dice& dice) {
    std::string now = hanoi::text::to_string(judge.start());
    CAPTURE(now);
    REQUIRE(judge.optimal_moves<int>() == distances.at(now));
    while (judge.legal_moves() < 12) {
        const std::string& next = dice.pick(game.moves);
        const auto then = oracle::after(now, next);
        if (!then) { continue; }
        const bool had_wasted = judge.first_wasted().has_value();
        REQUIRE(judge.play(next));
        REQUIRE(judge.remaining_moves<int>() == distances.at(*then));
        REQUIRE(judge.first_wasted().has_value() ==
                (had_wasted || distances.at(*then) >= distances.at(now)));
        if (const auto best = judge.first_wasted().value_or(hanoi::misstep{}).expected;
            best && !had_wasted) {
            REQUIRE(oracle::after(now, hanoi::text::to_string(hanoi::move{best->from, best->to})) ==
                    best_after(game, distances, now));
        }
        now = *then;
    }
}

} // namespace

TEST_CASE("distances under symmetry agree with the plain search from every position") {
    samples::dice dice{130};
    for (const std::string name : {"all", "star", "linear", "cyclic"}) {
        for (const auto& [pegs, disks] : {std::pair{4, 5U}, {5, 4U}, {6, 3U}, {7, 3U}}) {
            const oracle::game game = oracle::named_game(name, pegs);
            const hanoi::rules allowed{name, pegs};
            const int count = pegs;
            const auto placed = [&](const std::string& text) {
                return hanoi::position{text, count};
            };
            for (const std::string& goal : {std::string(disks, game.letters().back()),
                                            std::string(disks, 'A'), dice.position(disks, "BC")}) {
                CAPTURE(game.spelled());
                CAPTURE(goal);
                const distance_map distances = game.distances_to(goal);
                const hanoi::detail::search_table whole{allowed, placed(goal)};
                for (const auto& [start, distance] : distances) {
                    REQUIRE(whole.distance(placed(start)) == distance);
                }
                for (int round = 0; round < 6; ++round) {
                    // One near the goal ends its search early.
                    const std::string start = round % 2 == 0
                                                  ? dice.position(disks, game.letters())
                                                  : goal.substr(1) + dice.pick(game.letters());
                    REQUIRE(hanoi::move_count_under<int>(allowed, placed(start), placed(goal)) ==
                            distances.at(start));
                    check_walk({allowed, placed(start), placed(goal)}, game, distances, dice);
                    const hanoi::checker other{allowed, placed(start),
                                               placed(std::string(disks, 'B'))};
                    check_walk(other.towards(placed(goal)), game, distances, dice);
                }
            }
        }
    }
}

TEST_CASE("the farthest position") {
    constexpr std::array a382111{0, 1, 3, 5, 9, 13, 17, 25, 33, 41, 49};
    for (std::size_t disks = 0; disks < a382111.size(); ++disks) {
        CHECK(hanoi::farthest_distance(hanoi::rules::all(4),
                                       hanoi::position{std::string(disks, 'A')}) ==
              a382111.at(disks));
    }
    CHECK(hanoi::farthest_distance("linear", "AAAAAAAAAAAA") == 531'440); // 3^12 - 1
    for (const std::string name : {"all", "star", "cyclic"}) {
        for (const int pegs : {3, 5}) {
            oracle::game backwards = oracle::named_game(name, pegs);
            for (std::string& next : backwards.moves) { std::swap(next[0], next[1]); }
            int most = 0;
            for (const auto& each : backwards.distances_to("ABBA")) {
                most = std::max(most, each.second);
            }
            CHECK(hanoi::farthest_distance(hanoi::rules{name, pegs}, "ABBA") == most);
        }
    }
    CHECK_THROWS_WITH((void)hanoi::farthest_distance(hanoi::rules::all(4), "AAAAAAAAAAAAAAAA"),
                      has("takes up to 15 disks"));
}

TEST_CASE("a watcher sees a search go on") {
    std::vector<std::uint64_t> seen;
    const auto watch = [&](std::uint64_t positions) { seen.push_back(positions); };
    CHECK(hanoi::farthest_distance("all", "AA", watch) == 3);
    CHECK(seen == std::vector<std::uint64_t>{1, 2, 3, 5}); // of the nine, with B and C as one
    CHECK(hanoi::move_count_under(hanoi::rules::linear(4), "A", "D", watch) == 3);
    CHECK(seen.size() == 7);
}
