#include "../support/compiler.hpp"
#include "../support/shell.hpp"

namespace {

constexpr std::size_t screenful = 20 * compiler::stretch;

/// A puzzle that counts from 0 to its size, with one part of it replaced.
void check_bad_puzzle(const std::string& good, const std::string& bad, std::string_view words) {
    std::string code = R"(struct counting {
        int size;
        constexpr int start() const { return 0; }
        constexpr bool is_goal(int n) const { return n == size; }
        constexpr void moves(int n, auto to) const { to(n + 1); }
    };
    static_assert(recurrence_v<counting, 1, 6, 100>.conjectured().term(64) == 64);)";
    code.replace(code.find(good), good.size(), "?");
    CHECK(compiler::first_lines(screenful, compiler::complaint("puzzle.hpp", code, good, bad)) ==
          has(words));
}

} // namespace

TEST_CASE("a bad puzzle stops the build with its cause") {
    check_bad_puzzle("start()", "begin()", "State start() const");
    check_bad_puzzle("(int n) const { return", "(int n) { return", "bool is_goal(State) const");
    check_bad_puzzle("moves(", "next(", "void moves(State, auto to) const");
    check_bad_puzzle("int start()", "long double start()", "state_key(State)");
    check_bad_puzzle("to(n + 1)", "to(n / 2)", "no way to a goal");
    check_bad_puzzle("to(n + 1)", "to(n - 1)", "too many states");
    check_bad_puzzle("to(n + 1)", "to(n + 1, 3 - n)", "negative cost");
    check_bad_puzzle("to(n + 1)", "to(n + 1, 1ULL << 62)", "the costs add up");
    check_bad_puzzle("to(n + 1)", "to(stacks<3>{}.pop(n))", "empty stack");
    check_bad_puzzle("to(n + 1)", "for (stacks<3> all;;) { all.push(0, n); }", "full stacks");
    check_bad_puzzle("int size;", "int size; bool reversible = true;",
                     "static constexpr bool reversible");
    check_bad_puzzle("int size;", "int size; constexpr int estimate(int) { return 0; }",
                     "must be const");
    check_bad_puzzle("int size;",
                     "int size; constexpr int estimate(int n) const { return 2 * (size - n); }",
                     "false estimate");
    check_bad_puzzle("int size;", "int size; constexpr int only_goal() const { return 9; }",
                     "false only_goal");
    check_bad_puzzle(
        "int size;",
        "int size; static constexpr bool reversible = true; constexpr int only_goal() const { return size; }",
        "false reversible");
    check_bad_puzzle("int size;", "int size; std::string_view state_key(int) const;",
                     "must own its data");
    check_bad_puzzle("1, 6", "1, 5", "needs_at_least<6>");
    check_bad_puzzle(".conjectured()", "", "last_index_seen<6>");
}

TEST_CASE(
    "a cost that is not whole, or a move with no name, stops the build of a run-time search") {
    const std::string costly = R"(struct costly {
        int start() const { return 0; }
        bool is_goal(int) const { return true; }
        void moves(int n, auto to) const { to(n, ?); }
    };
    auto found = solve(costly{});)";
    for (const char* const cost : {"0.5", "'R'", "U'R'", "n > 0"}) {
        CHECK(compiler::first_lines(
                  screenful, compiler::complaint("puzzle.hpp", costly, "std::uint8_t{2}", cost)) ==
              has("a whole number"));
    }

    const std::string named =
        std::string{costly}.insert(costly.find('\n'), "using move_type = int;");
    CHECK(compiler::first_lines(screenful,
                                compiler::complaint("puzzle.hpp", named, "{.move = 1, .cost = n}",
                                                    "{.cost = n}")) == has("must name each move"));
}

TEST_CASE("a state that has no key stops the build of a run-time search too") {
    const std::string code = R"(struct opaque {
        ? state { int place; char steps; };
        state start() const { return {}; }
        bool is_goal(state) const { return true; }
        void moves(state, auto) const {}
    };
    auto found = solve(opaque{});)";
    const auto lines = compiler::complaint("puzzle.hpp", code, "struct", "class");
    CHECK(lines.size() <= screenful);
    CHECK(compiler::first_lines(screenful, lines) == has("state_key(State)"));
}

