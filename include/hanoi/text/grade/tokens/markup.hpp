#pragma once

#include <hanoi/text/grade/tokens/token.hpp>

#include <cstddef>
#include <string_view>

namespace hanoi::detail::reply {

/// The length of the mark that a text starts with, if that only sets a word off: `*`, `\(`, `<b>`.
inline std::size_t markup_length(std::string_view text) {
    if (text.starts_with("\\(") || text.starts_with("\\)")) { return 2; }
    if (!text.starts_with('<')) { return text.substr(0, 1).find_first_of("*_$`") == 0 ? 1 : 0; }
    const std::size_t begin = text.starts_with("</") ? 2 : 1;
    const std::size_t end = text.substr(0, 10).find('>');
    const token name{text.substr(begin, end - begin)};
    return name.spells("b", "i", "u", "em", "strong", "code", "mark") && end < 10 ? end + 1 : 0;
}

} // namespace hanoi::detail::reply
