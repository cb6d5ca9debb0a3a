#include "../support/checks.hpp"
#include "../support/oracle.hpp"
#include "../support/samples.hpp"

#include <hanoi/recurrence.hpp>
#include <hanoi/simulation.hpp>
#include <hanoi/table.hpp>

#include <boost/multiprecision/cpp_int.hpp>

#include <ranges>

using namespace hanoi::literals;
using hanoi::strategy;

namespace {

constexpr strategy hint = "AB BA CA BC CB AC"_strategy;
constexpr strategy classic{samples::classic};

static_assert(hanoi::move_count(hint, 2) == 5);
static_assert(hanoi::move_count(hint, 0) == 0);
static_assert(hanoi::recurrence_of(hint).factor == 3 && hanoi::recurrence_of(hint).offset == 2);
static_assert(hanoi::lookup(hint, 30) == 137'260'754'729'765);
static_assert(hanoi::lookup(classic, 3) == 7);
static_assert(hanoi::table.size() == 720 && hanoi::table[0].size() == 30);
static_assert(std::ranges::forward_range<hanoi::simulation>);
static_assert(hanoi::move_count<boost::multiprecision::uint256_t>(classic, 200) ==
              (boost::multiprecision::uint256_t{1} << 200) - 1);

} // namespace

TEST_CASE("all 21,600 entries agree with the induction") {
    std::size_t rank = 0;
    for (const oracle::order& moves : oracle::all_orders()) {
        const strategy order{oracle::spelled(moves)};
        for (int disks = 1; disks <= 30; ++disks) {
            const std::uint64_t expected = oracle::induction(moves, disks);
            REQUIRE(hanoi::table.at(rank).at(static_cast<std::size_t>(disks - 1)) == expected);
            REQUIRE(hanoi::lookup(order, disks) == expected);
            REQUIRE(hanoi::move_count(order, disks) == expected);
        }
        ++rank;
    }
}

TEST_CASE("a table of another size or type agrees with the induction") {
    static constexpr auto larger = hanoi::make_table<40>();
    static constexpr auto smaller = hanoi::make_table<5, std::uint8_t>();
    const auto unbounded = hanoi::make_table<41, boost::multiprecision::cpp_int>();
    std::size_t rank = 0;
    for (const oracle::order& moves : oracle::all_orders()) {
        for (std::size_t column = 0; column < 40; ++column) {
            const std::uint64_t expected = oracle::induction(moves, static_cast<int>(column) + 1);
            REQUIRE(larger.at(rank).at(column) == expected);
            REQUIRE(unbounded.at(rank).at(column) == expected);
        }
        REQUIRE(smaller.at(rank++).back() == oracle::induction(moves, 5));
    }
    CHECK(unbounded.front().back().str() == "24315330918113857601"); // 2 · 3^40 − 1
    CHECK_THROWS_WITH_AS((void)hanoi::make_table<41>(), has("overflow"), hanoi::error);
    static_assert(hanoi::recurrence{2, 3}.counts<4, int>() == std::array{1, 5, 13, 29});
}

TEST_CASE("all 720 strategies agree with a player on stacks, up to 8 disks") {
    for (const oracle::order& moves : oracle::all_orders()) {
        const strategy order{oracle::spelled(moves)};
        for (int disks = 0; disks <= 8; ++disks) {
            std::vector<std::string> simulated;
            for (const hanoi::disk_move next : hanoi::simulation{order, disks}) {
                simulated.push_back(std::to_string(next.disk) + letter_of(next.from) +
                                    letter_of(next.to));
            }
            const std::vector<std::string> expected = oracle::play(moves, disks);
            REQUIRE(simulated == expected);
            REQUIRE(hanoi::simulation{order, disks}.count() == expected.size());
            REQUIRE(hanoi::move_count(order, disks) == expected.size());
        }
    }
}

