#include "../../support/checks.hpp"
#include "../../support/hint_checks.hpp"
#include "../../support/samples.hpp"

#include <hanoi/puzzle.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

namespace hint_tables {
namespace {

using hanoi::hint_table_v;
using hint_checks::check_hints;
using hint_checks::keyed;
using hint_checks::tour;
using relaxation::unreached;

/// Both proofs must hold just where a look at every room says so.
template <auto Tour>
void check_in_compiler() {
    check_hints(Tour, hint_table_v<Tour>);

    const auto from_start = relaxation::distances(Tour.rooms);
    const auto to_goal = hint_checks::distances_to_goals(Tour);
    bool has_trap = false;
    bool has_deadlock = false;
    for (unsigned room = 0; room < Tour.rooms.size; ++room) {
        if (from_start[room] == unreached) { continue; }
        bool is_stuck = !Tour.is_goal({room, 0});
        Tour.rooms.moves(room, [&](auto... /*move*/) { is_stuck = false; });
        has_trap = has_trap || to_goal[room] == unreached;
        has_deadlock = has_deadlock || is_stuck;
    }
    CHECK(std::is_same_v<decltype(hanoi::verify_always_solvable<Tour>), const bool> == !has_trap);
    CHECK(std::is_same_v<decltype(hanoi::verify_no_deadlock<Tour>), const bool> == !has_deadlock);
}

/// So many states in a row, the last of them the goal.
template <class Number>
struct row {
    Number first;
    int states = 1;
    Number stride = 1;
    std::uint64_t cost = 1;

    [[nodiscard]] constexpr Number start() const { return first; }

    [[nodiscard]] constexpr Number only_goal() const {
        return static_cast<Number>(first + (static_cast<Number>(states - 1) * stride));
    }

