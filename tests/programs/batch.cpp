#include "../support/pseudo_terminal.hpp"
#include "../support/samples.hpp"
#include "../support/shell.hpp"

#include <nlohmann/json.hpp>

using shell::lines_of;
using shell::output_of;
using shell::run;

TEST_CASE("a record's line has its own keys unchanged, and those of check") {
    const std::string report = run("hanoi check 2 --json", "AB AC").out;
    CHECK(
        output_of(
            "hanoi batch",
            R"({"n": 123456789012345678901234567890, "x": [1, 2.50, "a, }\" b"], "reply": "AB AC", "disks": 2, "verdict": "mine"})") ==
        R"({"n":123456789012345678901234567890,"x":[1,2.50,"a, }\" b"],"disks":2,"input_verdict":"mine",)" +
            report.substr(report.find("\"verdict")));
}

TEST_CASE("keys, defaults and arrays") {
    const auto solves = [](const std::string& options, std::string_view record) {
        CAPTURE(std::string{record});
        CHECK(output_of("hanoi batch " + options, record) == has(R"("verdict":"solved")"));
    };
    solves("", R"({"disks": 2, "reply": [[1, 0, 1], [2, 0, 2], [1, 1, 2]]})");
    solves("--disks 1 --to B", R"({"reply": "AB", "to": null, "pegs": NaN})");
    solves("--disks 3 --to B", R"({"reply": "AD", "disks": "1", "pegs": 4.0, "to": "D"})");
    solves(
        "",
        R"({"disks": 1, "allow": "cyclic", "from": [[], [], [1]], "to": "A", "peg_names": ["X", "Y", "Z"], "reply": "Z -> X"})");
    solves(
        "",
        R"({"disks": 1, "strategy": "AB BA CA BC CB AC", "first_peg": 0, "first_disk": 0, "reply": "0 0 1"})");
    solves("--key reply=/choices/0/text --key disks=n", R"({"n": 1, "choices": [{"text": "AC"}]})");
    solves("--disks 1", samples::utf16(u"{\"reply\": \"A \u2192 C\"}\r\n"));
    CHECK(output_of("hanoi batch --disks 1 --key reply=text", R"({"text": "AC"})")
              .starts_with(R"({"verdict")"));
    CHECK(lines_of(output_of("hanoi batch --disks 1",
                             "\uFEFF[\n {\n  \"reply\": \"AC],\"\n },\n {\"reply\": \"AA\"}\n]\n"))
              .size() == 2);
    shell::check_refusal("hanoi batch --key answer=text", "--key cannot be");
    shell::check_refusal("hanoi batch --key reply=/~x", "JSON pointer");
    CHECK(
        run("hanoi check 1",
            "{\"disks\": 1, \"reply\": \"AA\"}\n{\"disks\": 1, \"from\": \"A\", \"to\": \"C\", \"reply\": \"\"}")
            .out == has("`hanoi batch` grades records"));
}

TEST_CASE("what Python writes for floats passes through") {
    const std::string record =
        R"({"a": NaN, "b": [Infinity, -Infinity], "disks": 2, "disks": 1, "reply": "AC"})";
    CHECK(output_of("hanoi batch", record)
              .starts_with(
                  R"({"a":NaN,"b":[Infinity,-Infinity],"disks":2,"disks":1,"verdict":"solved")"));
}

TEST_CASE("in a summary NaN is a missing value, as null is") {
    const std::string records = R"({"disks": 1, "reply": "AD", "pegs": NaN, "m": {"x": NaN}}
        {"disks": 1, "reply": "AD", "pegs": null, "m": {"x": null}, "verdict": NaN}
        {"disks": 1, "reply": "AD"})";
    CHECK(lines_of(output_of("hanoi batch --pegs 4 --to D --summary pegs,verdict", records)) ==
          std::vector<std::string>{"pegs,verdict,total,solved,shortest,unsolved,illegal,unreadable",
                                   "4,solved,3,3,3,0,0,0"});
    CHECK(output_of("hanoi batch --pegs 4 --to D --key from=/m/x --summary from", records) ==
          has("\n,3,3,"));
}

