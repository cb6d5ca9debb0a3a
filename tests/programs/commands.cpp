#include "../support/all_cases.hpp"
#include "../support/pseudo_terminal.hpp"
#include "../support/shell.hpp"

#include <nlohmann/json.hpp>

using nlohmann::json;
using shell::check_refusal;
using shell::output_of;

namespace {

std::string with_hint(const std::string& command) {
    return command + " --strategy 'AB BA CA BC CB AC'";
}

} // namespace

TEST_CASE("count") {
    CHECK(output_of("hanoi count 0") == "0\n");
    CHECK(output_of("hanoi count 5") == "31\n");
    CHECK(output_of("hanoi count 010") == "1023\n");
    CHECK(output_of("hanoi count 32") == "4294967295\n");
    CHECK(output_of("hanoi count 64") == "18446744073709551615\n");
    CHECK(output_of("hanoi count 100") == "1267650600228229401496703205375\n");
    CHECK(output_of("hanoi count 10000").size() == 3011 + 1); // 10000 · log10(2) = 3010.3
    CHECK(output_of(with_hint("hanoi count 64")) == "2289122546861674989771899392853\n");
    CHECK(
        output_of("hanoi count 2 --strategy $'a->b, b -> a;CA\\tBC\\r\\nCB\u00A0AC # the hint'") ==
        "5\n");
    CHECK(output_of("hanoi count 3 --from ABB --to BAA") == "5\n");
    CHECK(output_of("hanoi count 3 --from '[[3],[2,1],[]]' --to C") == "4\n");
    CHECK(output_of("hanoi count 3 --to A") == "0\n");
}

