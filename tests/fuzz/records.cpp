#include "../support/readings.hpp"
#include "require.hpp"

#include <hanoi/text/records.hpp>

#include <nlohmann/json.hpp>

#include <vector>

namespace {

using nlohmann::json;

/// Each record behind its line's number, and then any error.
std::vector<std::string> records_in(std::string_view input, std::size_t piece = readings::whole) {
    std::vector<std::string> seen;
    hanoi::text::record_reader reader{readings::in_pieces(input, piece)};
    try {
        while (const auto next = reader.next()) {
            seen.push_back(std::to_string(next->line) + ' ' + next->json + next->refusal);
        }
    } catch (const hanoi::text::input_error& mistake) { seen.emplace_back(mistake.what()); }
    return seen;
}

/// A JSON library must find in the pieces what it finds in the whole.
void cut_like_library(const std::string& text, const json& whole) {
    json rebuilt = whole.is_array() ? json::array() : json::object();
    if (whole.is_array()) {
        for (const std::string& record : records_in(text)) {
            rebuilt.push_back(json::parse(record.substr(record.find(' '))));
        }
    } else {
        for (const auto& [key, value] : hanoi::text::members_of(text)) {
            rebuilt[json::parse(key).get<std::string>()] = json::parse(value);
        }
    }
    require(rebuilt == whole, "the pieces of valid JSON make up the whole");
}

} // namespace

void fuzz(std::string_view input) {
    const std::vector<std::string> records = records_in(input);
    require(records_in(input, 1) == records, "pieces of any size read alike");
    require(records_in(input, 2 + (input.size() % 7)) == records,
            "an escape may straddle two reads");

    const std::string text{input.substr(0, hanoi::text::record_reader::max_nesting)};
    for (const std::string& wrapped : {'[' + text + ']', '{' + text + '}'}) {
        const json whole = json::parse(wrapped, nullptr, false);
        // The library takes a zero byte for the end.
        if (!whole.is_discarded() && text.find('\0') == std::string::npos) {
            cut_like_library(wrapped, whole);
        }
    }

    const json record{{"reply", text}, {"disks", 3}};
    const std::string line = record.dump(-1, ' ', false, json::error_handler_t::replace);
    require(records_in(line + "\n\n" + line) == std::vector{"1 " + line, "3 " + line},
            "any reply stays within its record");
    cut_like_library(line, json::parse(line));
}
