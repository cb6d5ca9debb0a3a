#include "../support/shell.hpp"

#include <nlohmann/json.hpp>

#include <sstream>

using nlohmann::json;
using shell::output_of;
using shell::run;

namespace {

/// Checks the exit status and the given keys of the report.
void check_report(const std::string& arguments, std::string_view input, int status,
                  const json& expected) {
    CAPTURE(std::string{input});
    const shell::result ran = run("hanoi check --json " + arguments, input);
    CHECK(ran.status == status);
    const json report = json::parse(ran.out);
    for (const auto& entry : expected.items()) { CHECK(report.at(entry.key()) == entry.value()); }
}

} // namespace

TEST_CASE("known values") {
    CHECK(json::parse(run("hanoi check 3 --json", "AC AB CB AC BC").out) ==
          json{{"file", "-"},
               {"verdict", "unsolved"},
               {"legal_moves", 5},
               {"position", "CBC"},
               {"optimal_moves", "7"},
               {"remaining_moves", "3"},
               {"first_wasted_move", 5},
               {"first_deviation", nullptr},
               {"error", nullptr},
               {"notes", json::array()}});
    check_report("3", "AC AB CA AB\nAB", 1,
                 {{"verdict", "illegal"},
                  {"legal_moves", 4},
                  {"position", "ABB"},
                  {"first_wasted_move", 3},
                  {"remaining_moves", "4"},
                  {"error",
                   {{"move", 5},
                    {"line", 2},
                    {"reason", "\"AB\": a larger disk on a smaller: disk 3 on disk 1 of peg B"},
                    {"code", "larger_on_smaller"}}}});
    check_report("1", "AB BC", 0,
                 {{"verdict", "solved"}, {"legal_moves", 2}, {"first_wasted_move", 1}});
    check_report("1", "AA AC", 1, {{"verdict", "illegal"}, {"legal_moves", 0}});
    check_report("1", "Move disk 1 from Peg 1 to Peg 3.", 0, {{"verdict", "solved"}});
    check_report("1", "AC CA", 1, {{"verdict", "unsolved"}, {"first_wasted_move", 2}});
    check_report("2 --strategy 'AB BA CA BC CB AC'", "AB BC", 1, {{"first_deviation", 2}});
    check_report("2 --strategy 'AB BA CA BC CB AC'", "AC AB CB", 1,
                 {{"verdict", "solved"}, {"first_deviation", 1}});
    check_report("100", "AB", 1, {{"remaining_moves", "1267650600228229401496703205374"}});
    check_report("1 --first-peg 1", "[1, 1, 3]", 0, {{"verdict", "solved"}});
    check_report("3", "", 2, {{"verdict", "unreadable"}});
    check_report("3 --to A", "", 0, {{"verdict", "solved"}});
    shell::check_refusal("hanoi check 3 --first-peg 2", "one of 0, 1");
}

TEST_CASE("it reads all that hanoi moves writes") {
    for (const std::string route :
         {"0", "1", "13", "4 --from B --to A", "5 --from C --to B", "3 --from ABB --to BAA",
          "7 --from CABACBB --to BBACACA", "7 --strategy 'AB BA CA BC CB AC'",
          "7 --strategy 'AC BC CB AB BA CA'", "6 --strategy 'AB BC CA BA CB AC'"}) {
        for (const char* const format : {"letters", "numbers", "words", "triples"}) {
            const std::string moves =
                std::string{"hanoi moves "}.append(route).append(" --format ").append(format);
            CHECK(output_of(std::string{moves}.append(" | hanoi check ").append(route)) ==
                  has("<stdin>: solved\n"));
        }
    }
}

TEST_CASE("the text report says where it went wrong, and how the input was read") {
    const std::string illegal = run("hanoi check 3", "A>C A>B C>A A>B\n  a -> b").out;
    CHECK(illegal == has("move 5, line 2, \"a -> b\": a larger disk on a smaller"));
    CHECK(illegal == has("move 3, CA; best was disk 1, C to B"));
    CHECK(illegal == has("Distance left    4 moves"));
    CHECK(illegal == has("ABB, before the illegal move"));
    CHECK(run("hanoi check 2 --strategy 'AB BA CA BC CB AC'", "AB BC").out ==
          has("move 2, BC; the strategy plays disk 2, A to C"));
    CHECK(run("hanoi check 2 --first-peg 0", "[1, 1, 2]").out == has("--first-peg 1"));
    CHECK(run("hanoi check 1", "2\n1 3\n").out == has("wrong count line"));

    const std::string reply = "Here:\nmoves = [[1, 0, 2],\n...]";
    CHECK(run("hanoi check 3", reply).out == has("starts on line 2"));
    CHECK(run("hanoi check 3", reply).out == has("cut short on line 3"));
    CHECK(run("hanoi check 3 --json", reply).err == has("cut short on line 3"));
}

