#include "../../support/checks.hpp"
#include "../../support/move_lists.hpp"
#include "../../support/notations.hpp"
#include "../../support/readings.hpp"
#include "../../support/samples.hpp"

#include <hanoi/text/grade.hpp>

#include <algorithm>
#include <array>
#include <initializer_list>
#include <vector>

// Where a list begins and ends, and when its writer is blamed.

namespace {

hanoi::text::report report_on(const std::string& text, std::size_t disks) {
    const hanoi::checker fresh{hanoi::position{std::string(disks, 'A')},
                               hanoi::position{std::string(disks, 'C')}};
    hanoi::text::report graded = hanoi::text::grade(hanoi::text::source_of(text), fresh);
    CHECK(readings::of_report(graded) ==
          readings::of_report(readings::without_fast_path(text, fresh)));
    return graded;
}

/// Each pair is a verdict and a text that must get it.
void check_verdicts(std::size_t disks, std::initializer_list<std::array<std::string, 2>> cases) {
    for (const auto& [verdict, text] : cases) {
        const std::string seen = readings::of_report(report_on(text, disks));
        const std::string& shown = text;
        CHECK_MESSAGE(seen.starts_with(verdict), shown, "\nis ", seen);
    }
}

/// The headings of a list's three parts: above it, and before and after the largest disk's move.
using part_headings = std::array<std::string, 3>;

std::string written_list(const std::vector<std::string>& moves, const std::string& notation,
                         std::size_t disks, const part_headings& headings) {
    const auto largest = std::find(moves.begin(), moves.end(), std::to_string(disks) + "AC");
    const auto half = static_cast<std::size_t>(largest - moves.begin()) + 1;
    std::string text;
    for (std::size_t step = 1; step <= moves.size(); ++step) {
        if (step == 1) { text += headings[0]; }
        if (step == half || step == half + 1) { text += headings.at(1 + step - half); }
        text.append(notations::rendered(notation, step, moves[step - 1])).append("\n");
    }
    return text;
}

std::string any_notation(samples::dice& dice) {
    const std::string row = dice.pick(notations::all());
    const bool takes_number = row.find("{i}") == std::string::npos && !row.starts_with("- ");
    return takes_number && dice.below(2) == 0 ? "{i}. " + row : row;
}

} // namespace

TEST_CASE("headings, recaps and drafts leave a list its verdict, or make it unreadable") {
    const std::vector<part_headings> headings{
        {},
        {},
        {"### Phase 1\n", "\n### Phase 2\n", "\n### Phase 3\n"},
        {"**Step 1:** Move the top disks from A to B\n",
         "\n**Step 2:** Move the largest disk from A to C\n",
         "\n**Step 3:** Move the other disks from B to C\n"},
        {"Clear the way:\n", "\nNow the largest disk is free.\n", "\nBring the rest home:\n"},
        {"**Move the small disks to B**\n", "\n**Move the largest disk from A to C**\n",
         "\n**Move the small disks to C**\n"},
        {"Part 1: n-1 disks to B\n", "Part 2: the largest disk to C\n", "Part 3: n-1 disks to C\n"},
    };
    const std::vector<std::string> recaps{
        "",
        "\nThat is all.\n",
        "\nIn short:\n- **Move 4:** largest disk, A \u2192 C\n",
        "\nThe key step is moving disk 3 from A to C.\n",
        "\nMoving disk 3 from A to C is the turning point.\n",
        "\nSummary:\n1. Move the top disks from A to B\n2. Move the largest disk from A to C\n3. Move the other disks from B to C\n",
        "\nDisk 1 moves at every other step, and the largest disk goes to C only once.\n",
        "\n**Final position:** A: [], B: [], C: [3, 2, 1]\n",
    };
    const std::array<std::string, 4> after_drafts{"\nFinal answer:\n", "\nLet me start again.\n\n",
                                                  "\nHere is a clean version:\n",
                                                  "\n## Solution\n\n"};
    constexpr int rounds = 2000;
    int kept = 0;
    samples::dice dice{1836};
    for (int round = 0; round < rounds; ++round) {
        const std::size_t disks = 3 + dice.below(2);
        const std::string notation = any_notation(dice);
        std::string text;
        if (dice.below(3) == 0) {
            const auto draft = move_lists::perhaps_damaged(move_lists::right(disks), dice);
            text =
                written_list(draft, dice.below(2) == 0 ? notation : any_notation(dice), disks, {});
            text += dice.pick(after_drafts);
        }
        const auto moves = move_lists::perhaps_damaged(move_lists::right(disks), dice);
        text += written_list(moves, notation, disks, dice.pick(headings));
        text += dice.pick(recaps);
        CAPTURE(text);

        const std::string verdict{to_string(report_on(text, disks).outcome)};
        const std::string bare = move_lists::played(moves, disks, notation);
        kept += bare.starts_with(verdict) ? 1 : 0;
        CHECK_MESSAGE((bare.starts_with(verdict) || verdict == "unreadable"), verdict, " for ",
                      bare);
    }
    CHECK(kept >= rounds * 95 / 100);
}

