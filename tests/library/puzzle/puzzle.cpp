#include "../../support/checks.hpp"
#include "../../support/graph_puzzles.hpp"
#include "../../support/puzzle_checks.hpp"
#include "../../support/relaxation.hpp"
#include "../../support/samples.hpp"

#include <hanoi/puzzle.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

namespace {

using graph_puzzles::random_graph;
using graph_puzzles::three_pegs;
using puzzle_checks::check_in_stages;
using puzzle_checks::check_way;
using relaxation::unreached;

struct chinese_rings {
    int count;
    static constexpr bool reversible = true;
    [[nodiscard]] constexpr unsigned start() const { return (1U << count) - 1; }
    static constexpr bool is_goal(unsigned on) { return on == 0; }
    constexpr void moves(unsigned on, auto to) const {
        to(on ^ 1U);
        if (const unsigned next = (on & -on) << 1; next != 0 && next < 1U << count) {
            to(on ^ next);
        }
    }
};

// OEIS A000975
static_assert(hanoi::puzzle_type<chinese_rings> && !hanoi::puzzle_type<int>);
static_assert(hanoi::distances_v<chinese_rings, 0, 4> ==
              std::array<std::uint64_t, 5>{0, 1, 2, 5, 10});
static_assert(hanoi::recurrence_v<chinese_rings, 1, 9>.conjectured().term(64) ==
              12'297'829'382'473'034'410U);
static_assert(hanoi::path_v<chinese_rings{3}> == std::array{7U, 6U, 2U, 3U, 1U, 0U});
static_assert(hanoi::path_v<chinese_rings{0}>.size() == 1);
static_assert(hanoi::solve(chinese_rings{4}).value_or(hanoi::solution<unsigned>{}).path.size() ==
              11);
static_assert(hanoi::explore(chinese_rings{5}) == hanoi::exploration{32, 21});

/// A puzzle from a function of its moves. It starts at 0, and its goal is `Goal`.
template <class State, State Goal, class Moves>
struct made_of {
    Moves list;
    static constexpr State start() { return 0; }
    static constexpr bool is_goal(State state) { return state == Goal; }
    constexpr void moves(State state, auto to) const { list(state, to); }
};

template <auto Goal, class Moves>
constexpr auto way_to(Moves moves) {
    return made_of<decltype(Goal), Goal, Moves>{moves};
}

/// Pays a sum with as few coins of 1 and 10 as it can.
struct coins {
    int sum;
    [[nodiscard]] constexpr int start() const { return sum; }
    static constexpr bool is_goal(int left) { return left == 0; }
    static constexpr void moves(int left, auto to) {
        if (left >= 1) { to(left - 1); }
        if (left >= 10) { to(left - 10); }
    }
};

/// Another puzzle, whose moves come in a new order on each call.
template <class Puzzle>
struct shuffled : Puzzle {
    samples::dice* dice;

    void moves(unsigned state, auto to) const {
        std::vector<std::pair<unsigned, std::uint64_t>> all;
        Puzzle::moves(state,
                      [&](unsigned next, std::uint64_t cost = 1) { all.emplace_back(next, cost); });
        for (; !all.empty(); all.pop_back()) {
            std::swap(all[dice->below(all.size())], all.back());
            to(all.back().first, all.back().second);
        }
    }
};

/// Two jugs of 3 and 5 litres, in a state of three bytes.
struct jugs {
    struct state {
        std::uint8_t little;
        std::uint8_t big;
        bool has_poured;
        bool operator==(const state&) const = default;
    };
    static constexpr state start() { return {}; }
    static constexpr bool is_goal(state now) { return now.big == 4; }
    static constexpr void moves(state now, auto&& to) {
        const auto pour = [&](int into_big) {
            to({static_cast<std::uint8_t>(now.little - into_big),
                static_cast<std::uint8_t>(now.big + into_big), true});
        };
        to({3, now.big, now.has_poured});
        to({now.little, 5, now.has_poured});
        to({0, now.big, now.has_poured});
        to({now.little, 0, now.has_poured});
        pour(std::min(+now.little, 5 - now.big));
        pour(-std::min(+now.big, 3 - now.little));
    }
};
static_assert(hanoi::distance_v<jugs{}> == 6 &&
              hanoi::path_v<jugs{}>[2] == jugs::state{3, 2, true});

/// The sliding puzzle on three rows of three, in nine bytes. 0 is the gap.
struct eight_tiles {
    using board = std::array<std::uint8_t, 9>;
    static board start() { return {0, 1, 2, 3, 4, 5, 6, 7, 8}; }
    static bool is_goal(const board& now) { return now == board{0, 2, 1, 3, 4, 5, 6, 7, 8}; }
    static void moves(const board& now, const std::function<void(board)>& to) {
        const auto gap = std::find(now.begin(), now.end(), 0) - now.begin();
        for (const auto tile :
             {gap - 3, gap + 3, gap % 3 == 0 ? -1 : gap - 1, gap % 3 == 2 ? -1 : gap + 1}) {
            if (tile < 0 || tile > 8) { continue; }
            board next = now;
            std::iter_swap(next.begin() + gap, next.begin() + tile);
            to(next);
        }
    }
};

} // namespace

