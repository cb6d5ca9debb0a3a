#include "check_report.hpp"

#include "../json.hpp"
#include "../pictures/text_picture.hpp"
#include "../puzzle.hpp"

#include <hanoi/text/positions.hpp>
#include <hanoi/text/spelling.hpp>

#include <fmt/format.h>

#include <optional>
#include <string_view>

namespace cli {
namespace {

using hanoi::text::fault;
using hanoi::text::to_string;
using hanoi::text::verdict;

std::string reason_of(const fault& error) {
    return error.quote.empty() ? error.reason : error.quote + ": " + error.reason;
}

std::string place_and_reason(const fault& error) {
    const std::string move = error.move ? fmt::format("move {}, ", *error.move) : "";
    const std::string line = error.line ? fmt::format("line {}, ", *error.line) : "";
    return move + line + reason_of(error);
}

std::string describe(const std::optional<hanoi::misstep>& step, std::string_view instead,
                     std::string_view ended) {
    if (!step) { return "none"; }
    const bool has_pegs = step->played.from <= hanoi::peg::c && step->played.to <= hanoi::peg::c;
    return fmt::format(
        "move {}{}; {}", step->number, has_pegs ? ", " + to_string(step->played) : "",
        step->expected ? fmt::format("{} {}", instead, cli::describe(*step->expected))
                       : std::string{ended});
}

json number_of(const std::optional<hanoi::misstep>& step) {
    return step ? json(step->number) : json(nullptr);
}

} // namespace

std::vector<std::string> reading_notes(const hanoi::text::report& graded) {
    std::vector<std::string> notes;
    if (graded.list_line) {
        notes.push_back(fmt::format("the list starts on line {}", *graded.list_line));
    }
    if (graded.cut_short_line) {
        notes.push_back(fmt::format("the list is cut short on line {}", *graded.cut_short_line));
    }
    if (graded.remarks_line) {
        notes.push_back(
            fmt::format("the text from line {} on holds no moves", *graded.remarks_line));
    }
    if (graded.better_first_peg) {
        notes.push_back(fmt::format("the first move would be legal with --first-peg {}",
                                    static_cast<int>(*graded.better_first_peg)));
    }
    return notes;
}

std::string text_report(const std::string& file, const hanoi::text::report& graded,
                        bool has_strategy) {
    std::string text =
        fmt::format("{}: {}\n", file == "-" ? "<stdin>" : hanoi::text::printable(file),
                    to_string(graded.outcome));
    const auto row = [&](std::string_view label, std::string_view value) {
        text += fmt::format("  {:<17}{}\n", label, value);
    };

    const hanoi::checker& moves = graded.moves;
    if (graded.error) {
        row(graded.outcome == verdict::illegal ? "Illegal" : "Error",
            place_and_reason(*graded.error));
    }
    for (const std::string& note : reading_notes(graded)) { row("Note", note); }
    if (graded.outcome == verdict::unreadable && moves.legal_moves() == 0) { return text; }

    row("Legal moves", fmt::format("{}; the shortest solution has {}", moves.legal_moves(),
                                   brief(moves.optimal_moves<big>())));
    row("First wasted", describe(moves.first_wasted(), "best was", "the goal was already reached"));
    if (has_strategy) {
        row("First deviation",
            describe(moves.first_deviation(), "the strategy plays", "the strategy had finished"));
    }
    if (graded.outcome == verdict::solved) { return text; }

    row("Distance left", counted(brief(moves.remaining_moves<big>()), "move"));
    row("Position", to_string(moves.current()) +
                        (graded.outcome == verdict::illegal ? ", before the illegal move" : ""));
    return text + '\n' + text_picture(moves.current(), canvas::of_output());
}

std::string json_report(const std::string& file, const hanoi::text::report& graded) {
    const hanoi::checker& moves = graded.moves;
    json error = nullptr;
    if (graded.error) {
        error = {{"move", or_null(graded.error->move)},
                 {"line", or_null(graded.error->line)},
                 {"reason", reason_of(*graded.error)}};
    }
    return json_line({{"file", file},
                      {"verdict", to_string(graded.outcome)},
                      {"legal_moves", moves.legal_moves()},
                      {"position", to_string(moves.current())},
                      {"optimal_moves", moves.optimal_moves<big>().str()},
                      {"remaining_moves", moves.remaining_moves<big>().str()},
                      {"first_wasted_move", number_of(moves.first_wasted())},
                      {"first_deviation", number_of(moves.first_deviation())},
                      {"error", error}});
}

} // namespace cli