TEST_CASE("numbers bind a list") {
    check_verdicts(
        2,
        {
            {"solved", "1. AB\nMove the largest disk from A to B\nand so on...\n2. AC\n3. BC"},
            {"solved", "1. AB\nFinal answer:\n2. AC\n```\nCA\n```\n3. BC"},
            {"solved", "1. AB\n2. AC\n3. BC\nI had to move disk 2 from A to C."},
            {"solved", "1. AC\n2. AB\n3. CB\n1. AB\n2. AC\n3. BC"},
            {"solved", "1. AB\nThen the large disk to C:\n1. AC\nPart C\n1. BC"},
            {"solved", "1. A->B, A->C\n2. B->C"},
            {"solved", "1. AB\n\n1. AC\n\n1. BC"},
            {"solved", "1: A -> B\n2: A -> C\n1: B -> C"},
            {"solved",
             "1. Move 1 of the disks to B:\n  1. AB\n2. AC\n3. Move 1 of the disks to C:\n  1. BC"},
            {"unreadable", "1. AB\n**Move disk 2 from A to C**\n2. BC"},
            {"unreadable", "1. AB\n2. AC\nLet me write it again.\n1. BC"},
            {"unreadable", "1. AB\n2. AC\n\n|step|from|to|\n|-|-|-|\n|1|B|C|"},
            {"unreadable", "AB\nAC\n\nHere is the JSON.\n[{\"from\": \"B\", \"to\": \"C\"}]"},
            {"unsolved", "1. AB\n2. AC\nmoves = [[1, 0, 1]]\n3. BC"},
        });
}

TEST_CASE("a first row with words in front of it still starts its list") {
    const std::string draft = "1. AB\n2. AC\n3. BC\n\n";
    check_verdicts(
        2,
        {{"solved",
          draft +
              "In short, move disk 1 from A to B, then move disk 2 from A to C, then move disk 1 from B to C."},
         {"solved", "n = 1\n1. AC\n\nn = 2\n" + draft}});
}

TEST_CASE("a row that may mend or go on with a numbered list is not passed over") {
    const std::string list =
        "1. Move disk 1 from A to B\n2. Move disk 2 from A to C\n3. Move disk 1 from B to C\n\n";
    for (const std::string slip : {"2. AB", "2. BC"}) {
        check_verdicts(2, {{"unreadable", "1. AB\n" + slip + "\nWait, no.\n2. AC\n3. BC"}});
    }
    check_verdicts(2, {{"unreadable", list + "Oops, step 3 should be:\n3. Move disk 1 from B to A"},
                       {"unreadable", list + "One more step:\nMove disk 1 from C to B"},
                       {"solved", list + "The key step:\nMove disk 2 from A to C"}});
    check_verdicts(3, {{"unreadable",
                        written_list(move_lists::right(3), "{i}. {A} to {B}", 3, {}) +
                            "\nShorter:\n- Move disk 3 from A to C\n- Move disk 2 from A to C"}});
    for (const auto& [text, line] : {std::pair{list + "The key step:\nMove disk 2 from A to C", 6U},
                                     {"1. A to B\n2. A to C\nC to B\n3. B to C", 3U}}) {
        const hanoi::text::report graded = report_on(text, 2);
        const std::uint64_t expected = line;
        CHECK(graded.unplayed_line == expected);
        CHECK(graded.other_text_line);
    }
}

