#include "../../support/checks.hpp"
#include "../../support/oracle.hpp"
#include "../../support/samples.hpp"

#include <hanoi/route.hpp>
#include <hanoi/simulation.hpp>
#include <hanoi/text/positions.hpp>

#include <boost/multiprecision/cpp_int.hpp>

#include <atomic>
#include <ranges>

namespace {

using boost::multiprecision::cpp_int;
using hanoi::disk_move;
using hanoi::position;
using hanoi::text::to_string;
using enum hanoi::peg;

constexpr auto legend = hanoi::classic_route(64);
static_assert(std::ranges::forward_range<hanoi::route<>> &&
              std::ranges::common_range<hanoi::route<cpp_int>>);
static_assert(legend.length() == 18'446'744'073'709'551'615U);
static_assert(legend.move_at(1ULL << 63U) == disk_move{64, a, c});
static_assert(legend.move_at(legend.length()) == disk_move{1, b, c});
static_assert(legend[(1ULL << 63U) - 1] == disk_move{64, a, c} && legend[0] == disk_move{1, a, b});
static_assert(legend.index_of(legend.goal()) == legend.length());
static_assert(hanoi::classic_route(4).position_after(10) == "CBAC");
static_assert(hanoi::shortest_route("ABB", "BAA").length() == 5);
static_assert(hanoi::shortest_route("ABB", "CCC").length() == 4);
static_assert(hanoi::strategy_route("AB BA CA BC CB AC", 30).position_after(100'000'000'000'000) ==
              "BACABBBBAACBACAAABCCBACACBACBA");
static_assert(
    hanoi::strategy_route("AB BC CB AC BA CA", 41).move_at(12'157'665'459'056'928'801U).disk == 1);
static_assert(hanoi::classic_route<boost::multiprecision::uint256_t>(100)
                  .move_at(boost::multiprecision::uint256_t{1} << 99)
                  .disk == 100);

/// The position after a move, which must be legal and name the disk that moves.
std::string after(const std::string& before, disk_move next) {
    std::string moved = present(oracle::after(before, {letter_of(next.from), letter_of(next.to)}));
    const std::size_t place = before.size() - static_cast<std::size_t>(next.disk);
    REQUIRE(moved.at(place) != before.at(place));
    return moved;
}

/// Walks a route, holds every jump against the walk, and gives the positions with their numbers.
std::map<std::string, std::uint64_t> walk(const hanoi::route<>& route) {
    std::string now = to_string(route.start());
    std::map<std::string, std::uint64_t> visited{{now, 0}};
    std::uint64_t number = 0;
    for (auto place = route.begin(); place != route.end(); ++place) {
        REQUIRE(place == route.after(number));
        REQUIRE(*place == route.move_at(++number));
        now = after(now, *place);
        REQUIRE(visited.emplace(now, number).second);
        REQUIRE(route.position_after(number) == position{now});
    }
    REQUIRE(number == route.length());
    REQUIRE(position{now} == route.goal());
    return visited;
}

void check_index_of(const hanoi::route<>& route, const std::vector<std::string>& positions) {
    const auto visited = walk(route);
    for (const std::string& wanted : positions) {
        const auto found = visited.find(wanted);
        REQUIRE(route.index_of(position{wanted}) ==
                (found == visited.end() ? std::nullopt : std::optional{found->second}));
    }
}

/// The legs, each transfer played by recursion, are the route's moves.
void check_legs(const hanoi::route<>& route) {
    std::vector<std::string> by_legs;
    route.for_each_leg([&](hanoi::leg link) {
        const char from = letter_of(link.from);
        const char to = letter_of(link.to);
        if (link.smallest == 1) {
            oracle::recurse(link.largest, from, to, letter_of(third_peg(link.from, link.to)),
                            by_legs);
        } else {
            by_legs.push_back(std::to_string(link.largest) + from + to);
        }
    });
    std::vector<std::string> by_steps;
    for (const disk_move next : route) {
        by_steps.push_back(std::to_string(next.disk) + letter_of(next.from) + letter_of(next.to));
    }
    REQUIRE(by_legs == by_steps);
}

/// The length of the best way on which the largest disk that differs moves once.
int moving_once(const std::string& start, const std::string& goal,
                const std::map<std::string, std::map<std::string, int>>& distance) {
    const auto largest_mover =
        static_cast<std::size_t>(std::ranges::mismatch(start, goal).in1 - start.begin());
    const auto spare =
        static_cast<char>('A' + 'B' + 'C' - start[largest_mover] - goal[largest_mover]);
    const std::string smaller(start.size() - largest_mover - 1, spare);
    return distance.at(start).at(start.substr(0, largest_mover + 1) + smaller) + 1 +
           distance.at(goal).at(goal.substr(0, largest_mover + 1) + smaller);
}

void check_far_jumps(const hanoi::route<cpp_int>& route, samples::dice& dice) {
    cpp_int number = 0;
    for (int limb = 0; limb < 40; ++limb) {
        number = ((number << 30) + dice.below(1U << 30U)) % route.length();
    }
    const position before = route.position_after(number);
    CHECK(route.index_of(before) == number);
    CHECK(after(to_string(before), route.move_at(number + 1)) ==
          to_string(route.position_after(number + 1)));
    CHECK(std::ranges::next(route.after(number)) == route.after(number + 1));
}

} // namespace

