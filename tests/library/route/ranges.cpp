#include "../../support/checks.hpp"
#include "../../support/samples.hpp"

#include <hanoi/checker.hpp>
#include <hanoi/route.hpp>

#include <boost/multiprecision/cpp_int.hpp>

#include <algorithm>
#include <iterator>
#include <limits>
#include <ranges>
#include <vector>

// Routes as ranges. One that walked where it should jump would never end these tests.

namespace {

using hanoi::classic_route;
using hanoi::disk_move;
using enum hanoi::peg;

template <class Route>
concept jumps = std::ranges::random_access_range<Route> && std::ranges::sized_range<Route> &&
                std::ranges::borrowed_range<Route> && std::ranges::common_range<Route>;

static_assert(jumps<hanoi::route<>> && jumps<hanoi::route<std::int8_t>> &&
              jumps<const hanoi::route<int>>);
static_assert(!jumps<hanoi::route<boost::multiprecision::cpp_int>>);
static_assert(std::ranges::distance(classic_route(63)) == 0x7FFF'FFFF'FFFF'FFFF);
static_assert(classic_route(60).begin()[(1LL << 59) - 1] == disk_move{60, a, c});
static_assert(*(classic_route(64).end() - 1) == disk_move{1, b, c});
static_assert(!std::ranges::empty(classic_route(64)) && std::ranges::empty(classic_route(0)));

/// The legend, or on a 32-bit target a route whose length fits a difference of iterators. Both
/// begin and end with the same moves.
constexpr int most_disks = sizeof(std::iter_difference_t<hanoi::route<>::iterator>) > 8 ? 64 : 62;

/// Holds steps back and jumps of every length against the steps forward.
template <class Count>
void check_random_access(const hanoi::route<Count>& route, samples::dice& dice) {
    std::vector<disk_move> moves;
    for (const disk_move next : route) { moves.push_back(next); }
    REQUIRE(route.size() == moves.size());
    REQUIRE(route.end().current() == route.goal());

    auto place = route.end();
    for (auto expected = moves.rbegin(); expected != moves.rend(); ++expected) {
        REQUIRE(*--place == *expected);
    }
    REQUIRE(place == route.begin());
    REQUIRE(place.current() == route.start());

    for (int round = 0; round < 8 && !moves.empty(); ++round) {
        const std::size_t target = dice.below(moves.size());
        const auto offset = static_cast<std::int64_t>(target) - (place - route.begin());
        const auto before = place;
        place += offset;
        REQUIRE(*place == moves[target]);
        REQUIRE(place - before == offset);
        REQUIRE((place - offset).current() == before.current());
        REQUIRE((before < place) == (offset > 0));
        REQUIRE(
            std::equal(place, route.end(), moves.begin() + static_cast<std::ptrdiff_t>(target)));
    }
}

} // namespace

TEST_CASE("a route goes backwards and jumps as it goes forwards") {
    samples::dice dice{58};
    for (int round = 0; round < 200; ++round) {
        const std::size_t disks = dice.below(7);
        const hanoi::position start{dice.position(disks)};
        check_random_access(
            hanoi::shortest_route<std::int8_t>(start, hanoi::position{dice.position(disks)}), dice);
        check_random_access(strategy_route(hanoi::strategy{dice.pick(samples::one_of_each)},
                                           static_cast<int>(disks)),
                            dice);
    }
    for (const char* const allowed : {"all", "star", "cyclic"}) {
        const hanoi::rules four{allowed, 4};
        check_random_access(route_under(four, "AAAA", "DDDD"), dice);
        check_random_access(route_under(four, "ABDC", "CADD"), dice);
    }
    const std::string large(100, 'B');
    check_random_access(
        shortest_route(hanoi::position{large + "ABB"}, hanoi::position{large + "BAA"}), dice);
}

TEST_CASE("the standard algorithms jump") {
    const auto route = classic_route(60);
    CHECK(*std::prev(route.end()) == disk_move{1, b, c});
    CHECK(*std::ranges::next(route.begin(), (1LL << 58) - 1) == disk_move{59, a, b});
    CHECK(*std::next(route.begin(), (1LL << 58) - 1) == disk_move{59, a, b});
    CHECK(std::distance(route.begin(), route.end()) == (1LL << 60) - 1);
    const auto legend = classic_route(most_disks);
    CHECK(std::find(legend.begin(), legend.end(), disk_move{3, a, b}) == legend.after(3));
    CHECK(*std::ranges::find(classic_route(3), 3, &disk_move::disk) == disk_move{3, a, c});
}

#if !defined(__clang__) || __clang_major__ >= 16 // an older clang cannot use the standard views
TEST_CASE("the standard views jump") {
    // After disk 59 has gone from A to B, a tower of 58 follows it from C, by way of A.
    auto rest = classic_route(60) | std::views::drop(1LL << 58);
    CHECK(*rest.begin() == disk_move{1, c, a});
    CHECK(std::ranges::distance(rest) == (3LL << 58) - 1);
    CHECK(*(classic_route(64) | std::views::reverse).begin() == disk_move{1, b, c});
    CHECK(std::ranges::equal(classic_route(most_disks) | std::views::take(2) | std::views::reverse,
                             std::vector<disk_move>{{2, a, c}, {1, a, b}}));
    CHECK(std::ranges::distance(classic_route(2) | std::views::take(9)) == 3);
    CHECK_FALSE(hanoi::check("AA", "CC", classic_route(2) | std::views::drop(1)).solved());
}

TEST_CASE("a view keeps its own copy of a route") {
    const auto first = [] {
        const auto route = classic_route(most_disks);
        return route | std::views::take(1);
    }();
    CHECK(std::ranges::equal(first, std::vector<disk_move>{{1, a, b}}));
}
#endif

TEST_CASE("a difference is exact or an error, and so are a size and a jump") {
    const auto route = classic_route(64);
#if defined(__SIZEOF_INT128__) && !defined(_MSC_VER)
    constexpr __int128_t legend = (__int128_t{1} << 64) - 1;
    static_assert(std::ranges::distance(classic_route(64)) == legend);
    CHECK((std::distance(route.begin(), route.end()) == legend));
    CHECK((route.begin() - route.end() == -legend));
    CHECK((std::ranges::size(route) == legend && std::ranges::ssize(route) == legend));
    CHECK(route.begin() + legend == route.end());
    CHECK_THROWS_WITH_AS((void)(route.begin() + (legend + 2)), has("outside"), hanoi::error);
    CHECK((std::ranges::distance(classic_route<__int128_t>(100)) == (__int128_t{1} << 100) - 1));
    CHECK_THROWS_WITH_AS((void)std::ranges::distance(classic_route<__uint128_t>(128)),
                         has("overflow"), hanoi::error);
#else
    CHECK_THROWS_WITH_AS((void)std::ranges::distance(route), has("overflow"), hanoi::error);
    CHECK_THROWS_WITH_AS((void)(route.begin() - route.end()), has("overflow"), hanoi::error);
#endif
    CHECK_THROWS_WITH_AS((void)route.size(), has("overflow"), hanoi::error);
    CHECK(route.end() - route.after(route.length() - 5) == 5);
    CHECK(*(route.end() + std::numeric_limits<std::int64_t>::min()) == disk_move{64, a, c});

    const auto outside = has("outside the route");
    CHECK_THROWS_WITH_AS((void)(route.end() + 1), outside, hanoi::error);
    CHECK_THROWS_WITH_AS((void)(route.begin() - 1), outside, hanoi::error);
    CHECK_THROWS_WITH_AS(--route.begin(), outside, hanoi::error);
    CHECK_THROWS_WITH_AS(--classic_route(0).end(), outside, hanoi::error);

#if defined(__SIZEOF_INT128__) && !defined(_MSC_VER)
    const auto wide = classic_route<__uint128_t>(128);
    static_assert(jumps<decltype(wide)>);
    CHECK((wide.after(__uint128_t{1} << 127U) - 1)[0] == disk_move{128, a, c});
    CHECK_THROWS_WITH_AS((void)wide.size(), has("overflow"), hanoi::error);
#endif
}
