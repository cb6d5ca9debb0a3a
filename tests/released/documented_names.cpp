// Programs that follow the docs must keep working. This one uses each header and each name that the
// docs show. A line may change only as docs/changelog.md says.

#include <hanoi/behaviour.hpp>
#include <hanoi/checker.hpp>
#include <hanoi/count.hpp>
#include <hanoi/duration.hpp>
#include <hanoi/error.hpp>
#include <hanoi/frame_stewart.hpp>
#include <hanoi/hanoi.hpp>
#include <hanoi/hash.hpp>
#include <hanoi/linear_recurrence.hpp>
#include <hanoi/move.hpp>
#include <hanoi/move_tally.hpp>
#include <hanoi/position.hpp>
#include <hanoi/puzzle.hpp>
#include <hanoi/puzzle_request.hpp>
#include <hanoi/random_puzzles.hpp>
#include <hanoi/recurrence.hpp>
#include <hanoi/route.hpp>
#include <hanoi/route_method.hpp>
#include <hanoi/rule_counts.hpp>
#include <hanoi/rule_sets.hpp>
#include <hanoi/rules.hpp>
#include <hanoi/session.hpp>
#include <hanoi/simulation.hpp>
#include <hanoi/stacks.hpp>
#include <hanoi/strategy.hpp>
#include <hanoi/table.hpp>
#include <hanoi/text/cases.hpp>
#include <hanoi/text/format.hpp>
#include <hanoi/text/grade.hpp>
#include <hanoi/text/grading.hpp>
#include <hanoi/text/move_writer.hpp>
#include <hanoi/text/notation.hpp>
#include <hanoi/text/positions.hpp>
#include <hanoi/text/records.hpp>
#include <hanoi/text/report.hpp>
#include <hanoi/text/source.hpp>
#include <hanoi/text/spelling.hpp>
#include <hanoi/text/turns.hpp>
#include <hanoi/typed.hpp>
#include <hanoi/verify.hpp>
#include <hanoi/version.hpp>

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <cstdio>
#include <exception>
#include <functional>
#include <limits>
#include <optional>
#include <ranges>
#include <span>
#include <sstream>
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
using hanoi::rules;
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

constexpr hanoi::peg d = hanoi::peg_from_letter('D');
static_assert(hanoi::max_pegs == 26 && hanoi::letter_of(d) == 'D');
static_assert(position{"ADA", 4}.pegs() == 4 && position::tower_among(2, d, 4).peg_of(1) == d);
static_assert(move{a, c} < move{b, a} && disk_move{1, c, b} < disk_move{2, a, b});
static_assert(position{"AB"} < position{"B"} && hanoi::strategy::from_rank(0) < hint);
static_assert(hanoi::behaviour{b, a, a} < hanoi::behaviour{c, a, a});
static_assert(std::totally_ordered<move> && std::three_way_comparable<position>);
static_assert(hanoi::strategy{hint.moves()} == hint);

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
static_assert(hanoi::recurrence{2, 1}.counts<3, int>() == std::array{1, 3, 7});
static_assert(hanoi::move_count_mod(hint, 3, 10) == 7 && hanoi::move_count_v<hint, 2> == 5);
static_assert(hanoi::make_table<2, int>()[0][1] == 5);
static_assert(hanoi::in_years_of(60, hanoi::duration_of(150)).years == 2);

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

// Rules

static_assert(rules{} == rules::all() && rules{"AB BC CA"} == "cyclic"_rules);
static_assert(rules{"star", 4} == rules::star(4) && rules::linear(5).pegs() == 5);
static_assert(rules::cyclic(4).last_peg() == d && rules::cyclic().allows({c, a}));
static_assert(rules::all(4).allows_all());
static_assert([] {
    int moves = 0;
    rules::linear().for_each_move([&](move /*each*/) { moves += 1; });
    return moves;
}() == 4);
static_assert(boost::hana::length(hanoi::rule_sets) == boost::hana::size_c<18>);
static_assert(hanoi::rules_constant<rules::star()>::value == rules::star());
static_assert(hanoi::recurrence_of("cyclic", a, b).term(7) == 895);
static_assert(hanoi::move_count_under<int>("linear", 3) == 26);
static_assert(hanoi::move_count_under("linear", 3, a, b) == 13);
static_assert(hanoi::move_count_under(rules::all(4), "ADA", "AAA") == 3);
static_assert(hanoi::move_count_mod(rules::all(4), 64, a, d, 1000) == 433);

