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
    check_bad_puzzle("int start()", "long double start()", "no padding");
    check_bad_puzzle("to(n + 1)", "to(n / 2)", "no way to a goal");
    check_bad_puzzle("to(n + 1)", "to(n - 1)", "too many states");
    check_bad_puzzle("to(n + 1)", "to(n + 1, 3 - n)", "negative cost");
    check_bad_puzzle("to(n + 1)", "to(n + 1, 1ULL << 62)", "the costs add up");
    check_bad_puzzle("to(n + 1)", "to(stacks<3>{}.pop(n))", "empty stack");
    check_bad_puzzle("to(n + 1)", "for (stacks<3> all;;) { all.push(0, n); }", "full stacks");
    check_bad_puzzle("1, 6", "1, 5", "needs_at_least<6>");
    check_bad_puzzle(".conjectured()", "", "last_index_seen<6>");
}

TEST_CASE("padding, and a cost that is not whole, stop the build of a run-time search too") {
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

    const std::string code = R"(struct padded {
        struct state { int place; ? steps; bool operator==(const state&) const = default; };
        state start() const { return {}; }
        bool is_goal(state) const { return true; }
        void moves(state, auto) const {}
    };
    auto found = solve(padded{});)";
    const auto lines = compiler::complaint("puzzle.hpp", code, "int", "char");
    CHECK(lines.size() <= screenful);
    CHECK(compiler::first_lines(screenful, lines) == has("no padding"));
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
