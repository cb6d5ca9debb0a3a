#include "../../support/checks.hpp"
#include "../../support/rules_oracle.hpp"
#include "../../support/samples.hpp"

#include <hanoi/checker.hpp>
#include <hanoi/move_tally.hpp>
#include <hanoi/route.hpp>
#include <hanoi/rule_counts.hpp>
#include <hanoi/text/move_writer.hpp>
#include <hanoi/text/positions.hpp>
#include <hanoi/text/spelling.hpp>

#include <boost/multiprecision/cpp_int.hpp>

namespace {

using boost::multiprecision::cpp_int;
using hanoi::text::to_string;

// The loops here run millions of times, and an assertion of doctest's costs more than a move.
void require(bool holds, const char* claim) {
    if (!holds) { FAIL(std::string{claim}); }
}

/// One goal under one set of rules, as the library and as the oracle see it.
struct trial {
    oracle::game game;
    hanoi::rules allowed{game.spelled()};
    std::string goal;
    std::map<std::string, int> distance;

    trial(oracle::game played, std::string wanted, bool search = true)
        : game{std::move(played)}, goal{std::move(wanted)} {
        if (search) { distance = game.distances_to(goal); }
    }

    [[nodiscard]] hanoi::position position(const std::string& letters) const {
        return hanoi::position{letters, game.pegs};
    }

    template <class Count = std::uint64_t>
    [[nodiscard]] hanoi::route<Count> route_from(const std::string& start) const {
        return hanoi::route_under<Count>(allowed, position(start), position(goal));
    }

    /// The position after a move, which must be allowed and legal, and name the disk that moves.
    [[nodiscard]] std::string after(const std::string& before, hanoi::disk_move next) const {
        const std::string move{letter_of(next.from), letter_of(next.to)};
        std::string moved = present(oracle::after(before, move));
        const std::size_t place = before.size() - static_cast<std::size_t>(next.disk);
        require(game.allows(move) && moved.at(place) != before.at(place), "the right move");
        return moved;
    }

    void check_route(const std::string& start) const {
        const auto route = route_from(start);
        std::string now = start;
        int moves = 0;
        for (const hanoi::disk_move next : route) {
            now = after(now, next);
            ++moves;
        }
        require(now == goal && moves == distance.at(start), "a shortest way to the goal");
        require(std::cmp_equal(route.length(), moves), "its length");
        require(std::cmp_equal(move_count_under(allowed, position(start), position(goal)), moves),
                "the count alone");
    }

    /// Makes a few best moves, whichever tie they take, and then any moves at all.
    void check_checker(std::string now, samples::dice& dice, std::size_t best_moves) const {
        hanoi::checker judge{allowed, position(now), position(goal)};
        const int optimum = distance.at(now);
        std::uint64_t first_wasted = 0;
        while (judge.legal_moves() < best_moves + 2) {
            const std::string move{dice.pick(game.letters()), dice.pick(game.letters())};
            const hanoi::move played{hanoi::peg_from_letter(move[0]),
                                     hanoi::peg_from_letter(move[1])};
            const auto next = game.allows(move) ? oracle::after(now, move) : std::nullopt;
            require(next.has_value() != judge.violation_of(played).has_value(), "what is legal");
            if (!next) { continue; }
            const bool nearer = distance.at(*next) < distance.at(now);
            if (!nearer && now != goal && judge.legal_moves() < best_moves) { continue; }
            judge.play(played);
            if (!nearer && first_wasted == 0) {
                first_wasted = judge.legal_moves();
                const auto best = present(judge.first_wasted()).expected;
                require(best ? distance.at(after(now, *best)) < distance.at(now) : now == goal,
                        "advice");
            }
            now = *next;
        }
        require(judge.first_wasted().value_or(hanoi::misstep{}).number == first_wasted, "waste");
        require(judge.optimal_moves<int>() == optimum, "the optimum");
        require(judge.remaining_moves<int>() == distance.at(now), "the distance left");
    }