constexpr hanoi::frame_stewart split{10, 4};
static_assert(split.count<int>() == 49 && split.count_mod(10) == 9 && split.parked() == 6);
static_assert([] {
    hanoi::frame_stewart::tier last;
    split.for_each_tier([&](hanoi::frame_stewart::tier next) { last = next; });
    return last.doublings == 3 && last.disks == 4 && last.capacity == 4;
}());

static_assert(hanoi::method_for("cyclic", "A", "C") == hanoi::route_method::induction);
static_assert(hanoi::method_for(rules::all(4), "A", "D") == hanoi::route_method::frame_stewart);
static_assert(hanoi::method_for(rules::star(4), "A", "D") == hanoi::route_method::search);
static_assert(hanoi::method_for(rules::star(26), "AAAAAAAAA", "DDDDDDDDD") ==
              hanoi::route_method::none);
static_assert(hanoi::max_search_disks(rules::all(4)) >= 13 &&
              hanoi::max_search_positions >= 1U << 26U);
static_assert(hanoi::max_counted_disks(rules::all(4)) >= 15 &&
              hanoi::max_counted_positions >= 1U << 30U);
static_assert(hanoi::farthest_distance(rules::all(4), "AAA") == 5);

// Recurrences

constexpr hanoi::linear_recurrence fibonacci{{1, 1}, {0, 1}};
static_assert(hanoi::term_type<int> && hanoi::linear_recurrence::max_order >= 16);
static_assert(fibonacci.order() == 2 && fibonacci.coefficient(2) == 1);
static_assert(fibonacci.term<int>(10) == 55 && fibonacci.term_mod(10, 7) == 6);
static_assert(fibonacci.terms<4, int>() == std::array{0, 1, 1, 2});
static_assert(hanoi::extract_recurrence({0, 1, 1, 2, 3}) == fibonacci);
static_assert(hanoi::extract_recurrence(std::array{0, 1, 1, 2, 3}) == fibonacci);
static_assert(hanoi::extract_recurrence([](int n) { return n; }, 5).conjectured().term(9) == 9);
static_assert(hanoi::try_extract_recurrence({0, 1, 1, 2, 3}).value() == fibonacci);

constexpr hanoi::extracted_recurrence too_few =
    hanoi::try_extract_recurrence([](int n) { return n; }, 4);
static_assert(!too_few && too_few.more_terms_could_help() &&
              too_few.cause() == "too few terms to confirm a recurrence: more terms could help");

constexpr hanoi::extraction_options bounded{
    .first_index = 1, .confirmations = 1, .order_at_most = 1};
