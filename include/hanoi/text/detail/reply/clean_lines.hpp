#pragma once

#include <hanoi/checker.hpp>
#include <hanoi/move.hpp>
#include <hanoi/text/detail/input/text_input.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace hanoi::detail {

/// The fast path of `plain_list`: plays lines that are exactly "AC", or "1 3" if `first_digit` is
/// known. It stops before anything else, an illegal move too, and leaves it to the tolerant reader.
// In a large file g++ would stop inlining before it reached this loop.
[[gnu::flatten]] inline void play_clean_lines(text_input& input, checker& judge,
                                              std::optional<char> first_digit) {
    const std::string_view text = input.buffered();
    const auto peg_at = [text](std::size_t place, char first) {
        const auto offset = static_cast<std::uint8_t>(text[place] - first);
        return static_cast<peg>(first != 'A' && text[place] > '9' ? max_pegs : offset);
    };

    constexpr std::size_t longest = std::string_view{"1 3\r\n"}.size();
    std::size_t done = 0;
    std::uint64_t lines = 0;
    for (; done + longest <= text.size(); ++lines) {
        const bool numbers = first_digit && text[done + 1] == ' ';
        const move next = numbers ? move{peg_at(done, *first_digit), peg_at(done + 2, *first_digit)}
                                  : move{peg_at(done, 'A'), peg_at(done + 1, 'A')};
        std::size_t line_end = done + (numbers ? 3 : 2);
        if (text[line_end] == '\r') { ++line_end; }
        if (text[line_end] != '\n' || judge.violation_of(next)) { break; }
        judge.play(next);
        done = line_end + 1;
    }
    if (lines > 0) { input.skip(done, lines); }
}

} // namespace hanoi::detail
