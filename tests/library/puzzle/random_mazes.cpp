// Every question, with and without each optional member, against relaxation.

#include "../../support/checks.hpp"
#include "../../support/puzzle_checks.hpp"
#include "../../support/relaxation.hpp"
#include "../../support/samples.hpp"

#include <hanoi/puzzle.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace mazes {
namespace {

using puzzle_checks::check_table;
using relaxation::unreached;

enum class tolls : std::uint8_t { all_one, one_to_nine, zero_to_nine, seldom_not_one };

/// Rooms 0 to size - 1, a power of two. Each of six doors flips one or two bits of the number, and
/// is open in both directions or in neither. The toll depends on the direction.
struct maze {
    std::uint64_t seed;
    unsigned size;
    tolls kind;
    unsigned goal;

    static constexpr unsigned doors = 6;

    [[nodiscard]] constexpr std::uint64_t chance(std::uint64_t room, std::uint64_t door) const {
        std::uint64_t bits = ((seed << 40U) + (room << 8U) + door + 1) * 0xBF58'476D'1CE4'E5B9U;
        bits = (bits ^ (bits >> 29U)) * 0x94D0'49BB'1331'11EBU;
        return bits >> 40U;
    }

    [[nodiscard]] constexpr std::uint64_t toll(unsigned room, unsigned door) const {
        const std::uint64_t draw = chance(room, door + doors);
        if (kind == tolls::seldom_not_one) { return draw % 40 == 0 ? draw / 40 % 2 * 5 : 1; }
        if (kind == tolls::all_one) { return 1; }
        return kind == tolls::one_to_nine ? 1 + (draw % 9) : draw % 10;
    }

    constexpr void each_door(unsigned room, auto use) const {
        for (unsigned door = 0; door < doors; ++door) {
            const unsigned next = room ^ (((1U << door) | (1U << (chance(size, door) % 9))) % size);
            if (chance(std::min(room, next), door) % 8 < 4) { use(next, door); }
        }
    }

    constexpr void moves(unsigned room, auto to) const {
        each_door(room, [&](unsigned next, unsigned door) { to(next, toll(room, door)); });
    }
};

/// Where one stands, and which way one faces. That changes the doors' names, but not the doors.
struct walker {
    unsigned room;
    std::uint8_t facing;

    bool operator==(const walker&) const = default;
};

template <bool Keyed, bool OneGoal, bool Guided>
struct walk {
    using move_type = unsigned;
    static constexpr bool reversible = true;

    maze rooms;

    static constexpr walker start() { return {0, 0}; }

    constexpr void moves(walker now, auto to) const {
        rooms.each_door(now.room, [&](unsigned next, unsigned door) {
            to({next, static_cast<std::uint8_t>(Keyed ? door : 0)},
               {.move = (door + now.facing) % maze::doors, .cost = rooms.toll(now.room, door)});
        });
    }

    [[nodiscard]] constexpr bool is_goal(walker now) const
        requires(!OneGoal || Keyed)
    {
        return now.room == rooms.goal;
    }

    [[nodiscard]] constexpr walker only_goal() const
        requires OneGoal
    {
        return {rooms.goal, 0};
    }

    [[nodiscard]] constexpr unsigned state_key(walker now) const
        requires Keyed
    {
        return now.room;
    }

    [[nodiscard]] constexpr int estimate(walker now) const
        requires Guided
    {
        const bool is_free =
            rooms.kind == tolls::zero_to_nine || rooms.kind == tolls::seldom_not_one;
        return is_free ? 0 : (std::popcount(now.room ^ rooms.goal) + 1) / 2;
    }
};

/// Follows the names through the maze itself.
template <bool Keyed>
void check_way(const maze& rooms, const std::vector<walker>& path,
               const std::vector<unsigned>& names, std::uint64_t distance) {
    REQUIRE(distance == relaxation::distances(rooms)[rooms.goal]);
    REQUIRE(path.size() == names.size() + 1);
    walker now{0, 0};
    std::uint64_t paid = 0;
    for (std::size_t step = 0; step < names.size(); ++step) {
        REQUIRE((path[step] == now));
        const unsigned wanted = (names[step] + maze::doors - now.facing) % maze::doors;
        int doors_taken = 0;
        rooms.each_door(path[step].room, [&](unsigned next, unsigned door) {
            if (door != wanted) { return; }
            paid += rooms.toll(now.room, door);
            now = {next, static_cast<std::uint8_t>(Keyed ? door : 0)};
            ++doors_taken;
        });
        REQUIRE(doors_taken == 1);
    }
    CHECK((path.back() == now));
    CHECK(now.room == rooms.goal);
    CHECK(paid == distance);
}

template <bool Keyed, bool OneGoal, bool Guided>
void check_solve(const maze& rooms) {
    const walk<Keyed, OneGoal, Guided> puzzle{rooms};
    const auto found = hanoi::solve(puzzle);
    REQUIRE(found.has_value() == (relaxation::distances(rooms)[rooms.goal] != unreached));
    if (!found) { return; }
    check_way<Keyed>(rooms, found->path, found->moves, found->distance);

    std::vector<unsigned> names = found->moves;
    const auto [legal_moves, cost, state, solved] = hanoi::replay(puzzle, names);
    CHECK((legal_moves == names.size() && cost == found->distance && solved));
    CHECK((state == found->path.back()));
    names.push_back(maze::doors);
    CHECK(hanoi::replay(puzzle, names).legal_moves == legal_moves);
    CHECK_FALSE(hanoi::replay(puzzle, names).solved);
}

template <auto Puzzle, std::size_t... Step>
constexpr bool verifies(std::index_sequence<Step...> /*steps*/) {
    return hanoi::verify_moves<Puzzle, hanoi::moves_v<Puzzle>[Step]...>;
}

constexpr maze with_farthest_goal(maze rooms) {
    for (const auto [now, distance] : hanoi::tabulate(walk<false, false, false>{rooms})) {
        rooms.goal = now.room;
    }
    return rooms;
}

template <bool Keyed, bool OneGoal, bool Guided, maze Rooms>
void check_in_compiler() {
    constexpr walk<Keyed, OneGoal, Guided> puzzle{with_farthest_goal(Rooms)};
    constexpr auto path = hanoi::path_v<puzzle>;
    constexpr auto names = hanoi::moves_v<puzzle>;
    static_assert(names.size() > 2 && hanoi::solvable_v<puzzle>);
    static_assert(verifies<puzzle>(std::make_index_sequence<names.size()>{}));
    check_way<Keyed>(puzzle.rooms, {path.begin(), path.end()}, {names.begin(), names.end()},
                     hanoi::distance_v<puzzle>);
}

struct even_numbers {
    static constexpr bool reversible = true;

