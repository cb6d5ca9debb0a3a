#include "../support/all_cases.hpp"
#include "../support/pseudo_terminal.hpp"
#include "../support/samples.hpp"
#include "../support/shell.hpp"

#include <utility>

using shell::check_refusal;
using shell::output_of;

TEST_CASE("it answers all 21,600 cases") {
    const all_cases cases;
    CHECK((output_of("hanoi-lookup", cases.input) == cases.answers));
}

TEST_CASE("input as people save and type it") {
    const std::u16string_view wide = u"3\r\nAB BC CA BA CB AC\r\n2\r\nAB BA CA BC CB AC\r\n";
    for (const std::string& input : std::initializer_list<std::string>{
             "3\nAB BC CA BA CB AC\n2\nAB BA CA BC CB AC\n",
             "3\r\nAB BC CA BA CB AC\r\n2\r\nAB BA CA BC CB AC\r\n",
             "3\rAB BC CA BA CB AC\r2\rAB BA CA BC CB AC\r",
             "\uFEFF3\nAB BC CA BA CB AC\n\uFEFF2\nAB BA CA BC CB AC\n",
             samples::utf16(wide),
             samples::utf16(wide, true),
             samples::utf16(wide) + '\x1A',
             "3 AB BC CA BA CB AC\n2 AB BA CA BC CB AC",
             "3 AB BC CA BA CB AC 2 AB BA CA BC CB AC\x1A",
             "3 AB BC CA BA CB AC\r\n2 AB BA CA BC CB AC\r\n\x1A\r\n",
             "\n\n 3\n\n\tAB\tBC  CA BA CB AC \n\n\n02\nAB BA CA BC CB AC\n\n",
             "3\u00A0AB\u00A0BC CA BA CB AC\n2 AB\240BA CA BC CB AC\n",
             "3 ab bc ca ba cb ac\n2 Ab,Ba,Ca, Bc;Cb; Ac;\n",
             "3 A->B B->C c->a B -> A C-> B A ->C\n2 A\u2192B BA CA BC CB AC\n",
             "3\nAB\nBC\nCA\nBA\nCB\nAC\n2\nAB\nBA\nCA\nBC\nCB\nAC\n",
             "# case 1\n3 # disks\nAB BC CA # AA\nBA CB AC#7\n2 AB BA CA BC CB AC\n# end",
             "Sample input\n3\nAB BC CA BA CB AC\n2\nAB BA CA BC CB AC\n",
             "A tower of Hanoi, by me:\n=======\n\n3\nAB BC CA BA CB AC\n2\nAB BA CA BC CB AC\n",
         }) {
        CAPTURE(input);
        CHECK(output_of("hanoi-lookup", input) == "7\n5\n");
    }
}

TEST_CASE("a mistake gets one line with the file, the line, the cause and what was expected") {
    const std::string moves = "\nAB BC CA BA CB AC\n";
    for (const auto& [input, words] : std::initializer_list<std::pair<std::string, std::string>>{
             {"", "1: empty input; expected"},
             {"\n# nothing\n", "1: empty input; expected"},
             {"Sample input\n", "1: no case below the title; expected"},
             {"0" + moves, "1: too few disks: 0; expected 1 to 30"},
             {"31" + moves,
              "1: too many disks: \"31\"; expected 1 to 30 (for more, use `hanoi count`)"},
             {"-3" + moves,
              "1: not a number of disks: \"-3\"; expected a whole number from 1 to 30"},
             {"2.5" + moves, "1: not a number of disks: \"2.5\""},
             {"4294967299" + moves, "1: too many disks"},
             {std::string(40, '9') + moves, "1: too many disks"},
             {moves, "2: not a number of disks: \"AB\""},
             {"3\r\nAA BC CA BA CB AC", "2: same-peg move \"AA\"; expected"},
             {"3\r\rAD BC CA BA CB AC", "3: unknown peg in \"AD\"; expected A, B or C"},
             {"3\nAB BC CA BA CB AB", "2: repeated move AB, and AC is missing; expected"},
             {"3\nAB BC CA BA CB\n\n", "2: missing move AC; expected six moves, found 5"},
             {"3\nAB BC CA BA CB\n2" + moves, "2: missing move AC; expected six moves, found 5"},
             {"1\n3\nAB BC CA BA CB AC\n",
              "2: a second number: \"3\"; expected six moves, and no count of cases"},
             {"3\nAB BC CA BA CB AC AB\n", "2: too many moves: AB is a seventh; expected six"},
             {"3\n", "1: missing move AB; expected six moves, found 0"},
             {"3 disks" + moves, "1: not a move: \"disks\"; expected"},
             {"Sample input 1\n3" + moves, "1: a title holds a number: \"1\"; expected"},
             {"Input1\n3" + moves, "1: not a number of disks: \"Input1\""},
             {"\177ELF\x02\x01", R"(1: binary data "\x02"; expected text)"},
             {samples::utf16(u"3 AB BC CA BA CB AC").substr(2),
              R"(1: binary data "\x00"; expected text)"},
             {"3\x1A" + moves, "2: text after Ctrl-Z; expected"},
             {"3 " + std::string(257, 'A'), "1: token too long"},
         }) {
        shell::write_file("cases.txt", input);
        check_refusal("hanoi-lookup cases.txt", "hanoi-lookup: cases.txt:" + words);
    }
}

TEST_CASE("answers to earlier cases are still printed") {
    shell::write_file("first.txt", "3 AB BC CA BA CB AC\n");
    const shell::result bad_case =
        shell::run("hanoi-lookup first.txt -", "2 AB BA CA BC CB AC\nAB\n");
    CHECK(bad_case.out == "7\n5\n");
    CHECK(bad_case.err == has("<stdin>:2: too many moves"));
    CHECK(bad_case.status == 2);

    const shell::result bad_file = shell::run("hanoi-lookup first.txt -- -missing$'\\e' first.txt");
    CHECK(bad_file.out == "7\n");
    CHECK(bad_file.err == has(R"(-missing\x1B: cannot open: No such file)"));
    CHECK(bad_file.status == 2);
}

TEST_CASE("a typed case is answered at once") {
    pseudo_terminal person{"exec hanoi-lookup"};
    person.type("3\nAB BC CA BA CB AC\n");
    person.until("\n7\r\n");
    person.type("2 AB BA CA BC CB AC\n");
    person.until("\n5\r\n");
    person.type("\x04");
    CHECK(person.wait() == 0);
}

TEST_CASE("options") {
    CHECK(output_of("hanoi-lookup --help") == has("Usage: hanoi-lookup [FILE...]"));
    CHECK(output_of("hanoi-lookup --version | grep -cEx 'hanoi-lookup [0-9]+[.][0-9]+[.][0-9]+'") ==
          "1\n");
    check_refusal("hanoi-lookup --fast", "unknown option --fast");
}
