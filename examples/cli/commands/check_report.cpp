#include "check_report.hpp"

#include "../../shared/findings.hpp"
#include "../../shared/optimum.hpp"
#include "../batch/json.hpp"
#include "../pictures/text_picture.hpp"

#include <hanoi/text/positions.hpp>
#include <hanoi/text/spelling.hpp>

#include <fmt/format.h>

#include <optional>
#include <utility>
#include <vector>

namespace app::cli {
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

json error_of(const hanoi::text::report& graded) {
    if (!graded.error) { return nullptr; }
    return json::object({{"move", graded.error->move},
                         {"line", graded.error->line},
                         {"reason", reason_of(*graded.error, graded.code)},
                         {"code", name_of(graded.code.value_or(fault_code::bad_input))}});
}

} // namespace

bool is_shortest(const hanoi::text::report& graded) {
    return graded.outcome == verdict::solved &&
           graded.moves.legal_moves() <= optimal_moves(graded.moves).value_or(0);
}

judgement judgement_of(const hanoi::text::report& graded, const arguments& given) {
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

void write_text_report(io::output& out, const std::string& file, const hanoi::text::report& graded,
                       const judgement& asked, const arguments& given) {
    const std::vector<finding> findings = findings_of(graded, asked.failure, given);
    out.write(fmt::format("{}: {}\n", file == "-" ? "<stdin>" : hanoi::text::printable(file),
                          to_string(graded.outcome)));
    for (const auto& [label, value] : findings) {
        out.write(fmt::format("  {:<17}", label));
        out.write(value);
        out.write("\n");
    }
    if (tells_position(graded)) {
        out.write('\n' + text_picture(graded.moves.current(), canvas::of_output()));
    }
}

void write_json_report(io::output& out, const std::string& file, const hanoi::text::report& graded,
                       const judgement& asked, const arguments& given) {
    json report = json_of(graded, json::object({{"file", file}}));
    if (asked.is_asked) {
        report.set("failure", asked.failure.empty() ? json{} : json{asked.failure});
    }
    given.lists_moves ? write_with_moves(out, report.line(), graded) : out.write(report.line());
}

void write_with_moves(io::output& out, std::string_view line, const hanoi::text::report& graded) {
    out.write(line.substr(0, line.rfind('}')));
    out.write(R"(,"moves":[)");
    std::string_view comma;
    for (const auto& [played, place] : graded.listed) {
        out.write(fmt::format(R"({}"{}")", std::exchange(comma, ","), letters_of(played)));
    }
    out.write("]}\n");
}

json json_of(const hanoi::text::report& graded, json report) {
    const hanoi::checker& moves = graded.moves;
    report.set("verdict", to_string(graded.outcome));
    report.set("legal_moves", moves.legal_moves());
    report.set("position", to_string(moves.current()));
    report.set("optimal_moves", digits_of(optimal_moves(moves)));
    report.set("remaining_moves", digits_of(remaining_moves(moves)));
    report.set("first_wasted_move", number_of(moves.first_wasted()));
    report.set("first_deviation", number_of(moves.first_deviation()));
    report.set("error", error_of(graded));
    report.set("notes", reading_notes(graded));
    return report;
}

} // namespace app::cli