TEST_CASE("a strategy's route is its simulation") {
    for (const std::string_view text : samples::one_of_each) {
        for (int disks = 0; disks <= 7; ++disks) {
            const hanoi::strategy order{text};
            const auto route = strategy_route(order, disks);
            REQUIRE(std::ranges::equal(route, hanoi::simulation{order, disks}));
            check_index_of(route, oracle::all_positions(disks));
        }
    }
}

TEST_CASE("the classic route is the recursion, in one leg") {
    for (const hanoi::move transfer : hanoi::all_moves) {
        const auto route = classic_route(6, transfer.from, transfer.to);
        std::vector<hanoi::leg> legs;
        route.for_each_leg([&](hanoi::leg link) { legs.push_back(link); });
        CHECK(legs == std::vector{hanoi::leg{1, 6, transfer.from, transfer.to}});
        check_legs(route);
    }
    CHECK(classic_route(5, b, b).length() == 0);
}

TEST_CASE("shortest ways agree with a breadth-first search, for all pairs up to 5 disks") {
    constexpr std::array<std::uint64_t, 6> wiener_index{0,    3,     72,
                                                        1419, 26580, 487839}; // OEIS A290004
    for (int disks = 0; disks <= 5; ++disks) {
        const std::vector<std::string> positions = oracle::all_positions(disks);
        std::map<std::string, std::map<std::string, int>> distance;
        for (const std::string& origin : positions) {
            distance[origin] = oracle::distances_from(origin);
        }

        std::uint64_t sum = 0;
        for (const std::string& start : positions) {
            for (const std::string& goal : positions) {
                const auto route = shortest_route(position{start}, position{goal});
                const int expected = distance[start][goal];
                REQUIRE(std::cmp_equal(route.length(), expected));
                sum += route.length();

                std::string now = start;
                std::map<int, int> moves_by_disk;
                for (const disk_move next : route) {
                    const int left = distance[goal][now];
                    now = after(now, next);
                    REQUIRE(distance[goal][now] == left - 1);
                    ++moves_by_disk[next.disk];
                }
                REQUIRE(now == goal);
                if (start != goal) {
                    REQUIRE(moves_by_disk.rbegin()->second ==
                            (moving_once(start, goal, distance) == expected ? 1 : 2));
                }
            }
        }
        CHECK(sum == 2 * wiener_index.at(static_cast<std::size_t>(disks)));
    }
}

