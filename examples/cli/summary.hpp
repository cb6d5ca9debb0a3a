#pragma once

#include "json.hpp"

#include <hanoi/text/report.hpp>
#include <hanoi/text/spelling.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

namespace cli {

/// The verdicts for each value of some keys, as CSV.
class summary {
public:
    explicit summary(std::vector<std::string> names) : keys{std::move(names)} {}

    /// The values are JSON as it was written.
    void add(const std::vector<std::string>& values, hanoi::text::verdict outcome,
             bool is_shortest) {
        std::vector<cell> row;
        for (const std::string& written : values) {
            const json value = json::parse(written);
            const std::string text = value.is_null() ? "" : written;
            row.emplace_back(!value.is_number(), value.is_number() ? value.get<double>() : 0,
                             value.is_string() ? value.get<std::string>() : text);
        }
        auto& counts = rows_[row];
        ++counts[0];
        ++counts.at(
            outcome == hanoi::text::verdict::solved ? 1 : 2 + static_cast<std::size_t>(outcome));
        counts[2] += is_shortest ? 1 : 0;
    }

    [[nodiscard]] std::string csv() const {
        std::string text;
        for (const std::string& key : keys) { text += as_text(key) + ','; }
        text += "total,solved,shortest,unsolved,illegal,unreadable\n";
        for (const auto& [row, counts] : rows_) {
            for (const auto& [is_text, number, value] : row) {
                text += (is_text ? as_text(value) : value) + ',';
            }
            text += fmt::format("{}\n", fmt::join(counts, ","));
        }
        return text;
    }

    std::vector<std::string> keys;

private:
    using cell = std::tuple<bool, double, std::string>; // numbers sort first, and by size

    /// An apostrophe keeps a spreadsheet from running it as a formula.
    static std::string as_text(std::string_view value) {
        const std::size_t first = value.find_first_not_of(" \t\r\n");
        std::string text =
            first != std::string_view::npos &&
                    std::string_view{"=+-@"}.find(value[first]) != std::string_view::npos
                ? "'"
                : "";
        for (const char byte : hanoi::text::printable(value)) {
            text.append(byte == '"' ? 2 : 1, byte);
        }
        return text.find_first_of("\",;") == std::string::npos ? text : '"' + text + '"';
    }

    std::map<std::vector<cell>, std::array<std::uint64_t, 6>> rows_;
};

} // namespace cli
