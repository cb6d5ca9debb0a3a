#include "../support/pseudo_terminal.hpp"
#include "../support/shell.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

using shell::check_refusal;
using shell::output_of;
using shell::run;

TEST_CASE("tasks, moves and batch close the loop") {
    for (const std::string kind : {"3 --distance 6", "9 --allow cyclic --distance 100",
                                   "4 --pegs 5 --allow linear", "40 --distance 33 --to B"}) {
        std::string records;
        for (const std::string& line :
             shell::lines_of(output_of("hanoi tasks --count 2 " + kind))) {
            nlohmann::json task = nlohmann::json::parse(line);
            std::string call = "hanoi moves --format words " + task["disks"].dump();
            for (const std::string key : {"pegs", "allow", "from", "to"}) {
                call.append(" --").append(key).append(" ").append(task[key].dump());
            }
            task["reply"] = "<answer>\n" + output_of(call) + "</answer>";
            records.append(task.dump()).append("\n");
        }
        CHECK(output_of("hanoi batch --summary verdict", records)
                  .ends_with("\nsolved,2,2,2,0,0,0\n"));
        CHECK(output_of("hanoi batch", records).find("input_optimal_moves") == std::string::npos);
    }
    CHECK(output_of("hanoi tasks 2 --allow cyclic --to BA") ==
          has(R"(allowed: A to B, B to C, C to A.)"));
    CHECK(output_of("hanoi tasks 2 --to BA") == has(R"(goal:\nA: [1]\nB: [2]\nC: []\n)"));
}

TEST_CASE("what cannot be met is refused with what can") {
    check_refusal("hanoi tasks 2 --count 73", "such puzzles is 72");       // 9 * 8
    check_refusal("hanoi tasks 8 --distance 1 --count 20000", "is 19680"); // 3^9 - 3 moves
    check_refusal("hanoi tasks 3 --distance 8", "greatest is 7");
    check_refusal("hanoi tasks 64 --distance 18446744073709551616",
                  "found is 18446744073709551615");
    check_refusal("hanoi tasks 14 --distance 16383 --count 100000", "gave up on --count");
    check_refusal("hanoi tasks 14 --pegs 4", "up to 13 disks");
    check_refusal("hanoi tasks 3 --seed 18446744073709551616", "64 bits");
}

TEST_CASE("years of 365 days, and a picture without its answer") {
    CHECK(output_of("hanoi time 64 --year 365") == has("584,942,417,355 years"));
    check_refusal("hanoi time 64 --year 0", "one of 360, 365");
    CHECK(output_of("hanoi draw 3 --limit 0") == has("7 moves"));
    CHECK(output_of("hanoi draw 3 --limit 0 --no-caption").find("moves") == std::string::npos);
    CHECK(output_of("hanoi draw 3 --graph") == has("7 moves"));
    CHECK(output_of("hanoi draw 3 --graph --no-caption").find("moves") == std::string::npos);
}

TEST_CASE("a student plays with keys") {
    pseudo_terminal person{"exec hanoi play 2"};
    person.until("0 moves made, distance left 3");
    person.type("ac");
    person.until("1 move made, distance left 3");
    person.type("13");
    CHECK(person.until("Illegal: a larger disk on a smaller") == has("1 move made"));
    person.type("u");
    CHECK(person.until("Took back AC") == has("0 moves made"));
    person.type("\x1B[Ah"); // the up arrow is no peg A
    person.until("Hint: disk 1, A to B");
    person.type("d");
    person.until("There is no peg d");
    person.type("c\x7F"
                "AB 13 b-c");
    person.until("Solved in 3 moves; the shortest solution has 3");
    CHECK(person.wait() == 0);
    CHECK(person.is_cooked());

    pseudo_terminal quitter{"exec hanoi play 1 --pegs 8 --to G"};
    quitter.type("ahq");
    quitter.until("\x1B[?1049l");
    quitter.until("1 move made");
    CHECK(quitter.wait() == 1);
}

TEST_CASE("at a terminal, play shows the goal and the rules") {
    const auto first_screen = [](const std::string& puzzle) {
        pseudo_terminal person{"NO_COLOR=1 exec hanoi play " + puzzle};
        std::string screen = person.until("q: quit");
        CHECK(std::count(screen.begin(), screen.end(), '\n') < 24);
        return screen;
    };
    const std::string small = first_screen("2 --to BC --allow cyclic");
    CHECK(small == has("a disk moves only to the next peg, or from C to A"));
    CHECK(small.substr(small.find("Goal:")) == has("  |    [=2=]   [1]"));
    CHECK(first_screen("5 --to ABCAB") == has("Goal:"));
    CHECK(first_screen("12 --to CCCCCCCCCCAB") == has("A [2]  B [1]  C [12 11 10 9 8 7 6 5 4 3]"));
    CHECK(first_screen("2 --allow 'AB BC CA BA'") == has("allowed: AB BA BC CA."));

    const std::string classic = first_screen("3");
    CHECK(classic.find("Goal") == std::string::npos);
    CHECK(classic.find("only") == std::string::npos);
}

TEST_CASE("without a terminal, play reads its moves") {
    for (const std::string format : {"letters", "numbers", "words", "triples"}) {
        CHECK(output_of("hanoi moves 3 --allow linear --format " + format +
                        " | hanoi play 3 --allow linear") == has("Solved in 26 moves"));
    }
    const shell::result gave_up = run("hanoi play 2 --allow cyclic", "AC\nwhat\nundo\nquit\nAB");
    CHECK(gave_up.status == 1);
    CHECK(gave_up.out == has("Illegal: the rules allow no move from A to C"));
    CHECK(gave_up.out == has("Not a move: \"what\""));
    CHECK(gave_up.out.ends_with("0 moves made, distance left 7\n"));
    CHECK(run("hanoi play 14 --pegs 4", "AB hint").out == has("No hint"));
}