TEST_CASE("jumps and legs agree with steps on every shortest way of 4 disks") {
    const std::vector<std::string> positions = oracle::all_positions(4);
    samples::dice dice{4};
    for (const std::string& start : positions) {
        for (const std::string& goal : positions) {
            const auto route = shortest_route(position{start}, position{goal});
            check_index_of(route,
                           {dice.pick(positions), dice.pick(positions),
                            to_string(route.position_after(dice.moves_below(route.length() + 1)))});
            check_legs(route);
        }
    }
}

TEST_CASE("at hundreds of disks, index_of inverts position_after and neighbours are a move apart") {
    samples::dice dice{1883};
    for (int round = 0; round < 40; ++round) {
        const std::size_t disks = 100 + dice.below(500);
        check_far_jumps(
            hanoi::strategy_route<cpp_int>(hanoi::strategy{dice.pick(samples::one_of_each)},
                                           static_cast<int>(disks)),
            dice);
        const position start{dice.position(disks)};
        check_far_jumps(hanoi::shortest_route<cpp_int>(start, position{dice.position(disks)}),
                        dice);
    }
}

TEST_CASE("only the length has to fit the integer type") {
    const std::string large(200, 'B');
    const auto route = shortest_route(position{large + "ABB"}, position{large + "BAA"});
    CHECK(walk(route).size() == 6);
    CHECK(hanoi::classic_route<std::uint8_t>(8).move_at(128) == disk_move{8, a, c});
    CHECK_THROWS_WITH_AS((void)hanoi::classic_route(65), has("overflow"), hanoi::error);
}

TEST_CASE("a question outside the route is an error") {
    const auto route = hanoi::classic_route<int>(3);
    CHECK_THROWS_WITH_AS((void)route.move_at(0), has("outside the route"), hanoi::error);
    CHECK_THROWS_WITH_AS((void)route.move_at(8), has("outside the route"), hanoi::error);
    CHECK_THROWS_WITH_AS((void)route.position_after(-1), has("outside the route"), hanoi::error);
    CHECK_THROWS_WITH_AS((void)route.position_after(8), has("outside the route"), hanoi::error);
    CHECK_THROWS_WITH_AS((void)route.index_of("AB"), has("different sizes"), hanoi::error);
    CHECK_THROWS_WITH_AS((void)hanoi::shortest_route("A", "BB"), has("different sizes"),
                         hanoi::error);
    CHECK_THROWS_WITH_AS((void)route.start().peg_of(4), has("no such disk: 4"), hanoi::error);
}

TEST_CASE("a number is checked before it is converted") {
    const auto outside = has("outside the route");
    const auto refuses = [&](const auto& route, const auto& number) {
        CHECK_THROWS_WITH_AS((void)route.move_at(number), outside, hanoi::error);
        CHECK_THROWS_WITH_AS((void)route.after(number), outside, hanoi::error);
        CHECK_THROWS_WITH_AS((void)route.position_after(number), outside, hanoi::error);
    };
    enum : std::int8_t { minus_one = -1 };
    const auto narrow = hanoi::classic_route<std::uint8_t>(8);
    refuses(narrow, 257);
    refuses(narrow, -1);
    refuses(narrow, std::integral_constant<int, 257>{});
    refuses(narrow, std::atomic<int>{257});
    refuses(legend, -1);
    refuses(legend, minus_one);
    refuses(legend, 0x1p64);
    refuses(legend, cpp_int{(cpp_int{1} << 64) + 1});
    CHECK(narrow.move_at(255LL) == disk_move{1, b, c});
    CHECK(legend.move_at(0x1p63).disk == 64);
    CHECK(hanoi::classic_route<cpp_int>(100).move_at(cpp_int{1} << 99).disk == 100);
}

TEST_CASE("a route is indexed from 0, and only within its length") {
    const auto route = hanoi::classic_route(2);
    CHECK(route[2] == disk_move{1, b, c});
    CHECK(route[1] == route.begin()[1]);
    CHECK_THROWS_WITH_AS((void)route[3], has("outside the route"), hanoi::error);
    CHECK_THROWS_WITH_AS((void)route[-1], has("outside the route"), hanoi::error);
}
