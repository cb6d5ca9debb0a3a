#include "../../support/checks.hpp"
#include "../../support/move_lists.hpp"
#include "../../support/notations.hpp"
#include "../../support/readings.hpp"
#include "../../support/samples.hpp"

#include <hanoi/text/grade.hpp>

#include <algorithm>
#include <vector>

// A right list is never illegal, however it is written. A wrong one in a known notation always is.

namespace {

std::vector<std::string> rows_of(const std::vector<std::string>& moves,
                                 const std::string& notation) {
    std::vector<std::string> rows;
    rows.reserve(moves.size());
    for (const std::string& move : moves) {
        rows.push_back(notations::rendered(notation, rows.size() + 1, move));
    }
    return rows;
}

std::string joined_by(const std::string& gap, const std::vector<std::string>& rows) {
    std::string text;
    for (const std::string& row : rows) { text.append(text.empty() ? "" : gap).append(row); }
    return text + '\n';
}

hanoi::text::report tower_report(const std::string& text, std::size_t disks,
                                 const hanoi::text::grading& how = {}) {
    const hanoi::checker fresh{hanoi::position{std::string(disks, 'A')},
                               hanoi::position{std::string(disks, 'C')}};
    return hanoi::text::grade_with(hanoi::text::source_of(text), {&fresh, 1}, how);
}

void check_not_blamed(const std::string& text, std::size_t disks) {
    const hanoi::text::report graded = tower_report(text, disks);
    const bool is_refused =
        graded.outcome == hanoi::text::verdict::unreadable && present(graded.error).line;
    CHECK_MESSAGE((is_refused || graded.outcome == hanoi::text::verdict::solved), text, "is ",
                  readings::of_report(graded));
}

/// The disks on a peg after some moves, from the bottom up.
std::string disks_on(char peg, const std::string& position) {
    std::string disks;
    for (std::size_t place = 0; place < position.size(); ++place) {
        if (position[place] == peg) {
            disks.append(disks.empty() ? "" : ",").append(std::to_string(position.size() - place));
        }
    }
    return disks;
}

} // namespace

TEST_CASE("a right list in an unknown notation is not blamed") {
    const std::array<std::string, 4> sizes{"small", "medium", "large", "huge"};
    for (const char* const notation :
         {"Move @ disk to {B}", "@ -> {B}", "@ {r}", "disk {d} to peg {3}", "Scheibe {d} nach {3}",
          "{d}{B}", "Move disk from peg {2} to peg {3}: step {i}", "de {A} a {B}, paso {i}",
          "{A}->{B} {i}/15", "Move {i} of 15: {A} to {B}", "move({d},{a},{b},{i})",
          "move({2},{3},{i})", "move({d},{3},{i})", "D{d}: P{2}->P{3}",
          "from {2} to {3} using 2"}) {
        for (const std::size_t disks : {2U, 3U, 4U}) {
            const std::vector<std::string> moves = move_lists::right(disks);
            std::vector<std::string> rows = rows_of(moves, notation);
            for (std::size_t row = 0; row < rows.size(); ++row) {
                const std::size_t place = rows[row].find('@');
                if (place != std::string::npos) {
                    rows[row].replace(place, 1,
                                      sizes.at(static_cast<std::size_t>(moves[row][0] - '1')));
                }
            }
            for (const char* const gap : {"\n", ", ", "; "}) {
                check_not_blamed(joined_by(gap, rows), disks);
            }
        }
    }
}