    /// Holds jumps, steps back and tallies against a walk.
    void check_walk(const std::string& start) const {
        const auto route = route_from(start);
        std::map<std::string, std::uint64_t> visited{{start, 0}};
        std::map<int, std::uint64_t> by_disk;
        std::map<hanoi::move, std::uint64_t> by_move;
        std::string now = start;
        std::uint64_t number = 0;
        for (auto place = route.begin(); place != route.end();) {
            const hanoi::disk_move next = *place;
            now = after(now, next);
            visited.emplace(now, ++number);
            ++by_disk[next.disk];
            ++by_move[{next.from, next.to}];
            require(route.move_at(number) == next && *std::prev(++place) == next, "the same move");
            require(route.index_of(position(now)) == number, "the place of a position");
        }
        REQUIRE(now == goal);
        REQUIRE(number == route.length());
        for (const auto& [letters, far] : distance) {
            require(route.index_of(position(letters)).has_value() == visited.contains(letters),
                    "on the route");
        }
        const hanoi::move_tally counts{route};
        for (int disk = 1; disk <= route.start().disks(); ++disk) {
            REQUIRE(counts.of(disk) == by_disk[disk]);
        }
        allowed.for_each_move([&](hanoi::move each) { REQUIRE(counts.of(each) == by_move[each]); });
    }

    /// Where no walk could go.
    void check_far_jumps(const std::string& start, samples::dice& dice) const {
        const auto route = route_from<cpp_int>(start);
        for (int round = 0; round < 3; ++round) {
            cpp_int moves = 0;
            while (moves < route.length()) { moves = (moves << 20U) + dice.below(1U << 20U) + 1; }
            moves = round == 0 ? cpp_int{route.length() - 1} : cpp_int{moves % route.length()};
            auto place = route.after(moves);
            REQUIRE(route.index_of(place.current()) == moves);
            std::string now = to_string(place.current());
            for (int step = 0; step < 30 && !place.at_end(); ++step, ++moves) {
                now = after(now, *place++);
            }
            REQUIRE(to_string(route.position_after(moves)) == now);
            REQUIRE((now == goal) == (moves == route.length()));
        }
        const hanoi::move_tally counts{route};
        cpp_int by_disk = 0;
        cpp_int by_move = 0;
        for (int disk = 1; disk <= route.start().disks(); ++disk) { by_disk += counts.of(disk); }
        allowed.for_each_move([&](hanoi::move each) { by_move += counts.of(each); });
        CHECK(by_disk == route.length());
        CHECK(by_move == route.length());
    }
};

std::vector<oracle::game> games_on_more_pegs() {
    std::vector<oracle::game> games;
    for (const char* const name : {"all", "cyclic", "linear", "star"}) {
        for (const int pegs : {4, 5}) { games.push_back(oracle::named_game(name, pegs)); }
    }
    return games;
}

/// Takes one pair in `sparseness`.
void check_pairs(const oracle::game& game, std::size_t disks, std::size_t sparseness = 1) {
    samples::dice dice{1};
    for (const auto& [goal, unused] : game.distances_to(std::string(disks, 'A'))) {
        const trial puzzle{game, goal};
        for (const auto& entry : puzzle.distance) {
            if (dice.below(sparseness) != 0) { continue; }
            INFO(game.spelled(), ": ", entry.first, " to ", puzzle.goal);
            puzzle.check_route(entry.first);
            if (disks > 0) { puzzle.check_checker(entry.first, dice, dice.below(4)); }
        }
    }
}

} // namespace

TEST_CASE("under the 18 rule sets, routes and the checker agree with a search on all pairs") {
    for (const oracle::game& game : oracle::connected_games()) {
        for (std::size_t disks = 0; disks <= 4; ++disks) { check_pairs(game, disks); }
    }
}

TEST_CASE("so they do on four and five pegs, on all pairs up to 3 disks and a sample of 4") {
    for (const oracle::game& game : games_on_more_pegs()) {
        for (std::size_t disks = 0; disks <= 3; ++disks) { check_pairs(game, disks); }
        check_pairs(game, 4, 200);
    }
}

// Each of these 1.8 million pairs takes three searches. `library_tests --no-skip` runs them.
TEST_CASE("exhaustive: all pairs of 4 disks on four and five pegs" * doctest::skip()) {
    for (const oracle::game& game : games_on_more_pegs()) { check_pairs(game, 4); }
}

TEST_CASE("and on seeded pairs of more disks, along any of the shortest ways") {
    samples::dice dice{2};
    std::vector<oracle::game> games = oracle::connected_games();
    for (const oracle::game& game : games_on_more_pegs()) { games.push_back(game); }
    for (const oracle::game& game : games) {
        const auto disks = static_cast<std::size_t>(10 - game.pegs);
        const trial puzzle{game, dice.position(disks, game.letters())};
        for (int round = 0; round < 20; ++round) {
            const std::string start = dice.position(disks, game.letters());
            INFO(game.spelled(), ": ", start, " to ", puzzle.goal);
            puzzle.check_route(start);
            puzzle.check_checker(start, dice, dice.below(300));
        }
        const trial smaller{game, dice.position(disks - 2, game.letters())};
        smaller.check_walk(dice.position(disks - 2, game.letters()));
    }
}

