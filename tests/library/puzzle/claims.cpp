// A false claim is an error that names it, and a true one spares states.

#include "../../support/checks.hpp"

#include <hanoi/puzzle.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace claims {
namespace {

struct edge {
    int from;
    int onto;
    int cost = 1;
};

/// From 0 to 9, along the edges. The first list leads both ways.
struct two_ends {
    static constexpr bool reversible = true;

    std::vector<edge> two_way;
    std::vector<edge> one_way{};

    static int start() { return 0; }
    static int only_goal() { return 9; }

    void moves(int at, auto to) const {
        for (const auto [from, onto, cost] : two_way) {
            if (at == from || at == onto) { to(from + onto - at, cost); }
        }
        for (const auto [from, onto, cost] : one_way) {
            if (at == from) { to(onto, {.cost = cost}); }
        }
    }
};

struct with_goal_test : two_ends {
    std::vector<int> goals;

    [[nodiscard]] bool is_goal(int at) const {
        return std::find(goals.begin(), goals.end(), at) != goals.end();
    }
};

/// From 0 to 3 by single steps, or from 0 straight to a second goal at 4.
struct guided {
    std::array<int, 5> estimates;

    static int start() { return 0; }
    static bool is_goal(int at) { return at >= 3; }
    [[nodiscard]] int estimate(int at) const { return estimates.at(static_cast<std::size_t>(at)); }

    static void moves(int at, auto to) {
        to(at + 1);
        if (at == 0) { to(4, 2); }
    }
};

/// An endless plane, whose goal is 100 steps from the start.
struct plane {
    using point = std::pair<int, int>;
    static constexpr bool reversible = true;

    static constexpr point start() { return {0, 0}; }
    static constexpr point only_goal() { return {50, 50}; }

    static constexpr void moves(point at, auto to) {
        for (const int step : {-1, 1}) {
            to({at.first + step, at.second});
            to({at.first, at.second + step});
        }
    }
};

struct guided_plane : plane {
    static constexpr int estimate(point at) {
        const auto rest = [](int reached) { return reached < 50 ? 50 - reached : reached - 50; };
        return rest(at.first) + rest(at.second);
    }
};

// All of the 51 × 51 points between have one bound, so only the order of ties keeps to one line.
static_assert(hanoi::distance_v<guided_plane{}, 101> == 100);

/// Its key joins 1 and 8, though only 8 leads to the goal.
struct false_key : two_ends {
    static int state_key(int at) { return at == 8 ? 1 : at; }
};

/// Two rooms, and a key that is picked up on the way. The state's key forgets it.
template <int Cost>
struct hidden_goal {
    struct place {
        int room;
        bool has_key;
    };

    static place start() { return {0, false}; }
    static bool is_goal(place now) { return now.room == 0 && now.has_key; }
    static int state_key(place now) { return now.room; }
    static void moves(place now, auto to) { to({1 - now.room, true}, Cost); }
};

/// The goal 3 waits in the queue, until a cheaper way to its key would put 2 in its place.
struct replaced_goal {
    static int start() { return 0; }
    static bool is_goal(int at) { return at == 3; }
    static int state_key(int at) { return std::min(at, 2); }
    static void moves(int at, auto to) {
        if (at == 0) { to(3, 9); }
        if (at < 2) { to(at + 1); }
    }
};

/// The name of a move is its length, but the start has two moves of the name 2.
struct two_by_one_name {
    using move_type = std::uint8_t;

    static constexpr int start() { return 0; }
    static constexpr bool is_goal(int at) { return at == 2; }

    static constexpr void moves(int at, auto to) {
        to(at + 1, {.move = 1, .cost = 7});
        to(at + 1, {.move = 1, .cost = 3});
        to(at + 2, {.move = 2});
        if (at == 0) { to(-2, {.move = 2}); }
    }
};

static_assert(hanoi::replay(two_by_one_name{}, {1, 1}).cost == 6);
static_assert(!hanoi::replay(two_by_one_name{}, {1, 1, 1}).solved);
static_assert(hanoi::replay(two_by_one_name{}, std::array{1, 257}).legal_moves == 1);

/// Its moves are letters.
struct typing {
    using move_type = char;

    static constexpr int start() { return 0; }
    static constexpr bool is_goal(int at) { return at == 2; }
    static constexpr void moves(int at, auto to) { to(at + 1, {.move = 'R'}); }
};

void check_refused(const auto& puzzle, std::string_view words) {
    CHECK_THROWS_WITH_AS((void)hanoi::solve(puzzle), has(words), hanoi::error);
}

std::uint64_t distance_of(const auto& puzzle, std::uint64_t max_states = 100) {
    return present(hanoi::solve(puzzle, {.max_states = max_states})).distance;
}

} // namespace

