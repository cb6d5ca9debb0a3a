#include "../support/checks.hpp"
#include "../support/oracle.hpp"

#include <hanoi/hanoi.hpp>
#include <hanoi/hash.hpp>
#include <hanoi/text/format.hpp>

#include <iomanip>
#include <list>
#include <set>
#include <sstream>
#include <unordered_set>

namespace {

using enum hanoi::peg;

static_assert(a < b && hanoi::move{a, c} < hanoi::move{b, a});
static_assert(hanoi::disk_move{1, c, b} < hanoi::disk_move{2, a, b});
static_assert(hanoi::behaviour{b, c, b} < hanoi::behaviour{c, a, a});
static_assert(hanoi::strategy{hanoi::all_moves} == "AB AC BA BC CA CB");

static_assert(hanoi::move_count_v<"AB BA CA BC CB AC", 2> == 5);
static_assert(hanoi::verify_solution<"AAA", "CCC", "AC AB CB AC BA BC AC">);
static_assert(hanoi::verify_shortest<"AAA", "CCC", "AC AB CB AC BA BC AC">);
static_assert(hanoi::verify_solution<"A", "C", "a->b, b->c"> &&
              hanoi::verify_shortest<"AB", "AB", "">);

static_assert(
    hanoi::check("AA", "CC", std::array<hanoi::move, 3>{{{a, b}, {a, c}, {b, c}}}).solved());
static_assert(hanoi::check("AAAA", "CCCC", hanoi::classic_route(4)).solved());

template <class Value>
void check_printed(const Value& value, const std::string& expected) {
    std::ostringstream stream;
    stream << value;
    CHECK(stream.str() == expected);
#ifdef __cpp_lib_format
    CHECK(std::format("{}", value) == expected);
#endif
}

/// Whether they stand in order, and no two share a hash.
template <class Value>
void check_ordered_and_hashed(const std::vector<Value>& ascending) {
    static_assert(std::totally_ordered<Value>);
    const std::set<Value> sorted(ascending.rbegin(), ascending.rend());
    CHECK(std::vector<Value>(sorted.begin(), sorted.end()) == ascending);

    std::unordered_set<std::size_t> hashes;
    for (const Value& each : ascending) { hashes.insert(std::hash<Value>{}(each)); }
    for (const Value& copy : sorted) { hashes.insert(std::hash<Value>{}(copy)); }
    CHECK(hashes.size() == ascending.size());
}

} // namespace

TEST_CASE("values are ordered as their spellings are, and can be hashed") {
    std::set<std::string> spellings{std::string(70, 'B'), std::string(69, 'B') + 'C'};
    for (int disks = 0; disks <= 4; ++disks) {
        for (const std::string& each : oracle::all_positions(disks)) { spellings.insert(each); }
    }
    check_ordered_and_hashed(std::vector<hanoi::position>(spellings.begin(), spellings.end()));

    std::vector<hanoi::strategy> strategies;
    for (const oracle::order& moves : oracle::all_orders()) {
        strategies.emplace_back(oracle::spelled(moves));
        REQUIRE(hanoi::strategy{strategies.back().moves()} == strategies.back());
    }
    check_ordered_and_hashed(strategies);
    check_ordered_and_hashed(std::vector(hanoi::all_moves.begin(), hanoi::all_moves.end()));
    check_ordered_and_hashed<hanoi::peg>({a, b, c});
    check_ordered_and_hashed<hanoi::disk_move>({{1, a, b}, {1, a, c}, {1, b, a}, {2, a, b}});
    check_ordered_and_hashed<hanoi::behaviour>({{b, a, a}, {b, a, b}, {b, c, a}, {c, a, a}});
}

TEST_CASE("values print as they are spelled") {
    check_printed(b, "B");
    check_printed(hanoi::move{a, c}, "AC");
    check_printed(hanoi::disk_move{12, a, c}, "disk 12 AC");
    check_printed(hanoi::position{"ABB"}, "ABB");
    check_printed(hanoi::strategy{"ab ba ca bc cb ac"}, "AB BA CA BC CB AC");
    check_printed(hanoi::behaviour{c, a, b}, "AC BA CB");
    check_printed(hanoi::violation::larger_on_smaller, "larger_on_smaller");
    check_printed(hanoi::violation::empty_source, "empty_source");
    check_printed(hanoi::recurrence{3, 2}, "f(1) = 1, f(n) = 3 f(n-1) + 2");
    check_printed(hanoi::recurrence{3, 0}, "f(1) = 1, f(n) = 3 f(n-1)");
    check_printed(hanoi::linear_recurrence{{-1, 0, -2}, {0, 1, -5}},
                  "f(0) = 0, f(1) = 1, f(2) = -5, f(n) = -f(n-1) - 2 f(n-3)");
    check_printed(hanoi::linear_recurrence{{2}, {3}, {.first_index = 1}},
                  "f(1) = 3, f(n) = 2 f(n-1)");
    check_printed(hanoi::linear_recurrence{{}, {}}, "f(n) = 0");

    std::ostringstream padded;
    padded << std::setw(4) << hanoi::move{a, c};
    CHECK(padded.str() == "  AC");
    CHECK(doctest::toString(hanoi::position{"ABB"}) == "ABB");
}

TEST_CASE("six moves are a strategy if each comes once") {
    const auto with_last = [](hanoi::move last) {
        auto moves = hanoi::all_moves;
        moves.back() = last;
        return hanoi::strategy{moves};
    };
    CHECK_THROWS_WITH_AS(with_last({a, b}), has("repeated move AB, and CB is missing"),
                         hanoi::error);
    CHECK_THROWS_WITH_AS(with_last({c, c}), has("same-peg move \"CC\""), hanoi::error);
    CHECK_THROWS_WITH_AS(with_last({c, hanoi::peg{3}}), has("unknown peg"), hanoi::error);
    CHECK_THROWS_WITH_AS(with_last({c, hanoi::peg{33}}), has("unknown peg"), hanoi::error);
}

TEST_CASE("the checker takes any range of moves") {
    using hanoi::check;
    CHECK(check("AA", "BB", hanoi::simulation{"AB BA CA BC CB AC", 2}).legal_moves() == 5);
    CHECK(check("A", "C", std::list<hanoi::move>{{a, b}, {b, c}}).solved());
    CHECK(check("A", "C", {{a, b}, {b, c}}).solved());
    CHECK(check("A", "C", std::string{"AC"}).solved());
    CHECK(
        present(check("A", "C", std::vector<hanoi::disk_move>{{2, a, c}}).first_illegal()).reason ==
        hanoi::violation::not_top_disk);
    // It stops at the first illegal move, however many follow.
    CHECK(check("AA", "CC", hanoi::classic_route(64)).legal_moves() == 3);
}
