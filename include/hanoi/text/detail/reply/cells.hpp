#pragma once

#include <hanoi/text/detail/reply/token.hpp>
#include <hanoi/text/detail/reply/token_window.hpp>

#include <cstddef>
#include <vector>

namespace hanoi::detail {

/// The tokens of one cell in a table, without brackets and words such as "peg".
using cell = std::vector<const token*>;

/// The cell's token, if it holds a number or a letter and no more.
inline const token* value_of(const cell& content) {
    return content.size() == 1 && content[0]->is_value() ? content[0] : nullptr;
}

/// Cuts the line in the window at its separators, or, if it has none, at every token.
inline std::vector<cell> cells_of_line(token_window& tokens) {
    const std::size_t length = tokens.line_length();
    if (length == token_window::max_lookahead) { return {}; }
    std::vector<cell> by_separator(1);
    std::vector<cell> by_token;
    for (std::size_t ahead = 0; ahead < length; ++ahead) {
        const token& next = tokens[ahead];
        const bool filler = next.kind == token_kind::open || next.kind == token_kind::close ||
                            next.is_name_suffix();
        if (next.kind == token_kind::separator) {
            by_separator.emplace_back();
        } else if (!filler) {
            by_separator.back().push_back(&next);
            by_token.push_back({&next});
        }
    }
    if (by_separator.size() == 1) { return by_token; }
    while (!by_separator.empty() && by_separator.back().empty()) { by_separator.pop_back(); }
    return by_separator;
}

} // namespace hanoi::detail
