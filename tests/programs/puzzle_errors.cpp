#include "../support/compiler.hpp"
#include "../support/shell.hpp"

#include <algorithm>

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
    check_bad_puzzle("is_goal(int n)", "is_goal(short n)", "would be narrowed");
    check_bad_puzzle("is_goal(int n)", "is_goal(float n)", "would be narrowed");
    check_bad_puzzle("moves(int n", "moves(const char& n", "would be narrowed");
    check_bad_puzzle("int size;", "int size; constexpr int state_key(bool n) const { return n; }",
                     "would be narrowed");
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

TEST_CASE("a question with no answer is one error, and no claim is refuted with a made-up value") {
    const std::string code = R"(struct ring {
        int size;
        constexpr int start() const { return 0; }
        constexpr bool is_goal(int n) const { return n == 3; }
        constexpr void moves(int n, auto to) const { to((n + 1) % size); }
    };
    static_assert(?);)";
    for (const char* const claim : {"distance_v<ring{3}> == 3", "path_v<ring{3}>.size() == 4",
                                    "distances_v<ring, 3, 4>[1] == 3", "solvable_v<ring{0}>",
                                    "explore_v<ring{99'999}, 9>.states == 9"}) {
        const auto lines = compiler::complaint("puzzle.hpp", code, "solvable_v<ring{4}>", claim);
        CHECK(std::count_if(lines.begin(), lines.end(),
                            [](const std::string& line) { return line == has("error:"); }) == 1);
    }
}

TEST_CASE("a key that may point into its state stops the build") {
    const std::string code = R"(#include <string>
    struct node { int id; };
    struct place { std::string text; int count; const node* at; std::optional<int> last; };
    struct keyed {
        place start() const { return {}; }
        void moves(const place&, auto) const {}
        ?
    };
    auto all = explore(keyed{});)";
    const auto by_reference = [](const std::string& key) {
        return "auto state_key(const place& s) const { return " + key + "; }";
    };
    for (const std::string& key :
         {by_reference("s.text.c_str()"), by_reference("&s.count"), by_reference("&s"),
          by_reference("std::optional<std::string_view>{s.text}"),
          by_reference("std::pair{s.text.data(), s.count}"), by_reference("s.text.begin()"),
          by_reference("std::cref(s.count)"),
          std::string{"auto state_key(place s) const { return std::tie(s.text, s.count); }"}}) {
        const auto lines =
            compiler::complaint("puzzle.hpp", code, by_reference("std::tie(s.text, s.at)"), key);
        CHECK(compiler::first_lines(screenful, lines) == has("must own its data"));
    }
}

TEST_CASE("a state that would dangle, or that its constructor would narrow, stops the build") {
    const auto check_refused = [](const std::string& state, const std::string& good,
                                  const std::string& bad, std::string_view words) {
        const std::string code =
            "#include <string>\nstruct cell { int at; cell(int n = 0) : at{n} {} };" +
            ("struct given { using state = " + state) + R"(;
            state start() const { return {}; }
            void moves(state, auto to) const { std::string text; to(?); }
        };
        auto all = explore(given{});)";
        const auto lines = compiler::complaint("puzzle.hpp", code, good, bad);
        CHECK(compiler::first_lines(lines.size(), lines) == has(words));
    };
    check_refused("std::string_view", R"("lasting")", "text", "would dangle");
    check_refused("std::pair<std::string_view, int>", R"({"lasting", 1})", "{text, 1}",
                  "would dangle");
    check_refused("cell", "short{1}", "text.size()", "would narrow");
}

TEST_CASE("the compiler refuses many states whose std::hash it cannot call") {
    const std::string code =
        R"(struct cell { int at; bool operator==(const cell&) const = default; };
    template <> struct std::hash<cell> { ? std::size_t operator()(cell) const { return 1; } };
    struct line {
        constexpr cell start() const { return {}; }
        constexpr void moves(cell now, auto to) const { if (now.at < 299) { to({now.at + 1}); } }
    };
    static_assert(explore_v<line{}>.states == 300);)";
    CHECK(compiler::first_lines(screenful,
                                compiler::complaint("puzzle.hpp", code, "constexpr", "")) ==
          has("std::hash is not constexpr"));
}

