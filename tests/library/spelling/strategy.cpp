#include "../../support/checks.hpp"
#include "../../support/oracle.hpp"
#include "../../support/samples.hpp"

#include <hanoi/behaviour.hpp>
#include <hanoi/strategy.hpp>
#include <hanoi/text/spelling.hpp>

#include <boost/hana/for_each.hpp>

#include <map>

using namespace hanoi::literals;
using hanoi::strategy;

static_assert("AB AC BA BC CA CB"_strategy.rank() == 0);
static_assert("CB CA BC BA AC AB"_strategy.rank() == 719);
static_assert(hanoi::try_parse_strategy("a->b, BA; C -> A BC\nCB AC").value() ==
              "AB BA CA BC CB AC");
static_assert(!hanoi::try_parse_strategy("AB"));

TEST_CASE("ranks follow the alphabet, and spelling inverts reading") {
    int rank = 0;
    for (const oracle::order& moves : oracle::all_orders()) {
        const std::string text = oracle::spelled(moves);
        CHECK(strategy{text}.rank() == rank);
        CHECK(hanoi::text::to_string(strategy::from_rank(rank++)) == text);
    }
    CHECK(rank == hanoi::strategy_count);
    CHECK_THROWS_AS((void)strategy::from_rank(-1), hanoi::error);
    CHECK_THROWS_AS((void)strategy::from_rank(720), hanoi::error);
}

TEST_CASE("a mistake has the same words thrown and returned") {
    const std::map<std::string, std::string> mistakes{
        {"AB AB CA BC CB AC", "repeated move AB, and BA is missing"},
        {"AB BA CA BC CB", "missing move AC; expected six moves, found 5"},
        {"", "missing move AB; expected six moves, found 0"},
        {"AB BA CA BC CB AD", "unknown peg in \"AD\""},
        {"AA BA CA BC CB AC", "same-peg move \"AA\""},
        {"AB BA CA BC CB AC AB", "too many moves"},
        {"ABBA CA BC CB AC", "not a move: \"ABBA\""},
        {"A B BA CA BC CB AC", "not a move: \"A\""},
        {"\x1B[2J\xFF", R"(not a move: "\x1B[2J)"},
    };
    for (const auto& mistake : mistakes) {
        const hanoi::parsed_strategy parsed = hanoi::try_parse_strategy(mistake.first);
        const std::string cause{parsed.cause()};
        CHECK_FALSE(parsed);
        CHECK(cause == has(mistake.second));
        CHECK_THROWS_WITH_AS(strategy{mistake.first}, cause.c_str(), hanoi::error);
        CHECK_THROWS_WITH_AS((void)parsed.value(), cause.c_str(), hanoi::error);
    }
}

TEST_CASE("the strategies fall into 8 behaviours of 90, by the first exit of each peg") {
    std::map<std::size_t, int> members;
    for (const oracle::order& moves : oracle::all_orders()) {
        const std::string text = oracle::spelled(moves);
        const hanoi::behaviour exits{strategy{text}};
        ++members[exits.index()];
        for (const hanoi::peg source : hanoi::all_pegs) {
            const auto leaves = [&](const std::string& move) {
                return move[0] == letter_of(source);
            };
            CHECK(letter_of(exits.exit_from(source)) ==
                  std::find_if(moves.begin(), moves.end(), leaves)->back());
        }
    }
    std::size_t index = 0;
    boost::hana::for_each(hanoi::behaviours, [&](hanoi::behaviour exits) {
        CHECK(exits.index() == index++);
        CHECK(members[exits.index()] == 90);
        CHECK(hanoi::behaviour{exits.representative()} == exits);
    });
    CHECK(index == 8);
    CHECK_THROWS_AS(hanoi::behaviour(hanoi::peg::a, hanoi::peg::a, hanoi::peg::a), hanoi::error);
}

TEST_CASE("quoted text is printable, valid and short") {
    CHECK(hanoi::text::printable("caf\xC3\xA9 \xF0\x9F\x97\xBC") == "caf\xC3\xA9 \xF0\x9F\x97\xBC");
    CHECK(hanoi::text::printable("\x1B\n\x7F\xC2\x9B") == R"(\x1B\x0A\x7F\xC2\x9B)");
    CHECK(hanoi::text::printable("\xC0\x80\xED\xA0\x80\xE2\x86") ==
          R"(\xC0\x80\xED\xA0\x80\xE2\x86)");
    CHECK(hanoi::text::quote(std::string(1000, 'x')) == '"' + std::string(48, 'x') + "...\"");
}
