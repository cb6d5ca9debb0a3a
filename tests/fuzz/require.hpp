#pragma once

#include <hanoi/text/spelling.hpp>

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

inline void require(bool holds, const char* invariant) {
    if (holds) { return; }
    std::fprintf(stderr, "broken: %s\n", invariant);
    std::abort();
}

inline void require_printable(std::string_view message) {
    require(hanoi::text::printable(message) == message, "a message is one printable line");
}

/// Each target defines this.
void fuzz(std::string_view input);