TEST_CASE("a value is passed on if Python reads it, and else its record is refused") {
    const auto with = [](const std::string& value) {
        return run("hanoi batch --disks 1", R"({"x":)" + value + R"(,"reply":"AC"})");
    };
    for (const std::string& value : std::vector<std::string>{
             "0e400", "0.00000000000000000001e-2147483639", "1e999", "-0.0", "1E+05", "10",
             std::string(400, '7'), "-9223372036854775809", R"("\ud83d")", R"("\ude00\ud83dx")",
             R"("\u0000")", R"({"\\":"'1.","":[]})", "\"\u00E9\U0001F600\x7F\"",
             std::string(255, '[') + std::string(255, ']')}) {
        CHECK(with(value).out == has(R"({"x":)" + value + R"(,"verdict":"solved")"));
    }
    for (const char* const value : {"Inf",
                                    "-Inf",
                                    "NaN.5",
                                    "Infinitye3",
                                    "-NaN",
                                    "nan",
                                    "True",
                                    "1.",
                                    "-.5",
                                    "1.e3",
                                    "00",
                                    "-01",
                                    "01.5",
                                    "+1",
                                    "1e",
                                    "0x1",
                                    "{'a':1}",
                                    "[1,]",
                                    "1/**/",
                                    "\"\t\"",
                                    R"("\x")",
                                    "\"\xC0\x80\"",
                                    "\"\xED\xA0\xBD\""}) {
        CAPTURE(std::string{value});
        const shell::result refused = with(value);
        CHECK(refused.status == 2);
        CHECK(nlohmann::json::parse(refused.out).at("error").at("code") == "bad_record");
    }
}

TEST_CASE("a key is passed on as it is written, and never stands for another") {
    const std::string keys =
        R"({"\ud876\udc00":1,"\ud876\udc01":2,"reply\u0000":"AB","error\u0000":3,)";
    CHECK(output_of("hanoi batch --disks 1", R"({"reply":"AC",)" + keys.substr(1) + R"("n":0})")
              .starts_with(keys + R"("n":0,"verdict":"solved")"));
}

