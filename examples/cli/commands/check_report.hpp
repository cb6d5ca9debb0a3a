#pragma once

#include "../../shared/numbers.hpp"
#include "../batch/json.hpp"
#include "commands.hpp"

#include <hanoi/text/report.hpp>

#include <optional>
#include <string>
#include <string_view>

// What `hanoi check` says of one file.

namespace app::cli {

/// What --optimal and --strict make of a report.
struct judgement {
    bool is_asked = false;
    std::string failure;
};

judgement judgement_of(const hanoi::text::report& graded, const arguments& given);

/// Whether it is a solution, and no shorter one is known.
bool is_shortest(const hanoi::text::report& graded);

void write_text_report(io::output& out, const std::string& file, const hanoi::text::report& graded,
                       const judgement& asked, const arguments& given);

void write_json_report(io::output& out, const std::string& file, const hanoi::text::report& graded,
                       const judgement& asked, const arguments& given);

/// Adds the keys of that report, but for the file, the failure and the moves, to an object.
json json_of(const hanoi::text::report& graded, json report = json::object({}));

/// Writes a line of JSON with the moves as its last key. As JSON values they would take far more
/// memory than the list itself.
void write_with_moves(io::output& out, std::string_view line, const hanoi::text::report& graded);

} // namespace app::cli
