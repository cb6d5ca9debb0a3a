#include "../support/pseudo_terminal.hpp"
#include "../support/rules_oracle.hpp"
#include "../support/shell.hpp"

#include <nlohmann/json.hpp>

using nlohmann::json;
using shell::check_refusal;
using shell::output_of;

TEST_CASE("count gives the published values under other rules") {
    const std::string huge = "1000000000000000000 --mod 1000000007";
    for (const auto& [arguments, answer] : std::vector<std::pair<std::string, std::string>>{
             {"12 --allow linear", "531440"},    // HDU 2064
             {"7 --allow cyclic --to B", "895"}, // OEIS A005665
             {"7 --allow cyclic", "1223"},       // A005666
             {"8 --allow 'AB BA BC CA CB'", "1475"},
             {"3 --allow cyclic --from ABB --to BAA", "11"},
             {"3 --allow cyclic --from BAA --to ABB", "7"},
             {"15 --pegs 4", "129"},                // A007664
             {"64 --pegs 4", "18433"},              // UVa 10254
             {"10 --pegs 5", "31"},                 // UVa 10444
             {"3 --pegs 4 --from ADA --to A", "3"}, // HackerRank, Gena Playing Hanoi
             {"7 --pegs 4 --allow linear", "123"},  // A160002
             {"7 --allow 'AB BA BC CB CD DC'", "123"},
             {"7 --pegs 4 --allow star", "47"}, // A291877
             {"7 --pegs 4 --allow star --mod 10", "7"},
             {"3 --from ABB --to BAA --mod 3", "2"},
             {"3 --by disk", "1 4\n2 2\n3 1"},
             {"3 --by disk --mod 3", "1 1\n2 2\n3 1"},
             {"3 --by move", "AB 1\nAC 3\nBA 1\nBC 1\nCA 0\nCB 1"},
             {"1000000 --pegs 4 --mod 9901", "3302"},
             {huge, "719476259"},
             {huge + " --strategy 'AB BA CA BC CB AC'", "497557790"},
             {huge + " --allow cyclic", "666138913"},
             {huge + " --to A", "0"}}) {
        CHECK(output_of("hanoi count " + arguments) == answer + '\n');
    }
    CHECK(output_of("hanoi count 100000").size() == 30'103 + 1); // 100000 · log10(2) = 30102.9996
    CHECK(output_of("hanoi count 101 --by disk | sed -n '1p; 41p'") ==
          "1 1267650600228229401496703205376\n41 1152921504606846976\n"); // 2^100 and 2^60
}

TEST_CASE("tallies agree with the moves that are printed") {
    for (const std::string route :
         {"6 --strategy 'AB BC CB AC BA CA'", "6 --allow cyclic --from ABCABC",
          "40 --pegs 6 --from C --to B", "5 --pegs 4 --allow star"}) {
        const std::string counted = " | sort -n | uniq -c | awk '{ print $2, $1 }'";
        CHECK(output_of("hanoi count --by move " + route + " | grep -v ' 0$'") ==
              output_of(("hanoi moves " + route).append(counted)));
        CHECK(output_of("hanoi count --by disk " + route) ==
              output_of(("hanoi moves --format words " + route)
                            .append(" | cut -d' ' -f3")
                            .append(counted)));
    }
}

TEST_CASE("check reads back every format, under any rules") {
    for (const std::string route :
         {"5 --allow cyclic", "6 --pegs 4 --from B --to C", "4 --pegs 5 --allow cyclic",
          "4 --pegs 6 --from F --to E", "60 --pegs 26"}) {
        for (const std::string format : {"letters", "numbers", "words", "triples"}) {
            std::string command = "hanoi moves --format " + format;
            command.append(" ").append(route).append(" | hanoi check --json ").append(route);
            CAPTURE(command);
            const json report = json::parse(output_of(command));
            CHECK(report["verdict"] == "solved");
            CHECK(report["optimal_moves"] == report["legal_moves"].dump());
            CHECK(report["first_wasted_move"] == nullptr);
        }
    }
}

TEST_CASE("check says what the rules forbid, and what it cannot know") {
    const shell::result forbidden = shell::run("hanoi check 2 --allow cyclic", "AB BA");
    CHECK(forbidden.status == 1);
    CHECK(forbidden.out == has("move 2, line 1, \"BA\": the rules allow no move from B to A"));
    CHECK(shell::run("hanoi check 2 --pegs 4", "AE").out == has("does not exist; expected A to D"));
    CHECK(shell::run("hanoi check 2 --pegs 4", "1 5").out ==
          has("does not exist; expected 1 to 4"));
    CHECK(shell::run("hanoi check 2 --pegs 4", "AC CB").out == has("First wasted     move 2"));
    CHECK(shell::run("hanoi check 2 --pegs 4", "AB").out == has("the shortest solution has 3"));
    CHECK(shell::run("hanoi check 2 --pegs 5", "AB").out == has("the best known solution has 3"));

    const json tall = json::parse(shell::run("hanoi check 15 --pegs 4 --json", "AB BA AC").out);
    CHECK(tall["verdict"] == "unsolved");
    CHECK(tall["optimal_moves"] == "129");
    CHECK(tall["remaining_moves"] == nullptr);
    CHECK(tall["first_wasted_move"] == nullptr);
    const json row =
        json::parse(shell::run("hanoi check 15 --pegs 4 --allow linear --json", "AB BD").out);
    CHECK(row["verdict"] == "illegal");
    CHECK(row["optimal_moves"] == nullptr);
}

TEST_CASE("on many pegs, the words around a list are no moves") {
    for (const int pegs : {4, 5, 9, 15, 26}) {
        const std::string puzzle = "2 --pegs " + std::to_string(pegs);
        CHECK(output_of(("{ echo Be careful. Here it is, as follows:; hanoi moves " + puzzle)
                            .append("; echo Done.; } | hanoi check ")
                            .append(puzzle)) == has(": solved"));
    }
    CHECK(output_of("hanoi check 2 --pegs 4", "ab ad bd") == has(": solved"));
}

TEST_CASE("the other commands take rules") {
    CHECK(output_of("hanoi moves 1 --pegs 12 --format numbers") == "1 12\n");
    // The largest disk makes the middle move of 18,433.
    CHECK(output_of("hanoi moves 64 --pegs 4 --skip 9216 --limit 1 --format words") ==
          "Move disk 64 from A to D\n");
    CHECK(output_of("hanoi at 3 --allow linear --position BBB --json") == has(R"("index":"13")"));
    CHECK(output_of("hanoi time 64 --pegs 4 --json") == has(R"("seconds":"18433")"));
    CHECK(output_of("hanoi explain 7 --allow cyclic --to B") == has("f(n) = 3 f(n-1) - 2 f(n-3)"));
    CHECK(output_of("hanoi explain 10 --pegs 5") == has("best known"));
    CHECK(output_of("hanoi explain 10 --pegs 5").find("shortest") == std::string::npos);
    CHECK(output_of("hanoi explain 3 --pegs 4 --from ADA --to A") == has("among the 64 positions"));
    CHECK(output_of("hanoi explain 2 --allow linear --from AC") ==
          has("twice, as the rules demand"));
    CHECK(output_of("hanoi show 1 --pegs 4 | tail -n 3") ==
          " |    |    |   [1]\n-+-  -+-  -+-  -+-\n A    B    C    D\n");
    CHECK(output_of("hanoi draw 3 --pegs 8") == has(">H</text>"));
}

TEST_CASE("a text picture shows every peg within 80 columns") {
    for (const int pegs : {4, 7, 8, 26}) {
        for (const int disks : {0, 3, 6, 64}) {
            const std::string picture =
                output_of("hanoi at " + std::to_string(disks) + " --move 0 --pegs " +
                          std::to_string(pegs) + " | tail -n +4");
            std::string letters;
            std::copy_if(picture.begin(), picture.end(), std::back_inserter(letters),
                         [](char byte) { return byte >= 'A' && byte <= 'Z'; });
            CHECK(letters == oracle::game{pegs, {}}.letters());
            CHECK(shell::lines_of(picture).size() <= 24);
            for (const std::string& line : shell::lines_of(picture)) { CHECK(line.size() <= 80); }
        }
    }
}

TEST_CASE("the graph has only the allowed moves") {
    const auto count = [](const std::string& rule, const std::string& pattern) {
        return output_of("hanoi draw 3 --graph --to A --allow " + rule + " | grep -o '" + pattern +
                         "' | wc -l");
    };
    // In a row, the 27 positions form one path. One way round, each of the 39 edges has a
    // direction.
    CHECK(count("linear", "[0-9]L[0-9]") == "26\n");
    CHECK(count("linear", "rotate") == "0\n");
    CHECK(count("cyclic", "rotate") == "39\n");
}

TEST_CASE("wrong rules, and numbers past a limit, are refused with their cause") {
    check_refusal("hanoi count 3 --allow 'AB BA'", "--allow: peg C is cut off");
    check_refusal("hanoi count 3 --allow round", "expected cyclic, linear, star");
    check_refusal("hanoi count 3 --allow AB BC CA", "put the moves of --allow in quotes");
    check_refusal("hanoi count 3 --pegs 3 --allow 'AB BD DA'", "unknown peg in \"BD\"");
    check_refusal("hanoi count 3 --pegs 2", "from 3 to 26");
    check_refusal("hanoi count 3 --pegs 4 --to E", "expected A to D");
    check_refusal("hanoi count 3 --pegs 3 --strategy 'AB BA CA BC CB AC'",
                  "excludes --pegs and --allow");
    check_refusal("hanoi count 3 --by peg", "one of disk, move");
    check_refusal("hanoi count 3 --mod 0", "from 1 to 9223372036854775807");
    check_refusal("hanoi count 3 --mod 9223372036854775808", "from 1 to 9223372036854775807");
    check_refusal("hanoi count 1000000000000000001 --mod 7", "from 0 to 1000000000000000000,");
    check_refusal("hanoi count 1000001 --pegs 4 --mod 7", "from 0 to 1000000,");
    check_refusal("hanoi count 10001 --allow cyclic", "from 0 to 10000,");
    check_refusal("hanoi count 20000 --pegs 4 --allow star", "search, which takes up to 13");
    check_refusal("hanoi count 10001 --by disk", "from 0 to 10000,");
    check_refusal("hanoi count 1000000 --pegs 5 --allow star --mod 7",
                  "takes up to 11, or for a count 12");
    check_refusal("hanoi moves 14 --pegs 4 --from ABCDABCDABCDAB",
                  "on 4 pegs takes up to 13 disks");
    check_refusal("hanoi draw 3 --pegs 4 --graph", "needs three pegs");
}

TEST_CASE("the farthest position, and counts that take a large search") {
    CHECK(output_of("hanoi count 11 --pegs 4 --farthest") == "65\n"); // OEIS A382111
    CHECK(output_of("hanoi count 4 --allow linear --from B --farthest --mod 7") == "5\n"); // 40
    CHECK(output_of("hanoi count 15 --pegs 4 --allow star --to AAAAAAAAAAAAAAB") == "1\n");
    check_refusal("hanoi count 3 --farthest --to C", "--farthest excludes --to");
    check_refusal("hanoi count 16 --pegs 4 --farthest", "takes up to 15 disks");
    check_refusal("hanoi count 16 --pegs 4 --allow star", "takes up to 15 disks");

    pseudo_terminal person{"exec hanoi count 15 --pegs 4 --allow cyclic --farthest"};
    person.until(" positions searched");
    person.type("\x03");
    person.wait();
}
