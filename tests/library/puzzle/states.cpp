#include "../../support/checks.hpp"

#include <hanoi/puzzle.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

namespace kinds_of_state {
namespace {

/// A king's walk to the right and up, on a board of 4 by 5. Only the way of writing a square
/// varies, so there are always 20 states, of which the farthest is 7 steps away.
template <class Write, class Read>
struct board_walk {
    static constexpr auto start() { return Write{}(0, 0); }

    static constexpr void moves(const decltype(Write{}(0, 0))& at, auto to) {
        const auto [x, y] = Read{}(at);
        if (x < 3) { to(Write{}(x + 1, y)); }
        if (y < 4) { to(Write{}(x, y + 1)); }
    }
};

constexpr auto written(auto write, auto read) {
    return board_walk<decltype(write), decltype(read)>{};
}

constexpr hanoi::exploration whole_board{20, 7};

enum class side : std::int8_t { left = -1, right };

struct padded {
    bool odd;
    long long x;
    side bank;
    int y;
};

struct bit_fields {
    int x : 4;
    unsigned y : 28;
};

struct few_bits {
    int x : 4;
    unsigned y : 3;
    bool flag : 1;
};

struct eight {
    char a, b, c, d, e, f, g;
    int h; // lies across two words of the key
};

struct nested {
    std::array<std::pair<bool, int>, 2> pairs;
    std::tuple<char, std::uint16_t> tuple;
    short plain[2]{}; // NOLINT(*-c-arrays)
};

/// Its numbers take three words, and two of them lie across a boundary.
struct long_and_nested {
    side bank;
    std::array<std::pair<std::int64_t, bool>, 2> pairs;
};

/// Too many numbers to pack, and padding after them.
struct many {
    std::array<std::uint8_t, 21> unused;
    int x;
    short y;
};

template <class Cell, std::size_t Size>
struct plain_board {
    Cell cells[Size]; // NOLINT(*-c-arrays)
};

template <class Cell, std::size_t Size>
constexpr auto on_board = written(
    [](int x, int y) {
        return plain_board<Cell, Size>{{static_cast<Cell>(x), static_cast<Cell>(y)}};
    },
    [](const plain_board<Cell, Size>& at) {
        return std::pair<int, int>{at.cells[0], at.cells[1]};
    });

static_assert(hanoi::explore_v<on_board<char, 9>> == whole_board);
static_assert(hanoi::explore(on_board<short, 3>) == whole_board);

constexpr auto by_long = written(
    [](int x, int y) {
        return long_and_nested{side::left, {{{-x, true}, {INT64_MIN + y, false}}}};
    },
    [](const long_and_nested& at) {
        const bool is_whole = at.bank == side::left && at.pairs[0].second && !at.pairs[1].second;
        return std::pair{is_whole ? static_cast<int>(-at.pairs[0].first) : 9,
                         static_cast<int>(at.pairs[1].first - INT64_MIN)};
    });
constexpr auto by_many = written([](int x, int y) { return many{{}, x, static_cast<short>(y)}; },
                                 [](const many& at) { return std::pair<int, int>{at.x, at.y}; });
constexpr auto by_padded =
    written([](int x, int y) { return padded{false, -x, side::left, y}; },
            [](padded at) { return std::pair{static_cast<int>(-at.x), at.y}; });
template <class Fields>
constexpr auto in_fields = written(
    [](int x, int y) {
        Fields at{};
        for (; x > 0; --x) { --at.x; }
        for (; y > 0; --y) { ++at.y; }
        return at;
    },
    [](Fields at) { return std::pair<int, int>{-at.x, +at.y}; });
constexpr auto by_bits = in_fields<bit_fields>;
constexpr auto by_eight =
    written([](int x, int y) { return eight{1, 2, 3, 4, 5, 6, 7, (x << 24) + y}; },
            [](eight at) { return std::pair{at.h >> 24, at.h % 256}; });
constexpr auto by_pair = written([](int x, int y) { return std::pair{x, y}; },
                                 [](std::pair<int, int> at) { return at; });
constexpr auto by_nested = written(
    [](int x, int y) {
        return nested{{{{true, -1}, {false, x}}}, {'a', 9}, {-1, static_cast<short>(y)}};
    },
    [](const nested& at) { return std::pair<int, int>{at.pairs[1].second, at.plain[1]}; });

static_assert(hanoi::explore_v<by_padded> == whole_board);
static_assert(hanoi::explore_v<by_long> == whole_board);
static_assert(hanoi::table_v<by_many>.distance({{}, 3, 2}) == 5U);
static_assert(hanoi::table_v<by_padded>.previous({false, 0, side::left, 2}).value_or(padded{}).y ==
              1);
static_assert(hanoi::explore_v<by_bits> == whole_board);
static_assert(hanoi::explore_v<in_fields<few_bits>> == whole_board);
static_assert(hanoi::explore_v<by_eight> == whole_board);
static_assert(hanoi::explore_v<by_nested> == whole_board);
static_assert(hanoi::table_v<by_pair>.distance({3, 2}) == 5U);
static_assert(hanoi::table_v<by_pair>.previous({0, 2}) == std::pair{0, 1});
static_assert(!hanoi::table_v<by_pair>.distance({4, 0}) &&
              !hanoi::table_v<by_pair>.previous({0, 0}));

/// Along a row of tuples. With a key, a node holds the tuple itself.
template <bool Keyed>
struct tuple_row {
    using place = std::tuple<int, bool>;
    using move_type = int;