TEST_CASE("a label starts an answer only if it names the whole answer") {
    for (const std::string label :
         {"Final move: ", "**Last step:** ", "3. Final move: ", "Final move:\n"}) {
        check_verdicts(2, {{"solved", "1. A -> B\n2. A -> C\n" + label + "B -> C"}});
        check_verdicts(1, {{"illegal", "B -> C\nC -> C\n" + label + "A -> C"}});
    }
    for (const std::string label :
         {"Final answer: ", "Final:\n", "Final move list:\n", "Correction: "}) {
        check_verdicts(2, {{"unsolved", "AB AC BC\n" + label + "AB AC"},
                           {"unsolved", "AB AC BC. " + label + "AB AC"}});
    }
}

TEST_CASE("text is a record only if all of it is") {
    const std::string call = R"({"script": "plan a tower of two", "note": "keep it very short"})";
    const std::string fenced = "```json\n" + call + "\n```\n";
    const std::string record = R"({"prompt": "Write AB AC BC", "response": "I will not"})";
    check_verdicts(2, {{"solved", call + "\nAB AC BC"},
                       {"solved", "AB AC BC\n" + call},
                       {"solved", fenced + "```json\n{\"moves\": [\"AB\", \"AC\", \"BC\"]}\n```"}});
    for (const std::string& text : {record, '[' + record + ']', "```json\n" + record + "\n```\n"}) {
        CHECK(report_on(text, 2).code == hanoi::text::fault_code::records);
    }
}

TEST_CASE("a row that is worded unlike its list is no ground for blame") {
    const std::string first = "Move disk 1 from A to B\n";
    const std::string rest = "Move disk 2 from A to C\nMove disk 1 from B to C\n";
    check_verdicts(
        2, {
               {"illegal", first + "Move disk 2 from A to B\n" + rest},
               {"unreadable", first + "C -> A\n" + rest},
               {"unreadable", "C -> A\n" + first + rest.substr(0, 24)},
               {"unreadable", first + "B -> C\n" + rest}, // legal, but the next row fails by it
               {"unreadable", "AB AC BC\nX -> Y"},
               {"solved", first + "\nMoving disk 2 from A to B would be wrong.\n\n" + rest},
           });
}

TEST_CASE("markup around a word is left out") {
    for (const char* const row : {"Move <b>disk {d}</b> from <em>{A}</em> to <code>{B}</code>",
                                  R"(Move disk \({d}\) from \({A}\) to \( {B} \))"}) {
        const std::vector<std::string> moves{"1AB", "2AC", "1BC"};
        check_verdicts(2, {{"solved", written_list(moves, row, 2, {})},
                           {"illegal", written_list({"2AB", "2AC"}, row, 2, {})}});
    }
}

TEST_CASE("the report says where another puzzle would fit") {
    const std::string row = "Move disk {d} from {A} to {B}";
    for (const std::size_t disks : {4U, 5U, 7U}) {
        const auto graded = report_on(written_list(move_lists::right(disks), row, disks, {}), 3);
        CHECK(graded.missing_disk == static_cast<int>(disks));
        CHECK_FALSE(graded.disks_from_largest);
    }
    const auto mirrored = report_on(written_list({"2AB", "1AC", "2BC"}, row, 2, {}), 2);
    CHECK(mirrored.disks_from_largest);
    CHECK_FALSE(mirrored.missing_disk);
    CHECK_FALSE(report_on(written_list({"3AC", "2AC", "1AC"}, row, 3, {}), 3).disks_from_largest);
}
