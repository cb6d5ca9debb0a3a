#pragma once

#include <cstdio>
#include <cstdlib>

inline void expect(bool holds, const char* what) {
    if (holds) { return; }
    std::fprintf(stderr, "no longer holds: %s\n", what);
    std::exit(1);
}
