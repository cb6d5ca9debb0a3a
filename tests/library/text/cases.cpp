#include "../../support/checks.hpp"
#include "../../support/oracle.hpp"
#include "../../support/readings.hpp"
#include "../../support/samples.hpp"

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
    const std::string noise = std::string{"ABCDEac0139 \n\r\t,#->@\x1A\xC1"} + '\0';
    for (int round = 0; round < 4000; ++round) {
        std::string input =
            "\n3\nAB BC CA BA CB AC\n30 AB BA CA BC CB AC\r\n12\r\nCB CA BC BA AC AB\n9 AB AC BA BC CA CB\n"
            "7, ab, a->c;B -> A\tbc ca\rcb \r\n\n\n\n\n\n\n\n\n\n";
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

TEST_CASE("half a surrogate pair takes no neighbour with it") {
    for (const std::u16string_view halves : {u"\xD83D", u"\xDDFC", u"\xD83D\xD83D"}) {
        const std::string input =
            samples::utf16(std::u16string{u"3 AB BC CA BA CB AC #"}.append(halves).append(
                u"\n2 AB BA CA BC CB AC"));
        for (const std::size_t piece : {std::size_t{1}, std::size_t{6}, readings::whole}) {
            CHECK(readings::of_cases(input, piece) == "3 AB BC CA BA CB AC\n2 AB BA CA BC CB AC\n");
        }
    }
}

TEST_CASE("a byte that is not UTF-8 is a blank, and takes no neighbour with it") {
    for (const std::string stray :
         {"\x85", "\xA0", "\xE9", "\xC3", "\xE2\x86", "\xF0\x9F\x97", "\xC0\x80", "\xED\xA0\x80"}) {
        const std::string moves =
            std::string{"AB"}.append(stray).append("BC CA BA CB AC").append(stray);
        for (const std::size_t piece : {std::size_t{1}, readings::whole}) {
            CHECK(readings::of_cases("3 " + moves, piece) == "3 AB BC CA BA CB AC\n");
        }
        CHECK(hanoi::strategy{moves} == "AB BC CA BA CB AC");
    }
}

TEST_CASE("literals and streams decode alike") {
    samples::dice dice{8};
    const std::string_view bytes =
        "x\x80\x8F\x90\x9F\xA0\xBF\xC0\xC2\xDF\xE0\xE2\xED\xEF\xF0\xF4\xF5";
    std::string text;
    while (text.size() < 20'000) { text += dice.pick(bytes); }
    hanoi::detail::text_cursor literal{text};
    hanoi::detail::text_input stream{readings::in_pieces(text, 3), "text"};
    for (; literal.peek() != hanoi::detail::end_of_text; literal.advance(), stream.advance()) {
        REQUIRE(std::uint32_t{literal.peek()} == std::uint32_t{stream.peek()});
    }
    CHECK((stream.peek() == hanoi::detail::end_of_text));
}

TEST_CASE("the fast path takes small letters, commas and trailing blanks") {
    std::string input;
    for (int copy = 0; copy < 100; ++copy) { input += "12, ab, B->C, ca, BA, CB, AC \n"; }
    hanoi::text::case_reader reader{hanoi::text::source_of(input)};
    const hanoi::text::problem expected{12, "AB BC CA BA CB AC"};
    CHECK((reader.next() == expected && reader.next() == expected));
    std::ptrdiff_t cases = 2;
    for (auto few = reader.next_few(); !few.empty(); few = reader.next_few()) {
        cases += std::count(few.begin(), few.end(), expected);
    }
    CHECK(cases == 100);
    CHECK(input.size() - reader.detail_input().skipped() < 70);
}

TEST_CASE("the fast path takes the judges' format") {
    for (const char* const line_end : {"\n", "\r\n"}) {
        for (const char* const gap : {" ", line_end}) {
            std::string input;
            std::size_t cases = 0;
            for (const oracle::order& moves : oracle::all_orders()) {
                input.append(std::to_string(1 + (cases++ % 30)))
                    .append(gap)
                    .append(oracle::spelled(moves))
                    .append(line_end);
            }
            hanoi::text::case_reader reader{hanoi::text::source_of(input)};
            while (reader.next()) { --cases; }
            CHECK(cases == 0);
            // Only the first case and the last are left to the tolerant reader.
            CHECK(input.size() - reader.detail_input().skipped() < 50);
        }
    }
}
