#pragma once

#include <hanoi/text/grade/lists/blocks.hpp>
#include <hanoi/text/grade/lists/numbering.hpp>

namespace hanoi::detail::reply {

/// What the line held before the row that is being read.
enum class line_part : std::uint8_t { nothing, title, moves, prose, comment };

/// All that is known of a row's surroundings without playing a move.
struct context {
    text_window* text;
    lexer* tokens;
    blocks parts{};
    numbering numbers{};
    line_part after = line_part::nothing;
    bool is_heading = false;
    written_move last{}; ///< its text is no longer in the window

    [[nodiscard]] const char* end_of(std::size_t count) const { return (*tokens)[count - 1].end(); }
};

} // namespace hanoi::detail::reply
