#pragma once

#include "../../shared/findings.hpp"
#include "../../shared/grader.hpp"
#include "../../shared/optimum.hpp"
#include "film.hpp"
#include "options.hpp"
#include "places.hpp"

namespace web {

/// Whether the list ends in a fault that has a place. It then gets a frame after the legal moves.
inline bool ends_in_fault(const hanoi::text::report& graded) {
    using hanoi::text::verdict;
    return (graded.outcome == verdict::illegal || graded.outcome == verdict::unreadable) &&
           graded.error && graded.error->line;
}

inline val frame_of_list(const hanoi::text::report& graded, const places& text,
                         std::size_t number) {
    const auto frame = [&](const hanoi::position& disks, const std::string& caption,
                           std::uint64_t line, const std::string& mark) {
        // An unreadable reply may be faulted for another line than that of the list's next move.
        const bool is_on_line =
            number > 0 && number <= graded.listed.size() && graded.listed[number - 1].line == line;
        const val place =
            object({{"line", static_cast<double>(line)},
                    {"ordinal", is_on_line || (graded.error && graded.error->move == number)
                                    ? ordinal_on(line, graded, number)
                                    : 1},
                    {"pieces", is_on_line ? text.line_around(number) : std::nullopt},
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

inline constexpr app::advice about_fields{.peg_names =
                                              "the field Peg names gives the pegs other names",
                                          .row = "the field Row says what a move looks like",
                                          .records = "paste the reply of one record",
                                          .first_peg = "with First peg set to ",
                                          .to = "To set to "};

inline std::string verdict_in_words(const hanoi::text::report& graded) {
    const big made = graded.moves.legal_moves();
    const big fewest = app::optimal_moves(graded.moves).value_or(made);
    if (graded.outcome != hanoi::text::verdict::solved || made <= fewest) {
        std::string word{to_string(graded.outcome)};
        word[0] = static_cast<char>(word[0] - 'a' + 'A');
        return word;
    }
    return fmt::format("Solved in {}, {} more than the shortest",
                       app::counted(app::grouped(made), "move"), app::grouped(made - fewest));
}

/// The disks that a list names, or else the height of the tower that it takes to the goal from
/// one that is taller than the page allows. None if the puzzle is not between whole towers.
inline std::optional<int> fitting_disks(const app::grader& judge, const app::arguments& given,
                                        const hanoi::text::report& graded,
                                        const std::string& text) {
    const hanoi::checker& end = graded.moves;
    const bool takes_any = given.to == "any";
    if (end.solved() || given.from.value_or("").size() > 1 ||
        (!takes_any && given.to.value_or("").size() > 1)) {
        return {};
    }
    const int tallest = usual_limits.at(static_cast<std::size_t>(end.rules().pegs() - 3)) + 1;
    const auto tower =
        hanoi::position::tower_among(tallest, end.start().peg_of(1), end.rules().pegs());
    const hanoi::text::report tall = judge.grade_on(
        hanoi::checker::without_waste(end.rules(), tower, tower), hanoi::text::source_of(text));
    if (graded.missing_disk && graded.missing_disk < tallest && tall.moves.legal_moves() > 1) {
        return graded.missing_disk;
    }
    const hanoi::position last = tall.moves.current();
    const auto height = [stacks = app::stacks_of(last)](hanoi::peg place) {
        return static_cast<int>(stacks.at(index_of(place)).size());
    };
    const int moved = height(last.peg_of(1));
    const bool is_whole =
        moved + height(tower.peg_of(1)) == tallest && last.peg_of(moved) == last.peg_of(1);
    const bool fits = tall.outcome == hanoi::text::verdict::unsolved && is_whole &&
                      (takes_any || last.peg_of(1) == end.goal().peg_of(1));
    return fits && moved != end.start().disks() ? std::optional{moved} : std::nullopt;
}

inline val check_list(const val& options, const std::string& text) {
    const app::arguments given = arguments_of(options);
    app::arguments asked = given;
    if (given.to == "any") { asked.to.reset(); }
    app::puzzle task = puzzle_within_limits(asked);
    asked.to = given.to;
    asked.lists_moves = asked.quotes_moves = true;
    const app::grader judge{asked};
    const hanoi::text::report graded = judge.grade(hanoi::text::source_of(text));
    task.goal = graded.moves.goal();

    std::vector<std::vector<std::string>> findings;
    for (const auto& [label, words] : app::findings_of(graded, "", given, about_fields)) {
        findings.push_back({std::string{label}, words});
    }
    const big length = graded.moves.legal_moves() + (ends_in_fault(graded) ? 1U : 0U);
    const std::optional<hanoi::misstep> wasted = graded.moves.first_wasted();
    const auto frame = [report = graded, found = places{text, graded}](const big& number) {
        return frame_of_list(report, found, static_cast<std::size_t>(number));
    };
    return object({{"verdict", std::string{to_string(graded.outcome)}},
                   {"words", verdict_in_words(graded)},
                   {"puzzle", app::title_of(task) + (given.to == "any" ? " or any other peg" : "")},
                   {"start", task.start},
                   {"goal", task.goal},
                   {"fittingDisks", fitting_disks(judge, given, graded, text)},
                   {"findings", findings},
                   {"rules", describe_rules(graded.moves.rules())},
                   {"wasted", wasted ? to_js(big{wasted->number}) : val::undefined()},
                   {"fault", ends_in_fault(graded) ? to_js(length) : val::undefined()},
                   {"film", film{length, frame}}});
}

} // namespace web
