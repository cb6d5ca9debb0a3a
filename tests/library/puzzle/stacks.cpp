#include "../../support/checks.hpp"
#include "../../support/samples.hpp"

#include <hanoi/stacks.hpp>
#include <hanoi/text/format.hpp>

#include <array>
#include <cstddef>
#include <sstream>
#include <vector>

TEST_CASE("stacks behave as vectors do") {
    samples::dice dice{16};
    hanoi::stacks<9> piles;
    std::array<std::vector<int>, 9> plain;
    for (int step = 0, pieces = 0; step < 5'000; ++step) {
        const auto peg = static_cast<int>(dice.below(9));
        std::vector<int>& pile = plain[static_cast<std::size_t>(peg)];
        REQUIRE(piles.height(peg) == static_cast<int>(pile.size()));
        REQUIRE(piles.empty(peg) == pile.empty());
        if (pieces < 16 && dice.below(2) == 0) {
            pile.push_back(static_cast<int>(dice.below(32)));
            piles.push(peg, pile.back());
            ++pieces;
        } else if (!pile.empty()) {
            REQUIRE(piles.top(peg) == pile.back());
            REQUIRE(piles.pop(peg) == pile.back());
            pile.pop_back();
            --pieces;
        }

        hanoi::stacks<9> afresh;
        for (int each = 8; each >= 0; --each) {
            for (const int piece : plain[static_cast<std::size_t>(each)]) {
                afresh.push(each, piece);
            }
        }
        REQUIRE((afresh == piles));
    }
}

TEST_CASE("stacks refuse what they cannot hold") {
    hanoi::stacks<3> piles;
    CHECK_THROWS_WITH_AS(piles.pop(1), has("empty stack"), hanoi::error);
    CHECK_THROWS_WITH_AS((void)piles.top(1), has("empty stack"), hanoi::error);
    CHECK_THROWS_WITH_AS(piles.push(3, 0), has("no such peg"), hanoi::error);
    CHECK_THROWS_WITH_AS((void)piles.empty(-1), has("no such peg"), hanoi::error);
    CHECK_THROWS_WITH_AS(piles.push(0, 32), has("no such piece"), hanoi::error);
    CHECK_THROWS_WITH_AS(piles.push(0, -1), has("no such piece"), hanoi::error);
    for (int piece = 16; piece < 32; ++piece) { piles.push(2, piece); }
    CHECK_THROWS_WITH_AS(piles.push(0, 0), has("full stacks"), hanoi::error);
    CHECK(piles.top(2) == 31);
    CHECK_FALSE((piles == hanoi::stacks<3>{}));
}

TEST_CASE("a tower has its largest piece below, and prints from there") {
    const auto printed = [](const auto& piles) {
        std::ostringstream out;
        out << piles;
        return out.str();
    };
    constexpr auto tower = hanoi::stacks<3>::tower(3);
    CHECK(printed(tower) == "[[3,2,1],[],[]]");
    CHECK(printed(tower.moved(0, 2).moved(0, 1).moved(2, 1)) == "[[3],[2,1],[]]");
    CHECK(printed(hanoi::stacks<2>::tower(10, 1).moved(1, 1)) == "[[],[10,9,8,7,6,5,4,3,2,1]]");
    CHECK_THROWS_WITH_AS((void)tower.moved(1, 0), has("empty stack"), hanoi::error);
    CHECK_THROWS_WITH_AS((void)hanoi::stacks<3>::tower(17), has("no such tower"), hanoi::error);
    CHECK_THROWS_WITH_AS((void)hanoi::stacks<3>::tower(-1), has("no such tower"), hanoi::error);
    CHECK_THROWS_WITH_AS((void)hanoi::stacks<3>::tower(0, 3), has("no such peg"), hanoi::error);
}
