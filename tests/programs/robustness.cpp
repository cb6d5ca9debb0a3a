#include "../support/shell.hpp"

using shell::check_refusal;
using shell::output_of;

namespace {

constexpr const char* record = R"({"disks": 1, "reply": "AC"})";

/// A sanitizer reserves terabytes, so its programs cannot start under a cap on memory.
bool is_sanitized() {
    static const bool sanitized =
        shell::run("ASAN_OPTIONS=help=1 hanoi --version").err == has("AddressSanitizer");
    return sanitized;
}

/// Under a cap of 256 MB, if it can be.
std::string capped(const std::string& command) {
    return (is_sanitized() ? "" : "ulimit -v 262144; ") + command;
}

std::string endless(const std::string& text) {
    return "{ yes '" + text + "' | tr -d '\\n'; } 2>/dev/null | ";
}

void check_both_refuse(const std::string& feed, const std::string& file,
                       std::string_view lookup_words, std::string_view check_words) {
    check_refusal(capped(feed + "hanoi-lookup " + file), lookup_words);
    const shell::result checked = shell::run(capped(feed + "hanoi check 3 " + file));
    CHECK(checked.status == 2);
    CHECK(checked.out == has(check_words));
}

} // namespace

TEST_CASE("endless and unreadable input ends with a clear error") {
    check_both_refuse(endless("A"), "", "token too long", "token too long");
    check_both_refuse(endless("1"), "", "token too long", "token too long");
    check_both_refuse(endless("["), "", "token too long", "nesting too deep");
    check_both_refuse(endless("#a "), "", "too much text", "too much text");
    check_both_refuse("yes 2>/dev/null | ", "", "too much text", "too much text");
    check_both_refuse(endless("<think>"), "", "token too long", "too much text");
    check_both_refuse("", "/dev/zero", "binary data", "binary data");
    check_both_refuse("", ".", "Is a directory", "Is a directory");
}

TEST_CASE("so it does in batch and play") {
    const auto refuses = [](const std::string& command, std::string_view words) {
        CAPTURE(command);
        const shell::result ended = shell::run(capped(command));
        CHECK(ended.status == 2);
        CHECK(ended.err == has(words));
    };
    refuses(R"({ printf '{"reply": "'; cat /dev/zero; } 2>/dev/null | hanoi batch)",
            "a record never ends");
    refuses("hanoi batch .", "Is a directory");
    refuses(endless("A") + "hanoi play 3", "too much text");
    refuses("hanoi play 3 </dev/zero", "binary data");
}

TEST_CASE("2^20 moves on one line") {
    CHECK(output_of(capped("hanoi moves 20 | tr '\\n' ' ' | hanoi check 20")) ==
          has("Legal moves      1048575"));
}

TEST_CASE("a closed pipe ends quietly, even if its signal is ignored") {
    for (const std::string start : {"", "trap '' PIPE; "}) {
        CHECK(output_of(capped(start + "hanoi moves 64 | head -n 1")) == "AB\n");
        CHECK(output_of(capped(
                  start + "yes '3 AB BC CA BA CB AC' 2>/dev/null | hanoi-lookup | head -n 1")) ==
              "7\n");
        const auto first_line = [&](const std::string& command) {
            return output_of(capped(start + command + " | head -n 1"));
        };
        CHECK(first_line("yes '" + std::string{record} + "' 2>/dev/null | hanoi batch") ==
              has(R"("verdict":"solved")"));
        CHECK(first_line("yes hint 2>/dev/null | hanoi play 3") == "3 disks, from A to C\n");
        CHECK(first_line("hanoi tasks 9 --count 5000") == has(R"("disks":9)"));
    }
}

TEST_CASE("a full disk is an error") {
    if (!can_run(shell::run("test -c /dev/full").status == 0, "/dev/full")) { return; }
    check_refusal(capped("hanoi-lookup >/dev/full"), "No space left", "3 AB BC CA BA CB AC");
    for (const std::string call :
         {"--help", "--version", "count 3", "moves 64", "table", "check 1", "show 3", "draw 3",
          "moves 64 --pegs 4", "count 9 --by disk", "tasks 3", "play 1"}) {
        check_refusal(capped("hanoi " + call + " >/dev/full"), "No space left", "AC");
    }
    for (const std::string call : {"batch", "batch --summary disks"}) {
        check_refusal(capped("hanoi " + call + " >/dev/full"), "No space left", record);
    }
}

