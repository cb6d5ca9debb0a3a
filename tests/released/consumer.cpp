// A program written against release 1.0. It uses every public header and name of that release, and
// compiles against it. Later work may add to this folder, but changes nothing in it.

#include <hanoi/behaviour.hpp>
#include <hanoi/checker.hpp>
#include <hanoi/count.hpp>
#include <hanoi/duration.hpp>
#include <hanoi/error.hpp>
#include <hanoi/hanoi.hpp>
#include <hanoi/leg.hpp>
#include <hanoi/move.hpp>
#include <hanoi/position.hpp>
#include <hanoi/recurrence.hpp>
#include <hanoi/route.hpp>
#include <hanoi/simulation.hpp>
#include <hanoi/strategy.hpp>
#include <hanoi/table.hpp>
#include <hanoi/text/cases.hpp>
#include <hanoi/text/grade.hpp>
#include <hanoi/text/move_writer.hpp>
#include <hanoi/text/positions.hpp>
#include <hanoi/text/report.hpp>
#include <hanoi/text/source.hpp>
#include <hanoi/text/spelling.hpp>
#include <hanoi/typed.hpp>
#include <hanoi/version.hpp>

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <cstdio>
#include <exception>
#include <functional>
#include <iterator>
#include <limits>
#include <optional>
#include <ranges>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

/// A caller's own count type.
struct tally {
    long long value = 0;

    constexpr tally(long long number = 0) : value{number} {} // NOLINT(*-explicit-*)
    friend constexpr tally operator+(tally x, tally y) { return x.value + y.value; }
    friend constexpr tally operator-(tally x, tally y) { return x.value - y.value; }
    friend constexpr tally operator*(tally x, tally y) { return x.value * y.value; }
    friend constexpr tally operator/(tally x, tally y) { return x.value / y.value; }
    friend constexpr auto operator<=>(tally, tally) = default;
};

template <>
struct std::numeric_limits<tally> {
    static constexpr bool is_integer = true;
    static constexpr bool is_bounded = true;
    static constexpr int digits = 40;
    static constexpr tally max() { return (1LL << digits) - 1; }
};

