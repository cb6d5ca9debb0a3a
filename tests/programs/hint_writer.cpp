#include "../support/compiler.hpp"
#include "../support/shell.hpp"

#include <string>

namespace {

/// Runs a program that writes the table of `puzzle`, and gives what it says.
std::string write_hints_of(const std::string& puzzle) {
    shell::write_file("rules.hpp", R"(#pragma once
    #include <array>
    #include <optional>
    using number = NUMBER;
    struct point { number x; char y; };
    template <class Key = point>
    struct walk {
        int steps;
        constexpr point start() const { return {0x0102, 7}; }
        constexpr bool is_goal(point at) const { return at.x == 0x0102 + steps; }
        constexpr void moves(point at, auto to) const { if (!is_goal(at)) { to({at.x + 1, at.y}, 300); } }
        constexpr Key state_key(point at) const {
            if constexpr (std::is_same_v<Key, point>) { return at; } else { return {at.x}; }
        }
    };)");
    const std::string program = R"(#include "rules.hpp"
    #include <hanoi/hint_writer.hpp>
    #include <iostream>
    int main(int, char** given) try {
        hanoi::write_hint_table(given[1], PUZZLE, {.name = given[2], .header = "rules.hpp", .puzzle = "walk<>{1}"});
    } catch (const hanoi::error& mistake) { std::cerr << mistake.what(); })";
    return compiler::compile("#define PUZZLE " + puzzle + '\n' + program,
                             "-DNUMBER=int -o writer && ./writer hints.hpp hints")
        .err;
}

} // namespace

TEST_CASE(
    "a written hint table holds numbers by value, and compiles only where it means the same") {
    REQUIRE(write_hints_of("walk<>{1}") == std::string{});
    const std::string text = shell::output_of("cat hints.hpp");
    CHECK(text == has(R"(\2\1\0\0\7)")); // the start, with no padding
    CHECK(text == has(R"(\55\1)"));      // its distance and 1

    const std::string user =
        "#include \"hints.hpp\"\nstatic_assert(hints.distance({0x0102, 7}) == 300U);";
    CHECK(compiler::compile(user, "-fsyntax-only -DNUMBER=int").status == 0);
    CHECK(compiler::compile(user, "-fsyntax-only -DNUMBER=__INT64_TYPE__").err ==
          has("make it again"));
    shell::output_of(R"(sed -i 's/version == "/&1/' hints.hpp)");
    CHECK(compiler::compile(user, "-fsyntax-only -DNUMBER=int").err == has("make it again"));

    CHECK(shell::run("./writer hints.hpp two-words").err == has("must be an identifier"));
    CHECK(shell::run("mkdir folder && ./writer folder hints").err == has("cannot write folder"));
    CHECK(shell::run("./writer nowhere/hints.hpp hints").err == has("cannot write nowhere"));
    CHECK(shell::run("ls | grep part").out == std::string{});
}

TEST_CASE("a hint table that no header can hold is refused, with the advice to give a key") {
    CHECK(write_hints_of("walk<std::array<int, 10000>>{1200}") == has("a state_key that ranks"));
    CHECK(write_hints_of("walk<std::optional<int>>{1}") == has("give the puzzle a state_key"));
}