TEST_CASE("the notes say which reading was taken, and what was passed over") {
    const auto check_notes = [](const std::string& arguments, std::string_view input, int status,
                                const std::vector<std::string>& notes) {
        check_report(arguments, input, status, {{"notes", notes}});
    };
    check_notes("2", "1 1 2\n2 1 3\n1 2 3", 0, {"pegs are read as numbered from 1"});
    check_notes("1", "Move disk 0 from A to C", 0, {"disks are read as numbered from 0"});
    check_notes("2", "1 AB\n2 AC\n3 BC", 0,
                {"the number in front of each move is read as its step"});
    check_notes("1", "AC\nFinal answer:\nAA", 1,
                {"the list starts on line 3", "passed over: the earlier list on line 1"});
    check_notes("2", "AC AB CB", 1, {"the tower ends whole on peg B, which --to B would accept"});
    check_notes("2", "AC CA", 1, {});
}

TEST_CASE("names for the pegs") {
    CHECK(run("hanoi check 1", "X -> Z").out == has("unknown name; --peg-names"));
    CHECK(run("hanoi check 1", "Hola\nDisco 1 al destino\n").out ==
          has("line 2, \"Disco 1 al destino\": no moves"));
    check_report("1 --peg-names 'X, Y ,Z'", "xz", 0, {{"verdict", "solved"}});
    check_report("1 --peg-names C,B,A", "C -> A", 0, {{"verdict", "solved"}});
    shell::check_refusal("hanoi check 1 --peg-names X,Y", "expected 3, one for each peg");
    for (const std::string names : {"X,Y,x", "X,,Z", "3,2,1"}) {
        shell::check_refusal("hanoi check 1 --peg-names " + names, "bad peg name");
    }
    shell::check_refusal("hanoi check 3 --first-disk 2", "one of 0, 1");
}

TEST_CASE("every listing gets its verdict") {
    const std::vector<std::string> rows =
        shell::lines_of(output_of(R"(sed 1d "$SOURCE/tests/listings/expected.tsv")"));
    CHECK(rows.size() + 2 == shell::lines_of(output_of(R"(ls "$SOURCE/tests/listings")")).size());
    for (const std::string& row : rows) {
        CAPTURE(row);
        std::istringstream cells{row};
        std::string file;
        std::string arguments;
        std::string verdicts;
        int legal_moves = 0;
        std::getline(std::getline(cells, file, '\t'), arguments, '\t') >> verdicts >> legal_moves;
        const json report = json::parse(run(arguments.insert(0, "hanoi check --json ")
                                                .append(" \"$SOURCE\"/tests/listings/")
                                                .append(file))
                                            .out);
        const std::string verdict = report.at("verdict");
        CHECK(('|' + verdicts + '|') == has('|' + verdict + '|'));
        CHECK((verdict == "unreadable" ? report.at("error").at("line").is_number()
                                       : report.at("legal_moves") == legal_moves));
    }
}

TEST_CASE("a note says where another puzzle would fit") {
    CHECK(run("hanoi moves 4 --format words | hanoi check 3").out ==
          has("the list names disk 4, but the puzzle has 3 disks"));
    CHECK(run("hanoi check 2", "2 A B\n1 A C\n2 B C").out == has("its disks from the largest"));
}

TEST_CASE("one bad file does not stop the rest") {
    output_of("echo AC >good; echo AB >short; echo AA >bad");
    const shell::result all = run("hanoi check 1 good missing short bad");
    CHECK(all.status == 2);
    CHECK(all.out == has("missing: unreadable\n  Error            cannot open: No such file"));
    CHECK(all.out.ends_with("4 files: 1 solved, 1 unsolved, 1 illegal, 1 unreadable\n"));
    CHECK(run("hanoi check 1 good bad").status == 1);
    CHECK(run("hanoi check 1 good good").status == 0);
    CHECK(shell::lines_of(run("hanoi check 1 --json good missing short").out).size() == 3);
}

TEST_CASE("a file's name is taken as it is") {
    output_of("echo AA | tee x y >good");
    for (const std::string name :
         {"[x]", "[x,y]", "[]", "[[x]]", "++", "count", "x,y", "'x'", "-x", "--"}) {
        shell::write_file(name, "AC");
        const std::string word = '"' + name + '"';
        check_report("1 -- " + word, "AA", 0, {{"file", name}, {"verdict", "solved"}});
        CHECK(run("hanoi check 1 good -- " + word).out == has(name + ": solved"));
        if (name.starts_with('-')) { continue; }
        check_report("1 " + word, "AA", 0, {{"file", name}, {"verdict", "solved"}});
        for (const std::string option : {"--output ", "--output="}) {
            shell::write_file(name, "");
            CHECK(output_of(std::string{"hanoi draw 1 "}
                                .append(option)
                                .append(word)
                                .append("; head -c 4 ")
                                .append(word)) == "<svg");
        }
    }
}

TEST_CASE("quoted input stays text") {
    shell::write_file("a\x1B[2J\xFF\"\n", "\x1B]0;title \xC2\x9B \xFF \"x\x7F\n");
    for (const std::string options : {"", "--json"}) {
        const shell::result ran = run("hanoi check 3 a* " + options);
        CHECK(ran.status == 2);
        CHECK((ran.out + ran.err).find_first_of("\x1B\x7F\x9B\xFF") == std::string::npos);
    }
    const json report = json::parse(run("hanoi check 3 --json a*").out);
    CHECK(report["file"] == "a\x1B[2J\xEF\xBF\xBD\"\n");
    CHECK(report["error"]["reason"].get<std::string>() == has(R"(\x1B]0;title)"));
}