namespace {

namespace hana = boost::hana;
namespace text = hanoi::text;
using namespace hanoi::literals;
using hanoi::disk_move;
using hanoi::move;
using hanoi::position;
using std::is_same_v;
using enum hanoi::peg;

// Vocabulary

static_assert(hanoi::version.starts_with("2."));
static_assert(is_same_v<decltype(hanoi::version), const std::string_view>);
static_assert(hanoi::all_pegs == std::array{a, b, c});
static_assert(hanoi::index_of(c) == 2 && hanoi::letter_of(b) == 'B' && hanoi::third_peg(a, c) == b);
static_assert(hanoi::all_moves ==
              std::array<move, 6>{{{a, b}, {a, c}, {b, a}, {b, c}, {c, a}, {c, b}}});
static_assert(move{.from = a, .to = c} != move{c, a});
static_assert(disk_move{.disk = 1, .from = a, .to = c} == disk_move{1, a, c});
static_assert(hanoi::count_type<int> && !hanoi::count_type<bool> && !hanoi::count_type<double>);
static_assert(std::is_base_of_v<std::exception, hanoi::error>);

constexpr position scattered = "ABB";
static_assert(scattered.disks() == 3 && scattered.peg_of(3) == a && position{}.disks() == 0);
static_assert(position::tower(2, c) == position{std::string_view{"cc"}});
static_assert([] {
    position changed = scattered;
    changed.put(1, c);
    return changed;
}() == "ABC");

constexpr hanoi::strategy hint = "AB BA CA BC CB AC";
static_assert(hint == "a->b, ba; CA BC CB AC"_strategy);
static_assert(hint == hanoi::strategy{std::string_view{"AB BA CA BC CB AC"}});
static_assert(hint.moves()[1] == move{b, a} && hanoi::strategy::from_rank(hint.rank()) == hint);
static_assert(hanoi::strategy::from_rank(hanoi::strategy_count - 1) == "CB CA BC BA AC AB");

constexpr hanoi::parsed_strategy mistyped = hanoi::try_parse_strategy("AB AB CA BC CB AC");
static_assert(!mistyped && mistyped.cause().starts_with("repeated move AB, and BA is missing"));
static_assert(is_same_v<decltype(mistyped.cause()), std::string_view>);
static_assert(hanoi::try_parse_strategy("AB BA CA BC CB AC").value() == hint);
static_assert(hanoi::try_parse_strategy("AB").cause().starts_with("missing move AC"));

constexpr hanoi::behaviour exits{hint};
static_assert(exits == hanoi::behaviour{b, a, a} && exits.exit_from(c) == a && exits.index() == 0);
static_assert(exits.representative() == "AB BA CA AC BC CB");

// The solver

static_assert(std::ranges::forward_range<hanoi::simulation> && hanoi::simulation::max_disks == 64);
static_assert(hanoi::simulation{hint, 2}.count() == 5);
constexpr hanoi::simulation::iterator first_move = hanoi::simulation{hint, 2}.begin();
constexpr hanoi::simulation::sentinel no_more = hanoi::simulation::end();
static_assert(*first_move == disk_move{1, a, b} && first_move != no_more);

static_assert(hanoi::recurrence_of(hint) == hanoi::recurrence{.factor = 3, .offset = 2});
static_assert(hanoi::recurrence_of(exits).count(3) == 17);
static_assert(hanoi::recurrence{2, 1}.count<std::uint8_t>(8) == 255);
static_assert(hanoi::move_count(hint, 0) == 0 && hanoi::move_count<int>(hint, 2) == 5);
static_assert(is_same_v<decltype(hanoi::move_count(hint, 2)), std::uint64_t>);
static_assert(
    is_same_v<decltype(hanoi::table), const std::array<std::array<std::uint64_t, 30>, 720>>);
static_assert(hanoi::table[0][hanoi::table_disks - 1] == 137'260'754'729'765);
static_assert(hanoi::lookup(hint, 30) == 137'260'754'729'765);

// Types

static_assert(is_same_v<decltype(hanoi::move_count_c<hint, 2>), const hana::ullong<5>>);
static_assert(hana::length(hanoi::moves_c<hint, 2>) == hana::size_c<5>);
static_assert(hanoi::max_typed_moves == 511);
constexpr hanoi::move_constant<2, a, c> second = hana::at_c<1>(hanoi::moves_c<hint, 2>);
static_assert(decltype(second)::disk == hana::int_c<2> &&
              decltype(second)::from == hanoi::peg_c<a>);
static_assert(decltype(second)::to == hanoi::peg_c<c> && decltype(second)::value == second);
static_assert(hana::length(hanoi::behaviours) == hana::size_c<8>);
constexpr hanoi::behaviour_constant<exits> first_behaviour = hana::at_c<0>(hanoi::behaviours);
static_assert(decltype(first_behaviour)::value == first_behaviour);

// Routes

constexpr hanoi::route<> legend = hanoi::classic_route(64);
static_assert(std::ranges::forward_range<hanoi::route<>> &&
              std::ranges::common_range<hanoi::route<int>>);
static_assert(legend.length() == 18'446'744'073'709'551'615U);
static_assert(legend.start() == position::tower(64, a) && legend.goal() == position::tower(64, c));
static_assert(legend.move_at(1ULL << 63U) == disk_move{64, a, c});
static_assert(legend.move_at(hanoi::move_count_c<hint, 1>) == disk_move{1, a, b});
static_assert(legend.after(legend.length()) == legend.end());
static_assert(legend.end() == hanoi::route<>::iterator{});
static_assert(hanoi::classic_route(4).position_after(10) == "CBAC");
static_assert(hanoi::classic_route(4).after(10).current() == "CBAC");
static_assert(hanoi::classic_route<int>(4).index_of("CBAC") == std::optional{10});
static_assert(hanoi::classic_route(2, b, a).goal() == "AA");
static_assert(hanoi::classic_route<tally>(40).move_at(tally{1LL << 39}).disk == 40);
static_assert(hanoi::classic_route<tally>(4).position_after(10) == "CBAC");
static_assert(std::invoke(&hanoi::route<>::move_at, legend, 2U).disk == 2);
static_assert(hanoi::strategy_route<short>(hint, 2).length() == 5);
static_assert(*hanoi::shortest_route("ABB", "BAA").begin() == disk_move{3, a, c});

constexpr hanoi::duration<> span = hanoi::duration_of(legend.length());
static_assert(span.whole_seconds == legend.length() && span.fraction == 0);
static_assert(span.years == 584'542'046'090 && span.days == 228 && span.hours == 19 &&
              span.minutes == 0 && span.seconds == 15 && hanoi::seconds_per_year == 31'557'600);
static_assert(hanoi::duration_of(7, hanoi::rate<int>{.moves = 5, .seconds = 2}).fraction == 4);

// The checker

using hanoi::violation;

constexpr hanoi::checker attempt = hanoi::check("AAA", "CCC", "AC AB CA AB AB");
static_assert(!attempt.solved() && attempt.legal_moves() == 4 && attempt.current() == "ABB");
static_assert(attempt.start() == "AAA" && attempt.goal() == "CCC" && !attempt.first_deviation());
static_assert(attempt.optimal_moves() == 7 && attempt.remaining_moves<int>() == 4);
static_assert(attempt.top_disk(b) == 1 && !attempt.top_disk(c));
static_assert(attempt.violation_of({a, hanoi::peg{3}}) == violation::unknown_peg);
static_assert(attempt.violation_of({a, a}) == violation::same_peg);
static_assert(attempt.violation_of({c, a}) == violation::empty_source);
static_assert(attempt.violation_of({b, c}, 2) == violation::not_top_disk);
constexpr auto illegal = attempt.first_illegal().value_or(hanoi::illegal_move{});
static_assert(illegal.number == 5 && illegal.reason == violation::larger_on_smaller);
constexpr auto wasted = attempt.first_wasted().value_or(hanoi::misstep{});
static_assert(wasted.number == 3 && wasted.played == move{c, a} &&
              wasted.expected == disk_move{1, c, b});
static_assert([] {
    hanoi::checker judge{hint, 2};
    return judge.play(move{a, b}) && judge.play(disk_move{2, a, c}) && judge.play("BA CB AB") &&
           judge.solved() && !hanoi::checker{"A", "C"}.play({b, c});
}());

// At run time

void expect(bool holds, const char* claim) {
    if (!holds) { throw std::logic_error{claim}; }
}

template <class Action>
std::string error_of(Action action) {
    try {
        (void)action();
    } catch (const hanoi::error& mistake) { return mistake.what(); }
    return "no error";
}

void use_errors() {
    expect(std::string_view{hanoi::error{"words"}.what()} == "words", "error keeps its words");
    expect(error_of([] { return position{"ABD"}; }).starts_with("unknown peg"), "no peg D");
    expect(error_of([] { return move_count(hint, 41); }).starts_with("overflow"), "overflow");
    expect(error_of([] { return mistyped.value(); }) == mistyped.cause(), "the same cause");
}

void use_routes() {
    const auto route = hanoi::shortest_route("ABB", "BAA");
    std::vector<hanoi::leg> legs;
    route.for_each_leg([&](hanoi::leg link) { legs.push_back(link); });
    expect(legs == std::vector<hanoi::leg>{{.smallest = 3, .largest = 3, .from = a, .to = c},
                                           {1, 2, b, a},
                                           {3, 3, c, b}},
           "the legs");
    expect(std::vector<disk_move>(route.begin(), route.end()).size() == 5, "a route is a range");
    expect(std::to_string(route.length()) == "5", "a length is a plain integer");
    expect(std::ranges::equal(strategy_route(hint, 3), hanoi::simulation{hint, 3}), "a run");

    hanoi::route<>::iterator place = hanoi::classic_route(2).begin();
    expect(*place++ == disk_move{1, a, b}, "an iterator outlives its route");
    expect((++place).current() == "CB", "it knows its position");
    expect(std::find(legend.begin(), legend.end(), disk_move{2, a, c}) == legend.after(1),
           "an algorithm may stop early on the longest route");

#if !defined(__clang__) || __clang_major__ >= 16 // an older clang cannot use the standard views
    std::string start;
    for (const disk_move next : legend | std::views::take(3)) { start += letter_of(next.to); }
    expect(start == "BCC", "the first moves of the longest route");
#endif
}

void use_spelling() {
    expect(text::to_string(move{a, c}) == "AC", "a move");
    expect(text::to_string(hint) == "AB BA CA BC CB AC", "a strategy");
    expect(text::to_string(text::parse_position("[[3],[2,1],[]]", 3)) == "ABB", "a position");
    expect(text::printable("\x1B\xFF") == R"(\x1B\xFF)" && text::quote("x") == "\"x\"", "quoting");
    expect(text::to_string(disk_move{1, a, c}) == "Move disk 1 from A to C", "words by default");

    std::string written;
    std::uint64_t moves = 0;
    const text::move_sink sink = [&](std::string_view piece, std::uint64_t count) {
        written += piece;
        moves += count;
    };
    using enum text::move_format;
    for (const text::move_format format : {letters, numbers, words, triples}) {
        text::write_moves(legend.after(1), 1, format, sink);
    }
    text::write_moves(hanoi::classic_route<int>(1).begin(), std::nullopt, letters, sink);
    expect(written == "AC\n1 3\nMove disk 2 from A to C\n[[2, 0, 2]]\nAC\n" && moves == 5,
           "the four formats");
}

void use_case_reader() {
    text::case_reader cases{text::source_of("2 AB BA CA BC CB AC\n31")};
    expect(cases.next() == text::problem{.disks = 2, .order = hint}, "a case");
    std::uint64_t line = 0;
    try {
        (void)cases.next();
    } catch (const text::input_error& mistake) { line = mistake.line(); }
    expect(line == 2 && text::input_error{7, "words"}.line() == 7, "the line of a mistake");
}

void use_grade() {
    using enum text::verdict;
    const auto grade = [](const char* reply, std::optional<text::first_peg> numbering = {}) {
        return text::grade(text::source_of(std::string{reply}), {"AA", "CC"}, numbering);
    };
    const text::report right = grade("Title\nAB AC BC\nThat is all.");
    expect(right.outcome == solved && right.moves.legal_moves() == 3 && !right.error, "solved");
    expect(right.list_line == 2U && right.remarks_line == 3U, "the lines around a list");

    const text::report cut = grade("moves = [[1, 0, 1],\n...]");
    expect(cut.outcome == unsolved && cut.cut_short_line == 2U, "cut short");

    const text::report wrong = grade("0 1", text::first_peg::one);
    const text::fault cause = wrong.error.value_or(text::fault{});
    expect(wrong.outcome == text::verdict::illegal, "illegal");
    expect(wrong.better_first_peg == text::first_peg::zero, "the other numbering");
    expect(cause.move == 1U && cause.line == 1U && cause.quote == "\"0 1\"" &&
               !cause.reason.empty(),
           "the fault");

    const text::source nothing = [](std::span<char>) { return std::size_t{0}; };
    expect(text::grade(nothing, {hint, 2}).outcome == unreadable, "unreadable");
    expect(text::to_string(unsolved) == "unsolved", "a verdict's name");
}

} // namespace

int main() try {
    use_errors();
    use_routes();
    use_spelling();
    use_case_reader();
    use_grade();
} catch (const std::exception& failure) {
    std::fprintf(stderr, "no longer holds: %s\n", failure.what());
    return 1;
}
