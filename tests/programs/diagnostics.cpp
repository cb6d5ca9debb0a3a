#include "../support/compiler.hpp"
#include "../support/shell.hpp"

namespace {

using compiler::compile;
using compiler::complaint;
using compiler::first_lines;

void check_mistake(const std::string& header, const std::string& code, const std::string& right,
                   const std::string& wrong, std::string_view words) {
    CHECK(first_lines(12, complaint(header, code, right, wrong)) == has(words));
}

/// At most 20 lines, and all these words within the first six.
void check_short(const std::string& header, const std::string& code, const std::string& right,
                 const std::string& wrong, std::initializer_list<std::string_view> all_words) {
    const std::vector<std::string> lines = complaint(header, code, right, wrong);
    CAPTURE(wrong);
    CHECK(lines.size() <= 20 * compiler::stretch);
    for (const std::string_view words : all_words) {
        CHECK(first_lines(6 * compiler::stretch, lines) == has(words));
    }
}

/// The values come within six lines, as a type. Compilers differ in its namespaces and blanks.
void check_values(const std::string& header, const std::string& code, const std::string& right,
                  const std::string& wrong, std::string_view type) {
    CHECK(shell::output_of("sed -E 's/(hanoi|detail|failed):://g; s/> >/>>/g'",
                           first_lines(6, complaint(header, code, right, wrong))) == has(type));
}

} // namespace

TEST_CASE("a mistake in a strategy stops the build, in words") {
    const std::string literal = R"(auto order = "AB BA CA BC CB ?"_strategy;)";
    check_mistake("hanoi.hpp", literal, "AC", "AB", "repeated move");
    check_mistake("strategy.hpp", literal, "AC", "", "missing move");
    check_mistake("strategy.hpp", literal, "AC", "AD", "unknown peg");
    check_mistake("strategy.hpp", literal, "AC", "AA", "same-peg move");
    check_mistake("strategy.hpp", R"(constexpr hanoi::strategy order = "AB BA CA BC CB ?";)", "AC",
                  "AC AB", "too many moves");
    check_mistake("typed.hpp", R"(auto count = hanoi::move_count_c<"AB BA CA BC CB ?", 2>;)", "AC",
                  "AB", "repeated move");
}

TEST_CASE("a mistyped literal names its moves") {
    const std::string literal = R"(auto order = "AB BA CA BC CB ?"_strategy;)";
    check_values("hanoi.hpp", literal, "AC", "BA",
                 "repeated_move<peg::b, peg::a, missing_move<peg::a, peg::c>>");
    check_values("strategy.hpp", literal, "AC", "", "missing_move<peg::a, peg::c>");
    check_values("strategy.hpp", literal, "AC", "AD", "unknown_peg_in_move<6>");
    check_values("strategy.hpp", literal, "AC", "A C", "not_a_move_at<6>");
    check_values("strategy.hpp", literal, "AC", "AC AB", "more_moves_than<6>");
}

TEST_CASE("a wrong solution stops the build, with its values") {
    const std::string solution =
        R"(static_assert(hanoi::verify_solution<"AAA", "CCC", "AC AB CB AC ?">);)";
    const std::string shortest =
        R"(static_assert(hanoi::verify_shortest<"AAA", "CCC", "AC AB CB AC ?">);)";
    const std::string longer = "BC CA BC AC";
    check_values("verify.hpp", solution, longer, "BA BA",
                 "illegal_move<6, peg::b, peg::a, violation::larger_on_smaller>");
    check_values("verify.hpp", solution, longer, "BA",
                 "unsolved<position_reached<peg::c, peg::b, peg::a>, distance_left<2>>");
    check_values("verify.hpp", solution, longer, "BA B C", "not_a_move_at<6>");
    check_values("hanoi.hpp", shortest, "BA BC AC", longer, "wasted_move<5, peg::b, peg::c>");
    check_values("hanoi.hpp", shortest, "BA BC AC", "AB",
                 "illegal_move<5, peg::a, peg::b, violation::empty_source>");
}

