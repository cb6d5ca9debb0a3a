#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace app::cli {

struct colour {
    std::string_view svg;
    int terminal; // of the 256
};

/// Neighbours differ clearly, and black text is legible on each.
inline colour colour_of(int disk) {
    static constexpr std::array<colour, 8> palette{{
        {"#f2706b", 203},
        {"#f5a142", 215},
        {"#ecd049", 221},
        {"#7cc96b", 114},
        {"#45c5bd", 80},
        {"#62a5f0", 75},
        {"#a88df0", 141},
        {"#ee8cc8", 212},
    }};
    return palette.at(static_cast<std::size_t>(disk - 1) % palette.size());
}

} // namespace app::cli
