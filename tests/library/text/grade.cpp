#include "../../support/checks.hpp"
#include "../../support/readings.hpp"
#include "../../support/samples.hpp"

#include <hanoi/text/grade.hpp>

#include <algorithm>
#include <initializer_list>
#include <vector>

namespace {

using hanoi::text::first_peg;
using hanoi::text::report;
using hanoi::text::verdict;

/// Two disks from A to C, whose solution is AB AC BC.
report grade(std::string_view text, std::optional<first_peg> numbering = {}) {
    report whole = hanoi::text::grade(hanoi::text::source_of(text), {"AA", "CC"}, numbering);
    const report slow = hanoi::text::grade(readings::in_pieces(text, 1), {"AA", "CC"}, numbering);
    CHECK(readings::of_report(slow) == readings::of_report(whole));
    return whole;
}

void check_solved(std::initializer_list<std::string> texts) {
    for (const std::string& text : texts) {
        CAPTURE(text);
        const report graded = grade(text);
        CHECK(readings::of_report(graded) == has("solved 3 CC 0"));
        CHECK(graded.outcome == verdict::solved);
        CHECK_FALSE(graded.error);
    }
}

struct refusal {
    std::string text;
    std::uint64_t legal_moves;
    std::uint64_t line;
    std::string reason;
};

void check_refused(verdict outcome, std::initializer_list<refusal> refusals) {
    for (const refusal& expected : refusals) {
        CAPTURE(expected.text);
        const report graded = grade(expected.text);
        CHECK(readings::of_report(graded) == has(expected.reason));
        CHECK(graded.outcome == outcome);
        CHECK(graded.moves.legal_moves() == expected.legal_moves);
        CHECK(graded.error.value_or(hanoi::text::fault{}).line.value_or(0) == expected.line);
    }
}

} // namespace

