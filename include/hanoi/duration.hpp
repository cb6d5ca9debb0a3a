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

/// How long so many moves take. Overflow is an `error`.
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
    const Count whole = scaled / pace.moves;
    const auto year = static_cast<Count>(seconds_per_year);
    const auto rest = static_cast<int>(static_cast<Count>(whole % year));
    return {.whole_seconds = whole,
            .fraction = scaled % pace.moves,
            .years = whole / year,
            .days = rest / (24 * 60 * 60),
            .hours = rest / (60 * 60) % 24,
            .minutes = rest / 60 % 60,
            .seconds = rest % 60};
}

} // namespace hanoi
