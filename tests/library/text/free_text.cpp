#include "../../support/checks.hpp"
#include "../../support/move_lists.hpp"
#include "../../support/notations.hpp"
#include "../../support/readings.hpp"
#include "../../support/samples.hpp"

#include <hanoi/text/grade.hpp>

#include <vector>

// The reader's two principles: a list has no holes, and prose holds no moves.

namespace {

hanoi::text::report graded_tower(const std::string& text, std::size_t disks = 3) {
    return hanoi::text::grade_in_full(
        hanoi::text::source_of(text),
        {hanoi::position{std::string(disks, 'A')}, hanoi::position{std::string(disks, 'C')}});
}

std::string verdict_on(const std::string& text, std::size_t disks = 3) {
    return std::string{to_string(graded_tower(text, disks).outcome)};
}

/// The right list for three disks, with these names for them.
std::string list_naming(const std::array<std::string, 3>& disks, const std::string& row) {
    std::string text;
    std::size_t step = 0;
    for (const std::string& move : move_lists::right(3)) {
        std::string named = row;
        named.replace(named.find('@'), 1, disks.at(static_cast<std::size_t>(move[0] - '1')));
        text.append(notations::rendered(named, ++step, move)).append("\n");
    }
    return text;
}

/// A notation in which one peg is no peg, or is missing.
std::string with_bad_peg(std::string notation, samples::dice& dice) {
    const std::array<std::string, 3> junk{"?", "null", ""};
    const std::string_view fields = dice.below(2) == 0 ? "Aa02lL" : "Bb13rR";
    for (const char field : fields) {
        const std::size_t place = notation.find({'{', field, '}'});
        if (place == std::string::npos) { continue; }
        const bool is_word = notation.find(' ') == std::string::npos; // "Anull" is plainly no move
        return notation.replace(place, 3, is_word ? "?" : dice.pick(junk));
    }
    return notation;
}

} // namespace

TEST_CASE("a right list with a damaged row is never solved") {
    samples::dice dice{2025};
    const std::vector<std::string> all = notations::all();
    for (std::size_t round = 0; round < 60 * all.size(); ++round) {
        const std::string& notation = all[round % all.size()];
        const std::size_t disks = 3 + dice.below(2);
        std::vector<std::string> moves = move_lists::right(disks);
        // Skipping a row that is one too many leaves a solution, which is the worst case.
        const std::size_t damaged = dice.below(moves.size());
        const bool is_extra = dice.below(3) > 0 && damaged > 0;
        if (is_extra) { moves.insert(moves.begin() + std::ptrdiff_t(damaged), "1CA"); }
        const std::string gap = dice.below(3) == 0 ? "\n\n" : "\n";
        std::string text = dice.below(2) == 0 ? "Here it is:\n" : "";
        for (std::size_t row = 0; row < moves.size(); ++row) {
            const std::string form = row == damaged ? with_bad_peg(notation, dice) : notation;
            text.append(notations::rendered(form, row + 1, moves[row])).append(gap);
        }
        CAPTURE(text);
        CHECK(verdict_on(text, disks) != "solved");
    }
}