TEST_CASE("the first and the last strategy") {
    constexpr strategy first = "AB AC BA BC CA CB";
    CHECK(lookup(first, 1) == 1);
    CHECK(lookup(first, 2) == 5);
    CHECK(lookup(first, 3) == 17);
    CHECK(lookup(first, 10) == 39'365);
    CHECK(lookup(first, 30) == 137'260'754'729'765);
    CHECK(hanoi::lookup("CB CA BC BA AC AB", 30) == 68'630'377'364'883);
}

TEST_CASE("a count that fits is exact, and the next one is an error") {
    const auto overflows = has("overflow");
    CHECK(move_count(classic, 64) == 18'446'744'073'709'551'615U);
    CHECK_THROWS_WITH_AS((void)move_count(classic, 65), overflows, hanoi::error);
    CHECK(hanoi::move_count("AB BC CB AC BA CA", 41) == 12'157'665'459'056'928'801U);
    CHECK_THROWS_WITH_AS((void)hanoi::move_count("AB BC CB AC BA CA", 42), overflows, hanoi::error);
    CHECK(move_count(hint, 40) == 8'105'110'306'037'952'533U);
    CHECK_THROWS_WITH_AS((void)move_count(hint, 41), overflows, hanoi::error);
    CHECK(hanoi::move_count<std::uint8_t>(classic, 8) == 255);
    CHECK_THROWS_WITH_AS((void)hanoi::move_count<std::uint8_t>(classic, 9), overflows,
                         hanoi::error);
    CHECK(hanoi::move_count<int>(classic, 31) == 2'147'483'647);
    CHECK_THROWS_WITH_AS((void)hanoi::move_count<int>(classic, 32), overflows, hanoi::error);
    CHECK_THROWS_WITH_AS((void)hanoi::move_count<boost::multiprecision::uint256_t>(classic, 257),
                         overflows, hanoi::error);
    CHECK(hanoi::move_count<boost::multiprecision::cpp_int>(hint, 64).str() ==
          "2289122546861674989771899392853");

#ifdef __SIZEOF_INT128__
    __extension__ using wide = unsigned __int128;
    static_assert(hanoi::move_count<wide>(classic, 128) == ~wide{0});
    CHECK_THROWS_WITH_AS((void)hanoi::move_count<wide>(classic, 129), overflows, hanoi::error);
#endif
}

TEST_CASE("a number of disks out of range is an error") {
    CHECK_THROWS_WITH_AS((void)lookup(hint, 0), has("outside the table: 0 disks"), hanoi::error);
    CHECK_THROWS_WITH_AS((void)lookup(hint, 31), has("expected 1 to 30"), hanoi::error);
    CHECK_THROWS_WITH_AS((void)move_count(hint, -12), has("negative number of disks: -12;"),
                         hanoi::error);
    CHECK_THROWS_WITH_AS(hanoi::simulation(hint, 65), has("too many disks"), hanoi::error);
    CHECK(*hanoi::simulation{hint, 64}.begin() ==
          hanoi::disk_move{1, hanoi::peg::a, hanoi::peg::b});
}

TEST_CASE("a recurrence of the caller's own neither wraps nor divides by zero") {
    CHECK(hanoi::recurrence{300, 4}.count(3) == 91'204);
    CHECK_THROWS_WITH_AS((void)hanoi::recurrence({300, 4}).count<std::uint8_t>(2), has("overflow"),
                         hanoi::error);
    CHECK_THROWS_WITH_AS((void)hanoi::recurrence{}.count(2), has("a factor from 1"), hanoi::error);
    CHECK_THROWS_WITH_AS((void)hanoi::recurrence({2, -3}).count(2), has("an offset from 0"),
                         hanoi::error);
}

TEST_CASE("extraction refuses counts that leave the recurrence") {
    using hanoi::detail::extract_factor_and_offset;
    CHECK(extract_factor_and_offset({1, 8, 15, 22, 29}) == hanoi::recurrence{1, 7});
    CHECK_THROWS_WITH_AS(extract_factor_and_offset({1, 8, 15, 22, 30}), has("too few terms"),
                         hanoi::error);
    CHECK_THROWS_WITH_AS(extract_factor_and_offset({1, 5, 19, 65, 211}), // 3^n − 2^n
                         has("no factor and offset fit"), hanoi::error);
}
