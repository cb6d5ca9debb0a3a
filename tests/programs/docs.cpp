#include "../support/compiler.hpp"
#include "../support/pseudo_terminal.hpp"
#include "../support/shell.hpp"

#include <algorithm>

using shell::lines_of;
using shell::output_of;

namespace {

/// The fenced blocks of one language, in the README and under docs/.
std::vector<std::string> blocks(const std::string& language) {
    std::vector<std::string> found;
    bool inside = false;
    for (const std::string& line :
         lines_of(output_of(R"(cat "$SOURCE"/README.md "$SOURCE"/docs/*.md)"))) {
        if (line.starts_with("```")) {
            inside = line.substr(3) == language;
            if (inside) { found.emplace_back(); }
        } else if (inside) {
            found.back() += line + '\n';
        }
    }
    REQUIRE_FALSE(found.empty());
    return found;
}

std::vector<std::string> commands() {
    std::vector<std::string> names = lines_of(
        output_of(R"(hanoi --help | sed -n '/^Subcommands/,/^$/ s/^  \([a-z]*\) .*/\1/p')"));
    REQUIRE(names.size() == 12);
    return names;
}

/// What the reference says of all routes, and in a command's own section. Where commands share a
/// section, only its own synopsis there counts.
std::string reference_on(const std::string& command) {
    return output_of("awk -v name=" + command + R"( '
        /^#/ { ours = $0 == "## hanoi" || $0 == "### " name; shared = /,/ }
        shared && /^    hanoi / { ours = $2 == name }
        ours' "$SOURCE/docs/commands.md")");
}

/// The same in the man page, with the entries under OPTIONS that name the command.
std::string manual_on(const std::string& command) {
    return output_of(R"(tr -d '\\"' <"$SOURCE/examples/cli/hanoi.1" | awk -v name=)" + command +
                     R"( '
        /^\.(TP|SH)/ { if (ours) printf "%s", entry; entry = ""; ours = 0 }
        /^\.SH/ { section = $2 }
        section == "DESCRIPTION" { ours = 1 }
        /^\.B/ && $2 == name && (section == "OPTIONS" || entry == ".TP\n") { ours = 1 }
        { entry = entry $0 "\n" }')");
}

/// `--move` is not `--moves`.
bool names_option(const std::string& text, const std::string& option) {
    return shell::run("grep -qE -e '" + option + "([^a-z-]|$)'", text).status == 0;
}

std::string completions(const std::string& words) {
    return output_of(
        R"(source "$SOURCE/examples/cli/completion.bash"; COMP_WORDS=(hanoi )" + words +
        R"(); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _hanoi; echo "${COMPREPLY[*]} ")");
}

} // namespace

TEST_CASE("every console example prints what the docs show") {
    output_of(
        R"(printf '#!/bin/sh\n[ "$1" = run ] && program=hanoi-lookup || program=$1\nshift\nexec "$program" "$@"\n' >dev; chmod +x dev)");
    for (const std::string& block : blocks("console")) {
        std::string script = "exec 2>&1\n";
        std::string expected;
        for (const std::string& line : lines_of(block)) {
            (line.starts_with("$ ") ? script : expected) +=
                line.substr(line.starts_with("$ ") ? 2 : 0) + '\n';
        }
        CAPTURE(script);
        CHECK(shell::run(script).out == expected);
    }
}

TEST_CASE("every C++ example compiles, and runs if it has a main") {
    for (const std::string& block : blocks("cpp")) {
        CAPTURE(block);
        shell::write_file("example.cpp", block);
        const bool runs = block.find("int main") != std::string::npos;
        output_of(
            std::string{
                R"(eval "\"$CXX\" $INCLUDES" -std=c++20 -Wall -Wextra -Wpedantic -Wconversion -Werror -I"'$SOURCE/examples/puzzles'" example.cpp )"} +
            (runs ? "-o example && ./example" : "-fsyntax-only"));
    }
}

TEST_CASE("every static_assert and every struct in the headers' comments compiles") {
    const std::string examples = output_of(R"(cd "$SOURCE/include/hanoi"
        sed -n 's|^ *///     ||p' *.hpp | sed -n '/^struct/,/^};/p; /^static_assert\|^constexpr/p')");
    CHECK(examples == has("static_assert(hanoi::lookup("));
    CHECK(compiler::compile("#include <hanoi/hanoi.hpp>\n#include <hanoi/puzzle.hpp>\n" + examples)
              .err == std::string{});
}

TEST_CASE("every Python example runs") {
    if (!shell::has_or_skip("python3")) { return; }
    for (const std::string& block : blocks("python")) { output_of("timeout 60 python3 -", block); }
}

TEST_CASE("the drawings in the README are what the commands print") {
    for (const std::string& block : blocks("sh")) {
        if (block.find("--output docs/") == std::string::npos) { continue; }
        output_of("set -e; mkdir -p docs/pictures\n" + block);
    }
    output_of(R"(diff -rq --exclude=page.png docs/pictures "$SOURCE/docs/pictures")");
}

TEST_CASE("each command's help has examples that run") {
    output_of("mkdir -p answers && hanoi moves 8 >answers/one.txt");
    for (const std::string& command : commands()) {
        const std::string examples =
            output_of("hanoi " + command + " --help | sed '1,/^Examples:/d'");
        CHECK(examples == has("hanoi " + command));
        output_of("set -e\n" + examples);
    }
}

TEST_CASE(
    "each option stands under its command in the reference, the man page and the completion") {
    CHECK_FALSE(names_option(reference_on("batch") + manual_on("batch"), "--strict"));
    CHECK_FALSE(names_option(reference_on("count") + manual_on("count"), "--json"));
    for (const std::string& command : commands()) {
        CAPTURE(command);
        const std::string reference = reference_on(command);
        const std::string manual = manual_on(command);
        CHECK(completions("''") == has(command + ' '));
        const std::string offered = completions(command + " 3 --");
        const std::vector<std::string> options = lines_of(
            output_of("hanoi " + command + " --help | grep -oE '^  --[a-z-]+' | tr -d ' '"));
        REQUIRE_FALSE(options.empty());
        for (const std::string& option : options) {
            CAPTURE(option);
            CHECK(names_option(reference, option));
            CHECK(names_option(manual, option));
            CHECK(offered == has(option + ' '));
        }
        // And the other way round: all that is offered is in the help, which has --help too.
        CHECK(std::count(offered.begin(), offered.end(), ' ') == std::ssize(options) + 1);
    }
    CHECK(completions("moves 3 --format n") == "numbers \n");
    CHECK(completions("table --format ''") == "csv cpp \n");
}

TEST_CASE("at a shell, the completion offers values after = and files after >") {
    output_of("touch notes.txt");
    pseudo_terminal person{"INPUTRC=/dev/null HISTFILE= PS1='ready ' exec bash --norc"};
    person.type("source \"$SOURCE/examples/cli/completion.bash\"; hanoi() { echo \"got $*.\"; }\n");
    const auto completes = [&](const std::string& typed, const std::string& whole) {
        person.type(typed + "\t\n");
        person.until(whole);
    };
    completes("hanoi moves 3 --format=n", "got moves 3 --format=numbers.");
    completes("hanoi draw 3 --output=note", "got draw 3 --output=notes.txt.");
    completes("hanoi check 3 note", "got check 3 notes.txt.");
    completes("hanoi moves 1 > note", "notes.txt");
    completes("hanoi moves 2 >>note", "notes.txt");
    completes("cat note", "got moves 1.\r\ngot moves 2.");
}