    static constexpr place start() { return {0, false}; }
    static constexpr bool is_goal(place at) { return std::get<int>(at) == 2; }
    static constexpr void moves(place at, auto to) {
        to({std::get<int>(at) + 1, true}, {.move = 1});
    }
    static constexpr int state_key(place at)
        requires Keyed
    {
        return std::get<int>(at);
    }
};

static_assert(hanoi::path_v<tuple_row<false>{}>[1] == std::tuple{1, true});
static_assert(hanoi::verify_moves<tuple_row<false>{}, 1, 1>);
static_assert(hanoi::path_v<tuple_row<true>{}>[1] == std::tuple{1, true});

struct with_text {
    std::vector<std::string> rows;
    std::vector<padded> unseen; // whose elements have no ==
};

/// Two counters from 0 to 3, whose order does not matter: 10 states of 16.
struct counters {
    int one;
    int other;

    constexpr bool operator==(const counters& them) const { return sorted() == them.sorted(); }
    [[nodiscard]] constexpr std::pair<int, int> sorted() const { return std::minmax(one, other); }
};

/// The same with a hash, with no default constructor, and with its members hidden.
class hashed_counters {
public:
    constexpr hashed_counters(int one, int other) : both_{one, other} {}
    [[nodiscard]] constexpr counters both() const { return both_; }
    bool operator==(const hashed_counters&) const = default;

private:
    counters both_;
};

/// A place, and the step that led there, which its `==` ignores.
template <bool HasConstantHash>
struct footprint {
    int place;
    int step;

    constexpr bool operator==(const footprint& other) const { return place == other.place; }
};

/// From 0 to 77. Only past the first 64 states can a place be reached by two steps.
template <bool HasConstantHash>
struct late_fork {
    using state = footprint<HasConstantHash>;

    int last_step = 0; ///< that the goal asks for, if any

    static constexpr state start() { return {0, 0}; }
    [[nodiscard]] constexpr bool is_goal(state now) const {
        return now.place == 77 && (last_step == 0 || now.step == last_step);
    }
    static constexpr void moves(state now, auto to) {
        if (now.place < 77) { to({now.place + 1, 1}); }
        if (now.place > 71 && now.place < 76) { to({now.place + 2, 2}); }
    }
};

struct count_up {
    static constexpr counters start() { return {0, 0}; }
    static constexpr bool is_goal(counters now) { return now == counters{3, 2}; }
    static constexpr void moves(counters now, auto to) {
        if (now.one < 3) { to({now.one + 1, now.other}); }
        if (now.other < 3) { to({now.one, now.other + 1}); }
    }
};

struct keyed_count_up : count_up {
    static constexpr auto state_key(counters now) { return now.sorted(); }
};

static_assert(hanoi::explore_v<keyed_count_up{}> == hanoi::exploration{10, 6});
static_assert(hanoi::table_v<keyed_count_up{}>.distance({1, 3}) == 4U);

/// Its goal is equal to a state that it reaches, but not in every member.
struct count_up_to_one_goal {
    static constexpr counters start() { return {0, 0}; }
    static constexpr counters only_goal() { return {0, 3}; }
    static constexpr void moves(counters now, auto to) {
        if (now.one < 3) { to({now.one + 1, 0}); }
    }
};

/// The words of up to two letters A and B. Which letter came last does not count.
struct spelling {
    using move_type = char;

