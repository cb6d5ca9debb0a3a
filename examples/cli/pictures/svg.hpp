#pragma once

#include "../../shared/point.hpp"
#include "excerpt.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <string_view>

// No text of the user's reaches a picture: only peg letters and numbers, so nothing needs escaping.

namespace app::cli::svg {

/// Disks that lift, cross and drop; a still picture if there is no move.
std::string animation(const excerpt& part);

/// The graph of all positions, with the excerpt traced on it.
std::string graph(const excerpt& part);

/// Only an animation on many pegs is wider.
inline constexpr double width = 720;

/// Pictures have no background, and this grey is legible on white and on black.
inline constexpr std::string_view grey = "#768390";

inline std::string document(point size, std::string_view title, std::string_view body) {
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" role="img" )"
        R"(font-family="Helvetica, Arial, sans-serif" text-anchor="middle" fill="{2}">)"
        "\n<title>Tower of Hanoi: {3}</title>\n{4}</svg>\n",
        size.x, size.y, grey, title, body);
}

/// A centred line of text, smaller than `size` if it would not fit the picture.
inline std::string label(point place, double size, std::string_view text, bool bold = false) {
    const double letter_width = bold ? 0.76 : 0.63; // of the size, in the widest likely font
    const double fitting =
        std::min(size, width / letter_width / std::max(1.0, static_cast<double>(text.size())));
    return fmt::format(R"(<text x="{:g}" y="{:g}" font-size="{:.3g}"{}>{}</text>)"
                       "\n",
                       place.x, place.y, fitting, bold ? R"( font-weight="bold")" : "", text);
}

} // namespace app::cli::svg