TEST_CASE("a hole is unreadable, and the report names its line") {
    for (
        const char* const text : {
            "AB\nA?\nAC\nBC",
            "\nAB A? AC BC",
            "AB\nAC BC C?",
            "1. AB\n2. ???\n3. AC\n4. BC",
            "1. A -> B\n2. Undo that\n3. A -> C\n4. B -> C",
            "\n1. Move disks 1 and 2 from A to B\n2. Move A to B\n3. Move A to C\n4. Move B to C",
            "Move disk 1 from A to B\nMove disks 1 and 2 from C to A\nMove A to C\nMove B to C",
            "- Move disk 1 from A to B\n- Move disk 2 back\n- Move A to C\n- Move B to C",
            "1. AB 2. AC 3. BC\n4. Put disk 1 back on A",
            "A -> B\nA -> C -> B,\nA -> C\nB -> C",
            "moves = [\n[null, 0, 1], [1, 0, 1], [2, 0, 2], [1, 1, 2]]",
            "moves = [[1, 0, 1],\nnull, [2, 0, 2], [1, 1, 2]]",
            "[1, 0, 1]\n[1]\n[2, 0, 2]\n[1, 1, 2]",
            "[[1, 0, 1], [2, 0, 2],\n[1, 1, 2], [1]]",
            "\n[[1, 0, 1], 1, [2, 0, 2], [1, 1, 2]]",
            "moves = [[1, 0, 1],\n[], [2, 0, 2], [1, 1, 2]]",
            "moves = [[1, 0, 1], [2, 0, 2], [1, 1, 2],\n[2, 2, null]]",
            "[[1, 0, 1],\n[\"two\", 2, 0], [2, 0, 2], [1, 1, 2]]",
            "moves = [[1, 0, 1], [2, 0, 2], [1, 1, 2],\n[1, 2",
            "[1, 0, 1]\n[1, 2\n[2, 0, 2]\n[1, 1, 2]",
            "1. AB 2. AC 3. BC\n4. C",
            "1 2 1 3 2 3\n3 None",
            "Move A to B, move A to C, move B to C\nMove disk 1 from None to None",
            "1번 원반을 A에서 B로 이동\n1번 원반을 C에서\n2번 원반을 A에서 C로 이동\n1번 원반을 B에서 C로 이동",
            "(A, B)\n(A, ?)\n(A, C)\n(B, C)",
            "moves = [\"A->B\",\n\"A->?\", \"A->C\", \"B->C\"]",
            "[\"A->B\",\n\"A->?\", \"A->C\", \"B->C\"]",
            "Move disk 1 from A to B\nMove disk x from A to C\nMove disk 1 from B to C",
            "### Step 1: A to B\n### Step 2: A to ?\n### Step 3: A to C\n### Step 4: B to C",
        }) {
        CAPTURE(std::string{text});
        const hanoi::text::report graded = graded_tower(text, 2);
        CHECK(graded.outcome == hanoi::text::verdict::unreadable);
        CHECK(graded.error.value_or(hanoi::text::fault{}).line.value_or(0) == 2);
    }
}

TEST_CASE("a heading, a position or a remark is no hole") {
    for (
        const char* const text : {
            "Disk 1: A -> B\nDisk 2 is now free\nDisk 2: A -> C\nDisk 1: B -> C",
            "A -> B\nA is not empty\nA -> C\nB -> C\nC has 2 disks",
            "Move disk 1 from A to B\nMove count: 1\nMove disk 2 from A to C\nMove B to C",
            "(A, B)\n(the easy one)\n(A, C) (disk 2)\n(B, C)",
            "Phase 1:\n1. Move disk 1 from A to B\nPhase 2:\n1. Now move disk 2 from A to C\n2. BC",
            "Part 1\n1 2\nPart 2\n1 3\n2 3",
            "Move A to B\n\nMove the largest disk.\nMove A to C\nMove B to C\nMoves 1-2 free disk 2.",
            "AB\nA 2\nB 1\nC\nAC\nA |\nB | 1\nC | 2\nBC",
            "1. A to B\n  A: 2 / B: 1 / C: 0\n2. A to C\n  A: 0 / B: 1 / C: 2\n3. B to C",
            " [1]   |   |\n[ 2 ]  |   |\n[1, 0, 1]\n[2, 0, 2]\n[1, 1, 2]\n [1]",
            "Mueve disco 1 de A a B\nMueve disco 2 de A a C\nMueve disco 1 de B a C\nTodo ha pasado de A a C",
            "A -> source\nB -> spare\nC -> target\nA -> B\nA -> C\nB -> C",
            "Disk 1: AB\nPhase 2: Move disk 2 from A to C\nMove disk 2 from A to C\nMove disk 1 from B to C\nTower moved from A to C in 3 moves",
            "Homework 3\n1 2\n1 3\n2 3\n3",
            "Move 1\nMove A to B\nMove 2\nMove A to C\nMove 3\nMove B to C",
            "A -> B\nA  B  C\nA -> C\nB -> C",
            "1. Start with both disks on A\n2. Move A to B\n3. Move A to C\n4. Move B to C\n5. Done!",
            "1. Move the small disk to B\n   - Move disk 1 from A to B\n2. Move disk 2 to C\n   - Move disk 2 from A to C\n3. Move the small disk to C\n   - Move disk 1 from B to C",
            "Phase 1:\n1. Move A to B\nPhase 2:\n1. Move A to C\n2. Move B to C",
            "### Move disk 2 from A to C\n1. A to B\n2. A to C\n3. B to C",
            "**1. Move A to B**\n2. Move A to C\n**3. Move B to C**",
            "AB (1, 1, 0), AC (0, 1, 1), BC (0, 0, 2)",
        }) {
        CAPTURE(std::string{text});
        CHECK(verdict_on(text, 2) == "solved");
    }
}