TEST_CASE("what the other cells of a table hold does not change its moves") {
    const std::vector<std::string> cells{
        R"("C:\")", R"("C:\new\")", R"("\\host\\\")", R"("a\""b")", R"("\""")", R"("x, \")",
        "#",        "#a",           "# first",        "##",         "#N/A",     R"("#a")",
        "no. #a",   "a #b #c",      "http://x",       "// why",     "```",      "~~~ x",
        "<think>",  "<answer>",     "<li>",           "'90s",       "'a'",      "('x",
        "\"a\tb\""};
    for (const char divider : {',', ';', '\t'}) {
        for (const std::string& cell : cells) {
            for (std::string table :
                 {"note,from,to\n?,A,B\n?,A,C\n?,B,C\n", "note,from,to\nx,A,B\n?,A,C\ny,B,C",
                  "from,note,to\r\nA,?,B\r\nA,?,C\r\nB,?,C\r\n",
                  "from,to,note\nA,B,?\nA,C,?\nB,C,?",
                  "one,from,to,two\n?,A,B,?\n?,A,C,?\n?,B,C,?\n"}) {
                std::replace(table.begin(), table.end(), ',', divider);
                while (table.find('?') != std::string::npos) {
                    table.replace(table.find('?'), 1, cell);
                }
                check_solved({table});
            }
        }
    }
    check_solved({
        "from,to\nA,B\n#B,A\nA,C # not B,A\n# a remark, with commas\nB,C\n",
        "| note | from | to |\n|---|---|---|\n| #a | A | B |\n| b | A | C |\n| #c | B | C |\n",
        R"json({"text": "print(\", \".join(x))\nA -> B\nA -> C\nB -> C"})json",
        R"(["A -> B", "A -> C", "\"B\" -> \"C\""])",
    });
}

TEST_CASE("a comment in a table is not taken for a row") {
    for (const std::string comment :
         {"# pegs are A, B, C\n", "#pegs are A, B, C\n", "// done, 3 moves, 2\n"}) {
        for (const std::string header :
             {"step,from,to\n", "step, from, to\n", "#,from,to\n", "note,from,to\n"}) {
            check_solved({std::string{header}
                              .append(comment)
                              .append("1,A,B\n2,A,C\n3,B,C\n")
                              .append(comment)});
        }
    }
    check_solved({"step,from,to\n# pegs are A,B,C\n1,A,B\n# 2,A,C\n#last,B,C",
                  "note, from, to\nx, A, B\n# next one, A, C\nz, B, C",
                  "note | from | to\n---|---|---\nx | A | B\n#y | A | C\nz | B | C"});
}

TEST_CASE("a damaged row is not taken for a comment") {
    for (const std::string row : {"#b,n/a,A,C", "# b,2,A,", "//b,2,?,C", "#,2,,C"}) {
        check_refused(verdict::unreadable, {{"note,disk,from,to\na,1,A,B\n" + row + "\nc,1,B,C", 1,
                                             3, "does not fit the header"}});
    }
    check_solved({"note,from,to\na,A,B\n# so far, so good, then\n# now A, C\nb,A,C\nc,B,C"});
}

TEST_CASE("notations of a move") {
    check_solved({
        "AB\nAC\nBC\n",
        "ab ac bc",
        "Ab, aC; BC.",
        "A->B A -> C B-->C",
        "A=>B, A > C, B-C",
        "A \u2192 B\nA\u2192C\nB to C",
        "A B\nA C\nB C",
        "A B A C B C",
        "[A B] [A C] [B C]",
        "(a, b), (a, c), (b, c)",
        "[('A', 'B'), ('A', 'C'), ('B', 'C')]",
        "[AB, AC, BC]",
        "[A->B, A->C, B->C]",
        R"($A \to B$, $A \rightarrow C$, $B \to C$)",
        "1 2\n1 3\n2 3\n",
        "1 2 1 3 2 3",
        "1 2, 1 3, 2 3",
        "1->2 1->3 2->3",
        "1-2 1-3 2-3",
        "[1->2, 1->3, 2->3]",
        "[1 2, 1 3, 2 3]",
        "0 1\n0 2\n1 2",
        "[[1, 2], [1, 3], [2, 3]]",
        "[1, 0, 1]\n[2, 0, 2]\n[1, 1, 2]",
        "(1, 0, 1) (2, 0, 2) (1, 1, 2)",
        "[\n [\n 1,\n 0,\n 1\n ],\n [\n 2,\n 0,\n 2\n ],\n [\n 1,\n 1,\n 2\n ]\n]\n",
        R"([[1,"A","B"],[2,"A","C"],[1,"B","C"]])",
        R"({"moves": [{"disk": 1, "from": "A", "to": "B"}, {"disk": 2, "from": "A", "to": "C"}, {"disk": 1, "from": "B", "to": "C"}]})",
        "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C\n",
        "Move disk 1 from Peg 1 to Peg 2. Move disk 2 from Peg 1 to Peg 3. Move disk 1 from Peg 2 to Peg 3.",
        "move disc 1 from rod A to rod B\nMOVE DISK #2 FROM TOWER A TO TOWER C\nDisk 1 moved from B to C",
        "disk 1 AB, disk 2 AC, disk 1 BC",
        "Move disk 1 from source A to auxiliary B:\nMove a disk from A to destination peg C\nBC",
        "Disk 1: A -> B\nMove 2 from A to C\nB -> C (disk 1)",
        "First, move the top disk from A to B, then from A to C, and finally B to C!",
    });
}

TEST_CASE("tables") {
    check_solved({
        "1,0,1\n2,0,2\n1,1,2\n",
        "1;0;1\n2;0;2\n1;1;2",
        "1\t0\t1\n2\t0\t2\n1\t1\t2",
        "1,A,B\n2,A,C\n1,B,C",
        "1,0,1 2,0,2 1,1,2",
        "disk,from,to\n1,0,1\n2,0,2\n1,1,2\n",
        "Disk ID\tFrom peg\tTo peg\n1\t0\t1\n2\t0\t2\n1\t1\t2",
        "from,to\n1,2\n1,3\n2,3",
        "\"disk\";\"from\";\"to\";;\n\"1\";\"0\";\"1\";;\n;;;;\n2;0;2;;\n1;1;2;;",
        "to,from,disk\n1,0,1\n2,0,2\n2,1,1",
        "from_peg,to_peg,disk\n0,1,1\n0,2,2\n1,2,1",
        ",disk,from,to\n0,1,0,1\n1,2,0,2\n2,1,1,2",
        "sep=;\nstep;from;to;note\n1;A;B;easy\n2;A;C;\n3;B;C;done",
        "| Step | Disk | From | To |\n|---|:--:|---|---|\n| 1 | 1 | A | B |\n| 2 | 2 | Peg A | Peg C |\n| 3 | 1 | B | C |",
        "From start to end\nAB AC BC",
        "fromPeg,ToPeg,diskId\n0,1,1\n0,2,2\n1,2,1",
        "start,end,disk\n0,1,1\n0,2,2\n1,2,1",
        "#,from,to\n1,1,2\n2,1,3\n3,2,3",
        "Move #;Disk;From;To\n1;1;0;1\n2;2;0;2\n3;1;1;2",
        "| # | Disk | From | To |\n|---|---|---|---|\n| 1 | 1 | A | B |\n| 2 | 2 | A | C |\n| 3 | 1 | B | C |",
        "# | to | from |\nAB AC BC",
        "from,to,moves to go,disk colour,disk\n0,1,2,red,1\n0,2,1,blue,2\n1,2,0,red,1",
        "0,1,2\n1,0,1\n2,0,2\n1,1,2",
        ",0,1,2\n0,1,0,1\n1,2,0,2\n2,1,1,2",
        "| Step | Disk | Move |\n|---|---|---|\n| 1 | 1 | A -> B |\n| 2 | Disk 2 | Peg A to Peg C |\n| 3 | 1 | B -> C |",
    });
}

TEST_CASE("JSON objects, with their keys in any order") {
    check_solved({
        R"([{"from":"A","to":"B","disk":1},{"to":"C","from":"A"},{"step":3,"disk":1,"from":"B","to":"C"}])",
        R"(moves = [{"fromPeg": 0, "toPeg": 1}, {"disk_id": 2, "from_peg": 0, "to_peg": 2}, {"to": 2, "from": 1}])",
        "[\n {\n  \"from\": 1,\n  \"to\": 2\n },\n {\n  \"from\": 1,\n  \"to\": 3\n },\n {\n  \"from\": 2,\n  \"to\": 3\n }\n]",
    });
    check_refused(verdict::illegal,
                  {{R"({"from": "A", "to": "B", "disk": 2})", 0, 1, "not the top disk"}});
    check_refused(
        verdict::unreadable,
        {
            {"{\"from\": 1, \"to\": 2},\n{\"from\": 1, \"from\": 2, \"to\": 3}", 1, 2,
             "not a move"},
            {"{\n\"from\": 1,\n\"to\": null\n},\n{\"from\": 1, \"to\": 3}", 0, 1, "not a move"},
        });
}

TEST_CASE("bare numbers that count the moves are steps, and others are disks") {
    check_solved({
        "1 A B\n2 A C\n3 B C",
        "1 AB 2 AC 3 BC",
        "0,A,B\n1,A,C\n2,B,C",
        "Move 1 A->B\nMove 2 A->C\nMove 3 B->C",
        "Step,Move\n1,A->B\n2,A->C\n3,B->C",
        "| Step | Move |\n|---|---|\n| 1 | A \u2192 B |\n| 2 | A \u2192 C |\n| 3 | B \u2192 C |",
    });
    CHECK(grade("1 AB\n2 BC\n3 AB\n4 CA\n5 BC\n6 AC").outcome == verdict::solved);
    check_refused(verdict::illegal,
                  {
                      {"1 AB\n2 AC\n3 BC\n1 CA", 2, 3, "not the top disk"},
                      {"disk 1 AB\ndisk 2 AC\ndisk 3 BC", 2, 3, "not the top disk"},
                      {"disk,from,to\n1,A,B\n2,A,C\n3,B,C", 2, 4, "not the top disk"},
                      {"[1, A, B]\n[2, A, C]\n[3, B, C]", 2, 3, "not the top disk"},
                      {"1,0,1\n2,0,2\n3,1,2", 2, 3, "not the top disk"},
                  });
}

TEST_CASE("a comment that starts like a row of a table is still a comment") {
    const auto check_skipped = [](const std::string& comment) {
        check_solved({
            comment + "\nAB AC BC",
            "AB " + comment + "\nAC, " + comment + "\nBC\n" + comment,
            "Homework 3 " + comment + "\nAB AC BC",
            "|From|To|\n" + comment + "\n|A|B|\n" + comment + "\n|A|C|\n|B|C|",
            "moves = [[1, 0, 1], " + comment + "\n[2, 0, 2],\n" + comment + "\n[1, 1, 2]]",
            "moves = [[1, 0, 1], [2, 0, 2], [1, 1, 2]]\n" + comment,
        });
    };
    check_skipped("#| B | A |");
    check_skipped("#,B,A");
    check_skipped("# ; CA");
    check_skipped("#; moves = [[1, 0, 2]]");
}

TEST_CASE("what stands around the moves") {
    check_solved({
        "1. AB\n2) AC\n(3) BC",
        "Step 1: A to B\nMove 2: A to C\nStep 3 - B to C",
        "1. 1 2\n2. 1 3\n3. 2 3",
        "1. 1 2 2. 1 3 3. 2 3",
        "1. [1, 0, 1]\n2: (2, 0, 2)\n3. [1, 1, 2]",
        "- AB\n* AC\n\u2022 BC",
        "- 1 2\n- 1 3\n+ 2 3",
        "```text\n**AB**\n`AC`\n_BC_\n```",
        "**Step 1:** Move disk **1** from **A** to **B**\n> AC\n---\nBC",
        "# AA\nAB // CA\nAC # then\nBC",
        "#DONE! AA\nAB #AC, no\nAC #N\nBC",
        "3\n1 2\n1 3\n2 3\n",
        "Tower of Hanoi, 2 disks\n======\n\n3\nAB AC BC",
        "As asked, here is a solution from A to C:\nAB AC BC",
        "From A to C:\nAB AC BC",
        "2 disks: A to C\nAB AC BC",
        "2024-12-25\nAB AC BC",
        "CS 101\nHomework 3\nAB AC BC",
        "The answer is\n$$\\boxed{[[1, 0, 1], [2, 0, 2], [1, 1, 2]]}$$",
        "Moves: AB\nAC\nBC",
        "Output: AB\nAC\nBC",
        "Enter the number of disks: 1 2\n1 3\n2 3",
        "Ada: [1, 0, 1],\n[2, 0, 2],\n[1, 1, 2]",
        "Two disks from A to C\nA to B\nA to C\nB to C",
        "My start: A -> B\nA -> B\nA -> C\nB -> C",
        "AB AC BC\n2^2 - 1 = 3",
        "2 disks: AB AC BC",
        "<answer>AB AC BC</answer>",
        "\uFEFFAB\r\nAC\r\nBC\r\n\x1A",
        "AB\rAC\rBC",
        "A\u00A0B\nA\240C\nB\tC",
        samples::utf16(u"A \u2192 B\r\nAC\r\nBC\r\n"),
    });
    CHECK(grade("Title\n\nAB AC BC").list_line == 3U);
    CHECK(grade("AB AC BC\n\nThat took 3 moves.").remarks_line == 3U);
    CHECK(grade("AB AC BC\n\nThat took 3 moves.").outcome == verdict::solved);
    check_refused(verdict::solved,
                  {{"\n4\nAB AC BC", 3, 2, "wrong count line: the list has 3 moves"}});
}

TEST_CASE("the numbering that plays further wins, unless the caller gives one") {
    for (const char* const text :
         {"1 2", "0 1", "[1, 1, 2]", "[0, 0, 1]", "Move disk 1 from 1 to 2"}) {
        CAPTURE(text);
        CHECK(grade(text).moves.current() == "AB");
    }
    CHECK(grade("[1, 1, 3]").moves.current() == "AC");
    CHECK(grade("[1, 1, 2]", first_peg::zero).better_first_peg == first_peg::one);
    CHECK(grade("[1, 1, 2]", first_peg::one).moves.current() == "AB");
    CHECK(grade("1 2", first_peg::zero).better_first_peg == first_peg::one);
    CHECK(grade("0 1", first_peg::one).better_first_peg == first_peg::zero);
    CHECK_FALSE(grade("2 3").better_first_peg);
    CHECK_FALSE(grade("BC").better_first_peg);
    // One wrong number is no other numbering.
    check_refused(verdict::illegal,
                  {{"[1, 1, 2]\n[2, 0, 2]\n[1, 1, 2]", 0, 1, "peg B is empty"},
                   {"[0, 0, 1]\n[2, 0, 2]\n[1, 1, 2]", 0, 1, "not the top disk"}});
}

TEST_CASE("a model's reply") {
    const std::string good = "moves = [[1, 0, 1], [2, 0, 2], [1, 1, 2]]\n";
    const std::string bad = "moves = [[2, 0, 1]]\n";
    check_solved({
        "Sure!\n```python\n" + good + "```\nThis takes 3 moves, such as [1, 0, 1] and [2, 0, 2].",
        bad + "No, wait: `" + good + "`",
        good + "valid_moves = [(0, 1), (0, 2)]\nlegalMoves = [(0, 1)]",
        "first_" + bad + "final_" + good,
        bad + "So the _" + good,
        good + "In code, moves += [[n, source, target]]",
        good + "In code, moves = []\nThe format is moves = [[disk id, from peg, to peg], ...]",
        "<think>\n" + bad + "</think>\n" + good,
        good + "<think>" + bad + "</think>",
        "<think>AA <</thin</think>AB AC BC",
        bad + "</think>\nAB AC BC",
        "1. Move disk 1 from A to A\nOops.\n" + good,
        "moves = [\n  [1, 0, 1], # ... and so on\n  [2, 0, 2],\n  [1, 1, 2],\n]",
    });
    CHECK(grade(bad + "\nAgain:\n" + good).list_line == 4U);
    CHECK_FALSE(grade(good).cut_short_line);

    for (const char* const rest : {"...\n[1, 1, 2]]", "\u2026]", "and so on, [1, 1, 2]]", "[1, 1",
                                   "[1, ...], [1, 1, 2]]", "["}) {
        CAPTURE(rest);
        const report graded = grade(good + "moves = [[1, 0, 1], [2, 0, 2],\n" + rest);
        CHECK(graded.outcome == verdict::unsolved);
        CHECK(graded.moves.legal_moves() == 2);
        CHECK(graded.cut_short_line == 3U);
    }
}

TEST_CASE("a source keeps a temporary text") {
    const auto source = hanoi::text::source_of(std::string(100, ' ') + "AB AC BC");
    CHECK(hanoi::text::grade(source, {"AA", "CC"}).outcome == verdict::solved);
}

TEST_CASE("a used checker is refused") {
    CHECK_THROWS_WITH_AS(
        (void)hanoi::text::grade(hanoi::text::source_of("AC BC"), hanoi::check("AA", "CC", "AB")),
        "the checker has played moves; expected a fresh one", hanoi::error);
}

TEST_CASE("illegal moves") {
    check_refused(
        verdict::illegal,
        {
            {"AA AC", 0, 1, "same-peg"},
            {"AB\n\nCA", 1, 3, "peg C is empty"},
            {"AB\r\nAB\r\nAC\r\n", 1, 2, "\"AB\"a larger disk on a smaller: disk 2 on disk 1"},
            {"[2, 0, 1]", 0, 1, "not the top disk"},
            {"1,A,B\n2,B,C", 1, 2, "not the top disk"},
            {"[4294967297, 0, 1]", 0, 1, "not the top disk"},
            {"[-1, 0, 1]", 0, 1, "not the top disk"},
            {"[1, 0, -2]", 0, 1, "does not exist; expected 0, 1 or 2"},
            {"1 \u22122", 0, 1, "does not exist"},
            {"1 18446744073709551618", 0, 1, "does not exist; expected 1, 2 or 3"},
            {"1 2\n1 0\n2 3\n2 3\n", 1, 2, "does not exist"},
            {"AD", 0, 1, "does not exist; expected A, B or C"},
            {"AB\nAD\nAC\n", 1, 2, "does not exist"},
            {"AB AD then AC", 1, 1, "does not exist"},
            {"A -> B, A -> C, B -> C\nX -> Y", 3, 2, "does not exist"},
            {"AB AB\nwhat?", 1, 1, "larger"},
        });
}

TEST_CASE("words between the moves are passed over") {
    check_solved(
        {"AB\nbanana\nAC\nBC", "AB AC BC oops", "AB AC BC\nOr:\nAB AC BC", "I play AB AC\nBC",
         "```\nAB\n```\nRest:\nAC BC",
         "<reasoning>\nAB\n</reasoning>\n<solution>\nAB AC BC\n</solution>",
         R"({"draft": [[1, 0, 2], [2, 0, 1]], "final_answer": [[1, 0, 1], [2, 0, 2], [1, 1, 2]]})",
         "Example: A -> B means move the top disk of A to B.\n\nAB AC BC",
         "AB AC BC\n\nThe key step is moving disk 2 from A to C.",
         "| Step | Move | A | B | C |\n| 1 | A->B | [2] | [1] | [] |\n| 2 | A->C | [] | [1] | [2] |\n| 3 | B->C | [] | [] | [2, 1] |",
         "AB AB\nOops, let me retry.\nAB AC BC", "1 2\n1 3\n2 3\nPeg 1 and Peg 2 are empty.",
         "moves = [[1, 0, 1]],\n[2, 0, 2], [1, 1, 2]]",
         "moves = [[1, 0, 1]], #, x\n[2, 0, 2], [1, 1, 2]]",
         "moves = [[1, 0, 1]] + [[2, 0, 2], [1, 1, 2]]",
         "moves = [[1, 0, 1]]\nmoves += [\n[2, 0, 2], [1, 1, 2]]",
         "moves = [[1, 0, 1],\nPhase 2:\n[2, 0, 2], [1, 1, 2] (done)]"});
}

TEST_CASE("a table's long note is read past, unless the move stands after it") {
    std::string note;
    for (int word = 0; word < 300; ++word) { note += "so "; }
    check_solved({"from,to,note\nA,B,x\nA,C," + note + "\nB,C,x"});
    check_solved({"from,to\nA,B\nA,C\nB,C\n" + note + ", and " + note,
                  "|from|to|\n|-|-|\n|A|B|\n|A|C|\n|B|C|\n\n---\n" + note,
                  "AB\nAC\nBC\n\nSource and target\n" + note});
    check_refused(verdict::unreadable,
                  {{"step,note,from,to\n1,x,A,B\n2," + note + ",A,C", 1, 3, "within 256 tokens"},
                   {"note,from,to\n" + note + ",A,B", 0, 2, "within 256 tokens"},
                   {"note,from,to\nx,A,B\nx,A,C\nx,B,C\n\n" + note + note + ",C,A", 3, 6,
                    "within 256 tokens"},
                   {"|note|from|to|\n|-|-|-|\n|" + note + "|A|B|", 0, 3, "within 256 tokens"}});
}

TEST_CASE("tabs part empty cells as commas do, unless they only line the cells up") {
    check_solved({"note\tfrom\tto\nfirst\tA\tB\n\tA\tC\nlast\tB\tC",
                  "step\tnote\tfrom\tto\tms\n1\t\t1\t2\t3\n2\tx\t1\t3\t\n3\t\t2\t3\t1",
                  "disk\tfrom\t\tto\n1\tA\t\tB\n2\t\tA\tC\n1\tB\tC",
                  "\tfrom\tto\tnote\n\tA\tB\n\tA\tC\tx\n\tB\tC",
                  "\tfrom\tto\n0\tA\tB\n1\tA\tC\n2\tB\tC"});
}

TEST_CASE("brackets that close amid words do not pile up") {
    for (const std::string remark : {"(a remark)\n", "(now [2], [1], [] again)\n"}) {
        std::string remarks;
        for (int copy = 0; copy < 40; ++copy) { remarks += remark; }
        check_solved({remarks + "AB AC BC"});
    }
}

TEST_CASE("a quoted cell may hold what would end a row") {
    for (const std::string note :
         {"Move disk 1 from B to A\nso that B is free", "\nC to A, then\n\nA,B\n",
          "a \"\"b\"\",\n\"\"c\"\"", R"(# B, ""A"")", "<em>CA</em>", "now\n('C', 'A')",
          "```\nBA\n```", R"(C:\new)"}) {
        const auto with_note = [&](std::string text) {
            while (text.find('?') != std::string::npos) {
                text.replace(text.find('?'), 1, '"' + note + '"');
            }
            return text;
        };
        check_solved({with_note("from,to,note\r\nA,B,?\r\nA,C,x\r\nB,C,?"),
                      with_note("note;from;to\n?;\"A\";\"B\"\n?;A;C\n?;B;C\n"),
                      with_note("from\tnote\tto\tmore\nA\t?\tB\t?\nA\t\tC\t\nB\t?\tC\tx\n")});
    }
    check_refused(verdict::illegal, {{"from,to,note\nA,B,\"x\ny\"\nA,B,x", 1, 4, "larger"}});
    // A quote that never closes hides no rows, nor does one outside the table.
    check_solved({"from,to,note\nA,B,\"x\nA,C,x\nB,C,\"x\"\n"});
    CHECK(grade("from,to\nA,B\nA,C\nB,C\nFinal answer:\n\"AC\nAB\"\n").outcome ==
          verdict::unsolved);
}

TEST_CASE("nothing that may be a move is skipped in silence") {
    check_refused(
        verdict::unreadable,
        {
            {"", 0, 0, "no moves"},
            {"I cannot solve this.", 0, 1, "no moves"},
            {"AB\nAC\nand so on", 2, 3, "not a move"},
            {"AB\n...\nBC", 2, 2, "not a move"},
            {"AB AC BC\nC to", 3, 2, "not a move"},
            {"Move disk 1 from A too B\nAC\nBC", 1, 1, "not a move"},
            {"Mvoe disk 1 from A to B\nAC\nBC", 0, 1, "not a move"},
            {"AB AC BC\nWe end by going from C to A", 3, 2, "not a move"},
            {"Mvoe disk 1 from A to B\nAB\nAC\nBC", 0, 1, "not a move"},
            {"AC\n(small)\nAB\nAC\nBC", 2, 1, "without this one"},
            {"1 2\n1\n2 3", 1, 2, "not a move"},
            {"1 2\n1 3 2", 1, 2, "pairs and triples"},
            {"1 2\n1 3.5", 1, 2, "\"1 3.5\""},
            {"1,0,1,2,0,2", 0, 1, "not a move"},
            {"[1, 0, 1]\n[2, 0", 1, 2, "not a move"},
            {"to,from,disk\n1,0,1\n2,0", 1, 3, "does not fit the header"},
            {"to,from,disk\n1,0,1,7\n", 0, 2, "does not fit the header"},
            {"from,to,to\n1,2,3", 0, 2, "does not fit the header"},
            {"moves = [[1, 0, 1],\n[2, 0, 2, 1], [1, 1, 2]]", 1, 2, "[disk, from, to]"},
            {"moves = [[1, 0, 1],\n[0, 2], [1, 1, 2]]", 1, 2, "pairs and triples"},
            {"moves = [[1, 0, 1]] + [[2, 0, 2]]", 2, 1, "after the bracket"},
            {"```\nAB AC BC\n```\nSolution:\nAC AB CB", 3, 5, "other moves follow a solution"},
            {"Final answer:\nAC AB CB\n\nMy earlier draft was:\nAB AC BC", 3, 5,
             "the one marked above"},
            {"AB\nAC\nFinally, put the smallest disk on peg C.", 2, 3, "not a move"},
            {"AB AC BC\nMove disk 1 form C to A", 3, 2, "not a move"},
            {"AB AC BC\nMove dsik 1 from C to A", 3, 2, "not a move"},
            {"AB AC BC\n4. Move disk 1 to A.", 3, 2, "not a move"},
            {"AB AC BC\nDisk 1 (C -> A)", 3, 2, "not a move"},
            {"\n<think>AB AC BC", 0, 2, "never ends"},
            {std::string{"AB\n\0", 4}, 1, 2, "binary data"},
            {"AB\n\032AC BC", 1, 2, "after Ctrl-Z"},
            {"AB\ny\n" + std::string(4097, 'y'), 1, 3, "token too long"},
            {std::string(4097, 'A'), 0, 1, "token too long"},
            {std::string(33, '['), 0, 1, "nesting too deep"},
        });
    check_solved({std::string(4096, 'x') + "\nAB AC BC", std::string(32, '[') + "AB AC BC"});
    CHECK(hanoi::text::grade(hanoi::text::source_of(""), {"AB", "AB"}).outcome == verdict::solved);
}

TEST_CASE("a damaged first move is no title") {
    check_refused(
        verdict::unreadable,
        {
            {"n/a,0,1\n2,0,2\n1,1,2", 0, 1, "\"n/a,0,1\""},
            {"about 1;0;1\n2;0;2\n1;1;2", 0, 1, "not a move"},
            {"1E+00,0,1\n2,0,2\n1,1,2", 0, 1, "not a move"},
            {"#DIV/0!,0,1\n2,0,2\n1,1,2", 0, 1, "not a move"},
            {"disk,from,to\n1,0,1\n#N/A,0,2\n1,1,2", 1, 3, "does not fit"},
            {"1,NaN,1\n2,0,2\n1,1,2", 0, 1, "not a move"},
            {"[x, 0, 1]\n[2, 0, 2]\n[1, 1, 2]", 0, 1, "not a move"},
            {"disk,from,to\n,0,1\n2,0,2\n1,1,2", 0, 2, "does not fit the header"},
            {"disk,from,to\n1,0,\n2,0,\n1,1,", 0, 2, "does not fit the header"},
            {"| From | To |\n|---|---|\n| left | B |\n| A | C |", 0, 3, "does not fit the header"},
            {"Move disk 1 form A to B\nAC\nBC", 0, 1, "not a move"},
            {"My moves are AB\nAC\nBC", 1, 1, "not a move"},
            {"Solution for n=2: A -> B\nA -> C\nB -> C", 1, 1, "not a move"},
            {"Put disk 1 (the red one) from A to B\nAC\nBC", 0, 1, "not a move"},
        });
    check_solved({
        "Move disk one from A to B\nAC\nBC",
        "Move the smallest disk from A to B\nAC\nBC",
        "Two disks on pegs A, B, C\nAB AC BC",
        "Pegs: 0, 1, 2\n1,0,1\n2,0,2\n1,1,2",
        "Peg A, peg B, peg C\nAB AC BC",
        "Disks,2,\n1,0,1\n2,0,2\n1,1,2",
        "The 2-disk puzzle from A to C\nAB AC BC",
        "Move both disks from A to C\nAB AC BC",
        "Move all 2 disks to C\nAB AC BC",
        "Disk 1 is the smallest; the pegs are A, B, C\nAB AC BC",
        "Moves (disk, from, to):\n[[1, 0, 1], [2, 0, 2], [1, 1, 2]]",
        "from,to\nA->B\nA->C\nB->C",
    });
}

TEST_CASE("on damaged lists the fast path agrees with the tolerant reader") {
    samples::dice dice{11729};
    const std::vector<std::string> lists{
        "1 2\n1 3\n2 3\n3 1\n1 3\n3 2\n2 3\n",
        "7\r\n0 1\r\n0 2\r\n1 2\r\n2 0\r\n0 2\r\n2 1\r\n1 2\r\n",
        "AB\nAC\nBC\nCA\nAC\nCB\nBC\n",
        "1 2 1 3 2 3 3 1 1 3 3 2 2 3 3 1 1 3",
        "moves = [[1,0,1],[2,0,2],[1,1,2],[1,2,0],[1,0,2],[1,2,1],[1,1,2]]",
        "1. de A a B\n2. de A a C\n3. de B a C\n4. de C a A\n5. de A a C\n"};
    for (int round = 0; round < 3000; ++round) {
        std::string input = dice.pick(lists);
        const std::size_t place = dice.below(input.size());
        const std::size_t dropped = dice.below(2);
        input.replace(place, dropped, 1,
                      dice.pick(std::string_view{"ABCDa01234 \n\r,.:#-[]x\x1A"}));
        CAPTURE(input);
        REQUIRE(readings::of_report(grade(input)) ==
                readings::of_report(readings::without_fast_path(input, {"AA", "CC"})));
    }
}