TEST_CASE("moves") {
    CHECK(output_of("hanoi moves 3") == "AC\nAB\nCB\nAC\nBA\nBC\nAC\n");
    CHECK(output_of("hanoi moves 2 --format numbers") == "1 2\n1 3\n2 3\n");
    CHECK(output_of("hanoi moves 1 --format words") == "Move disk 1 from A to C\n");
    CHECK(json::parse(output_of("hanoi moves 2 --format triples")) ==
          json{{1, 0, 1}, {2, 0, 2}, {1, 1, 2}});
    CHECK(json::parse(output_of("hanoi moves 16 --format triples")).size() == 65'535);
    CHECK(json::parse(output_of("hanoi moves 0 --format triples")) == json::array());
    CHECK(output_of(with_hint("hanoi moves 2 --skip 1 --limit 3")) == "AC\nBA\nCB\n");
    CHECK(output_of("hanoi moves 3 --skip 6 --limit 18446744073709551616") == "AC\n");
    CHECK(output_of("hanoi moves 3 --skip 7").empty());
    CHECK(output_of(
              "hanoi moves 100 --skip 633825300114114700748351602687 --limit 1 --format words") ==
          "Move disk 100 from A to C\n");
    CHECK(output_of("hanoi moves 100 --limit 18446744073709551617 | head -n 3") == "AB\nAC\nBC\n");
}

TEST_CASE("long output shows progress to a person who sees nothing else") {
    pseudo_terminal person{"exec hanoi moves 64 >/dev/null"};
    CHECK(person.until(" left") == has(" moves, 0.0%, "));
}

TEST_CASE("at") {
    const json tenth{
        {"index", "10"}, {"disk", 2}, {"from", "B"}, {"to", "A"}, {"position", "CBAC"}};
    CHECK(json::parse(output_of("hanoi at 4 --move 10 --json")) == tenth);
    CHECK(json::parse(output_of("hanoi at 4 --position CBAC --json")) == tenth);
    CHECK(json::parse(output_of("hanoi at 2 --move 0 --json")) == json{{"index", "0"},
                                                                       {"disk", nullptr},
                                                                       {"from", nullptr},
                                                                       {"to", nullptr},
                                                                       {"position", "AA"}});
    CHECK(output_of("hanoi at 4 --move 010") ==
          has("Move 10 of 15: disk 2, B to A\nPosition: CBAC\n"));
    CHECK(output_of(with_hint("hanoi at 30 --move 100000000000000")) ==
          has("BACABBBBAACBACAAABCCBACACBACBA"));

    const shell::result never = shell::run("hanoi at 3 --position B");
    CHECK(never.status == 1);
    CHECK(never.out.empty());
    CHECK(never.err == has("never reaches"));
}

TEST_CASE("at --position inverts at --move for 10,000 disks") {
    const std::string move(3000, '7');
    const json there = json::parse(output_of(with_hint("hanoi at 10000 --json --move " + move)));
    CHECK(there["index"] == move);
    CHECK(json::parse(output_of(with_hint("hanoi at 10000 --json --position " +
                                          there["position"].get<std::string>()))) == there);
}

TEST_CASE("time") {
    const std::string legend = output_of("hanoi time 64");
    CHECK(legend == has("584,542,046,090 years and 19,767,615 seconds"));
    CHECK(legend == has("228 days, 19 hours, 0 minutes and 15 seconds"));
    CHECK(legend == has("42.358 ages of the universe"));
    CHECK(json::parse(output_of("hanoi time 64 --json")) ==
          json{{"moves", "18446744073709551615"},
               {"seconds", "18446744073709551615"},
               {"years", "584542046090"}});
    CHECK(output_of("hanoi time 3 --rate 3") == has("2 1/3 seconds"));

    const auto seconds = [](const std::string& rate) {
        return json::parse(output_of("hanoi time 3 --json --rate " + rate))["seconds"];
    };
    CHECK(seconds("0.1") == "70");
    CHECK(seconds(".08") == "87.5");
    CHECK(seconds("010") == "0.7");
    CHECK(seconds("1024") == "0.0068359375");
    CHECK(seconds("3000") == "0.00233333333333");
}

TEST_CASE("explain") {
    const std::string hint = output_of(with_hint("hanoi explain 3"));
    for (const char* const fact : {"AB BA CA\n", "1, 5, 17, 53, 161", "3 f(n-1) + 2",
                                   "2 * 3^(n-1) - 1", "End peg            B", "2.429"}) {
        CHECK(hint == has(fact));
    }
    CHECK(output_of("hanoi explain 4 --strategy 'AB BC CB AC BA CA'") == has("f(n) = 3^(n-1), "));
    CHECK(output_of("hanoi explain 4 --strategy 'AB BC CA BA CB AC'") == has("f(n) = 2^n - 1, "));
    CHECK(output_of("hanoi explain 3 --to B") == has("smaller disks from A to C"));
    CHECK(output_of("hanoi explain 10000") == has("about 1.995e3010"));
    CHECK(output_of("hanoi explain 3 --from ABB --to BAA") == has("moves twice"));
    CHECK(output_of("hanoi explain 0") == has("0 moves"));
    for (const std::string& command :
         {with_hint("hanoi explain 10000"),
          std::string{"hanoi explain 9999 --from $(printf 'ABC%.0s' {1..3333})"}}) {
        const std::vector<std::string> lines = shell::lines_of(output_of(command));
        CHECK(lines.size() <= 24);
        for (const std::string& line : lines) { CHECK(line.size() <= 80); }
    }
}

TEST_CASE("table") {
    const all_cases cases;
    CHECK((output_of("hanoi table") == cases.csv));
    CHECK(output_of("hanoi table --format cpp | tee solution.cpp").size() < 10'000);
    output_of(
        "\"$CXX\" -std=c++98 -pedantic-errors -Wall -Wextra -Werror solution.cpp -o solution");
    CHECK((output_of("./solution", cases.input) == cases.answers));
}

TEST_CASE("bad input gets one line with the cause and the valid range") {
    check_refusal("hanoi", "expected one of count, moves");
    check_refusal("hanoi solve 3", "solve 3; expected one of count, moves");
    check_refusal("hanoi count", "N is required");
    for (const std::string disks :
         {"100001", "-1", "2.5", "0x10", "''", "18446744073709551619", "$'\\e[2J\\n'"}) {
        check_refusal("hanoi count " + disks, "from 0 to 100000,");
    }
    check_refusal("hanoi moves 10001", "from 0 to 10000,");
    check_refusal("hanoi count 3 $'--\\e\\n'", R"(\x1B\x0A)");
    check_refusal("hanoi count 3 --from AB", "--from: wrong length");
    check_refusal("hanoi count 3 --to ''", "--to: wrong length");
    check_refusal("hanoi count 3 --from '[[1,2,3],[],[]]'", "upside-down stack");
    check_refusal("hanoi count 3 --to '[[3,1],[],[]]'", "missing disk 2");
    check_refusal(with_hint("hanoi count 3 --from B"), "--strategy excludes --from");
    check_refusal("hanoi count 3 --strategy 'AB AB CA BC CB AC'",
                  "repeated move AB, and BA is missing");
    check_refusal("hanoi count 3 --strategy AB BA CA BC CB AC", "in quotes");
    check_refusal("hanoi cuont 3", "not expected: cuont 3");
    check_refusal("hanoi draw 3 -o hanoi.svg", "not expected: -o hanoi.svg");
    check_refusal("hanoi at 3 --move 8", "from 0 to 7");
    check_refusal("hanoi at 3", "exactly one of --move K and --position P");
    check_refusal("hanoi at 3 --move 1 --position AAC", "exactly one of");
    check_refusal("hanoi moves 3 --skip 8", "from 0 to 7");
    check_refusal("hanoi moves 3 --limit -1", "--limit cannot be \"-1\"");
    check_refusal("hanoi moves 3 --format json", "letters, numbers, words, triples");
    check_refusal("hanoi table --format json", "csv, cpp");
    for (const std::string rate : {"0", "0.0", "-1", "1,5", "1e3", ".", "1.2.3"}) {
        check_refusal("hanoi time 3 --rate " + rate, "above 0");
    }
}

TEST_CASE("the compile-time examples print what the compiler counted") {
    CHECK(output_of("compile_time_validation") ==
          "2^n - 1: 180 strategies\n3^(n-1): 180 strategies\n2 * 3^(n-1) - 1: 360 strategies\n");
    CHECK(output_of("double_tower") == has("n = 1: 2 moves\nn = 2: 6 moves\nn = 3: 14 moves\n"));
    CHECK(output_of("magnetic_tower | xargs") ==
          "1 4 11 30 83 236 687 2026 6023\n"); // OEIS A183118
    CHECK(output_of("costly_moves") == has("cost 87 in"));
    CHECK(output_of("priority_strategy") == "30 disks: 137260754729765 moves\n");
}

TEST_CASE("the examples of a puzzle of your own print their answers") {
    CHECK(output_of("water_jugs") ==
          "fill B\npour B into A\nempty A\npour B into A\nfill B\npour B into A\n");
    CHECK(output_of("peterson_lock") == has("safe in all"));
    CHECK(output_of("dining_philosophers") == "no deadlock in all 70 states\n"); // a Pell number
    // These two figures are from a search in Python.
    CHECK(output_of("sokoban | grep -cE '^143 positions .*: [lurd]{25}$'") == "1\n");
    CHECK(output_of("fifteen_puzzle").starts_with("45 moves: ")); // Korf's figure
    CHECK(output_of("knight_moves", "a1 c2") == "0: a1\n1: c2 a1\n");
    CHECK(output_of("knight_moves", "h8").starts_with("6: h8 "));
    check_refusal("knight_moves", "from a1 to h8", "i1");
}