static_assert(hanoi::extract_recurrence({1, 2, 4}, bounded).term(11) == 1'024);
static_assert(hanoi::try_extract_recurrence({1, 2, 4}, bounded).confirmations() == 1);
static_assert(hanoi::linear_recurrence{{2}, {1}, {.first_index = 1}}.first_index() == 1);

// A puzzle of your own

/// Pieces go from the first peg to the second, and each move costs 2.
struct unloading {
    int pieces;
    static constexpr bool reversible = false;

    [[nodiscard]] constexpr hanoi::stacks<2> start() const {
        hanoi::stacks<2> pegs;
        for (int piece = 0; piece < pieces; ++piece) { pegs.push(0, piece); }
        return pegs;
    }
    static constexpr bool is_goal(hanoi::stacks<2> pegs) { return pegs.empty(0); }
    static constexpr void moves(hanoi::stacks<2> pegs, auto to) {
        if (pegs.height(0) == 0) { return; }
        pegs.push(1, pegs.pop(0));
        to(pegs, 2);
    }
};

static_assert(hanoi::puzzle_type<unloading> && hanoi::distance_v<unloading{1}, 100> == 2);
static_assert(hanoi::path_v<unloading{1}>.back().top(1) == 0);
static_assert(hanoi::distances_v<unloading, 0, 1> == std::array<std::uint64_t, 2>{0, 2});
static_assert(hanoi::recurrence_v<unloading, 0, 5>.conjectured().term(9) == 18);
static_assert(hanoi::explore(unloading{3}) == hanoi::exploration{.states = 4, .farthest = 6});
static_assert(hanoi::explore(unloading{3}, {.max_states = 9, .max_distance = 3}).states == 2);
static_assert(hanoi::hint_table_v<unloading{2}>.distance(unloading{2}.start()) == 4U);
static_assert(hanoi::tabulate_hints(unloading{2}).size() == 3);
static_assert(hanoi::verify_always_solvable<unloading{2}> &&
              hanoi::verify_no_deadlock<unloading{2}>);
static_assert(hanoi::stacks<2>::capacity >= 16 && hanoi::stacks<2>::max_piece >= 31);

// Routes

constexpr hanoi::route<> legend = hanoi::classic_route(64);
static_assert(std::ranges::forward_range<hanoi::route<>> &&
              std::ranges::common_range<hanoi::route<int>>);
static_assert(legend.length() == 18'446'744'073'709'551'615U);
static_assert(legend.start() == position::tower(64, a) && legend.goal() == position::tower(64, c));
static_assert(legend.move_at(1ULL << 63U) == disk_move{64, a, c});
static_assert(legend.move_at(hanoi::move_count_c<hint, 1>) == disk_move{1, a, b});
static_assert(legend.after(legend.length()) == legend.end());
static_assert(hanoi::classic_route(4).position_after(10) == "CBAC");
static_assert(hanoi::classic_route(4).after(10).current() == "CBAC");
static_assert(hanoi::classic_route<int>(4).index_of("CBAC") == std::optional{10});
static_assert(hanoi::classic_route(2, b, a).goal() == "AA");
static_assert(hanoi::classic_route<tally>(40).move_at(tally{1LL << 39}).disk == 40);
static_assert(hanoi::classic_route<tally>(4).position_after(10) == "CBAC");
static_assert(hanoi::strategy_route<short>(hint, 2).length() == 5);
static_assert(*hanoi::shortest_route("ABB", "BAA").begin() == disk_move{3, a, c});

constexpr hanoi::duration<> span = hanoi::duration_of(legend.length());
static_assert(span.whole_seconds == legend.length() && span.fraction == 0);
static_assert(span.years == 584'542'046'090 && span.days == 228 && span.hours == 19 &&
              span.minutes == 0 && span.seconds == 15 && hanoi::seconds_per_year == 31'557'600);
static_assert(hanoi::duration_of(7, hanoi::rate<int>{.moves = 5, .seconds = 2}).fraction == 4);

static_assert(std::ranges::random_access_range<hanoi::route<>> &&
              std::ranges::sized_range<hanoi::route<int>>);
constexpr auto four_pegs = hanoi::route_under(rules::all(4), "AAA", "DDD");
static_assert(four_pegs.size() == 5 && !four_pegs.empty() && std::ranges::size(four_pegs) == 5);
static_assert(four_pegs.begin()[2] == disk_move{3, a, d} && (four_pegs.end() - 3)[0].disk == 3);
static_assert(hanoi::route_under<int>("cyclic", "ABB", "BAA").length() == 11);
static_assert(hanoi::move_tally{four_pegs}.of(1) == 2);
static_assert(hanoi::move_tally<int>{four_pegs}.of(move{a, d}) == 1);
static_assert(four_pegs[0].disk == 1 && std::ranges::view<hanoi::route<>>);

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

static_assert(hanoi::verify_solution<"A", "C", "AB BC">);
static_assert(hanoi::verify_shortest<"A", "C", "AB BC", "cyclic">);
static_assert(hanoi::check("AAA", "CCC", hanoi::classic_route(3)).solved());
static_assert(hanoi::check(rules::all(4), "A", "D", {{a, b}, {b, d}}).first_wasted()->number == 1);
static_assert(hanoi::check(rules::linear(), "A", "C", "AC").first_illegal()->reason ==
              hanoi::violation::forbidden_move);

constexpr hanoi::checker ring{rules::cyclic(), "A", "C"};
static_assert(ring.rules() == rules::cyclic() && ring.knows_waste() && ring.optimal_moves() == 2);
static_assert(!hanoi::checker::without_waste(rules::star(4), "A", "D").knows_waste());
static_assert(ring.towards("B").optimal_moves() == 1);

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
}

