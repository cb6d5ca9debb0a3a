#include "../../shared/choice.hpp"
#include "../../shared/puzzle.hpp"
#include "../batch/json.hpp"
#include "commands.hpp"

#include <hanoi/duration.hpp>

#include <fmt/format.h>

#include <cstdint>
#include <string>
#include <utility>

namespace app::cli {
namespace {

constexpr std::int64_t age_of_universe_in_years = 13'800'000'000;

/// The part of a span below one second, in lowest terms.
struct fraction {
    big over;
    big under;

    fraction(big numerator, big denominator)
        : over{std::move(numerator)}, under{std::move(denominator)} {
        const big divisor = gcd(over, under);
        over /= divisor;
        under /= divisor;
    }

    [[nodiscard]] bool has_finite_decimals() const {
        big rest = under;
        for (const int prime : {2, 5}) {
            while (rest % prime == 0) { rest /= prime; }
        }
        return rest == 1;
    }

    /// ".25". Endless decimals are cut after 12 significant digits.
    [[nodiscard]] std::string decimals() const {
        const bool finite = has_finite_decimals();
        std::string text = over == 0 ? "" : ".";
        int significant = 0;
        for (big rest = over; rest != 0 && (finite || significant < 12); rest %= under) {
            rest *= 10;
            text += big{rest / under}.str();
            significant += significant > 0 || text.back() != '0' ? 1 : 0;
        }
        return text;
    }

    /// "2.5 seconds", "2 1/3 seconds"
    [[nodiscard]] std::string seconds(const big& whole) const {
        if (has_finite_decimals()) { return counted(grouped(whole) + decimals(), "second"); }
        return fmt::format("{}{}/{} seconds", whole == 0 ? "" : grouped(whole) + ' ', over.str(),
                           under.str());
    }
};

std::int32_t seconds_in_year(const std::string& days) {
    constexpr std::int32_t day = 24 * 60 * 60;
    return choose<std::int32_t>("--year", days,
                                {{"360", 360 * day},
                                 {"365", 365 * day},
                                 {"365.2425", 31'556'952},
                                 {"365.25", hanoi::seconds_per_year},
                                 {"366", 366 * day}});
}

std::string in_words(const hanoi::duration<big>& span, const fraction& rest, std::int32_t year) {
    std::string text = fmt::format("  {}\n", rest.seconds(span.whole_seconds));
    const std::string years = counted(grouped(span.years), "year");
    if (span.years > 0) {
        text += fmt::format("= {} and {}\n", years, rest.seconds(span.whole_seconds % year));
    }
    text +=
        fmt::format("= {}, {}, {}, {} and {}\n", years, counted(std::to_string(span.days), "day"),
                    counted(std::to_string(span.hours), "hour"),
                    counted(std::to_string(span.minutes), "minute"), rest.seconds(span.seconds));
    if (span.years >= age_of_universe_in_years / 10) {
        text += fmt::format(
            "= {} ages of the universe (13.8 billion years each)\n",
            ratio(span.whole_seconds, big{age_of_universe_in_years} * hanoi::seconds_per_year));
    }
    return text;
}

} // namespace

status time(const arguments& given, io::output& out) {
    const puzzle task = puzzle_of(given);
    const hanoi::rate<big> pace = parse_rate(given.rate.value_or("1"));
    const std::int32_t year = seconds_in_year(given.year.value_or("365.25"));
    const big length = task.length();
    const hanoi::duration<big> span = in_years_of(year, duration_of(length, pace));
    const fraction rest{span.fraction, pace.moves};
    if (given.json) {
        out.write(json::object({{"moves", length.str()},
                                {"seconds", span.whole_seconds.str() + rest.decimals()},
                                {"years", span.years.str()}})
                      .line());
    } else {
        const std::string speed = grouped(pace.moves / pace.seconds) +
                                  fraction{pace.moves % pace.seconds, pace.seconds}.decimals();
        out.write(fmt::format("{} at {} a second:\n{}", counted(grouped(length), "move"), speed,
                              in_words(span, rest, year)));
    }
    return status::yes;
}

} // namespace app::cli
