#pragma once

#include "arguments.hpp"

#include <hanoi/text/report.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// A graded list in words.

namespace app {

struct finding {
    std::string_view label;
    std::string text;
};

/// How the findings speak of a setting that may help. The page has fields in place of options.
struct advice {
    std::string_view peg_names = "--peg-names X,Y,Z gives the pegs other names";
    std::string_view row = "--row TEMPLATE says what a move looks like";
    std::string_view records = "`hanoi batch` grades records";
    std::string_view first_peg = "with --first-peg ";
    std::string_view to = "--to ";
};

/// The lines of the report. `failure` is why --optimal or --strict fails the list, if they do.
std::vector<finding> findings_of(const hanoi::text::report& graded, const std::string& failure,
                                 const arguments& given, const advice& say = {});

/// Whether the findings end with where the disks stand.
bool tells_position(const hanoi::text::report& graded);

/// The fault, and any option that may help.
std::string reason_of(const hanoi::text::fault& error, std::optional<hanoi::text::fault_code> code,
                      const advice& say = {});

/// How the list was read, where that is not obvious. The findings include them.
std::vector<std::string> reading_notes(const hanoi::text::report& graded, const advice& say = {});

/// Such as "AB". A peg that has no letter is "?".
std::string letters_of(hanoi::move next);

} // namespace app