    constexpr void moves(Number at, auto to) const {
        if (at != only_goal()) { to(at + stride, cost); }
    }
};

/// The bytes of a table, without those of its puzzle.
template <auto Puzzle>
constexpr std::size_t bytes = sizeof hint_table_v<Puzzle> - sizeof Puzzle;

constexpr std::size_t padding = 16;
static_assert(bytes<row<int>{-100, 255}> <= 255 + padding);
static_assert(bytes<row<int>{-100, 256}> <= 512 + padding);
static_assert(bytes<row<int>{0, 200, 3}> <= 600 + padding);
static_assert(bytes<row<int>{0, 200, 1'000}> <= 200 * (sizeof(int) + 1) * 3 / 2);
static_assert(hint_table_v<row<int>{-100, 255}>.distance(-100) == 254U);
static_assert(hint_table_v<row<int>{-100, 256}>.distance(-100) == 255U);

// No key outside the array may index it.
constexpr const auto& small = hint_table_v<row<std::int8_t>{-3, 7}>;
static_assert(small.size() == 7 && small.distance(-3) == 6U && small.next(-1) == 0);
static_assert(!small.distance(-4) && !small.distance(4) && !small.distance(-128));
static_assert(!small.distance(256) && !small.next(256 - 3) && !small.distance(0.5));
constexpr auto most = std::numeric_limits<std::uint64_t>::max();
static_assert(hint_table_v<row<std::uint64_t>{0, 2, most}>.next(0) == most);
static_assert(!hint_table_v<row<std::uint64_t>{most - 1, 2}>.distance(-1));
static_assert(hint_table_v<row<int>{0, 2, 1, most - 1}>.distance(0) == most - 1);

struct corners {
    using move_type = std::array<int, 2>;

    static constexpr std::pair<int, int> start() { return {0, 0}; }
    static constexpr std::pair<int, int> only_goal() { return {1, 1}; }

    static constexpr void moves(std::pair<int, int> at, auto to) {
        to({1 - at.first, at.second}, {.move = {1, 0}, .cost = 3});
        to({at.first, 1 - at.second}, {.move = {0, 1}});
        to({1 - at.first, 1 - at.second}, {.move = {1, 1}, .cost = 9});
    }
};

static_assert(hint_table_v<corners{}>.distance({0, 0}) == 4U);
static_assert(!hint_table_v<corners{}>.distance({1LL << 32, 0}));

// One array is a list of moves, unless a move is such an array.
static_assert(hanoi::verify_moves<corners{}, std::array{1, 1}>);
static_assert(hanoi::verify_moves<corners{}, hanoi::moves_v<corners{}>>);

/// Its key says that the states 1 and 2 are alike, but only 1 leads on.
struct falsely_keyed {
    static int start() { return 1; }
    static int only_goal() { return 4; }
    static int state_key(int at) { return (at + 1) / 2; }

    static void moves(int at, auto to) {
        if (at == 1) { to(4); }
    }
};

struct word_ladder {
    using move_type = std::size_t; // the place of the letter that goes

    static std::string start() { return "stranger"; }
    static bool is_goal(const std::string& word) { return word == "rag"; }

    static void moves(const std::string& word, auto to) {
        for (std::size_t place = 0; place < word.size(); ++place) {
            to(std::string{word}.erase(place, 1), {.move = place});
        }
    }
};

} // namespace

TEST_CASE("the hints of a random graph are those of a search backwards") {
    samples::dice dice{2026};
    std::size_t with_traps = 0;
    for (unsigned seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        const unsigned size = 1 + static_cast<unsigned>(dice.below(120));
        const graph_puzzles::random_graph rooms{seed, size, seed % 3 == 0 ? size : 0, 0};
        const unsigned goal_period = 1 + static_cast<unsigned>(dice.below(60));
        const unsigned cost_period = seed % 3 == 1 ? 1 + (seed % 4) : 10;
        const auto check = [](const auto& puzzle) {
            check_hints(puzzle, hanoi::tabulate_hints(puzzle));
        };
        const tour<keyed::no> plain{rooms, goal_period, cost_period};
        check(plain);
        check(tour<keyed::densely>{rooms, goal_period, cost_period});
        check(tour<keyed::sparsely>{rooms, goal_period, cost_period});
        with_traps += hanoi::tabulate_hints(plain).size() < hanoi::explore(plain).states ? 1U : 0U;
    }
    CHECK(with_traps > 50);
    CHECK(with_traps < 250);
}

TEST_CASE("the compiler's hints and proofs agree on random graphs") {
    check_in_compiler<tour<keyed::no>{{1, 90, 90, 0}, 30, 10}>();
    check_in_compiler<tour<keyed::no>{{2, 90, 0, 0}, 40, 2}>();
    check_in_compiler<tour<keyed::densely>{{3, 200, 0, 0}, 50, 3}>();
    check_in_compiler<tour<keyed::sparsely>{{4, 60, 0, 0}, 20, 10}>();
    check_in_compiler<tour<keyed::densely>{{5, 9, 0, 0}, 10, 1}>(); // it has no goal
}

TEST_CASE("a state may be a string") {
    const auto hints = hanoi::tabulate_hints(word_ladder{});
    CHECK(hints.size() == 32); // each of five letters stays or goes
    CHECK(hints.distance("strange") == 4U);
    CHECK(hints.move("rang") == 2U);
    CHECK(hints.next("rage") == "rag");
    CHECK_FALSE(hints.distance("ran"));
}

TEST_CASE("hints that would be wrong are an error") {
    const auto make = [](const auto& puzzle, const hanoi::search_options& options = {}) {
        return hanoi::tabulate_hints(puzzle, options).size();
    };
    CHECK(make(row<int>{0, 10}, {.max_states = 10}) == 10);
    CHECK_THROWS_WITH(make(row<int>{0, 11}, {.max_states = 10}), has("more than 10"));
    CHECK_THROWS_WITH(make(row<int>{0, 10}, {.max_distance = 99}), has("no max_distance"));
    CHECK_THROWS_WITH(make(row<int>{0, 3, 1, 1ULL << 63U}), has("the costs add up"));
    CHECK_THROWS_WITH(static_cast<void>(hanoi::tabulate_hints(falsely_keyed{}).next(2)),
                      has("false state_key"));
}

TEST_CASE("for_each_move gives each move's state, name and cost") {
    using listed = std::vector<std::tuple<std::pair<int, int>, corners::move_type, std::uint64_t>>;
    listed moves;
    const auto note = [&](auto next, auto move, auto cost) {
        moves.emplace_back(next, move, cost);
    };
    hanoi::for_each_move(corners{}, {1, 0}, note);
    CHECK((moves == listed{{{0, 0}, {1, 0}, 3}, {{1, 1}, {0, 1}, 1}, {{0, 1}, {1, 1}, 9}}));
    CHECK_THROWS_WITH(hanoi::for_each_move(corners{}, {1LL << 32, 0}, note), has("does not fit"));

    int unnamed = 0;
    hanoi::for_each_move(row<int>{0, 9, 5}, 10,
                         [&](int next, auto... /*rest*/) { unnamed += next; });
    CHECK(unnamed == 15);
}

} // namespace hint_tables
