#pragma once

// Gives the iterator tags and concepts, `ranges::begin`, `enable_view` and `enable_borrowed_range`,
// all of which <span> needs itself. <iterator> would add the streams, and an eighth to the time
// that the whole library takes to compile.

#include <span>

// This libc++, which Emscripten 3.1.6 has, declares `disable_sized_range` only there.
#if defined(_LIBCPP_VERSION) && _LIBCPP_VERSION < 14000
#include <ranges>
#endif