TEST_CASE("an endless puzzle ends in our error before it has taken much memory") {
    const std::string code = R"(#include <hanoi/puzzle.hpp>
    #include <iostream>
    #include <string>
    template <class State, int Cost>
    struct growing {
        State start() const { return {}; }
        void moves(State now, auto to) const { now.resize(now.size() + 20'000); to(now, Cost); }
    };
    struct wide {
        long start() const { return 0; }
        void moves(long n, auto to) const { for (int i = 1; i <= 50'000; ++i) { to(n * 50'000 % 1'000'000'007 + i, i); } }
    };
    void report(auto puzzle, hanoi::search_options options = {}) try {
        std::cout << hanoi::explore(puzzle, options).states;
    } catch (const hanoi::error& refusal) { std::cout << refusal.what() << '\n'; }
    int main(int words, char**) {
        if (words == 1) { report(wide{}, {.max_states = 1'000}); return 0; }
        report(growing<std::string, 1>{});
        report(growing<std::vector<long>, 2>{});
    })";
    CHECK(compiler::compile(code, "-O1 -o endless").err == std::string{});
    CHECK(shell::output_of("ulimit -v 200000; ./endless") == has("states: more than 1000;"));
    // n strings hold 10,000 n² bytes, and n vectors eight times as many. With half as much
    // again for gaps, they pass 2^30 at n = 268 and n = 95.
    const auto lines = shell::lines_of(shell::output_of("ulimit -v 3000000; ./endless growing"));
    REQUIRE(lines.size() == 2);
    CHECK(lines[0] == has("too many states: more than 268;"));
    CHECK(lines[1] == has("too many states: more than 95;"));
}

TEST_CASE("the default limit is lower for a heavy state, but a limit that is given counts") {
    const std::string code = R"(struct heavy {
        using state = std::array<int, 100>;
        constexpr state start() const { return {}; }
        constexpr void moves(state now, auto to) const { if (++now[0] < 8'200) { to(now); } }
    };
    static_assert(explore_v<heavy{} ?>.states == 8'200);)";
    const auto lines = compiler::complaint("puzzle.hpp", code, ", 9'000", "");
    CHECK(compiler::first_lines(screenful, lines) == has("too many states"));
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
    check_failure("verify_unreachable<counting{400}>", "through_states<0, 1, 2, ");
    check_failure("verify_unreachable<counting{400}>",
                  " 11, 12>, hanoi::detail::failed::and_so_on");
    check_failure("verify_unreachable<counting{400}>", " 398, 399, 400>");
    check_failure(
        "verify_unreachable<named{{400}}>",
        "go::one>, hanoi::detail::failed::and_so_on, hanoi::detail::failed::by_moves<go::one");
    check_failure("verify_unreachable<counting{3}>", "through_states<0, 1, 2, 3>");
    check_failure("verify_moves<named{{4}}, std::array{go::one, go::one, go::two}>",
                  "illegal_move<3, go::two>");
    check_failure("verify_moves<named{{3}}, go::one, 1>", "these are no moves");
    check_failure("verify_moves<named{{3}}, std::array{0, 1}>", "these are no moves");
    check_failure("verify_always_solvable<named{{2}}>",
                  "trap_reached<2, hanoi::detail::failed::by_moves<go::one, go::two>");
    check_failure("verify_always_solvable<named{{-1}}>", "trap_reached<0,");
    check_failure("verify_no_deadlock<named{{2}}>",
                  "deadlock_reached<2, hanoi::detail::failed::by_moves<go::one, go::two>");
    check_failure("verify_always_solvable<counting{2}, 100>", "too many states");
    check_failure("verify_no_deadlock<counting{2}, 100>", "too many states");
    check_failure("hint_table_v<counting{2}, 100>.size() > 0", "hanoi_add_hint_table");
}

TEST_CASE("a hint table or a proof that would be wrong stops the build with the cause") {
    const auto check_refused =
        [](const std::string& members, const std::string& claim, std::string_view words) {
            const std::string code = R"(struct line {
            constexpr int start() const { return 0; }
            constexpr void moves(int n, auto to) const { if (n < 40) { to(n + 1, cost); } }
            ?
        };
        static_assert()" + claim + ");";
            const auto lines = compiler::complaint(
                "puzzle.hpp", code, "int cost = 0; constexpr int only_goal() const { return 40; }",
                members);
            CHECK(compiler::first_lines(2 * screenful, lines) == has(words));
        };
    const std::string sized = "hint_table_v<line{}>.size() == 41";
    const std::string goal = " constexpr bool is_goal(int n) const { return n == 40; }";
    const std::string hiding_key =
        "int cost = 1; constexpr int state_key(int n) const { return n % 40; }";
    check_refused("int cost = 1;", sized, "bool is_goal(State) const");
    check_refused("std::uint64_t cost = 1ULL << 60;" + goal, sized, "the costs add up");
    check_refused("int cost = 1; constexpr bool is_goal(int) { return true; }",
                  "verify_no_deadlock<line{}>", "bool is_goal(State) const");
    check_refused(hiding_key + goal, sized, "false state_key");
    check_refused(hiding_key, "verify_no_deadlock<line{}>", "false state_key");
    check_refused("int cost = 5;", "verify_no_deadlock<line{}>", "deadlock_reached<40,");
    check_refused("int cost = 5;", "verify_no_deadlock<line{}>", " 38, 39, 40>");
}

TEST_CASE("the philosophers do not compile once all begin on the left") {
    const std::string broken = shell::output_of(
        R"(sed 's/left, right}};/left, left}};/' "$SOURCE/examples/puzzles/dining_philosophers.cpp")");
    const shell::result refusal = compiler::compile(broken);
    CHECK(refusal.status != 0);
    CHECK(shell::lines_of(refusal.err).size() <= screenful);
    CHECK(refusal.err == has("deadlock_reached<5,"));
    CHECK(refusal.err == has("trap_reached<5,"));
    CHECK(refusal.err == has("philosopher::hume"));
}

TEST_CASE("a lookup of a hint allocates nothing, and needs no exceptions") {
    const std::string code = R"(#include <hanoi/puzzle.hpp>
    #include <string>
    int allocations = 0;
    void* operator new(std::size_t size) { ++allocations; return std::malloc(size); }
    void operator delete(void* block) noexcept { std::free(block); }
    void operator delete(void* block, std::size_t) noexcept { std::free(block); }
    struct ring {
        using move_type = int;
        constexpr std::pair<int, int> start() const { return {0, 0}; }
        constexpr std::pair<int, int> only_goal() const { return {9, 0}; }
        constexpr void moves(std::pair<int, int> at, auto to) const { to({(at.first + 1) % 10, 0}, {.move = 7}); }
    };
    struct eraser {
        std::string start() const { return std::string(99, 'x'); }
        std::string only_goal() const { return {}; }
        void moves(const std::string& word, auto to) const { if (!word.empty()) { to(word.substr(1)); } }
    };
    int main(int count, char**) {
        const auto made = hanoi::tabulate_hints(ring{});
        const auto words = hanoi::tabulate_hints(eraser{});
        const std::string word(50, 'x');
        const int before = allocations;
        const auto is_right = [&](const auto& hints) {
            return hints.distance({count, 0}) == 8U && hints.move({count, 0}) == 7 && hints.next({count, 0})->first == 2;
        };
        return !(is_right(made) && is_right(hanoi::hint_table_v<ring{}>) && words.distance(word) == 50U &&
                 before > 0 && allocations == before);
    })";
    CHECK(compiler::compile(code, "-fno-exceptions -o user && ./user").status == 0);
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
    bool is_near(int n) { return hanoi::table_v<ring{}>.distance(n) < hanoi::hint_table_v<ring{}>.distance(n); })";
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
