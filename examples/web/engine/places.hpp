#pragma once

#include <hanoi/text/report.hpp>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace web {

/// A line may hold several moves. This is 1 if `move` is the first on `line`, 2 if the second.
inline int ordinal_on(std::uint64_t line, const hanoi::text::report& graded, std::size_t move) {
    int ordinal = 1;
    for (std::size_t earlier = 0; earlier + 1 < move; ++earlier) {
        ordinal += graded.listed.at(earlier).line == line ? 1 : 0;
    }
    return ordinal;
}

/// Where the moves of a list stand in the pasted text.
class places {
public:
    /// Escapes are longer than what they stand for, so a move may lie past its offset.
    places(std::string text, const hanoi::text::report& graded) : text_{std::move(text)} {
        std::string plain = text_;
        std::replace(plain.begin(), plain.end(), '\'', '"');
        std::replace(plain.begin(), plain.end(), '\t', ' ');
        std::size_t shift = 0;
        std::size_t line_start = 0;
        std::uint64_t line = 1;
        for (const auto& [offset, words] : graded.quoted) {
            for (; line < graded.listed.at(spans_.size()).line; ++line) {
                line_start = plain.find('\n', line_start) + 1;
            }
            const auto expected = static_cast<std::size_t>(offset) + shift;
            const std::size_t found = std::string_view{plain}
                                          .substr(0, plain.find('\n', line_start))
                                          .find(words, std::max(expected, line_start));
            shift += found == std::string::npos ? 0 : found - expected;
            spans_.emplace_back(found, words.size());
        }
    }

    /// The line of a move, counted from 1: what stands before it, itself, and what follows.
    [[nodiscard]] std::optional<std::vector<std::string>> line_around(std::size_t move) const {
        if (move == 0 || move > spans_.size() || spans_[move - 1].first == std::string::npos) {
            return {};
        }
        const auto [begin, size] = spans_[move - 1];
        const std::size_t line = text_.rfind('\n', begin) + 1;
        return {{text_.substr(line, begin - line), text_.substr(begin, size),
                 text_.substr(begin + size, text_.find('\n', begin) - begin - size)}};
    }

private:
    std::string text_;
    std::vector<std::pair<std::size_t, std::size_t>> spans_; // the start, if found, and the size
};

} // namespace web