void use_standard_ranges() {
#if defined(__SIZEOF_INT128__) && !defined(_MSC_VER)
    const auto longest = hanoi::classic_route(64);
#else
    const auto longest = hanoi::classic_route(62); // a difference of iterators has only 64 bits
#endif
    const std::vector<disk_move> first{{1, a, b}, {2, a, c}, {1, b, c}};
    const disk_move fourth{3, a, b};

    expect(*std::ranges::next(longest.begin(), 3, longest.end()) == fourth, "a bounded next");
    expect(!std::ranges::equal(longest, hanoi::classic_route(2)), "equal");
    expect(std::ranges::mismatch(longest, first).in2 == first.end(), "mismatch");
    expect(*std::find(longest.begin(), longest.end(), fourth) == fourth, "find");

    const auto small = hanoi::classic_route(2);
    expect(std::vector(small.begin(), small.end()) == first, "a vector of moves");
    expect(std::string{hanoi::try_parse_strategy(std::string{"AB"}).cause()}.starts_with("missing"),
           "a copy of a temporary's cause");

#if !defined(__clang__) || __clang_major__ >= 16 // an older clang cannot use the standard views
    namespace views = std::views;
    const auto disk_of = [](disk_move next) { return next.disk; };
    expect(*(longest | views::drop(3)).begin() == fourth, "drop");
    expect(std::ranges::equal(views::take(longest, 3), first), "take");
    expect(std::ranges::equal(longest | views::transform(disk_of) | views::take(3),
                              std::vector{1, 2, 1}),
           "transform, then take");
    expect(*(longest | views::drop(3) | views::take(1)).begin() == fourth, "drop, then take");
    const auto is_third = [](disk_move next) { return next.disk == 3; };
    expect(*(longest | views::filter(is_third)).begin() == fourth, "filter");
    expect((longest | views::take(2)).size() == 2, "the size of a view");
    expect(*(legend | views::reverse).begin() == disk_move{1, b, c}, "reverse");
#endif
}

void use_solve() {
    const hanoi::search_options options{.max_states = 100};
    const auto [distance, path] =
        hanoi::solve(unloading{2}, options).value_or(hanoi::solution<hanoi::stacks<2>>{});
    expect(distance == 4 && path.size() == 3, "a solution");
}

void use_hashes() {
    const auto hash = []<class Value>(const Value& value) { return std::hash<Value>{}(value); };
    expect(hash(move{a, b}) != hash(move{b, a}), "a move's hash");
    expect(hash(disk_move{1, a, b}) != hash(disk_move{2, a, b}), "a disk_move's hash");
    expect(hash(position{"AB"}) == hash(position{"AB", 4}), "a position's hash");
    expect(hash(hint) != hash(hanoi::strategy::from_rank(0)), "a strategy's hash");
    expect(hash(hanoi::behaviour{b, a, a}) != hash(hanoi::behaviour{c, a, a}), "a behaviour's");
    expect(hash(rules{}) != hash(rules::star()), "the hash of rules");
}

void use_session() {
    hanoi::session<int> game{{"A", "C"}};
    expect(game.play({b, c}) == hanoi::violation::empty_source && !game.play({a, b}), "play");
    expect(game.hint() == move{b, c} && game.distance() == 1, "a hint");
    expect(game.undo() == move{a, b} && game.state().legal_moves() == 0, "undo");
    static_assert(hanoi::session<>::max_moves >= 1U << 24U);
}

