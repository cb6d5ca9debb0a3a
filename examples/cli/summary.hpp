#pragma once

#include "json_input.hpp"

#include <hanoi/text/report.hpp>
#include <hanoi/text/spelling.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstdlib>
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
        std::vector<place> order;
        std::string labels;
        for (const std::string& written : values) {
            const json value = parse_json(written);
            std::string text = value.is_string() ? value.get<std::string>() : written;
            if (value.is_null()) { text.clear(); }
            order.push_back(place_of(text, value.is_number()));
            labels += (value.is_number() ? text : as_text(text)) + ',';
        }
        auto& counts = rows_.try_emplace(order, row{labels}).first->second.counts;
        ++counts[0];
        ++counts.at(
            outcome == hanoi::text::verdict::solved ? 1 : 2 + static_cast<std::size_t>(outcome));
        counts[2] += is_shortest ? 1 : 0;
    }

    [[nodiscard]] std::string csv() const {
        std::string text;
        for (const std::string& key : keys) { text += as_text(key) + ','; }
        text += "total,solved,shortest,unsolved,illegal,unreadable\n";
        for (const auto& [order, each] : rows_) {
            text += fmt::format("{}{}\n", each.labels, fmt::join(each.counts, ","));
        }
        return text;
    }

    std::vector<std::string> keys;

private:
    /// Whether it is text, its size, and what tells it from others of that size.
    using place = std::tuple<bool, long double, std::string>;

    struct row {
        std::string labels; // as they were first written
        std::array<std::uint64_t, 6> counts{};
    };

    /// Numbers come first, by size, even in strings such as the "15" of `optimal_moves`. 9 and 9.0
    /// are one value, but not two long seeds that round alike, nor the strings "1.1" and "1.10".
    static place place_of(const std::string& text, bool is_number) {
        char* end = nullptr;
        const long double size = std::strtold(text.c_str(), &end);
        const bool is_decimal = text.find_first_not_of("-.0123456789") == std::string::npos;
        if (text.empty() || *end != 0 || std::isnan(size) || !(is_number || is_decimal)) {
            return {true, 0, text};
        }
        const bool is_whole = text == fmt::format("{:.0f}", size);
        const bool is_long = std::min(text.find_first_of(".eE"), text.size()) > 15;
        return {false, size, (is_number || is_whole) && !is_long ? "" : text};
    }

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

    std::map<std::vector<place>, row> rows_;
};

} // namespace cli