TEST_CASE("random graphs, with and without costs, agree with relaxation") {
    samples::dice dice{392};
    int unsolvable = 0;
    for (unsigned seed = 0; seed < 600; ++seed) {
        CAPTURE(seed);
        const auto size = static_cast<unsigned>(1 + dice.below(seed % 10 == 0 ? 3'000 : 200));
        const std::array first_costly{size, 0U, size - (size / 20)};
        const random_graph graph{seed, size, first_costly[seed % 3],
                                 static_cast<unsigned>(dice.below(size))};

        std::vector<std::uint64_t> distances = relaxation::distances(graph);
        const auto found = hanoi::solve(graph);
        REQUIRE(found.has_value() == (distances[graph.goal] != unreached));
        if (found) { check_way(graph, found->distance, found->path); }
        unsolvable += found ? 0 : 1;

        std::erase(distances, unreached);
        const hanoi::exploration all = hanoi::explore(graph, {.max_states = distances.size()});
        REQUIRE(all.states == distances.size());
        REQUIRE(all.farthest == *std::max_element(distances.begin(), distances.end()));
        REQUIRE_THROWS_WITH_AS((void)hanoi::explore(graph, {.max_states = distances.size() - 1}),
                               has("too many states"), hanoi::error);
    }
    CHECK(unsolvable > 20);
    CHECK(unsolvable < 200);
}

TEST_CASE("the moves may come in another order on each call") {
    samples::dice dice{1023};
    for (unsigned seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        const random_graph graph{seed, 1'000, seed % 2 == 0 ? 1'000U : 0U, seed};
        const shuffled<random_graph> puzzle{graph, &dice};
        std::vector<std::uint64_t> distances = relaxation::distances(graph);
        const auto found = hanoi::solve(puzzle);
        REQUIRE(found.has_value() == (distances[graph.goal] != unreached));
        if (found) { check_way(graph, found->distance, found->path); }
        std::erase(distances, unreached);
        REQUIRE(hanoi::explore(puzzle).states == distances.size());
    }
    CHECK(hanoi::explore(shuffled<three_pegs<true>>{{9}, &dice}) ==
          hanoi::exploration{19'683, 511});
}

TEST_CASE("the recurrence of some sizes does not answer for a larger one") {
    constexpr hanoi::linear_recurrence guess = hanoi::recurrence_v<coins, 1, 9>;
    static_assert(guess.term(9) == 9 && hanoi::distance_v<coins{10}> == 1);
    CHECK_THROWS_WITH_AS((void)guess.term(10), has("f(9)"), hanoi::error);
}

TEST_CASE("random graphs agree with relaxation in stages too") {
    check_in_stages<random_graph{3, 300, 295, 11}>();
}

TEST_CASE("a search finds the published figures") {
    CHECK(hanoi::explore(three_pegs<true>{9}) == hanoi::exploration{19'683, 511});
    // Half of the 9! boards can be reached, and none with just two tiles swapped: OEIS A089473.
    CHECK(hanoi::explore(eight_tiles{}) == hanoi::exploration{181'440, 31});
    CHECK_FALSE(hanoi::solve(eight_tiles{}));
}

TEST_CASE("a bad puzzle is an error that names the cause") {
    const auto check_refused = [](const auto& puzzle, std::string_view words) {
        CHECK_THROWS_WITH_AS((void)hanoi::solve(puzzle, {.max_states = 1'000}), has(words),
                             hanoi::error);
    };
    CHECK_THROWS_WITH_AS((void)hanoi::explore(chinese_rings{1}, {.max_states = 0}),
                         has("more than 0"), hanoi::error);
    check_refused(way_to<-1>([](int state, auto to) { to(state + 1); }), "more than 1000");
    check_refused(way_to<-1>([](int state, auto to) { to(state + 1, 0); }), "more than 1000");
    check_refused(way_to<5>([](int state, auto to) { to(state + 1, 2 - state); }), "negative cost");
    check_refused(way_to<3>([](int state, auto to) { to(state + 1, unreached / 2); }),
                  "costs add up");
    check_refused(way_to<std::uint8_t{1}>([](int state, auto to) { to(state + 100); }),
                  "does not fit");
    check_refused(way_to<1U>([](unsigned /*state*/, auto to) { to(-1); }), "does not fit");
}

TEST_CASE("a cost may stand in braces") {
    const auto puzzle = way_to<2>([](int state, auto to) {
        to(state + 1, {10});
        to(state + 2, {.cost = 21 + state});
    });
    CHECK(present(hanoi::solve(puzzle)).distance == 20);
}

TEST_CASE("a cost that would overflow does no harm off the cheapest way") {
    const auto puzzle = way_to<2>([](int state, auto to) {
        to(2, unreached);
        to((state + 1) % 3, unreached / 2);
    });
    CHECK(hanoi::explore(puzzle) == hanoi::exploration{3, unreached - 1});
}
