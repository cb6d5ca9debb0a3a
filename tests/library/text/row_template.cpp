#include "../../support/checks.hpp"

#include <hanoi/text/grade.hpp>

namespace {

/// The verdict on two disks, and each move that was read, with its line.
std::string read_by(std::string_view row, const std::string& text, std::string_view names = "") {
    const hanoi::checker fresh{"AA", "CC"};
    hanoi::text::grading how{.lists_moves = true};
    if (!row.empty()) { how.row.emplace(row); }
    if (!names.empty()) { how.written.peg_names = hanoi::text::parse_names(names); }
    const hanoi::text::report graded =
        hanoi::text::grade_with(hanoi::text::source_of(text), {&fresh, 1}, how);
    std::string seen{to_string(graded.outcome)};
    for (const auto& [played, line] : graded.listed) {
        seen.append(" ").append(hanoi::text::to_string(played)).append(std::to_string(line));
    }
    return seen;
}

} // namespace

TEST_CASE("each match of a template is a move") {
    const std::string solved = "solved AB1 AC1 BC1";
    CHECK(read_by("(move {disk} {from} {to})", "(MOVE 1 a b)(move  2\tA C) (move 1 b c)") ==
          solved);
    CHECK(read_by(" {to}<-{from} ", "2<-1 3<-1 3<-2") == solved);
    CHECK(read_by("{from}{to}", "It is AB, an AC and then BC") == solved);
    CHECK(read_by("put {disk} on {to}", "put 0 on 1, output 1 on 0, put 1 on 2, put 0 on 2") ==
          solved);
    CHECK(read_by("put {disk} on {to}",
                  "put small on middle; put it on hold; put large on R, put A on C") == solved);
    CHECK(read_by("mv {} p{from} p{to}", "mv x-1 p1 p2 mv ? p1 p3 mv (y) p2 p3") == solved);
    CHECK(read_by("f({}, {from}, {to})", "f(red, A, B) f(b.1, A, C) f(3, B, C)") == solved);
    CHECK(read_by(R"({"t": "{to}", "f": "{from}"})",
                  R"([{"t": "B", "f": "A"}, {'t': 'C', 'f': 'A'}, {"t": "C", "f": "B"}])") ==
          solved);
    CHECK(read_by("из {from} в {to}", "Из A в B, из A в C, ИЗ B В C") == solved);
    CHECK(read_by("{from}柱到{to}柱", "甲柱到乙柱，甲柱到丙柱，乙柱到丙柱", "甲,乙,丙") == solved);
    CHECK(read_by("{from} > {to}", "t1 > t10 t1 > t 3 t10 > t 3", "t1,t10,t 3") == solved);
}

TEST_CASE("a template keeps to the reply's scope, and guesses nothing") {
    const std::string row = "go {from} {to}";
    CHECK(read_by(row, "<think>go A C</think>go A B\nCA\ngo A C go B C") == "solved AB1 AC3 BC3");
    CHECK(read_by(row, "go A C\n<answer>go A B</answer> go A C") == "unsolved AB2");
    CHECK(read_by(row, "go A B\nFinal answer:\ngo A B go A C") == "illegal AB1 AB3");
    CHECK(read_by(row, "go A B go A nowhere go B C") == "unreadable AB1");
    for (const std::string near : {"go A nowhere", "go ? C", "go A --"}) {
        CHECK(read_by(row, "go A B\n" + near + "\ngo A C\ngo B C") == "unreadable AB1");
        CHECK(read_by(row, "go A B go A C go B C\n" + near).starts_with("unreadable"));
    }
    CHECK(read_by(row, R"(**go** A **B** go \(A\) <b>C</b> go `B` $C$)") == "solved AB1 AC1 BC1");
    CHECK(read_by(row, "go A\nB") == "unreadable");
    CHECK(read_by(row, R"({"prompt": "Write go A B go A C go B C", "text": "No"})")
              .starts_with("unreadable"));
    CHECK(read_by("put {disk} on {to}", "put 2 on C") == "illegal AC1");
    CHECK(read_by("put {disk} on {to}", "put 1 on B put 7 on C") == "illegal AB1");
}

TEST_CASE("a match is seen whole wherever the window ends") {
    for (std::size_t filler = 4080; filler < 70'000; filler += 4093) {
        std::string text;
        while (text.size() < filler) { text += "so "; }
        CHECK(read_by("go {from} {to}", text + "go A B go A C go B C") == "solved AB1 AC1 BC1");
    }
}

TEST_CASE("a bad template is refused with its cause") {
    for (const auto& [row, cause] : std::initializer_list<std::pair<std::string, std::string>>{
             {"", "expected {to}"},
             {"{from} {disk}", "expected {to}"},
             {"onto {to}", "expected {from} or {disk}"},
             {"{src} {to}", "unknown field \"src\""},
             {"{to} {from} {to}", "repeated field \"to\""},
             {"{from} {to} {disk", "a brace never closes"},
             {std::string(257, 'x'), "too long"}}) {
        const std::string& written = row;
        const std::string& expected = cause;
        CHECK_THROWS_WITH_AS(hanoi::text::row_template{written},
                             doctest::Contains{expected.c_str()}, hanoi::error);
    }
}

TEST_CASE("a quoted move has its place in the text") {
    const std::string text = std::string(70'000, '\n') + "A -> B. Final answer: A -> B, A to C";
    const hanoi::checker fresh{"AA", "CC"};
    const auto graded = hanoi::text::grade_with(hanoi::text::source_of(text), {&fresh, 1},
                                                {.lists_moves = true, .quotes_moves = true});
    REQUIRE(graded.quoted.size() == 2);
    CHECK(graded.quoted[0].offset == text.rfind("A -> B"));
    CHECK(graded.quoted[1].offset == text.find("A to C"));
    CHECK(graded.quoted[1].words == "A to C");
}

TEST_CASE("the moves that are listed are those of the answer, up to its first fault") {
    CHECK(read_by("", "AC CA\nFinal answer:\n1 2\n1 3\n2 3") == "solved AB3 AC4 BC5");
    CHECK(read_by("", "[1, 1, 2]\n[2, 1, 3]\n[1, 2, 3]") == "solved AB1 AC2 BC3");
    CHECK(read_by("", "AB\nAB\nAC") == "illegal AB1 AB2");
    CHECK(read_by("", "AB BA AB BA AB BA") == "unsolved AB1 BA1 AB1 BA1 AB1 BA1");
}
