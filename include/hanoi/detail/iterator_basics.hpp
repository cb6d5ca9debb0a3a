#pragma once

// Gives the iterator tags and concepts, `ranges::begin`, `enable_view` and `enable_borrowed_range`,
// all of which <span> needs itself. <iterator> would add the streams, and an eighth to the time
// that the whole library takes to compile.

#include <span>