TEST_CASE("a mistake in rules or against them stops the build") {
    check_mistake("rules.hpp", R"(constexpr hanoi::rules ring{"AB ?", 3};)", "BC CA", "BA",
                  "is cut off");
    check_values("rules.hpp", R"(auto ring = "AB ?"_rules;)", "BC CA", "BA", "cut_off<peg::c>");
    check_values("verify.hpp", R"(static_assert(hanoi::verify_solution<"A", "C", "?", "cyclic">);)",
                 "AB BC", "AC", "illegal_move<1, peg::a, peg::c, violation::forbidden_move>");
}

TEST_CASE("terms with no recurrence stop the build, in words") {
    const std::string code = "constexpr auto rule = hanoi::extract_recurrence({?});";
    check_mistake("linear_recurrence.hpp", code, "1, 2, 4", "2, 3, 5, 7, 11, 13, 17, 19, 23",
                  "more terms could help");
    check_mistake("linear_recurrence.hpp", code, "1, 2, 4", "4, 2, 1", "only fractions");
}

TEST_CASE("a refused extraction keeps its cause and its number") {
    const std::string header = "linear_recurrence.hpp";
    const std::string code = "constexpr auto rule = extract_recurrence({0, 1, 2, 5, 12, 29}, {?});";
    check_short(header, code, ".confirmations = 2", ".confirmations = 5",
                {"too few terms", "needs_at_least<9>::terms"});
    check_short(header, code, ".order_at_most = 3", ".order_at_most = 7", {"needs_at_least<14>"});
    check_short(header, code, ".order_at_most = 3", ".order_at_most = 1", {"above order_at_most"});
    check_mistake(
        header, "constexpr auto term = extract_recurrence({1, 2, 4}, {.first_index = 1}).term(?);",
        "1", "0", "no such term");
    for (const std::string call : {"term(?)", "term_mod(?, 9)", "terms<? + 1>()"}) {
        check_short("hanoi.hpp",
                    "constexpr auto term = extract_recurrence({1, 2, 4})." + call + ';', "2", "3",
                    {"last_index_seen<2>"});
    }
    check_short("hanoi.hpp", "constexpr auto rule = try_extract_recurrence({?}).value();",
                "1, 2, 4", "0, 1, 8, 27, 64, 125, 216, 343",
                {"too few terms", "needs_at_least<9>::terms"});
}

TEST_CASE("a wrong call to the extractor or to verify gets a short error") {
    const std::string header = "linear_recurrence.hpp";
    const std::string call = "auto rule = extract_recurrence(?);";
    const std::string right = "{1, 2, 4}";
    check_short("hanoi.hpp", call, right, "{1.0, 2.0, 4.0}", {"takes integers"});
    check_short(header, call, right, "std::array{1.0, 2.0}", {"expected a range of integers"});
    check_short(header, call, right, "[](int n) { return n; }", {"how many terms"});
    check_short(header, call, right, "[](int n) { return n / 2.0; }, 5",
                {"from an int to an integer"});
    check_short(header, call, right, "{1, 2, 4}, 3", {"a range and no size"});
    check_short(header, call, right, "{1, 2, 4}, {.first = 1}", {"no matching function"});
    check_short("hanoi.hpp", R"(static_assert(verify_solution<"AA", "DD", "AB AD BD"?>);)",
                ", rules::all(4)", "", {"give the rules"});
    check_short("verify.hpp", R"(static_assert(verify_shortest<"A", "?", "AC">);)", "C", "CC",
                {"number of disks"});
}

