#include "../../support/checks.hpp"

#include <hanoi/text/positions.hpp>

#include <map>

using hanoi::text::parse_position;

TEST_CASE("a position is a peg, letters or stacks") {
    CHECK(parse_position("b", 3) == "BBB");
    CHECK(parse_position("abB", 3) == "ABB");
    CHECK(parse_position("[[3],[2,1],[]]", 3) == "ABB");
    CHECK(parse_position(" [ [3], [2,\u00A0 01], [ ] ]\r\n", 3) == "ABB");
    CHECK(parse_position("[[],[],[]]", 0) == hanoi::position{});
    CHECK(parse_position("C", 0) == hanoi::position{});
    CHECK(hanoi::text::to_string(parse_position("[[10,1],[9,8,7,6],[5,4,3,2]]", 10)) ==
          "ABBBBCCCCA");
}

TEST_CASE("a wrong position names its fault") {
    const std::map<std::string, std::string> mistakes{
        {"AB", "wrong length: \"AB\" has 2 letters; expected 3"},
        {"", "wrong length"},
        {"ABD", "unknown peg"},
        {"1", "unknown peg"},
        {"[[1,2],[3],[]]", "upside-down stack: disk 2 is on disk 1 of peg A"},
        {"[[3],[1],[]]", "missing disk 2"},
        {"[[3,1],[2,1],[]]", "repeated disk 1"},
        {"[[4],[2,1],[]]", "no such disk: \"4\"; expected 1 to 3"},
        {"[[4294967299],[2,1],[]]", "no such disk"},
        {"[[3],[2,1]]", "not three stacks"},
        {"[[3],[2 1],[]]", "not three stacks"},
        {"[[3],[2,1],[]]]", "not three stacks"},
        {"[[[[[[", "not three stacks"},
    };
    for (const auto& mistake : mistakes) {
        CHECK_THROWS_WITH_AS((void)parse_position(mistake.first, 3), has(mistake.second),
                             hanoi::error);
    }
}

TEST_CASE("a large position is a value like a small one") {
    const hanoi::position large = hanoi::position::tower(100, hanoi::peg::b);
    hanoi::position copy = "A";
    copy = large;
    CHECK(copy == large);
    copy.put(100, hanoi::peg::c);
    CHECK(copy != large);
    CHECK(large.peg_of(100) == hanoi::peg::b);
}
