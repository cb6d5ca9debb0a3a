#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace hanoi::detail {

/// A string literal as a template argument.
template <std::size_t Size>
struct string_literal {
    constexpr string_literal(const char (&literal)[Size]) { // NOLINT(*-explicit-*, *-c-arrays)
        for (std::size_t i = 0; i < Size; ++i) { bytes[i] = literal[i]; }
    }

    [[nodiscard]] constexpr std::string_view view() const { return {bytes.data(), Size - 1}; }

    std::array<char, Size> bytes{};
};

} // namespace hanoi::detail