TEST_CASE("a reply that is cut within an emoji still counts") {
    CHECK(output_of("hanoi batch --disks 1 --summary model", R"({"model": "m", "reply": "AC"}
{"model": "m", "reply": "AB\n\ud83d"})") == has("\nm,2,1,1,1,0,0\n"));
}

TEST_CASE("a record may have very many keys") {
    std::string keys = "{";
    for (int key = 0; key < 300'000; ++key) { keys += '"' + std::to_string(key) + "\":0,"; }
    CHECK(output_of("hanoi batch --disks 1", keys + R"("reply":"AC"})")
              .starts_with(keys + R"("verdict":"solved")"));
}

TEST_CASE("what the command writes as JSON is ASCII, whatever a file is called") {
    const std::string name = "\u00E9\U0001F600\x1B\x7F\xE9.txt";
    shell::write_file(name, "AC");
    CHECK(output_of("hanoi check 1 --json '" + name + "'") ==
          has(R"({"file":"\u00e9\ud83d\ude00\u001b\u007f\ufffd.txt",)"));
}

TEST_CASE("--key leaves out the key that is the reply, and can ignore a key") {
    const auto keys_of = [](const std::string& options, std::string_view record) {
        const std::string line = output_of("hanoi batch --disks 1 " + options, record);
        return line.substr(0, line.find(R"("verdict":"solved")"));
    };
    CHECK(keys_of("--key reply=/a~1b", R"({"a/b": "AC", "n": 1})") == R"({"n":1,)");
    CHECK(keys_of("--key reply=/c/1", R"({"c": [1.50, "AC"]})") == R"({"c":[1.50,"AC"],)");
    const std::string record = R"({"strategy": "cot", "reply": "AC"})";
    CHECK(keys_of("--key strategy=", record) == R"({"strategy":"cot",)");
    CHECK(output_of("hanoi batch --disks 1 --key strategy= --summary strategy", record) ==
          has("\ncot,1,1,"));
    for (const std::string pointer :
         {"/c/01", "/c/-", "/c/x", "/c/99999999999999999999", "/c/0/t"}) {
        CHECK(run("hanoi batch --disks 1 --key reply=" + pointer, R"({"c": ["AC", "AC"]})").out ==
              has("no text or array under"));
    }
    shell::check_refusal("hanoi batch --key reply=", "--key cannot be");
}

TEST_CASE("a reply may be a JSON object") {
    for (const std::string reply : {R"({"moves": [[1, 0, 1], [2, 0, 2], [1, 1, 2]]})",
                                    R"({"role": "assistant", "content": "AB\nAC\nBC"})"}) {
        CHECK(output_of("hanoi batch --disks 2", R"({"reply": )" + reply + '}') ==
              has(R"("verdict":"solved")"));
    }
}

TEST_CASE("--row and --moves") {
    CHECK(output_of("hanoi batch --disks 2 --moves --row '{disk}>{to}'", R"({"reply": "1>B 2>C"})")
              .ends_with(R"(,"moves":["AB","AC"]})"
                         "\n"));
    const std::string with_moves =
        output_of("hanoi batch --disks 1 --moves", R"({"moves": 1, "reply": "AC"})"
                                                   "\n"
                                                   R"({"moves": ["AC"], "reply": "AC"})");
    CHECK(with_moves == has(R"({"input_moves":1,"verdict")"));
    CHECK(with_moves == has("\"moves\":[\"AC\"]}\n{\"verdict\""));
    CHECK(run("hanoi check 2 --json --moves", "1 2\n1 77").out == has(R"("moves":["AB","A?"]})"));
    CHECK(run("hanoi check 2 --moves", "1 2\n1 3").out == has("Moves read       AB AC\n"));
    CHECK(run("hanoi check 2", "AB\nA?\nAC").out == has("--row TEMPLATE"));
    CHECK(run("hanoi check 2 --row 'go {from} {to}'", "AB").out == has("nothing matches"));
    shell::check_refusal("hanoi check 2 --row '{from}'", "--row: bad template");
    shell::check_refusal("hanoi batch --row '{from}'", "--row: bad template");
}

TEST_CASE("any line end parts two records, and counts as one line") {
    for (const std::string end : {"\n", "\r\n", "\r"}) {
        std::string records;
        for (const char* const line :
             {R"({"disks": 1, "reply": "AC"})", "", "7", "{\"disks\": 1,\r\"reply\": \"AB\"}"}) {
            records.append(line).append(end);
        }
        const shell::result ran = run("hanoi batch --summary verdict | cut -d, -f1,2", records);
        CHECK(ran.out == "verdict,total\nsolved,1\nunreadable,1\nunsolved,1\n");
        CHECK(ran.err == has("<stdin>:3:"));
    }
}

TEST_CASE("a bad record does not stop the rest") {
    const std::string good = R"({"disks": 1, "reply": "AC"})";
    const std::vector<std::pair<std::string, std::string>> bad{
        {R"({"disks": 1, "reply": "AC)", "not JSON"},
        {R"({"disks": 1, "reply": "AC )" + std::string{"\xF0"}, "invalid UTF-8"},
        {"7", "not an object"},
        {good + good, "more text after"},
        {R"({"disks": 99999999999999999999999})", "99999999999999999999999"},
        {R"({"reply": "AC"})", "disks"},
        {R"({"disks": 1})", "--key reply"},
        {R"({"disks": 4294967297, "reply": "AC"})", "from 0 to 10000"},
        {R"({"disks": 1e999})", "from 0 to 10000"},
        {"{\"disks\":" + std::string(400, '7') + '}', "from 0 to 10000"},
        {good + '\0' + "x", "NUL byte"},
        {R"({"disks": 1, "reply": "AC", "strategy": "cot"})", "--key strategy= ignores"},
        {"{\"reply\":" + std::string(300, '['), "256 levels"},
        {'"' + std::string((16U << 20U) + 9, 'x'), "16 MiB"}};
    for (const auto& [record, cause] : bad) {
        const shell::result ran =
            run("hanoi batch",
                std::string{good}.append("\n\n").append(record).append("\n").append(good));
        const std::vector<std::string> lines = lines_of(ran.out);
        CHECK(ran.status == 2);
        REQUIRE(lines.size() == 3);
        CHECK(lines[1] == has(R"("line":3,)"));
        CHECK(lines[1] == has(cause));
        CHECK(lines[2] == lines[0]);
    }
    CHECK(run("hanoi batch", '[' + good).err == has("cut off"));
    CHECK(run("hanoi batch missing -", good).out == has("solved"));
    CHECK(run("hanoi batch >/dev/full", good).status == 2);
}

TEST_CASE("a summary sorts numbers by size, and keeps text from being a formula") {
    CHECK(
        output_of("hanoi batch --disks 1 --summary m,n", R"({"m": "=A1", "n": 10, "reply": "AC"}
{"m": "=A1", "n": -9, "reply": "AB BC"}
{"m": "=A1", "n": 10, "reply": "AB"}
{"m": "a, \"b\"", "reply": "AA"}
{"m": "a, \"b\"", "reply": "No."})") ==
        "m,n,total,solved,shortest,unsolved,illegal,unreadable\n'=A1,-9,1,1,0,0,0,0\n'=A1,10,2,1,1,1,0,0\n\"a, \"\"b\"\"\",,2,0,0,0,1,1\n");
}

TEST_CASE("in a summary a number is one row, however it is written") {
    std::string records;
    for (const char* const value :
         {"9", "\"10\"", "9.0", "\"9\"", "0.9e1", "\"1.10\"", "\"1.1\"", "-Infinity",
          "123456789012345678901234567891", "123456789012345678901234567890"}) {
        records.append(R"({"reply": "AC", "n": )").append(value).append("}\n");
    }
    CHECK(
        output_of("hanoi batch --disks 1 --summary n | cut -d, -f1,2 | xargs", records) ==
        "n,total -Infinity,1 1.1,1 1.10,1 9,4 10,1 123456789012345678901234567890,1 123456789012345678901234567891,1\n");
}

TEST_CASE("in a summary, two values never share a label") {
    std::string records;
    for (const char* const value :
         {"1.10", R"("1.10")", "1.5", R"("1.5")", R"("a\nb")", R"("a\r\nb")", R"("a\\x0Ab")",
          R"("c\td")", R"("c\\x09d")", R"("=1")", R"("'=1")"}) {
        records.append(R"({"reply": "AC", "n": )").append(value).append("}\n");
    }
    CHECK(
        output_of("hanoi batch --disks 1 --summary n | sed 's/,[12],[12],[12],0,0,0/|/;1d'",
                  records) ==
        "1.10|\n'1.10|\n1.5|\n'=1|\n''=1|\n\"a\nb\"|\n\"a\r\nb\"|\na\\x0Ab|\nc\\x09d|\n'c\\x09d|\n");
}

TEST_CASE("a summary names each key that no record has") {
    const shell::result ran =
        run("hanoi batch --disks 1 --summary modle,model,seed,disks,verdict,pegs",
            "{\"reply\": \"AC\", \"seed\": null}\n{\"reply\": \"AC\", \"model\": 1}");
    CHECK(ran.err == "hanoi: --summary: no record has the key \"modle\"\n"
                     "hanoi: --summary: no record has the key \"pegs\"\n");
    CHECK(ran.out == has("\n,1,,1,solved,,1,1,1,0,0,0\n"));
}

TEST_CASE("in a summary, an option stands for the key that a record lacks") {
    CHECK(
        output_of("hanoi batch --disks 1 --to B --summary disks,to", R"({"reply": "AB"}
{"disks": 1, "to": "B", "reply": "AC"}
{"to": "C", "reply": "AC"})") ==
        "disks,to,total,solved,shortest,unsolved,illegal,unreadable\n1,B,2,1,1,1,0,0\n1,C,1,1,1,0,0,0\n");
}

TEST_CASE("a long run shows its progress") {
    pseudo_terminal person{R"(yes '{"disks": 1, "reply": "AC"}' | exec hanoi batch >/dev/null)"};
    person.until(" records");
    person.type("\x03");
    person.wait();
}

TEST_CASE("a judge's options") {
    const auto status_of = [](const std::string& options, std::string_view answer) {
        return run("hanoi check 1 " + options, answer).status;
    };
    CHECK(status_of("--optimal", "Title\nAC") == 0);
    CHECK(status_of("--optimal", "AB BC") == 1);
    for (const char* const clean :
         {"AC", "1\r\n1 3\r\n\r\n", "[[1, 0, 2]]", "Move disk 1 from A to C."}) {
        CHECK(status_of("--strict", clean) == 0);
    }
    for (const char* const failed :
         {"AB BC", "2\nAC", "1\n1\nAC", "AC\nSegmentation fault", "AC oops", "# x\nAC", "AC\nthen",
          "AC\n---", "<think></think>AC", "", "\x01"}) {
        CAPTURE(failed);
        CHECK(status_of("--strict", failed) == 1);
    }
    CHECK(status_of("--strict missing", "") == 2);
    shell::check_refusal("hanoi check 14 --pegs 4 --allow star --optimal",
                         "past the search's limit");

    CHECK(status_of("--to any --optimal", "AB") == 0);
    CHECK(status_of("--to any --optimal", "AC") == 0);
    CHECK(status_of("--to any", "AB BA") == 1);
    CHECK(output_of("hanoi moves 9 --to B | hanoi check 9 --to any") ==
          has("First wasted     none"));
}