TEST_CASE("values print through {fmt}") {
    const std::string code = R"(#define FMT_HEADER_ONLY
        #include <hanoi/text/format.hpp>
        int main() {
            fmt::print("{} {:>4} {} {} {}", hanoi::peg::b, hanoi::all_moves[1], hanoi::position{"ABB"},
                       hanoi::violation::same_peg, hanoi::recurrence{2, 1});
        })";
    REQUIRE(compile(code, "-o user").err == std::string{});
    CHECK(shell::output_of("./user") == "B   AC ABB same_peg f(1) = 1, f(n) = 2 f(n-1) + 1");
}

TEST_CASE("a number out of range stops the build, in words") {
    check_mistake("table.hpp", R"(static_assert(hanoi::lookup("AB BA CA BC CB AC", ?) > 0);)", "30",
                  "31", "outside the table");
    check_mistake("recurrence.hpp",
                  R"(constexpr auto count = hanoi::move_count("AB BA CA BC CB AC", ?);)", "40",
                  "41", "overflow");
    check_mistake("typed.hpp", R"(auto count = hanoi::move_count_c<"AB BA CA BC CB AC", ?>;)", "40",
                  "41", "overflow");
    check_mistake("typed.hpp", R"(auto moves = hanoi::moves_c<"AB BA CA BC CB AC", ?>;)", "6", "7",
                  "too many moves for moves_c");
    check_mistake("typed.hpp", R"(auto moves = hanoi::moves_c<"AB BA CA BC CB AC", ?>;)", "2",
                  "1000", "too many moves for moves_c");
    check_mistake("route.hpp", "constexpr auto move = hanoi::classic_route(3).move_at(?);", "7",
                  "8", "outside the route");
}

TEST_CASE("the core works without exceptions, and a mistake then aborts with its words") {
    const std::string code = R"(#include <hanoi/hanoi.hpp>
        int main(int, char** argv) {
            if (!hanoi::try_parse_strategy(argv[1])) std::puts("refused");
            std::fflush(stdout);
            return static_cast<int>(hanoi::strategy_route(hanoi::strategy{argv[1]}, 2).length());
        })";
    REQUIRE(compile("#include <cstdio>\n" + code, "-fno-exceptions -o user").err == std::string{});
    CHECK(shell::run("./user 'AB BA CA BC CB AC'").status == 5);
    const shell::result mistake = shell::run("./user AA");
    CHECK(mistake.out == "refused\n");
    CHECK(mistake.err == has("same-peg move"));
    CHECK(mistake.status > 128);
}

TEST_CASE("the cause of a temporary may be copied, and clang warns if it is kept") {
    const auto warnings = [](const std::string& body) {
        return compile("#include <hanoi/strategy.hpp>\n#include <string>\n"
                       "auto first(const char* text) { " +
                           body + " return why[0]; }",
                       "-c -Wall -Wextra")
            .err;
    };
    CHECK(warnings("std::string why{hanoi::try_parse_strategy(text).cause()};").empty());
#ifdef __clang__
    CHECK(warnings("auto why = hanoi::try_parse_strategy(text).cause();") == has("temporary"));
#endif
}

TEST_CASE("the headers survive the macros of <windows.h>") {
    // What they include of others comes first, since a standard library may undefine the macros.
    const std::string code = shell::output_of(R"(cd "$SOURCE/include"
        grep -rh '^#include <' . | grep -v '<hanoi/' | sort -u | sed 's/#include \(<.*>\).*/#if __has_include(\1)\n&\n#endif/'
        printf '#define %s\n' 'min(a, b) !' 'max(a, b) !' near far small=char interface=struct | tr = ' '
        find hanoi -name '*.hpp' | sed 's/.*/#include <&>/')");
    CHECK(code == has("<hanoi/count.hpp>"));
    CHECK(compile(code).err == std::string{});
}

TEST_CASE("the table and a jump fit the default limits even with a debug standard library") {
    const std::string code =
        "#include <hanoi/hanoi.hpp>\nstatic_assert(hanoi::classic_route(64).move_at(1ULL << 63).disk == 64);";
    CHECK(compile(code, "-fsyntax-only -D_GLIBCXX_DEBUG").err == std::string{});
}