TEST_CASE("positions, facts and a document's header are not blamed as moves") {
    for (const std::size_t disks : {2U, 3U, 4U}) {
        for (const std::string_view marks : {"[]", "()", "= "}) {
            std::string text;
            std::string now(disks, 'A');
            for (const std::string& move : move_lists::right(disks)) {
                now = present(oracle::after(now, move.substr(1)));
                for (const char peg : {'A', 'B', 'C'}) {
                    text.append({peg, marks[0]})
                        .append(disks_on(peg, now))
                        .append({marks[1], peg == 'C' ? '\n' : ' '});
                }
            }
            check_not_blamed(text, disks);
        }
    }
    for (const char* const text :
         {"peg(a), peg(b), peg(c), peg(d)",
          "(smaller d1 d2) (smaller d1 d3)\n(on d1 d2) (on d2 d3)",
          "time(0..7). peg(a). peg(b). peg(c). peg(a).",
          "other(a,b,c).\nother(a,c,b).\nother(b,c,a).",
          "{\\rtf1\\ansi\\deff2\nA to B\\par\nA to C\\par\nB to C\\par\n}"}) {
        check_not_blamed(text, 2);
    }
}

TEST_CASE("rows that are out of order are not blamed, but a gap in their numbers is") {
    samples::dice dice{1884};
    for (const auto& [header, notation] :
         std::initializer_list<std::pair<std::string, std::string>>{
             {"step,disk,from,to\n", "{i},{d},{A},{B}"},
             {"No.;From;To\n", "{i};{A};{B}"},
             {"from,to,step\n", "{2},{3},{i}"},
             {"  from to\n", "{i}    {A}  {B}"},
             {"| Step | Move |\n|-|-|\n", "| {i} | {A} -> {B} |"},
             {"| Move | From | To |\n|-|-|-|\n", "| {i} | {A} | {B} |"},
             {"", "{i}. Move disk {d} from {A} to {B}"},
             {"", R"({"step": {i}, "from": "{A}", "to": "{B}"})"}}) {
        for (const std::size_t disks : {2U, 3U, 7U}) {
            const std::vector<std::string> right = rows_of(move_lists::right(disks), notation);
            std::vector<std::string> rows = right;
            std::sort(rows.begin(), rows.end()); // as text: 1, 10, 100
            check_not_blamed(header + joined_by("\n", rows), disks);
            for (int round = 0; round < 40; ++round) {
                if (round % 4 == 0) { rows = right; }
                const std::size_t one = dice.below(rows.size());
                std::swap(rows[one], rows[dice.below(rows.size())]);
                check_not_blamed(header + joined_by("\n", rows), disks);
            }
            rows = right;
            rows.erase(rows.begin() + 1);
            CHECK(tower_report(header + joined_by("\n", rows), disks).outcome !=
                  hanoi::text::verdict::unreadable);
        }
    }
    for (const std::string header : {"Disk size", "Moves left"}) { // neither names a step
        CHECK(tower_report(header + ",from,to\n2,A,C\n1,B,C", 2).outcome ==
              hanoi::text::verdict::illegal);
    }
    CHECK(tower_report("1. AB\n2. AB\n4. AC\n3. BC", 2).outcome == hanoi::text::verdict::illegal);
}

TEST_CASE("bare steps that are out of order are taken for neither disks nor pegs") {
    for (const char* const notation : {"{i} {A} {B}", "move({i},{a},{b}).", "{2} {3} {i}"}) {
        for (const std::size_t disks : {3U, 6U, 8U}) {
            const std::vector<std::string> right = rows_of(move_lists::right(disks), notation);
            for (std::size_t one = 0; one < 7; ++one) {
                for (std::size_t other = 0; other <= one; ++other) {
                    std::vector<std::string> rows = right;
                    std::swap(rows[one], rows[other]);
                    check_not_blamed(joined_by("\n", rows), disks);
                }
            }
        }
    }
    // These numbers never come twice either, but each is a disk.
    CHECK(tower_report("4 A C\n3 A C\n2 A C\n1 A C", 4).outcome == hanoi::text::verdict::illegal);
}

