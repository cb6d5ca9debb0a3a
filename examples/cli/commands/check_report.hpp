#pragma once

#include <hanoi/text/report.hpp>

#include <string>
#include <vector>

// What `hanoi check` says of one file.

namespace cli {

std::string text_report(const std::string& file, const hanoi::text::full_report& graded,
                        bool has_strategy);

std::string json_report(const std::string& file, const hanoi::text::full_report& graded);

/// How the file was read, where that is not obvious. The text report includes them.
std::vector<std::string> reading_notes(const hanoi::text::full_report& graded);

} // namespace cli
