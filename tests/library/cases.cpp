#include "../support/checks.hpp"
#include "../support/oracle.hpp"
#include "../support/readings.hpp"
#include "../support/samples.hpp"

// The forms and the errors of cases are tested through hanoi-lookup.

TEST_CASE("clean cases read the same wherever a read ends") {
    samples::dice dice{1155};
    std::string expected;
    std::string input;
    for (const oracle::order& moves : oracle::all_orders()) {
        const std::string disks = std::to_string(1 + dice.below(30));
        const std::string line_end = dice.below(2) == 0 ? "\n" : "\r\n";
        expected += disks + ' ' + oracle::spelled(moves) + '\n';
        input.append(disks)
            .append(dice.below(2) == 0 ? " " : line_end)
            .append(oracle::spelled(moves))
            .append(line_end);
    }
    for (const std::size_t piece :
         {std::size_t{1}, std::size_t{24}, std::size_t{25}, std::size_t{61}, readings::whole}) {
        CHECK(readings::of_cases(input, piece) == expected);
    }
}

TEST_CASE("on damaged cases the fast path agrees with the tolerant reader") {
    samples::dice dice{3572};
    const std::string noise = std::string{"ABCDEac0139 \n\r\t,#-@\x1A\xC1"} + '\0';
    for (int round = 0; round < 4000; ++round) {
        std::string input =
            "\n3\nAB BC CA BA CB AC\n30 AB BA CA BC CB AC\r\n12\r\nCB CA BC BA AC AB\n9 AB AC BA BC CA CB\n\n\n\n\n\n";
        const std::size_t place = dice.below(input.size());
        const std::size_t dropped = dice.below(2);
        const std::size_t added = dice.below(2);
        input.replace(place, dropped, added, dice.pick(noise));
        CAPTURE(input);
        const std::string tolerant = readings::of_cases(input, 1);
        REQUIRE(readings::of_cases(input) == tolerant);
        REQUIRE(readings::of_cases(input, 24 + dice.below(40)) == tolerant);
    }
}

TEST_CASE("UTF-16 survives reads that split its characters") {
    for (const bool big_endian : {false, true}) {
        const std::string input =
            samples::utf16(u"\U0001F5FC\r\n3 A\u2192B BC CA BA CB AC\r\n2 \U0001F5FC", big_endian);
        for (std::size_t piece = 1; piece <= 7; ++piece) {
            CHECK(readings::of_cases(input, piece) ==
                  has("3 AB BC CA BA CB AC\n3: not a move: \"\xF0\x9F\x97\xBC\""));
        }
    }
}
