// A program written against release 1.1. It uses every public header and name that the release
// added, and compiles against it.

#include "expect.hpp"

#include <hanoi/frame_stewart.hpp>
#include <hanoi/hanoi.hpp>
#include <hanoi/hash.hpp>
#include <hanoi/linear_recurrence.hpp>
#include <hanoi/move_tally.hpp>
#include <hanoi/puzzle_request.hpp>
#include <hanoi/random_puzzles.hpp>
#include <hanoi/route_method.hpp>
#include <hanoi/rule_counts.hpp>
#include <hanoi/rule_sets.hpp>
#include <hanoi/rules.hpp>
#include <hanoi/session.hpp>
#include <hanoi/text/cases.hpp>
#include <hanoi/text/format.hpp>
#include <hanoi/text/grade.hpp>
#include <hanoi/text/notation.hpp>
#include <hanoi/text/positions.hpp>
#include <hanoi/text/records.hpp>
#include <hanoi/text/turns.hpp>
#include <hanoi/verify.hpp>

#include <algorithm>
#include <array>
#include <functional>
#include <ranges>
#include <sstream>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

namespace {

namespace text = hanoi::text;
using namespace hanoi::literals;
using hanoi::disk_move;
using hanoi::move;
using hanoi::position;
using hanoi::rules;
using enum hanoi::peg;

constexpr hanoi::peg d = hanoi::peg_from_letter('D');
constexpr hanoi::strategy hint = "AB BA CA BC CB AC";

// Vocabulary

static_assert(hanoi::max_pegs == 26 && hanoi::letter_of(d) == 'D');
static_assert(position{"ADA", 4}.pegs() == 4 && position::tower_among(2, d, 4).peg_of(1) == d);
static_assert(move{a, c} < move{b, a} && disk_move{1, c, b} < disk_move{2, a, b});
static_assert(position{"AB"} < position{"B"} && hanoi::strategy::from_rank(0) < hint);
static_assert(hanoi::behaviour{b, a, a} < hanoi::behaviour{c, a, a});
static_assert(std::totally_ordered<move> && std::three_way_comparable<position>);
static_assert(hanoi::strategy{hint.moves()} == hint);

// The solver

static_assert(hanoi::recurrence{2, 1}.counts<3, int>() == std::array{1, 3, 7});
static_assert(hanoi::move_count_mod(hint, 3, 10) == 7 && hanoi::move_count_v<hint, 2> == 5);
static_assert(hanoi::make_table<2, int>()[0][1] == 5);
static_assert(hanoi::in_years_of(60, hanoi::duration_of(150)).years == 2);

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

// Recurrences

constexpr hanoi::linear_recurrence fibonacci{{1, 1}, {0, 1}};
static_assert(hanoi::term_type<int> && hanoi::linear_recurrence::max_order >= 16);
static_assert(fibonacci.order() == 2 && fibonacci.coefficient(2) == 1);
static_assert(fibonacci.term<int>(10) == 55 && fibonacci.term_mod(10, 7) == 6);
static_assert(fibonacci.terms<4, int>() == std::array{0, 1, 1, 2});
static_assert(hanoi::extract_recurrence({0, 1, 1, 2, 3}) == fibonacci);
static_assert(hanoi::extract_recurrence(std::array{0, 1, 1, 2, 3}) == fibonacci);
static_assert(hanoi::extract_recurrence([](int n) { return n; }, 5).conjectured().term(9) == 9);
#pragma GCC diagnostic push
#ifdef __clang__
#pragma GCC diagnostic ignored "-Wbraced-scalar-init"
#endif
static_assert(hanoi::extract_recurrence([](int n) { return n; }, {5}).conjectured().term(9) == 9);
#pragma GCC diagnostic pop
static_assert(hanoi::try_extract_recurrence({0, 1, 1, 2, 3}).value() == fibonacci);

constexpr hanoi::extracted_recurrence too_few =
    hanoi::try_extract_recurrence([](int n) { return n; }, 4);
static_assert(!too_few && too_few.more_terms_could_help() &&
              too_few.cause() == "too few terms to confirm a recurrence: more terms could help");

// Routes

static_assert(std::ranges::random_access_range<hanoi::route<>> &&
              std::ranges::sized_range<hanoi::route<int>>);
constexpr auto four_pegs = hanoi::route_under(rules::all(4), "AAA", "DDD");
static_assert(four_pegs.size() == 5 && !four_pegs.empty() && std::ranges::size(four_pegs) == 5);
static_assert(four_pegs.begin()[2] == disk_move{3, a, d} && (four_pegs.end() - 3)[0].disk == 3);
static_assert(hanoi::route_under<int>("cyclic", "ABB", "BAA").length() == 11);
static_assert(hanoi::move_tally{four_pegs}.of(1) == 2);
static_assert(hanoi::move_tally<int>{four_pegs}.of(move{a, d}) == 1);

// The checker

static_assert(hanoi::verify_solution<"A", "C", "AB BC">);
static_assert(hanoi::verify_shortest<"A", "C", "AB BC", "cyclic">);
static_assert(hanoi::check("AAA", "CCC", hanoi::classic_route(3)).solved());
static_assert(hanoi::check(rules::all(4), "A", "D", {{a, b}, {b, d}}).first_wasted()->number == 1);
static_assert(hanoi::check(rules::linear(), "A", "C", "AC").first_illegal()->reason ==
              hanoi::violation::forbidden_move);

constexpr hanoi::checker ring{rules::cyclic(), "A", "C"};
static_assert(ring.rules() == rules::cyclic() && ring.knows_waste() && ring.optimal_moves() == 2);
static_assert(!hanoi::checker::without_waste(rules::star(4), "A", "D").knows_waste());

void use_views() {
#if !defined(__clang__) || __clang_major__ >= 16 // an older clang cannot use the standard views
    const auto legend = hanoi::classic_route(64);
    const auto first = legend | std::views::take(2);
    expect(first.size() == 2 && first[1] == disk_move{2, a, c}, "take");
    expect(*(legend | std::views::reverse).begin() == disk_move{1, b, c}, "reverse");
#endif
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
}

} // namespace

// An exception ends the test as a failure. NOLINTNEXTLINE(*-exception-escape)
int main() {
    use_views();
    use_hashes();
    use_session();
    use_random_puzzles();
    use_spelling();
    use_readers();
    use_grade();
}