TEST_CASE("formulas, legends and plans are never played") {
    const std::vector<std::string> prose{
        "2^3 - 1 = 8 - 1 = 7",
        "For n = 3: 2\u00B3 \u2212 1 = 8 \u2212 1 = **7** moves.",
        "\\[\nT(3) = 2^{3} - 1\n     = 8 - 1\n     = 7\n\\]",
        "T(1) = 1\nT(2) = 2 \\times 1 + 1 = 3\nT(3) = 2 * 3 + 1 = 7",
        "Total: 3 + 1 + 3 = 7",
        "2<sup>3</sup> - 1 = 8-1 = 7",
        "- Left peg (source)\n- Middle peg (auxiliary)\n- Right peg (target)",
        "Left -> source\nMiddle -> spare\nRight -> destination",
        "Pegs: A (source), B (auxiliary), C (target)",
        "* **Peg A:** the left stick\n* **Peg B:** the middle stick\n* **Peg C:** the right stick",
        "L = left, M = middle, R = right",
        "Disk 1 (smallest)\nDisk 2 (medium)\nDisk 3 (largest)",
        "1. Move the top 2 disks from A to B.\n2. Move the largest disk from A to C.\n3. Move the 2 disks from B to C.",
        "The idea:\n- Move n-1 disks from source to auxiliary (3 moves)\n- Move disk 3 from source to target (1 move)\n- Move n-1 disks from auxiliary to target (3 moves)",
        "Move two disks from left to middle.\nMove the remaining disk from left to right.\nMove two disks from middle to right.",
        "Moving disk 3 from A to C takes one move.",
        "Move n-1 disks from A to B, move disk n from A to C, then move n-1 disks from B to C.",
        "H(3, A\u2192C) = H(2, A\u2192B), A\u2192C, H(2, B\u2192C)",
        "```python\nprint(f\"Move disk 1 from {a} to {c}\")\nprint(f\"Move disk 1 from {b} to {c}\")\n```",
        "**A \u2192 B (2 disks)**",
        "### From A to C",
        "**Goal: move the tower from A to C**",
        "| Disks | Moves |\n|---|---|\n| 1 | 1 |\n| 2 | 3 |\n| 3 | 7 |",
    };
    for (const std::string& text : prose) {
        CAPTURE(text);
        CHECK(verdict_on(text) == "unreadable");
    }
    samples::dice dice{1892};
    const std::vector<std::string> all = notations::all();
    for (std::size_t round = 0; round < 40 * all.size(); ++round) {
        std::string text;
        const auto add_prose = [&] {
            const std::size_t first = dice.below(prose.size());
            for (std::size_t more = dice.below(3); more > 0; --more) {
                text.append(prose[(first + (more * 5)) % prose.size()]).append("\n\n");
            }
        };
        add_prose();
        text += dice.below(2) == 0 ? "The moves:\n" : "";
        std::size_t step = 0;
        for (const std::string& move : move_lists::right(3)) {
            text.append(notations::rendered(all[round % all.size()], ++step, move)).append("\n");
        }
        text += '\n';
        add_prose();
        CAPTURE(text);
        const std::string seen = readings::of_report(graded_tower(text));
        CHECK_MESSAGE(seen.starts_with("solved 7 "), seen);
    }
}

