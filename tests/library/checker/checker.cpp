#include "../../support/checks.hpp"
#include "../../support/oracle.hpp"
#include "../../support/samples.hpp"

#include <hanoi/checker.hpp>
#include <hanoi/text/positions.hpp>
#include <hanoi/text/spelling.hpp>

namespace {

using hanoi::check;
using hanoi::position;
using hanoi::violation;
using hanoi::text::to_string;
using enum hanoi::peg;

static_assert(check("AAA", "CCC", "AC AB CB AC BA BC AC").solved());
static_assert(!check("AAA", "CCC", "AC AB CB AC BA BC").solved());
static_assert(check("AAA", "CCC", "AC AB CB AC BC").remaining_moves() == 3);

/// A shortest solution, with a few moves changed, added or dropped.
std::vector<std::string> damaged(std::string now, const std::map<std::string, int>& distance,
                                 samples::dice& dice) {
    std::vector<std::string> moves;
    while (distance.at(now) > 0) {
        const std::string& move = dice.pick(oracle::six_moves);
        const auto next = oracle::after(now, move);
        if (next && distance.at(*next) < distance.at(now)) {
            now = *next;
            moves.push_back(move);
        }
    }
    for (std::size_t harms = dice.below(3); harms > 0; --harms) {
        auto place = moves.begin() + static_cast<std::ptrdiff_t>(dice.below(moves.size() + 1));
        if (place != moves.end() && dice.below(2) == 0) { place = moves.erase(place); }
        if (dice.below(3) != 0) { moves.insert(place, dice.position(2)); }
    }
    return moves;
}

} // namespace

TEST_CASE("each kind of illegal move has its reason, and ends the attempt") {
    const auto reason = [](const char* moves) {
        return present(check("AAA", "CCC", moves).first_illegal()).reason;
    };
    CHECK(reason("AA") == violation::same_peg);
    CHECK(reason("AD") == violation::unknown_peg);
    CHECK(reason("BC") == violation::empty_source);
    CHECK(reason("AB AB") == violation::larger_on_smaller);

    hanoi::checker judge{"A", "C"};
    CHECK_FALSE(judge.play(hanoi::disk_move{2, a, c}));
    CHECK(present(judge.first_illegal()).reason == violation::not_top_disk);
    CHECK_FALSE(judge.play(hanoi::move{a, c}));
    CHECK(judge.legal_moves() == 0);
    CHECK_FALSE(check("A", "C", "AC AC").solved());
    CHECK_THROWS_WITH_AS((void)check("A", "C", "AC then"), has("not a move"), hanoi::error);
}

TEST_CASE("a deviation is the first move that the strategy would not make") {
    const auto deviation = [](const char* moves) {
        hanoi::checker judge{"AB BA CA BC CB AC", 2};
        judge.play(moves);
        return judge.first_deviation();
    };
    CHECK_FALSE(deviation("AB AC BA CB AB"));
    CHECK_FALSE(deviation("AB AC"));
    CHECK(present(deviation("AB BC")).number == 2);
    CHECK(present(deviation("AB BC")).expected == hanoi::disk_move{2, a, c});
    CHECK(present(deviation("AB AB")).number == 2);
    CHECK(present(deviation("AB AC BA CB AB BC")).number == 6);
    CHECK_FALSE(present(deviation("AB AC BA CB AB BC")).expected);
}

TEST_CASE("damaged solutions are judged as a breadth-first search judges them") {
    samples::dice dice{2165};
    for (int round = 0; round < 3000; ++round) {
        const std::size_t disks = 1 + dice.below(4);
        const std::string start = dice.position(disks);
        const std::string goal = dice.position(disks);
        const std::map<std::string, int> distance = oracle::distances_from(goal);
        CAPTURE(round);

        hanoi::checker judge{position{start}, position{goal}};
        std::string now = start;
        std::uint64_t legal = 0;
        std::uint64_t wasted = 0;
        for (const std::string& move : damaged(start, distance, dice)) {
            const auto next = oracle::after(now, move);
            REQUIRE(judge.play(move) == next.has_value());
            if (!next) { break; }
            ++legal;
            if (wasted == 0 && distance.at(*next) >= distance.at(now)) {
                wasted = legal;
                const auto best = present(judge.first_wasted()).expected;
                REQUIRE(best.has_value() == (now != goal));
                REQUIRE((!best || distance.at(present(oracle::after(
                                      now, to_string(hanoi::move{best->from, best->to})))) <
                                      distance.at(now)));
            }
            now = *next;
        }
        REQUIRE(judge.legal_moves() == legal);
        REQUIRE(judge.first_wasted().value_or(hanoi::misstep{}).number == wasted);
        REQUIRE(to_string(judge.current()) == now);
        REQUIRE(judge.optimal_moves<int>() == distance.at(start));
        REQUIRE(judge.remaining_moves<int>() == distance.at(now));
        REQUIRE(judge.solved() == (now == goal && !judge.first_illegal()));
    }
}

TEST_CASE("a peg that does not exist is an error wherever it could do harm") {
    constexpr hanoi::peg fourth{3};
    const auto unknown = has("unknown peg");
    CHECK_THROWS_WITH_AS((void)hanoi::classic_route(3, a, fourth), unknown, hanoi::error);
    CHECK_THROWS_WITH_AS((void)hanoi::classic_route(0, fourth, a), unknown, hanoi::error);
    CHECK_THROWS_WITH_AS(position{"A"}.put(1, fourth), unknown, hanoi::error);
    CHECK_THROWS_WITH_AS((void)hanoi::checker("A", "C").top_disk(fourth), unknown, hanoi::error);
    CHECK_THROWS_WITH_AS(hanoi::behaviour(b, a, fourth), unknown, hanoi::error);
    CHECK_THROWS_WITH_AS((void)hanoi::behaviour(b, c, a).exit_from(fourth), unknown, hanoi::error);
    CHECK_THROWS_WITH_AS((void)third_peg(a, fourth), unknown, hanoi::error);
    CHECK_THROWS_WITH_AS((void)third_peg(a, a), has("no third peg: both are A"), hanoi::error);
}
