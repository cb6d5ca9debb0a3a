// A state that is given as another type keeps its value, or is an error.

#include "../../support/checks.hpp"

#include <hanoi/puzzle.hpp>

#include <array>
#include <chrono>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

namespace conversions {
namespace {

/// From `State{}`, with the same moves everywhere.
template <class State, class Moves>
struct one_step {
    Moves list;
    static State start() { return {}; }
    void moves(const State& /*now*/, auto to) const { list(to); }
};

template <class State>
auto table_by(auto moves) {
    return hanoi::tabulate(one_step<State, decltype(moves)>{moves});
}

template <class State>
void check_kept(const State& expected, auto... given) {
    const auto table = table_by<State>([&](auto to) { (to(given), ...); });
    CHECK(table.size() == 2);
    CHECK(table.distance(expected) == 1U);
}

template <class State>
void check_moves_refused(auto moves) {
    CHECK_THROWS_WITH_AS(table_by<State>(moves), has("does not fit"), hanoi::error);
}

template <class State>
void check_refused(auto... given) {
    (check_moves_refused<State>([&](auto to) { to(given); }), ...);
}

using point = std::pair<int, int>;
constexpr std::int64_t far = std::int64_t{1} << 40;

struct far_goal {
    static point start() { return {}; }
    static auto only_goal() { return std::pair{far, 0}; }
    static void moves(point /*now*/, auto /*to*/) {}
};

struct named_by_points {
    using move_type = point;
    static int start() { return 0; }
    static bool is_goal(int at) { return at == 1; }
    static void moves(int at, auto to) { to(at + 1, {.move = {0, 7}}); }
};

/// The user's own, which ours would beat if it were found through its argument's namespace.
int replay(const hanoi::stacks<3>& piles, const std::vector<int>& pegs) {
    return piles.height(pegs.front());
}

} // namespace

TEST_CASE("a number keeps its value as a state, or is an error") {
    enum plain : std::int16_t { fits = 44, too_large = 300, too_small = -212 };
    check_kept(std::uint8_t{44}, fits, 44.0, std::integral_constant<int, 44>{});
    check_refused<std::uint8_t>(too_large, too_small, std::integral_constant<int, 300>{}, U'\u012C',
                                44.5, 300.0, -1e30, std::numeric_limits<double>::quiet_NaN());
#ifdef __SIZEOF_INT128__
    check_refused<std::uint8_t>((__int128_t{1} << 64) + 44);
#endif
    check_kept(3.0F, 3.0, 3);
    check_refused<float>(0.1, 1e300, 16'777'217, std::numeric_limits<std::uint64_t>::max());
}

TEST_CASE("so do the numbers within a state") {
    check_kept(point{1, -2}, std::pair<std::int64_t, short>{1, -2});
    check_refused<point>(std::pair{far, 0}, std::pair{0, 1U << 31U}, std::pair{0.5, 0});
    check_kept(std::tuple{1, 2.0}, std::pair{1L, 2.0F});
    check_refused<std::tuple<bool, point>>(std::tuple{true, std::pair{0, far}},
                                           std::pair{2, point{}});
    check_kept(std::optional{7}, 7L, std::optional{7L}, std::nullopt);
    check_refused<std::optional<int>>(far, std::optional{far});
    check_refused<std::chrono::duration<int>>(std::chrono::duration<std::int64_t>{far});
    check_kept(std::string{"text"}, "text");
    check_kept(std::string_view{"text"}, "text");
}

TEST_CASE("so does a pair or a tuple in braces") {
    using nested = std::pair<point, bool>;
    check_moves_refused<point>([](auto to) { to({far, 0}); });
    check_moves_refused<std::tuple<int, int, int>>([](auto to) { to({0, 0, far}, 2); });
    check_moves_refused<nested>([](auto to) { to({{0, far}, true}); });
    const auto table = table_by<nested>([](auto to) {
        to({{0, 1L}, true});
        to({point{0, 1}, 1});
        to({nested{{0, 1}, true}});
        to({});
    });
    CHECK(table.size() == 2);
    CHECK(table.distance({{0, 1}, true}) == 1U);
}

TEST_CASE("a goal, a lookup and a move's name are not narrowed either") {
    CHECK_THROWS_WITH_AS((void)hanoi::solve(far_goal{}), has("does not fit"), hanoi::error);
    const auto table = table_by<point>([](auto to) { to({0, 7}); });
    CHECK(table.distance({0L, 7L}) == 1U);
    CHECK_FALSE(table.distance({far, 7}));
    CHECK_FALSE(table.previous(std::pair{far, 7}));
    CHECK(hanoi::replay(named_by_points{}, std::array{std::pair{0L, 7L}}).solved);
    CHECK_FALSE(hanoi::replay(named_by_points{}, std::array{std::pair{far, 7}}).solved);
}

TEST_CASE("a state that is not equal to itself is an error") {
    static constexpr double nan = std::numeric_limits<double>::quiet_NaN();
    const auto check_unequal = [](auto state) {
        CHECK_THROWS_WITH_AS(table_by<decltype(state)>([&](auto to) { to(state); }),
                             has("not equal to itself"), hanoi::error);
    };
    check_unequal(nan);
    check_unequal(std::pair{1, nan});
    check_unequal(std::vector{nan});
    check_unequal(std::optional{nan});
    CHECK_FALSE(table_by<double>([](auto to) { to(0.5); }).distance(nan));
}

TEST_CASE("a user's own replay on a stacks is not captured") {
    std::vector pegs{0}; // NOLINT(*-const-correctness): then ours would match it better
    CHECK(replay(hanoi::stacks<3>::tower(4), pegs) == 4);
}

} // namespace conversions