void use_random_puzzles() {
    const hanoi::puzzle_request<> wanted{
        .rules = {}, .disks = 4, .count = 2, .distance = 9, .goal = {}, .seed = 7};
    const hanoi::drawn_puzzles<> drawn = hanoi::random_puzzles(wanted);
    const auto& [start, goal, distance] = drawn.puzzles.at(0);
    expect(start == "CBBA" && goal == "BABC" && distance == 9, "a seed's first puzzle");
    expect(drawn.is_exhaustive && drawn.farthest == 9, "what there is");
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

void use_printing() {
    std::ostringstream out;
    out << b << ' ' << move{a, c} << ' ' << disk_move{1, a, c} << ' ' << position{"ABB"} << ' '
        << hint << ", " << hanoi::behaviour{hint} << ", " << rules::cyclic() << ' '
        << hanoi::violation::same_peg << ' ' << hanoi::recurrence{3, 2} << "; " << fibonacci;
    expect(out.str() == "B AC disk 1 AC ABB AB BA CA BC CB AC, AB BA CA, AB BC CA same_peg "
                        "f(1) = 1, f(n) = 3 f(n-1) + 2; f(0) = 0, f(1) = 1, f(n) = f(n-1) + f(n-2)",
           "printing");
    expect(text::to_string(rules::cyclic()) == "AB BC CA", "rules as text");
    expect(text::parse_position_among("D", 2, 4) == position{"DD", 4}, "a position");
    expect(text::try_parse_peg("d", 4) == d && !text::try_parse_peg("d"), "a peg");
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

void use_readers() {
    text::case_reader cases{text::source_of("2 AB BA CA BC CB AC")};
    expect(cases.next_few().front() == text::problem{2, hint}, "a few cases");
    static_assert(text::case_reader::max_few >= 64);

    text::record_reader records{text::source_of("\n{\"a\":1}")};
    const text::record first = records.next().value_or(text::record{});
    expect(first.line == 2 && first.refusal.empty(), "a record");
    expect(text::members_of(first.json).at(0).second == "1", "its members");
    static_assert(text::record_reader::max_bytes > 0 && text::record_reader::max_nesting > 0);

    using request = text::turn::request;
    text::turn_reader turns{text::source_of("AB\nundo\nhint\nquit\nwhat"), ring};
    const auto next = [&] { return turns.next().value_or(text::turn{request::unknown}); };
    expect(next().pegs == move{a, b} && next().what == request::undo, "turns");
    expect(next().what == request::hint && next().what == request::quit, "requests");
    expect(next().line == "what" && !text::objection_to({a, c}, ring).empty(), "mistakes");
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

void use_grading_options() {
    const text::notation known{.first_peg = {},
                               .first_disk = text::first_disk::one,
                               .peg_names = text::parse_names("X,Y,Z")};
    const text::full_report named =
        text::grade_in_full(text::source_of("Title\nX -> Z"), {"A", "C"}, known);
    expect(named.outcome == text::verdict::solved && named.other_text_line == 1U, "named pegs");
    expect(!named.code && !named.first_peg && !named.disks_from_zero && !named.step_column &&
               named.passed_over.size() < text::full_report::max_passed_over,
           "the reading");

    const std::array goals{hanoi::checker{"A", "C"}, hanoi::checker{"A", "B"}};
    expect(text::grade_for_any(text::source_of("AB"), goals).moves.goal() == "B", "any goal");

    using enum text::fault_code;
    expect(text::grade_for_any(text::source_of("AA"), goals).code == same_peg, "a code");
    std::string names;
    for (const text::fault_code code :
         {unknown_peg, same_peg, empty_source, not_top_disk, larger_on_smaller, forbidden_move,
          no_moves, not_a_move, unknown_names, several_answers, records, bad_input, wrong_count}) {
        names.append(text::name_of(code)).append(" ");
    }
    expect(names == "unknown_peg same_peg empty_source not_top_disk larger_on_smaller "
                    "forbidden_move no_moves not_a_move unknown_names several_answers records "
                    "bad_input wrong_count ",
           "the codes");

    const text::grading how{
        .written = {}, .row = text::row_template{"put {disk} on {to}"}, .lists_moves = true};
    const text::report put = text::grade_with(text::source_of("put 1 on B"), goals, how);
    const text::listed_move first = put.listed.at(0);
    expect(first.played == move{a, b} && first.line == 1 && !put.unchecked_disk_line, "a template");
}

} // namespace

int main() try {
    use_errors();
    use_routes();
    use_standard_ranges();
    use_solve();
    use_hashes();
    use_session();
    use_random_puzzles();
    use_spelling();
    use_printing();
    use_case_reader();
    use_readers();
    use_grade();
    use_grading_options();
} catch (const std::exception& failure) {
    std::fprintf(stderr, "no longer holds: %s\n", failure.what());
    return 1;
}