TEST_CASE("a limit on a file's size is an error") {
    for (const std::string call :
         {"hanoi moves 20", "hanoi table", "hanoi draw 6", "hanoi tasks 5 --count 50",
          "yes 3 AB BC CA BA CB AC 2>/dev/null | hanoi-lookup"}) {
        check_refusal("ulimit -f 1; " + call + " >limited", "File too large");
    }
}

TEST_CASE("input may arrive a byte at a time") {
    const std::string drip =
        R"(while LC_ALL=C IFS= read -r -n 1 -d '' byte; do printf %s "$byte"; sleep 0.002; done | )";
    CHECK(output_of(capped(drip + "hanoi-lookup"), "\uFEFF3\r\nA\u2192B BC CA BA CB AC\r\n") ==
          "7\n");
    CHECK(output_of(capped(drip + "hanoi check 2"), "1 2\r\n1 \u2192 3\r\n2 3") == has(": solved"));
    CHECK(output_of(capped(drip + "hanoi play 1"), "A\u2192B\r\nBC") == has("Solved in 2 moves"));
    CHECK(output_of(capped(drip + "hanoi batch --summary disks"),
                    R"([{"disks":1,"reply":"\"AC\"\n"}])") == has("\n1,1,1,1,0,0,0\n"));
}

TEST_CASE("a non-blocking pipe is waited for") {
    // dd sets the flag on the pipe, where it stays for the next program.
    const std::string set_input = "dd iflag=nonblock count=0 2>/dev/null";
    const std::string set_output = "dd oflag=nonblock count=0 2>/dev/null";
    if (!can_run(shell::run(set_input).status == 0, "GNU dd")) { return; }

    const auto slowly = [&](const std::string& text, const std::string& command) {
        return output_of("{ sleep 0.5; echo " + text + "; } | { " + set_input + "; " + command +
                         "; }");
    };
    CHECK(slowly("3 AB BC CA BA CB AC", "hanoi-lookup") == "7\n");
    CHECK(slowly("AC", "hanoi check 1") == has(": solved"));

    const auto lines_from = [&](const std::string& command) {
        return output_of("{ " + set_output + "; " + command + "; } | { sleep 0.5; grep -c .; }");
    };
    CHECK(lines_from("hanoi moves 20") == "1048575\n");
    output_of("yes 3 AB BC CA BA CB AC 2>/dev/null | head -n 100000 >cases");
    CHECK(lines_from("hanoi-lookup cases") == "100000\n");
}

TEST_CASE("a closed standard error loses only the notes") {
    shell::write_file("titled", "My answer\nAC\n");
    CHECK(shell::lines_of(output_of("hanoi check 1 --json titled titled titled 2>&-")).size() == 3);
    CHECK(shell::run("hanoi at 3 --position B 2>&-").status == 1);
    CHECK(output_of("hanoi draw 1 --output y.png 2>&-; cat y.png") == output_of("hanoi draw 1"));

    // Descriptor 4 is a pipe whose only reader has gone.
    const std::string unheard = "rm -f notes; mkfifo notes; exec 3<>notes 4>notes 3<&-; ";
    const shell::result graded =
        shell::run(unheard + "hanoi batch 2>&4", "7\n" + std::string{record});
    CHECK(graded.status == 2);
    CHECK(graded.out == has(R"("verdict":"solved")"));
    CHECK(shell::lines_of(output_of(unheard + "hanoi check 1 --json titled titled 2>&4")).size() ==
          2);
    CHECK(shell::run(unheard + "hanoi-lookup 2>&4", "31").status == 2);
}

TEST_CASE("a search that does not fit the memory says so") {
    if (is_sanitized()) { return; }
    check_refusal("ulimit -v 60000; hanoi moves 13 --pegs 4 --allow cyclic", "out of memory");
}