TEST_CASE("Frame-Stewart carries a tower between any two pegs") {
    samples::dice dice{3};
    for (const int pegs : {4, 5, 6, 8, 26}) {
        const oracle::game game = oracle::named_game("all", pegs);
        const auto best = oracle::best_splits<std::uint64_t>(30, pegs);
        for (std::size_t disks = 1; disks < best.size(); ++disks) {
            const std::string ends = dice.pick(game.moves);
            const trial puzzle{game, std::string(disks, ends[1]), pegs <= 5 && disks <= 5};
            INFO(pegs, " pegs, ", disks, " disks, ", ends);
            puzzle.check_walk(std::string(disks, ends[0]));
            REQUIRE(puzzle.route_from(std::string(disks, ends[0])).length() == best[disks]);
        }
    }
}

TEST_CASE("at hundreds of disks, jumps invert and neighbours differ by one allowed move") {
    samples::dice dice{4};
    for (const oracle::game& game : oracle::connected_games()) {
        const std::size_t disks = 100 + dice.below(150);
        trial{game, dice.position(disks), false}.check_far_jumps(dice.position(disks), dice);
    }
    for (const int pegs : {4, 5, 8, 26}) {
        const std::size_t disks = 300 + dice.below(600);
        const trial puzzle{oracle::named_game("all", pegs), std::string(disks, 'B'), false};
        puzzle.check_far_jumps(std::string(disks, 'C'), dice);
    }
}

TEST_CASE("at hundreds of disks, the checker tells a best move from a wasted one") {
    samples::dice dice{5};
    for (const oracle::game& game : oracle::connected_games()) {
        const trial puzzle{game, dice.position(150), false};
        const std::string start = dice.position(150);
        const hanoi::checker fresh{puzzle.allowed, puzzle.position(start),
                                   puzzle.position(puzzle.goal)};
        for (const std::string& move : game.moves) {
            hanoi::checker judge = fresh;
            if (!judge.play(move)) { continue; }
            const bool nearer = judge.remaining_moves<cpp_int>() < judge.optimal_moves<cpp_int>();
            CHECK(judge.first_wasted().has_value() != nearer);
        }
    }
}

TEST_CASE("past the search's limit the checker still judges legality") {
    const std::string rest(13, 'A');
    hanoi::checker judge{hanoi::rules::linear(4), hanoi::position{rest + 'A'},
                         hanoi::position{rest + 'D', 4}};
    CHECK(!judge.knows_waste());
    CHECK(judge.play("AB BA AB BC"));
    CHECK_THROWS_WITH((void)judge.remaining_moves(), has("too many disks to search: 14"));
    CHECK(judge.violation_of({hanoi::peg::c, hanoi::peg::a}) == hanoi::violation::forbidden_move);
    CHECK(judge.play("CD"));
    CHECK(judge.solved());
    CHECK(judge.remaining_moves() == 0);
    CHECK(!judge.first_wasted());
}

TEST_CASE("a searched route's iterator outlives it") {
    auto place = hanoi::route_under(hanoi::rules::linear(4), "A", "D").begin();
    CHECK(to_string(place[2]) == "Move disk 1 from C to D");
}

TEST_CASE("the writer's pieces are the route's moves, under each method") {
    using enum hanoi::text::move_format;
    samples::dice dice{6};
    for (const auto& [name, pegs, disks] : {std::tuple{"cyclic", 3, 12},
                                            {"star", 3, 11},
                                            {"all", 4, 90},
                                            {"all", 5, 400},
                                            {"all", 26, 900},
                                            {"linear", 4, 6}}) {
        const hanoi::rules allowed{name, pegs};
        const auto route =
            hanoi::route_under(allowed, hanoi::position::tower_among(disks, hanoi::peg::b, pegs),
                               hanoi::position::tower_among(disks, allowed.last_peg(), pegs));
        for (const auto format : {letters, words}) {
            const std::uint64_t skip = dice.moves_below(route.length() / 3);
            const std::uint64_t limit = route.length() / 2;
            std::string expected;
            auto place = route.after(skip);
            for (std::uint64_t done = 0; done < limit; ++done, ++place) {
                expected += to_string(*place, format) + '\n';
            }
            std::string written;
            std::uint64_t moves = 0;
            write_moves(route.after(skip), limit, format,
                        [&](std::string_view piece, std::uint64_t count) {
                            written += piece;
                            moves += count;
                        });
            CHECK(moves == limit);
            require(written == expected, "the same text");
        }
    }
}
