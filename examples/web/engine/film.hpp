#pragma once

#include "values.hpp"

#include <hanoi/duration.hpp>
#include <hanoi/route.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <functional>
#include <string>
#include <utility>

namespace web {

/// What the page plays: a frame for each number of moves, from 0 to `length`, made on demand.
struct film {
    big length;
    std::function<val(const big&)> frame;
};

/// At a move a second, as the legend has it: "2 days, 7 seconds".
inline std::string monks_time(const big& moves) {
    const hanoi::duration<big> span = hanoi::duration_of(moves);
    std::vector<std::string> parts;
    const auto add = [&](const big& amount, std::string_view unit) {
        if (amount > 0) { parts.push_back(app::counted(app::grouped(amount), unit)); }
    };
    add(span.years, "year");
    add(span.days, "day");
    add(span.hours, "hour");
    add(span.minutes, "minute");
    add(span.seconds, "second");
    return parts.empty() ? "0 seconds" : fmt::format("{}", fmt::join(parts, ", "));
}

/// A route after so many moves.
inline val frame_of(const hanoi::route<big>& way, const big& moves, const val& why,
                    const std::string& caption) {
    return object({{"position", way.position_after(moves)},
                   {"caption", caption},
                   {"time", monks_time(moves)},
                   {"why", why}});
}

} // namespace web