    struct draft {
        std::string word;
        char last = 0;
    };

    static draft start() { return {}; }
    static bool is_goal(const draft& now) { return now.word == "AB"; }
    static auto state_key(const draft& now) { return std::tie(now.word); }
    static void moves(const draft& now, auto to) {
        for (const char letter : {'A', 'B'}) {
            to({now.word.size() < 2 ? now.word + letter : now.word, letter}, {.move = letter});
        }
    }
};

struct with_union {
    int x = 0;
    union {
        int y = 0;
        unsigned other;
    };
};

/// A function of the user's that has the name of one of ours.
[[maybe_unused]] constexpr unsigned packed(const padded& /*state*/) {
    return 0;
}

/// Its member is private, and points to text, so it is no template argument.
class corridor {
public:
    constexpr explicit corridor(std::string_view floor) : floor_{floor} {}
    [[nodiscard]] constexpr std::size_t start() const { return floor_.find('S'); }
    [[nodiscard]] constexpr std::size_t only_goal() const { return floor_.find('G'); }
    constexpr void moves(std::size_t at, auto to) const {
        for (const std::size_t next : {at + 1, at + 2}) {
            if (next < floor_.size() && floor_[next] != '#') { to(next); }
        }
    }

private:
    std::string_view floor_;
};

constexpr corridor with_gaps{"S#..#.G"};
constexpr corridor cut_off{"S.##G"};
static_assert(hanoi::path_v<&with_gaps> == std::array<std::size_t, 5>{0, 2, 3, 5, 6});
static_assert(hanoi::table_v<&with_gaps>.size() == 5 && hanoi::verify_unreachable<&cut_off>);

} // namespace
} // namespace kinds_of_state

template <>
struct std::hash<kinds_of_state::hashed_counters> {
    std::size_t operator()(const kinds_of_state::hashed_counters& counted) const {
        return static_cast<std::size_t>(counted.both().one + counted.both().other);
    }
};

template <>
struct std::hash<kinds_of_state::footprint<true>> {
    constexpr std::size_t operator()(kinds_of_state::footprint<true> print) const {
        return static_cast<std::size_t>(print.place);
    }
};

template <>
struct std::hash<kinds_of_state::footprint<false>> {
    std::size_t operator()(kinds_of_state::footprint<false> print) const {
        return std::hash<int>{}(print.place);
    }
};

template <>
struct std::hash<std::array<kinds_of_state::counters, 1>> {
    std::size_t operator()(const std::array<kinds_of_state::counters, 1>& all) const {
        return std::hash<int>{}(all[0].one + all[0].other);
    }
};

