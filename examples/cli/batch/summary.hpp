#pragma once

#include "json.hpp"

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
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

namespace app::cli {

/// The verdicts for each value of some keys, as CSV.
class summary {
public:
    explicit summary(std::vector<std::string> names)
        : keys{std::move(names)}, columns_(keys.size()) {}

    /// The values are JSON as it was written.
    void add(const std::vector<std::string>& values, hanoi::text::verdict outcome,
             bool is_shortest) {
        std::vector<place> order;
        for (const std::string& written : values) {
            const json value = json::parse(written);
            std::string text = value.is(json::kind::string) ? std::string{value.string()} : written;
            if (value.is(json::kind::null)) { text.clear(); }
            column& labels = columns_[order.size()];
            order.push_back(place_of(text, value.is_number()));
            labels.try_emplace(order.back(), value.is_number() ? text : as_text(text));
        }
        auto& counts = rows_[order];
        ++counts[0];
        ++counts.at(
            outcome == hanoi::text::verdict::solved ? 1 : 2 + static_cast<std::size_t>(outcome));
        counts[2] += is_shortest ? 1 : 0;
    }

    [[nodiscard]] std::string csv() const {
        std::string text;
        for (const std::string& key : keys) { text += as_cell(as_text(key)) + ','; }
        text += "total,solved,shortest,unsolved,illegal,unreadable\n";
        std::vector<column> labels = columns_;
        for (column& each : labels) { make_distinct(each); }
        for (const auto& [order, counts] : rows_) {
            for (std::size_t key = 0; key < keys.size(); ++key) {
                text += as_cell(labels[key].at(order[key])) + ',';
            }
            text += fmt::format("{}\n", fmt::join(counts, ","));
        }
        return text;
    }

    std::vector<std::string> keys;

private:
    /// The key that a value is sorted by: whether it is text, its size as a number, and its
    /// spelling if that tells it from other values of the same size.
    using place = std::tuple<bool, long double, std::string>;

    /// The label of each value of one key, as it was first written.
    using column = std::map<place, std::string>;

    /// Numbers come first, by size, even in strings such as the "15" of `optimal_moves`. 9 and 9.0
    /// are one value, but not two long seeds that round alike, nor the strings "1.1" and "1.10".
    static place place_of(const std::string& text, bool is_number) {
        char* end = nullptr;
        const long double size = std::strtold(text.c_str(), &end);
        const bool is_decimal = text.find_first_not_of("-.0123456789") == std::string::npos;
        if (text.empty() || *end != 0 || std::isnan(size) || !(is_number || is_decimal)) {
            return {true, 0, text};
        }
        const bool is_plain =
            text == fmt::format("{:.0f}", size) || text == fmt::format("{}", size);
        const bool is_long = std::min(text.find_first_of(".eE"), text.size()) > 15;
        return {false, size, (is_number || is_plain) && !is_long ? "" : text};
    }

    /// Line ends stay, and other control characters are escaped. An apostrophe in front keeps a
    /// spreadsheet from running the text as a formula.
    static std::string as_text(std::string_view value) {
        const std::size_t first = value.find_first_not_of(" \t\r\n");
        const bool is_formula = first < value.size() && value.find_first_of("=+-@") == first;
        std::string text = is_formula ? "'" : "";
        for (std::size_t end = 0; (end = value.find_first_of("\r\n")) < value.size();) {
            text += hanoi::text::printable(value.substr(0, end)) + value[end];
            value.remove_prefix(end + 1);
        }
        return text + hanoi::text::printable(value);
    }

    /// Two values may look alike, as the number 1.10 and the string "1.10" do. The later one then
    /// gets an apostrophe in front.
    static void make_distinct(column& labels) {
        std::set<std::string> taken;
        for (auto& [value, label] : labels) {
            while (!taken.insert(label).second) { label.insert(0, "'"); }
        }
    }

    /// Quoted as RFC 4180 says. Some spreadsheets also part cells at a semicolon.
    static std::string as_cell(const std::string& text) {
        if (text.find_first_of("\",;\r\n") == std::string::npos) { return text; }
        std::string cell = "\"";
        for (const char byte : text) { cell.append(byte == '"' ? 2 : 1, byte); }
        return cell + '"';
    }

    std::vector<column> columns_;
    std::map<std::vector<place>, std::array<std::uint64_t, 6>> rows_;
};

} // namespace app::cli