TEST_CASE("a wrong list in a known notation is blamed, wherever its fault is") {
    std::vector<std::string> known = notations::all();
    known.insert(known.end(),
                 {"origen: {A}, destino: {B}", "{A} -> {B} (step {i})", "{A} {B} (disk {d})",
                  "Von {A} nach {B}: Scheibe {d}", "Let's move disk $d_{{d}}$ from {A} to {B}",
                  "| {i} | {A} -> {B} | [3, 2] | [1] | [] |",
                  "Move disk {d} from {A} to {B} so that disk 3 is free"});
    for (const std::string& notation : known) {
        for (std::size_t twice = 0; twice < 15; ++twice) {
            std::vector<std::string> moves = move_lists::right(4);
            moves.insert(moves.begin() + static_cast<std::ptrdiff_t>(twice), moves[twice]);
            const std::string text = joined_by("\n", rows_of(moves, notation));
            CAPTURE(text);
            CHECK(readings::of_report(tower_report(text, 4))
                      .starts_with(move_lists::played(moves, 4, notation) + ' '));
        }
    }
}

TEST_CASE("a program beside its output holds no moves") {
    const std::string list =
        joined_by("\n", rows_of(move_lists::right(2), "Move disk {d} from {A} to {B}"));
    for (const auto& [one, many] : std::initializer_list<std::pair<std::string, std::string>>{
             {R"(print(f"Move disk 1 from {a} to {c}"))",
              R"(print(f"Move disk {n} from {a} to {c}"))"},
             {"print(f'Move disk 1 from {A} to {C}')", "print(f'Move disk {N} from {A} to {C}')"},
             {"log(`Move disk 1 from ${a} to ${c}`);", "log(`Move disk ${n} from ${a} to ${c}`);"},
             {R"(printf("Move disk 1 from %c to %c\n", a, c);)",
              R"(printf("Move disk %d from %c to %c\n", n, a, c);)"},
             {R"(printf("\nMove disk 1 from %c to %c", a, c);)",
              R"(printf("\nMove disk %d from %c to %c", n, a, c);)"}}) {
        std::string code =
            "```\nvoid carry(int n, char a, char c, char b) {\n  if (n == 1) {\n    ";
        code.append(one)
            .append("\n    return;\n  }\n  carry(n - 1, a, b, c);\n  ")
            .append(many)
            .append("\n  carry(n - 1, b, c, a);\n}\n```\n");
        CAPTURE(code);
        CHECK(tower_report(std::string{code}.append("Output:\n").append(list), 2).outcome ==
              hanoi::text::verdict::solved);
        CHECK(tower_report(list + code, 2).outcome == hanoi::text::verdict::solved);
    }
    CHECK(tower_report(R"("\\text{A} -> \\text{B}, AC, BC")", 2).outcome !=
          hanoi::text::verdict::illegal);
}

TEST_CASE("a line above a list may name the pegs") {
    for (const std::string above :
         {"Source: A, Target: C, Spare: B\n",
          "Go from the left peg (Left) to the right peg (Right).\n",
          "Go from the left (Left) to the right (Right), with (Middle) as spare:\n"}) {
        for (const char* const row :
             {"{i} {A} {B}", "{i}. {D}: {l} -> {r}", "{i}. Move disk {d} from {A} to {B}"}) {
            const std::string text = above + joined_by("\n", rows_of(move_lists::right(3), row));
            const hanoi::text::report graded = tower_report(text, 3);
            CHECK_MESSAGE(graded.outcome == hanoi::text::verdict::solved, text);
            CHECK_MESSAGE(graded.passed_over.empty(), text);
        }
    }
}

TEST_CASE("the number of disks above a list is an echo, and no count") {
    const hanoi::text::report echoed = tower_report("2\nAB\nAC\nBC", 2);
    CHECK_FALSE(echoed.error);
    CHECK(echoed.other_text_line == 1U); // so that a strict judge still fails it
    CHECK_FALSE(tower_report("1\nAC", 1).other_text_line);
    CHECK(tower_report("4\nAB\nAC\nBC", 2).code == hanoi::text::fault_code::wrong_count);
}

TEST_CASE("a template's list may number its disks from the largest too") {
    const std::string text = "put 2 from A on B\nput 1 from A on C\nput 2 from B on C";
    for (const char* const row : {"put {disk} from {from} on {to}", "put {disk} from {} on {to}"}) {
        CHECK(tower_report(text, 2, {.row = hanoi::text::row_template{row}}).disks_from_largest);
    }
}