TEST_CASE("a paragraph in another form is not joined to the list") {
    const std::string list = list_naming({"1", "2", "3"}, "{i}. Move disk @ from {A} to {B}");
    for (const std::string other : {"hanoi(2, A, B)\nmove(3, A, C)\nhanoi(2, B, C)\n",
                                    "Phase 1 (A -> B): 3 moves\nPhase 2 (A -> C): 1 move\n",
                                    "With 2 disks it would be AB, AC, BC.\n"}) {
        CAPTURE(other);
        CHECK(verdict_on(std::string{other}.append("\n").append(list)) == "solved");
        CHECK(verdict_on(std::string{list}.append("\n").append(other)) == "unreadable");
    }
}

TEST_CASE("disks are checked, or the report says that they were not") {
    using names = std::array<std::string, 3>;
    const auto check_names = [](const names& disks, const std::string& row, bool are_checked) {
        const std::string text = list_naming(disks, row);
        CAPTURE(text);
        CHECK(verdict_on(text) == "solved");
        CHECK(graded_tower(text).unchecked_disk_line.has_value() != are_checked);
        CHECK(verdict_on(list_naming({disks[0], disks[2], disks[1]}, row)) ==
              (are_checked ? "illegal" : "solved"));
    };
    for (const char* const row :
         {"Move the @ disk from {A} to {B}", "{i}. Move @ disk: {L} -> {R}",
          "Move the @ disk (the top one) from {l} ({A}) to {r} ({B})", "Move @ from {L} to {R}",
          "Shift the @ disk from {A} to {B}", R"({"disk": "@", "from": "{A}", "to": "{B}"})"}) {
        check_names({"smallest", "middle", "largest"}, row, true);
        check_names({"small", "medium", "large"}, row, true);
        check_names({"red", "green", "blue"}, row, false);
    }
    check_names({"A", "B", "C"}, "Move disk @ from {2} to {3}", true);
    check_names({"C", "B", "A"}, "Move disk @ from {A} to {B}", true);
    check_names({"S", "M", "L"}, "Move disk @ from {A} to {B}", false);
    check_names({"1", "2", "3"}, "{A} -> {B}, disk @", true);
    check_names({"1", "2", "3"}, "Paso {i} mover disco @ de {A} a {B}", true);
    check_names({"small", "medium", "large"}, "{A} -> {B} (@)", true);
    check_names({"1", "2", "3"}, "{A} -> {B} (disco @)", false);
    check_names({"menor", "mediano", "mayor"}, "Mover el disco @ de {A} a {B}", false);
    CHECK(verdict_on(list_naming({"smallest", "second smallest", "largest"},
                                 "Move the @ disk from {A} to {B}")) == "solved");
    CHECK(verdict_on(list_naming({"smallest", "next smallest", "largest"},
                                 "Move the @ disk from {A} to {B}")) == "solved");
    CHECK(verdict_on("Paso 1 disco 1 de A a B\nPaso 2 disco 2 de A a C\nPaso 3 disco 1 de B a C",
                     2) == "solved");
    CHECK(verdict_on("Paso 1: de A a B\nPaso 2: de A a C\nPaso 3: de B a C", 2) == "solved");
}

TEST_CASE("on 26 pegs every two capitals are a move") {
    const hanoi::rules allowed = hanoi::rules::all(26);
    allowed.for_each_move([&](hanoi::move next) {
        const std::string there = hanoi::text::to_string(next);
        const std::string back = hanoi::text::to_string(hanoi::move{next.to, next.from});
        const hanoi::position start = hanoi::position::tower_among(1, next.from, 26);
        const auto fresh = hanoi::checker::without_waste(allowed, start, start);
        CAPTURE(there);
        for (const char* const gap : {"\n", " "}) {
            const std::string text = std::string{there}.append(gap).append(back);
            CHECK(hanoi::text::grade(hanoi::text::source_of(text), fresh).moves.legal_moves() == 2);
        }
    });
    const auto fresh = hanoi::checker::without_waste(allowed, "A", "C");
    for (const char* const text : {"MOVE DISK 1 FROM A TO C", "Disk ID,FROM,TO\n1,A,C"}) {
        CHECK(hanoi::text::grade(hanoi::text::source_of(text), fresh).moves.solved());
    }
}