namespace kinds_of_state {

TEST_CASE_TEMPLATE("a type with std::hash is compared by its == everywhere", Puzzle,
                   late_fork<true>, late_fork<false>) {
    constexpr hanoi::exploration all{78, 75};
    static_assert(hanoi::explore(Puzzle{}) == all && hanoi::explore_v<Puzzle{}> == all);
    static_assert(hanoi::table_v<Puzzle{}>.distance({74, 9}) == 73U);
    CHECK(hanoi::explore(Puzzle{}) == all);
    for (const auto [state, distance] : hanoi::tabulate(Puzzle{})) {
        CHECK(hanoi::table_v<Puzzle{}>.distance({state.place, 9}) == distance);
    }
    CHECK_THROWS_WITH_AS((void)hanoi::solve(Puzzle{1}), has("false =="), hanoi::error);
}

TEST_CASE("a struct, a pair, a string or a vector is a state at run time") {
    CHECK(hanoi::explore(by_padded) == whole_board);
    CHECK(hanoi::explore(by_long) == whole_board);
    for (const auto [state, distance] : hanoi::tabulate(by_many)) {
        CHECK(hanoi::table_v<by_many>.distance(state) == distance);
    }
    CHECK(hanoi::explore(by_bits) == whole_board);
    CHECK(hanoi::explore(by_nested) == whole_board);
    CHECK(hanoi::explore(written([](int x, int y) { return with_union{x, {y}}; },
                                 [](with_union at) { return std::pair{at.x, at.y}; })) ==
          whole_board);
    CHECK(hanoi::explore(spelling{}) == hanoi::exploration{7, 2});
    CHECK(hanoi::replay(spelling{}, "AB").solved);

    const auto by_text = written(
        [](int x, int y) {
            return with_text{{std::string(static_cast<std::size_t>(x), 'a'),
                              std::string(static_cast<std::size_t>(y), 'a')},
                             {{}}};
        },
        [](const with_text& at) {
            return std::pair{static_cast<int>(at.rows[0].size()),
                             static_cast<int>(at.rows[1].size())};
        });
    CHECK(hanoi::explore(by_text) == whole_board);

    const auto by_string = written(
        [](int x, int y) { return std::to_string((10 * x) + y); },
        [](const std::string& at) { return std::pair{std::stoi(at) / 10, std::stoi(at) % 10}; });
    const auto table = hanoi::tabulate(by_string);
    CHECK(table.distance("32") == 5U);
    CHECK(table.previous("30") == "20");
    CHECK_FALSE(table.distance("05"));
}

TEST_CASE(
    "a state's own == is honoured where it has a hash, and refused where a count would miss it") {
    const auto by_hash =
        written([](int x, int y) { return hashed_counters{x, std::min(y, 3)}; },
                [](hashed_counters at) { return std::pair{at.both().one, at.both().other}; });
    CHECK(hanoi::explore(by_hash) == hanoi::exploration{10, 6});
    const auto within_pair = written(
        [](int x, int y) { return std::pair{hashed_counters{x, std::min(y, 3)}, 7}; },
        [](const auto& at) { return std::pair{at.first.both().one, at.first.both().other}; });
    CHECK(hanoi::explore(within_pair) == hanoi::exploration{10, 6});
    const auto within_array =
        written([](int x, int y) { return std::array{counters{x, std::min(y, 3)}}; },
                [](const auto& at) { return std::pair{at[0].one, at[0].other}; });
    CHECK(hanoi::explore(within_array) == hanoi::exploration{10, 6});
    CHECK_THROWS_WITH_AS((void)hanoi::explore(count_up{}), has("state_key"), hanoi::error);
    CHECK_THROWS_WITH_AS((void)hanoi::tabulate(count_up{}), has("state_key"), hanoi::error);
    CHECK_THROWS_WITH_AS((void)hanoi::solve(count_up_to_one_goal{}), has("state_key"),
                         hanoi::error);
    CHECK(present(hanoi::solve(count_up{})).distance == 5);
}

TEST_CASE("a table has no answer for a number that no state can hold") {
    const auto by_byte =
        written([](int x, int y) { return static_cast<std::uint8_t>((10 * x) + y); },
                [](int at) { return std::pair{at / 10, at % 10}; });
    const auto table = hanoi::tabulate(by_byte);
    CHECK(table.distance(34) == 7U);
    CHECK_FALSE(table.distance(256 + 34));
    CHECK_FALSE(table.previous(34 - 256));
}

TEST_CASE("states at any one distance from each other spread over the slots") {
    // Fibonacci numbers are the worst for a hash that only multiplies by the golden ratio.
    std::vector<std::uint64_t> strides{1, 2};
    while (strides.size() < 70) { strides.push_back(strides.back() + strides[strides.size() - 2]); }
    for (int bit = 2; bit < 54; ++bit) { strides.push_back(std::uint64_t{1} << bit); }
    for (const std::uint64_t stride : strides) {
        CAPTURE(stride);
        std::array<int, 64> load{};
        for (std::uint64_t state = 0; state < 1024; ++state) {
            ++load[static_cast<std::size_t>(hanoi::detail::hash_of(state * stride) >> 58U)];
        }
        CHECK(*std::max_element(load.begin(), load.end()) < 48); // three times the mean
    }
}

} // namespace kinds_of_state
