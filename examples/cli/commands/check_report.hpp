#pragma once

#include "../../shared/numbers.hpp"
#include "../batch/json.hpp"
#include "commands.hpp"

#include <hanoi/text/report.hpp>

#include <optional>
#include <string>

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

std::string text_report(const std::string& file, const hanoi::text::report& graded,
                        const judgement& asked, const arguments& given);

std::string json_report(const std::string& file, const hanoi::text::report& graded,
                        const judgement& asked, const arguments& given);

/// Adds the keys of that report, but for the file and the failure, to an object.
json json_of(const hanoi::text::report& graded, const arguments& given,
             json report = json::object({}));

} // namespace app::cli
