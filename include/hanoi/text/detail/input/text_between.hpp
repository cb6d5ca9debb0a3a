#pragma once

#include <cstddef>
#include <string_view>

namespace hanoi::detail {

/// In place of the constructor from two iterators, which the libc++ of Emscripten 3.1.6 lacks.
constexpr std::string_view text_between(const char* first, const char* last) {
    return {first, static_cast<std::size_t>(last - first)};
}

} // namespace hanoi::detail
