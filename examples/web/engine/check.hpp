#pragma once

#include "../../shared/findings.hpp"
#include "../../shared/grader.hpp"
#include "film.hpp"
#include "options.hpp"

namespace web {

/// Whether the list ends in a fault that has a place. It then gets a frame after the legal moves.
inline bool ends_in_fault(const hanoi::text::report& graded) {
    using hanoi::text::verdict;
    return (graded.outcome == verdict::illegal || graded.outcome == verdict::unreadable) &&
           graded.error && graded.error->line;
}

/// A line may hold several moves. This is 1 if `move` is the first on `line`, 2 if the second.
inline int ordinal_on(std::uint64_t line, const hanoi::text::report& graded, std::size_t move) {
    int ordinal = 1;
    for (std::size_t earlier = 0; earlier + 1 < move; ++earlier) {
        ordinal += graded.listed.at(earlier).line == line ? 1 : 0;
    }
    return ordinal;
}

inline val frame_of_list(const hanoi::text::report& graded, std::size_t number) {
    const auto frame = [&](const hanoi::position& disks, const std::string& caption,
                           std::uint64_t line, const std::string& mark) {
        const val place = object({{"line", static_cast<double>(line)},
                                  {"ordinal", ordinal_on(line, graded, number)},
                                  {"mark", mark}});
        return object({{"position", disks}, {"caption", caption}, {"why", place}});
    };
    const hanoi::checker& end = graded.moves;
    if (number == 0) { return frame(end.start(), "start", 0, ""); }
    if (number > end.legal_moves() && graded.error) {
        const std::string verdict{to_string(graded.outcome)};
        return frame(end.current(), verdict + ": " + graded.error->reason,
                     graded.error->line.value_or(0), verdict);
    }

    const std::size_t last = number - 1;
    auto replay = hanoi::checker::without_waste(end.rules(), end.start(), end.goal());
    for (std::size_t move = 0; move < last; ++move) { replay.play(graded.listed.at(move).played); }
    const auto [played, line] = graded.listed.at(last);
    const std::string words =
        app::describe({replay.top_disk(played.from).value_or(0), played.from, played.to});
    replay.play(played);
    const bool is_wasted = number == end.first_wasted().value_or(hanoi::misstep{}).number;
    return is_wasted ? frame(replay.current(), "wasted: " + words, line, "wasted")
                     : frame(replay.current(), words, line, "");
}

inline val check_list(const val& options, const std::string& text) {
    const app::arguments given = arguments_of(options);
    app::arguments asked = given;
    if (given.to == "any") { asked.to.reset(); }
    puzzle_within_limits(asked);
    asked.to = given.to;
    asked.lists_moves = true;
    const hanoi::text::report graded = app::grader{asked}.grade(hanoi::text::source_of(text));

    std::vector<std::vector<std::string>> findings;
    for (const auto& [label, words] : app::findings_of(graded, "", given)) {
        findings.push_back({std::string{label}, words});
    }
    const big length = graded.moves.legal_moves() + (ends_in_fault(graded) ? 1U : 0U);
    const std::optional<hanoi::misstep> wasted = graded.moves.first_wasted();
    const auto frame = [report = graded](const big& number) {
        return frame_of_list(report, static_cast<std::size_t>(number));
    };
    return object({{"verdict", std::string{to_string(graded.outcome)}},
                   {"findings", findings},
                   {"rules", describe_rules(graded.moves.rules())},
                   {"wasted", wasted ? to_js(big{wasted->number}) : val::undefined()},
                   {"fault", ends_in_fault(graded) ? to_js(length) : val::undefined()},
                   {"film", film{length, frame}}});
}

} // namespace web