    int cost;

    static int start() { return 0; }
    static int only_goal() { return 1; }

    void moves(int at, auto to) const {
        to(at - 2, cost);
        to(at + 2, cost);
    }
};

} // namespace

TEST_CASE("each optional member leaves the distance of a random maze as it is") {
    samples::dice dice{1985};
    int unsolvable = 0;
    for (unsigned seed = 0; seed < 800; ++seed) {
        CAPTURE(seed);
        const unsigned size = 2U << dice.below(8);
        const maze rooms{seed, size, static_cast<tolls>(seed % 4),
                         static_cast<unsigned>(dice.below(size))};
        check_solve<false, false, false>(rooms);
        check_solve<false, true, false>(rooms);
        check_solve<false, false, true>(rooms);
        check_solve<true, false, false>(rooms);
        check_solve<true, true, false>(rooms);
        check_solve<true, true, true>(rooms);
        unsolvable += relaxation::distances(rooms)[rooms.goal] == unreached ? 1 : 0;
    }
    CHECK(unsolvable > 50);
    CHECK(unsolvable < 400);
}

TEST_CASE("max_distance leaves out just what is farther") {
    for (unsigned seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        const maze rooms{seed, 128, static_cast<tolls>(seed % 4), seed % 128};
        const std::vector<std::uint64_t> expected = relaxation::distances(rooms);
        const std::uint64_t needed = expected[rooms.goal];
        for (const std::uint64_t limit : {std::uint64_t{seed % 7}, needed - 1, needed}) {
            const auto is_near = [&](std::uint64_t far) {
                return far <= limit && far != unreached;
            };
            const auto check = [&](const auto& puzzle) {
                const auto found = hanoi::solve(puzzle, {.max_distance = limit});
                CHECK((found ? found->distance : unreached) ==
                      (is_near(needed) ? needed : unreached));
            };
            const walk<false, false, false> plain{rooms};
            check(plain);
            check(walk<false, true, false>{rooms});
            check(walk<true, true, true>{rooms});

            const auto near = static_cast<std::uint64_t>(
                std::count_if(expected.begin(), expected.end(), is_near));
            const hanoi::search_options options{.max_states = near, .max_distance = limit};
            CHECK(hanoi::explore(plain, options).states == near);
            const auto table = hanoi::tabulate(plain, options);
            CHECK(table.size() == near);
            for (const auto [now, distance] : table) { REQUIRE(distance == expected[now.room]); }
        }
    }
}

TEST_CASE("max_distance ends the search of an endless puzzle") {
    for (const int cost : {1, 2}) {
        CHECK(hanoi::explore(even_numbers{cost}, {.max_distance = 10 * cost}).states == 21);
        CHECK_FALSE(hanoi::solve(even_numbers{cost}, {.max_distance = 1'000}));
    }
    CHECK_THROWS_WITH(static_cast<void>(hanoi::solve(even_numbers{1}, {.max_distance = -1})),
                      has("negative"));
}

TEST_CASE("the table of a random maze has every distance") {
    for (unsigned seed = 0; seed < 80; ++seed) {
        CAPTURE(seed);
        const maze rooms{seed, 256, static_cast<tolls>(seed % 4), 0};
        const walk<false, false, false> plain{rooms};
        const walk<true, true, true> keyed{rooms};
        check_table(rooms, hanoi::tabulate(plain), hanoi::explore(plain));
        check_table(rooms, hanoi::tabulate(keyed), hanoi::explore(keyed));
    }
}

TEST_CASE("the compiler agrees on random mazes") {
    check_in_compiler<false, false, false, maze{1, 64, tolls::zero_to_nine, 0}>();
    check_in_compiler<true, true, false, maze{2, 128, tolls::all_one, 0}>();
    check_in_compiler<true, true, false, maze{3, 128, tolls::seldom_not_one, 0}>();
    check_in_compiler<true, true, true, maze{4, 128, tolls::one_to_nine, 0}>();

    constexpr maze rooms{5, 64, tolls::one_to_nine, 64}; // its goal is no room
    constexpr walk<true, true, false> keyed{rooms};
    static_assert(!hanoi::solvable_v<keyed> && hanoi::verify_unreachable<keyed>);
    check_table(rooms, hanoi::table_v<keyed>, hanoi::explore_v<keyed>);
}

} // namespace mazes
