#pragma once

#include <hanoi/count.hpp>
#include <hanoi/error.hpp>

#include <cstdint>
#include <limits>

namespace hanoi {

/// A Julian year: 365.25 days.
inline constexpr std::int32_t seconds_per_year = 31'557'600;

/// So many moves in so many seconds: 2.5 a second is {5, 2}.
template <count_type Count = std::uint64_t>
struct rate {
    Count moves = 1;
    Count seconds = 1;
};

/// An exact span of time.
template <count_type Count = std::uint64_t>
struct duration {
    /// The span is `whole_seconds` + `fraction` / the rate's `moves`.
    Count whole_seconds{};
    Count fraction{};

    /// `whole_seconds` again, in parts.
    Count years{};
    int days{};
    int hours{};
    int minutes{};
    int seconds{};
};

/// The same span in years of another length, such as 365 days.
template <count_type Count>
[[nodiscard]] constexpr duration<Count> in_years_of(std::int32_t seconds, duration<Count> span) {
    if (seconds <= 0) { detail::fail("not a year: expected seconds above 0"); }
    const auto year = static_cast<Count>(seconds);
    const auto rest = static_cast<int>(static_cast<Count>(span.whole_seconds % year));
    span.years = span.whole_seconds / year;
    span.days = rest / (24 * 60 * 60);
    span.hours = rest / (60 * 60) % 24;
    span.minutes = rest / 60 % 60;
    span.seconds = rest % 60;
    return span;
}

/// How long so many moves take. Overflow is an `error`.
///
///     static_assert(hanoi::duration_of(90).minutes == 1);
template <count_type Count>
[[nodiscard]] constexpr duration<Count> duration_of(const Count& moves,
                                                    const rate<Count>& pace = {}) {
    static_assert(!std::numeric_limits<Count>::is_bounded ||
                      std::numeric_limits<Count>::digits >= 31,
                  "the integer type is too narrow for the seconds of a year");
    if (pace.moves <= Count{} || pace.seconds <= Count{}) {
        detail::fail("not a rate: expected moves and seconds above 0");
    }
    if (moves < Count{}) { detail::fail("negative number of moves; expected 0 or more"); }

    const Count scaled = detail::multiply_add(moves, pace.seconds, Count{});
    return in_years_of(seconds_per_year, duration<Count>{.whole_seconds = scaled / pace.moves,
                                                         .fraction = scaled % pace.moves});
}

} // namespace hanoi
