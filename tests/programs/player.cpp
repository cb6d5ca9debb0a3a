#include "../support/pseudo_terminal.hpp"

namespace {

constexpr std::string_view left = "\x1B[D";
constexpr std::string_view right = "\x1B[C";
constexpr std::string_view frame_end = "\x1B[J";
constexpr std::string_view restored = "\x1B[?25h\x1B[?1049l";
constexpr std::string_view coloured = "48;5;";

} // namespace

TEST_CASE("it plays to the end, and the keys step, pause and change the speed") {
    pseudo_terminal person{"exec hanoi show 3"};
    CHECK(person.until("Playing, speed 2/s") == has(coloured));
    CHECK_FALSE(person.is_cooked());
    person.type("++++");
    person.until("Move 7 of 7: disk 1, A to C");
    person.until("Finished, speed 32/s");

    person.type(left);
    person.until("Move 6 of 7: disk 2, B to C");
    person.until("Paused");
    person.type(left);
    person.until("Move 5 of 7");
    person.type(right);
    person.until("Move 6 of 7");
    person.type("-");
    CHECK(person.until("Paused, speed 16/s") == has("Move 6 of 7"));
    person.type(" ");
    person.until("Playing");
    person.until("Finished");

    person.type("q");
    person.until(restored);
    CHECK(person.wait() == 0);
    CHECK(person.is_cooked());
}

TEST_CASE("Ctrl-C restores the terminal") {
    pseudo_terminal person{"exec hanoi show 10"};
    person.until("Playing");
    person.type("\x03");
    person.until(restored);
    CHECK(person.wait() == 128 + SIGINT);
    CHECK(person.is_cooked());
}

TEST_CASE("Ctrl-Z restores the terminal, and in the background the player leaves it alone") {
    // `wait` returns when the job stops, and `read` holds the shell while we look.
    const std::string then = "wait %1; echo waiting; read; fg; echo status $?";
    for (const bool started_in_front : {true, false}) {
        pseudo_terminal person{
            (started_in_front ? "set -m; hanoi show 10; bg; " : "set -m; hanoi show 10 & ") + then};
        if (started_in_front) {
            person.until("Playing");
            person.type("\x1A");
            person.until(restored);
        }
        CHECK(person.until("waiting").find('\x1B') == std::string::npos);
        CHECK(person.is_cooked());

        person.type("\n");
        person.until(frame_end);
        CHECK_FALSE(person.is_cooked());
        person.type("q");
        person.until(restored);
        person.until("status 0");
        CHECK(person.is_cooked());
    }
}

TEST_CASE("with no shell to resume it, Ctrl-Z does not stop it") {
    pseudo_terminal person{"exec hanoi show 10"};
    person.until("Playing");
    person.type("\x1A");
    person.until(restored);
    person.until(frame_end);
    person.type("q");
    CHECK(person.wait() == 0);
    CHECK(person.is_cooked());
}

TEST_CASE("it respects NO_COLOR and the window's size") {
    pseudo_terminal person{"NO_COLOR=1 exec hanoi show 12 --limit 0"};
    const std::string large = person.until(frame_end);
    CHECK(large == has("[==========12===========]"));
    CHECK(large.find(coloured) == std::string::npos);

    person.resize(40, 14);
    const std::string small = person.until(frame_end);
    CHECK(small == has("(4-12)"));
    CHECK(shell::lines_of(small).size() <= 14);
    for (const std::string& line : shell::lines_of(small)) {
        CHECK(line.size() <= 40 + std::string_view{"\x1B[K\r"}.size());
    }
}
