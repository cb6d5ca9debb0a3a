#include "../support/checks.hpp"

#include <hanoi/duration.hpp>

#include <cstdint>

namespace {

constexpr auto legend_time = hanoi::duration_of(~std::uint64_t{0});
static_assert(legend_time.years == 584'542'046'090);
static_assert((((((legend_time.days * 24) + legend_time.hours) * 60) + legend_time.minutes) * 60) +
                  legend_time.seconds ==
              19'767'615);

} // namespace

TEST_CASE("a span is exact at any rate") {
    const auto thirds = hanoi::duration_of(7, {.moves = 3});
    CHECK(thirds.whole_seconds == 2);
    CHECK(thirds.fraction == 1);

    const auto slow = hanoi::duration_of(366, {.moves = 1, .seconds = 86'400}); // a move a day
    CHECK(slow.years == 1);
    CHECK(slow.days == 0);
    CHECK(slow.hours == 18);
}

TEST_CASE("a span that cannot be is an error") {
    CHECK_THROWS_WITH_AS((void)hanoi::duration_of(7, {.moves = 0}), has("not a rate"),
                         hanoi::error);
    CHECK_THROWS_WITH_AS((void)hanoi::duration_of(-7), has("negative"), hanoi::error);
    CHECK_THROWS_WITH_AS((void)hanoi::duration_of(1 << 30, {.seconds = 2}), has("overflow"),
                         hanoi::error);
}
