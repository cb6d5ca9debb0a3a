#pragma once

#include <hanoi/text/cases.hpp>
#include <hanoi/text/grade.hpp>
#include <hanoi/text/positions.hpp>
#include <hanoi/text/spelling.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>

// All that a reader makes of an input, as text to compare. The tests and the fuzz targets share it.
// A byte at a time, the fast path for cases never has enough at hand.

namespace readings {

inline constexpr std::size_t whole = std::string_view::npos;

inline hanoi::text::source in_pieces(std::string_view bytes, std::size_t piece) {
    return [rest = hanoi::text::source_of(bytes), piece](std::span<char> buffer) {
        return rest(buffer.first(std::min(piece, buffer.size())));
    };
}

inline std::string of_cases(std::string_view bytes, std::size_t piece = whole) {
    std::string seen;
    try {
        hanoi::text::case_reader reader{in_pieces(bytes, piece)};
        while (const auto next = reader.next()) {
            seen += std::to_string(next->disks) + ' ' + hanoi::text::to_string(next->order) + '\n';
        }
    } catch (const hanoi::text::input_error& mistake) {
        seen += std::to_string(mistake.line()) + ": " + mistake.what();
    }
    return seen;
}

inline hanoi::text::report without_fast_path(std::string_view bytes, const hanoi::checker& fresh) {
    return hanoi::detail::reply::scope{hanoi::text::source_of(bytes), {&fresh, 1}, {}, false}
        .grade();
}

inline std::string of_report(const hanoi::text::report& graded) {
    std::string seen{to_string(graded.outcome)};
    const auto add = [&](const auto& number) { seen.append(" ").append(std::to_string(number)); };
    add(graded.moves.legal_moves());
    seen.append(" ").append(hanoi::text::to_string(graded.moves.current()));
    add(graded.moves.first_wasted().value_or(hanoi::misstep{}).number);
    add(graded.moves.first_deviation().value_or(hanoi::misstep{}).number);
    const hanoi::text::fault error = graded.error.value_or(hanoi::text::fault{});
    for (const auto& place :
         {graded.list_line, graded.cut_short_line, graded.remarks_line, error.move, error.line}) {
        add(place.value_or(0));
    }
    return seen + ' ' + error.quote + error.reason;
}

} // namespace readings
