#include "../support/checks.hpp"
#include "../support/rules_oracle.hpp"

#include <hanoi/hanoi.hpp>
#include <hanoi/hash.hpp>
#include <hanoi/text/format.hpp>

#include <boost/hana/all_of.hpp>
#include <boost/multiprecision/cpp_int.hpp>

#include <unordered_set>

namespace {

using namespace hanoi::literals;
using boost::multiprecision::cpp_int;
using hanoi::route_method;
using hanoi::rules;
using enum hanoi::peg;

constexpr hanoi::peg peg_d = hanoi::peg_from_letter('d');
constexpr std::uint64_t quintillion = 1'000'000'000'000'000'000;

static_assert("a->b, b->c; CA"_rules == rules::cyclic() && rules{"Star"} == "AB BA AC CA");
static_assert(rules{"AB BC CD DA"} == rules::cyclic(4) && rules{"linear", 5} == rules::linear(5));
static_assert(rules{}.allows_all() && rules::all(26).last_peg() == hanoi::peg_from_letter('Z'));
static_assert(!rules{}.allows({a, a}) && !rules{}.allows({a, peg_d}) &&
              !rules::cyclic().allows({b, a}));
static_assert(hanoi::rules_constant<"AB BC CA">::value == rules::cyclic());

// Published values: HDU 2064, OEIS A005665, A005666, A007664, UVa 10254 and 10444.
static_assert(move_count_under(rules::linear(), 12) == 531'440);
static_assert(hanoi::move_count_under("cyclic", 7, a, b) == 895 &&
              move_count_under("cyclic"_rules, 7) == 1223);
static_assert(hanoi::recurrence_of("cyclic", a, b).term(7) == 895);
static_assert(move_count_under(rules::all(4), 15) == 129 &&
              move_count_under(rules::all(4), 64) == 18'433);
static_assert(move_count_under(rules::all(26), 300) == 1 + (24 * 2) + (275 * 4));
static_assert(hanoi::frame_stewart{10, 5}.count() == 31);
static_assert(move_count_under(rules::star(4), 3) == 7);    // A291877
static_assert(move_count_under(rules::linear(4), 6) == 88); // A160002, within clang's step limit
static_assert(move_count_mod(rules{}, quintillion, a, c, 1'000'000'007) == 719'476'259);
static_assert(move_count_mod(rules::all(4), 1'000'000, a, peg_d, 9901) == 3302);

// No rules make a tower quicker than the classic ones, or slower than visiting every position.
static_assert(boost::hana::length(hanoi::rule_sets) == boost::hana::size_c<18>);
static_assert(boost::hana::fold_left(hanoi::rule_sets, true, [](bool all, rules allowed) {
    const std::uint64_t moves = recurrence_of(allowed, a, c).term(10);
    return all && moves >= 1023 && moves <= 59'048;
}));

// Every method works in the compiler.
constexpr auto on_four_pegs = hanoi::route_under(rules::all(4), "AAAA", "DDDD");
static_assert(on_four_pegs.length() == 9 &&
              on_four_pegs.move_at(5) == hanoi::disk_move{4, a, peg_d});
static_assert(hanoi::route_under("cyclic", "ABB", "BAA").length() == 11);
static_assert(hanoi::route_under(rules::all(4), "ADA", "AAA").move_at(2) ==
              hanoi::disk_move{2, peg_d, a});
static_assert(hanoi::move_tally{hanoi::classic_route(3)}.of({a, c}) == 3);
static_assert(hanoi::check("cyclic", "A", "C", "AC").first_illegal()->reason ==
              hanoi::violation::forbidden_move);
static_assert(hanoi::check("cyclic", "AB", "AC", "BC CA").first_wasted()->number == 2);
static_assert(!hanoi::check(rules::all(4), "AA", "DD", "AC AD CD").first_wasted());
static_assert(
    hanoi::verify_solution<"AAAAAAAAAAAAAA", "AAAAAAAAAAAAAD", "AB BC CD", rules::linear(4)>);
static_assert(hanoi::verify_shortest<"AAA", "DDD", "AC AB AD BD CD", rules::all(4)>);

static_assert(method_for(rules::cyclic(), "AB", "BA") == route_method::induction);
static_assert(method_for(rules::all(5), "AA", "EE") == route_method::frame_stewart);
static_assert(method_for(rules::all(4), "AB", "DD") == route_method::search);
static_assert(method_for(rules::star(26), "AAAAAA", "BBBBBB") == route_method::none);
static_assert(max_search_disks(rules::all(4)) == 13 && max_search_disks(rules::all(20)) == 6);

hanoi::peg peg_at(char letter) {
    return hanoi::peg_from_letter(letter);
}

} // namespace

TEST_CASE("the rule sets are the connected sets of moves") {
    std::vector<std::string> ours;
    std::unordered_set<rules> different;
    boost::hana::for_each(hanoi::rule_sets, [&](rules allowed) {
        ours.push_back(hanoi::text::to_string(allowed));
        different.insert(allowed);
    });
    std::vector<std::string> expected;
    for (const oracle::game& game : oracle::connected_games()) {
        expected.push_back(game.spelled());
    }
    CHECK(ours == expected);
    CHECK(different.size() == 18);
}

TEST_CASE("named rules allow what their names say") {
    for (const char* const name : {"all", "cyclic", "linear", "star"}) {
        for (const int pegs : {3, 4, 5, 26}) {
            const std::string moves = oracle::named_game(name, pegs).spelled();
            CHECK(hanoi::text::to_string(rules{name, pegs}) == moves);
            CHECK(rules{moves} == rules{name, pegs});
        }
    }
}

TEST_CASE("a mistake in rules names its cause") {
    CHECK_THROWS_WITH(rules{"AB BA"}, has("peg C is cut off: no allowed move leads to it"));
    CHECK_THROWS_WITH(rules{"BC CB"}, has("peg A is cut off"));
    CHECK_THROWS_WITH(rules{"AB BA BC"}, has("peg C is cut off: no allowed move leaves it"));
    CHECK_THROWS_WITH(rules{"AB BA BC CD DC"}, has("peg C is cut off: no moves lead from it to A"));
    CHECK_THROWS_WITH(rules("AB BC CA", 4), has("peg D is cut off"));
    CHECK_THROWS_WITH(rules("AB BC CE", 4), has(R"(unknown peg in "CE"; expected A to D)"));
    CHECK_THROWS_WITH(rules{"AB BB"}, has("same-peg move"));
    CHECK_THROWS_WITH(rules{"round"}, has(R"(not a rule: "round")"));
    CHECK_THROWS_WITH((void)rules::all(2), has("wrong number of pegs: 2"));
    CHECK_THROWS_WITH(rules("star", 27), has("wrong number of pegs: 27"));
    CHECK_THROWS_WITH((void)hanoi::peg_from_letter('['), has("unknown peg"));
}

TEST_CASE("a position keeps to its pegs, and to those of the rules") {
    hanoi::position disks{"ADA", 4};
    CHECK(disks.pegs() == 4);
    CHECK(hanoi::position("ABC", 5) == "ABC");
    CHECK(hanoi::text::parse_position_among("[[3,1],[],[],[2]]", 3, 4) == disks);
    CHECK_THROWS_WITH((void)hanoi::text::parse_position_among("[[3,1],[],[2]]", 3, 4),
                      has("not 4 stacks"));
    CHECK_THROWS_WITH((void)method_for(rules::all(4), "AE", "AA"), has("unknown peg: E"));
    CHECK_THROWS_WITH(disks.put(1, peg_at('E')), has("expected A to D"));
    CHECK_THROWS_WITH((void)hanoi::shortest_route(disks, "CCC"), has("expected A, B or C"));
    CHECK_THROWS_WITH(hanoi::checker(disks, "CCC"), has("expected A, B or C"));
    CHECK_THROWS_WITH((void)hanoi::route_under(rules::all(4), "AE", "AA"), has("expected A to D"));
}

TEST_CASE("each recurrence agrees with a search, past the towers that confirmed it") {
    for (const oracle::game& game : oracle::connected_games()) {
        const rules allowed{game.spelled()};
        for (const char to : game.letters()) {
            const auto distance = game.distances_to(std::string(6, to));
            for (const char from : game.letters()) {
                const auto counts = recurrence_of(allowed, peg_at(from), peg_at(to));
                CHECK(counts.order() <= 4);
                CHECK(counts.term<int>(6) == distance.at(std::string(6, from)));
                const auto far =
                    hanoi::move_count_under<cpp_int>(allowed, 300, peg_at(from), peg_at(to));
                CHECK(counts.term<cpp_int>(300) == far);
                CHECK(move_count_mod(allowed, 300, peg_at(from), peg_at(to), 9901) == far % 9901);
            }
        }
    }
    CHECK_THROWS_WITH((void)recurrence_of(rules::all(4), a, b), has("no recurrence on 4 pegs"));
}

TEST_CASE("Frame-Stewart's sum and split are the best of all splits") {
    for (const int pegs : {3, 4, 5, 8, 26}) {
        const auto best = oracle::best_splits<cpp_int>(120, pegs);
        const auto fewer = oracle::best_splits<cpp_int>(120, std::max(pegs - 1, 3));
        for (std::size_t disks = 1; disks < best.size(); ++disks) {
            const hanoi::frame_stewart way{static_cast<int>(disks), pegs};
            REQUIRE(way.count<cpp_int>() == best[disks]);
            REQUIRE(way.count_mod(97) == best[disks] % 97);
            const auto parked = static_cast<std::size_t>(way.parked());
            REQUIRE((2 * best.at(parked)) + fewer.at(disks - parked) == best[disks]);
        }
    }
}

TEST_CASE("a strategy's count has the right remainder") {
    for (const oracle::order& order : oracle::all_orders()) {
        const hanoi::strategy strategy{oracle::spelled(order)};
        REQUIRE(move_count_mod(strategy, 0, 1000) == 0);
        for (const int disks : {1, 2, 3, 30}) {
            REQUIRE(move_count_mod(strategy, disks, 1000) ==
                    oracle::induction(order, disks) % 1000);
        }
    }
}

TEST_CASE("a count under rules fits its type or is an error") {
    CHECK(hanoi::move_count_under<std::uint8_t>(rules::linear(), 5) == 242);
    CHECK(hanoi::move_count_under<std::uint8_t>(rules::all(4), 18) == 225);
    CHECK_THROWS_WITH((void)hanoi::move_count_under<std::uint8_t>(rules::linear(), 6),
                      has("overflow"));
    CHECK_THROWS_WITH((void)hanoi::move_count_under<std::uint8_t>(rules::all(4), 19),
                      has("overflow"));
    CHECK_THROWS_WITH((void)hanoi::move_count_under<std::int8_t>(rules::all(26), 200),
                      has("overflow"));
    CHECK_THROWS_WITH((void)hanoi::move_count_under<std::int8_t>(rules::linear(4), 8),
                      has("overflow"));
    CHECK_THROWS_WITH((void)move_count_under(rules::star(4), 16),
                      has("on 4 pegs takes up to 15 disks"));
    CHECK_THROWS_WITH((void)move_count_mod(rules::all(4), quintillion, a, b, 7),
                      has("number of disks"));
    CHECK_THROWS_WITH((void)move_count_mod(rules::all(4), 3, a, b, 0), has("not a modulus"));

    // The transfers of these disks would overflow, but the route makes none.
    const std::string rest(199, 'C');
    const auto one_move = hanoi::route_under<std::uint8_t>("cyclic", hanoi::position{'A' + rest},
                                                           hanoi::position{'B' + rest});
    CHECK(one_move.length() == 1);
    CHECK(one_move.position_after(1) == one_move.goal());
}