TEST_CASE("two ends and an estimate spare states") {
    // Within d steps of a point lie 2 d (d + 1) + 1 points: 20,201 for 100, and 5,101 for 50.
    CHECK(distance_of(plane{}, 10'202) == 100);
    CHECK(distance_of(guided_plane{}, 101) == 100);
    CHECK_THROWS_WITH_AS(distance_of(plane{}, 6'000), has("more than 6000"), hanoi::error);
}

TEST_CASE("a move that cannot be taken back is an error where two ends meet it") {
    const std::string_view words = "false reversible";
    check_refused(two_ends{{{1, 2}, {2, 9}}, {{0, 1}}}, words);
    check_refused(two_ends{{{0, 1}, {1, 2}}, {{2, 9}}}, words);
    check_refused(two_ends{{{0, 1}, {0, 3}, {0, 4}, {2, 9}}, {{2, 1}}}, words);
    check_refused(two_ends{{}, {{0, 9}}}, words);
    CHECK_FALSE(hanoi::solve(two_ends{{{0, 1}, {1, 2}}, {{9, 2}}})); // which is right all the same
}

TEST_CASE("a one-way ladder is an error, wherever the two ends meet") {
    for (const int fork : {0, 4, 9}) { // two dead ends there hold up one side
        for (int foot = 0; foot < 8; ++foot) {
            for (int top = foot + 2; top <= 9; ++top) {
                two_ends line{{{fork, 10}, {fork, 11}}, {{foot, top}}};
                for (int at = 0; at < 9; ++at) { line.two_way.push_back({at, at + 1}); }
                CAPTURE(fork);
                CAPTURE(foot);
                CAPTURE(top);
                check_refused(line, "false reversible");
            }
        }
    }
}

TEST_CASE("a key that a goal shares with another state is an error") {
    check_refused(hidden_goal<1>{}, "false state_key: a goal");
    check_refused(hidden_goal<2>{}, "false state_key: a goal");
    check_refused(replaced_goal{}, "false state_key: a goal");
}

TEST_CASE("moves in an array of characters end at its null character") {
    char typed[64] = "RR"; // NOLINT(*-c-arrays)
    CHECK(hanoi::replay(typing{}, typed).solved);
    CHECK(hanoi::replay(typing{}, std::as_const(typed)).solved);
    CHECK(hanoi::replay(typing{}, U"RR").solved);
    CHECK_FALSE(hanoi::replay(typing{}, std::string_view{typed, 3}).solved);
}

TEST_CASE("two ends give way to a cost, even one beyond their meeting") {
    CHECK(distance_of(two_ends{{{0, 1}}, {{9, 1}, {1, 9, 5}}}) == 6);
    CHECK(distance_of(two_ends{{{0, 1}, {1, 9}, {0, 2}, {2, 3, 0}, {3, 9, 0}}}) == 1);
    CHECK(distance_of(two_ends{{{0, 1}, {1, 9}, {0, 2}}, {{9, 2}, {2, 9, 0}}}) == 1);
}

TEST_CASE("is_goal and only_goal must agree") {
    const two_ends line{{{0, 1}, {1, 2}, {2, 9}}};
    CHECK(distance_of(with_goal_test{line, {9}}) == 3);
    check_refused(with_goal_test{line, {}}, "false only_goal: is_goal denies");
    check_refused(with_goal_test{line, {9, 1}}, "false only_goal: is_goal accepts another");
}

TEST_CASE("a false estimate is an error") {
    CHECK(distance_of(guided{{2, 2, 1, 0, 0}}) == 2);
    check_refused(guided{{2, 0, 0, 0, 0}}, "false estimate: a move lowers it");
    check_refused(guided{{0, 0, 0, 0, 7}}, "false estimate: it is not 0 at a goal");
    check_refused(guided{{0, -1, 0, 0, 0}}, "an estimate must be 0 or more");
}

TEST_CASE("a way that cannot be played forwards is an error") {
    check_refused(false_key{{{{0, 2}, {0, 3}, {2, 1}, {9, 6}, {9, 7}, {9, 8}}, {{8, 2}}}},
                  "false state_key");
    CHECK_THROWS_WITH_AS((void)hanoi::replay(two_by_one_name{}, {2}), has("ambiguous move"),
                         hanoi::error);
}

} // namespace claims
