#pragma once

#include "arguments.hpp"
#include "numbers.hpp"

#include <algorithm>

namespace app {

/// The part of a route that --skip and --limit select.
struct window {
    big skip;
    big moves;
};

inline window window_of(const arguments& given, const big& length) {
    const big skip = parse_whole("--skip", given.skip.value_or("0"), length, "the route's length");
    const big rest = length - skip;
    return {skip, given.limit ? std::min(rest, parse_whole("--limit", *given.limit)) : rest};
}

} // namespace app