TEST_CASE("a failed verification names the mistake") {
    const auto check_failure = [](const std::string& claim, std::string_view words) {
        const std::string code = R"(enum class go { one, two };
        struct counting {
            int size;
            constexpr int start() const { return 0; }
            constexpr bool is_goal(int n) const { return n == size; }
            constexpr void moves(int n, auto to) const { to(n + 1); }
        };
        struct named : counting {
            using move_type = go;
            constexpr void moves(int n, auto to) const {
                if (n < size) { to(n + 1, {.move = go::one}); }
                if (n == 1) { to(n + 2, {.move = go::two}); }
            }
        };
        static_assert(?);)";
        const auto lines = compiler::complaint("puzzle.hpp", code,
                                               "verify_moves<named{{3}}, go::one, go::two>", claim);
        const std::string said = compiler::first_lines(screenful, lines);
        CHECK(lines.size() <= screenful);
        CHECK(said.size() < 3'000 * compiler::stretch);
        CHECK(said == has(words));
    };
    check_failure("verify_moves<named{{4}}, go::one, go::one, go::two>",
                  "illegal_move<3, go::two>");
    check_failure("verify_moves<named{{4}}, go::one, go::two>", "state_reached<3>");
    check_failure("verify_moves<counting{4}, 1>", "give the puzzle a move_type");
    check_failure("verify_unreachable<named{{4}}>", "by_moves<go::one, go::two, go::one>");
    check_failure("verify_unreachable<named{{400}}>", "and_so_on");
    check_failure("verify_unreachable<counting{3}>", "through_states<0, 1, 2, 3>");
}

TEST_CASE("the lock does not compile once a thread gives way before it raises its flag") {
    const std::string broken = shell::output_of(
        R"(sed 's/{raise_flag, give_way, enter, leave}/{give_way, raise_flag, enter, leave}/' "$SOURCE/examples/puzzles/peterson_lock.cpp")");
    const shell::result refusal = compiler::compile(broken);
    CHECK(refusal.status != 0);
    CHECK(shell::lines_of(refusal.err).size() <= screenful);
    CHECK(refusal.err == has("goal_reached<6,"));
    CHECK(refusal.err == has("step::a_enters"));
    CHECK(refusal.err == has("step::b_enters"));
}

TEST_CASE("a program holds a table as constant data, and nothing of the stages") {
    const std::string code = R"(#include <hanoi/puzzle.hpp>
    namespace {
    struct ring {
        using move_type = int;
        constexpr int start() const { return 0; }
        constexpr bool is_goal(int n) const { return n == 63; }
        constexpr void moves(int n, auto to) const { to((n + 1) % 64, {.move = 1, .cost = 2}); }
    };
    }
    static_assert(hanoi::path_v<ring{}>.size() == 64 && sizeof hanoi::table_v<ring{}> <= 2048);
    bool is_near(int n) { return hanoi::table_v<ring{}>.distance(n) < 9U; })";
    CHECK(compiler::compile(code, "-fsyntax-only -fsanitize=undefined").err == std::string{});
    // As the page of limits says, a newer g++ needs this option.
    const std::string option = __GNUC__ > 12 ? " -ftoplevel-reorder" : "";
    CHECK(compiler::compile(code, "-O0 -fPIC -c -o user.o" + option).err == std::string{});
    // One stage alone would take more than 100 KB.
    CHECK(shell::output_of("size user.o | awk 'NR == 2 { print $4 < 20000 }'") == "1\n");
    CHECK(shell::output_of(
              "size -A user.o | awk '/init_array|^.bss/ { sum += $2 } END { print sum + 0 }'") ==
          "0\n");
}

TEST_CASE("the stages fit the compiler's budget, though moves grow dear and then cheap again") {
#ifdef __clang__
    const std::string small_budget = "-fsyntax-only -fconstexpr-steps=30000";
#else
    const std::string small_budget = "-fsyntax-only -fconstexpr-ops-limit=300000";
#endif
    const std::string puzzle = R"(#include <hanoi/puzzle.hpp>
    struct uneven {
        constexpr int start() const { return 0; }
        constexpr bool is_goal(int n) const { return n == 2000; }
        constexpr void moves(int n, auto to) const {
            for (int work = n > 900 && n < 920 ? 6000 : 0; work > 0; --work) {}
            to(n + 1);
        }
    };)";
    CHECK(compiler::compile(puzzle + "static_assert(hanoi::distance_v<uneven{}> == 2000);",
                            small_budget)
              .err == std::string{});
    CHECK(compiler::compile(puzzle + "static_assert(hanoi::solve(uneven{})->distance == 2000);",
                            small_budget)
              .err == has("limit"));
}
