#include "check_report.hpp"

#include "../findings.hpp"
#include "../json.hpp"
#include "../optimum.hpp"
#include "../pictures/text_picture.hpp"

#include <hanoi/text/positions.hpp>
#include <hanoi/text/spelling.hpp>

#include <fmt/format.h>

#include <optional>

namespace cli {
namespace {

using hanoi::text::fault;
using hanoi::text::fault_code;
using hanoi::text::to_string;
using hanoi::text::verdict;

json digits_of(const std::optional<big>& moves) {
    return moves ? json(moves->str()) : json(nullptr);
}

json number_of(const std::optional<hanoi::misstep>& step) {
    return step ? json(step->number) : json(nullptr);
}

} // namespace

bool is_shortest(const hanoi::text::report& graded) {
    return graded.outcome == verdict::solved &&
           graded.moves.legal_moves() <= optimal_moves(graded.moves).value_or(0);
}

judgement judgement_of(const hanoi::text::full_report& graded, const arguments& given) {
    const bool is_solved = graded.outcome == verdict::solved;
    // Only a file that cannot be opened or read has a fault with no line.
    const bool is_unread =
        graded.outcome == verdict::unreadable &&
        (graded.code != fault_code::bad_input || graded.error.value_or(fault{}).line);
    judgement result{given.optimal || given.strict, ""};
    if (result.is_asked && is_solved && !is_shortest(graded)) {
        result.failure = "it is not a shortest solution";
    } else if (given.strict && is_unread) {
        result.failure = "it is not a list of moves";
    } else if (given.strict && is_solved && graded.error) {
        result.failure = "the count line is wrong";
    } else if (given.strict && is_solved && graded.other_text_line) {
        result.failure = fmt::format("line {} has text besides the moves", *graded.other_text_line);
    }
    return result;
}

std::string text_report(const std::string& file, const hanoi::text::full_report& graded,
                        const judgement& asked, const arguments& given) {
    std::string text =
        fmt::format("{}: {}\n", file == "-" ? "<stdin>" : hanoi::text::printable(file),
                    to_string(graded.outcome));
    for (const auto& [label, value] : findings_of(graded, asked.failure, given)) {
        text += fmt::format("  {:<17}{}\n", label, value);
    }
    if (!tells_position(graded)) { return text; }
    return text + '\n' + text_picture(graded.moves.current(), canvas::of_output());
}

std::string json_report(const std::string& file, const hanoi::text::full_report& graded,
                        const judgement& asked, const arguments& given) {
    json report{{"file", file}};
    report.update(json_of(graded, given));
    if (asked.is_asked) {
        report["failure"] = asked.failure.empty() ? json(nullptr) : json(asked.failure);
    }
    return json_line(report);
}

json json_of(const hanoi::text::full_report& graded, const arguments& given) {
    const hanoi::checker& moves = graded.moves;
    json error = nullptr;
    if (graded.error) {
        error = {{"move", or_null(graded.error->move)},
                 {"line", or_null(graded.error->line)},
                 {"reason", reason_of(*graded.error, graded.code)},
                 {"code", name_of(graded.code.value_or(fault_code::bad_input))}};
    }
    json report{{"verdict", to_string(graded.outcome)},
                {"legal_moves", moves.legal_moves()},
                {"position", to_string(moves.current())},
                {"optimal_moves", digits_of(optimal_moves(moves))},
                {"remaining_moves", digits_of(remaining_moves(moves))},
                {"first_wasted_move", number_of(moves.first_wasted())},
                {"first_deviation", number_of(moves.first_deviation())},
                {"error", error},
                {"notes", reading_notes(graded)}};
    if (given.lists_moves) { report["moves"] = moves_read(graded); }
    return report;
}

} // namespace cli
