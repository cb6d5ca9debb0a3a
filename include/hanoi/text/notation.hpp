#pragma once

#include <hanoi/error.hpp>
#include <hanoi/text/grade/tokens/token.hpp>
#include <hanoi/text/report.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hanoi::text {

/// The number that stands for the smallest disk.
enum class first_disk : std::uint8_t { zero, one };

/// What is known of how a list is written. The reader works out whatever is left empty.
struct notation {
    std::optional<text::first_peg> first_peg{};
    std::optional<text::first_disk> first_disk{};
    /// What the list calls pegs A, B and so on: one name for each, and none a number.
    std::vector<std::string> peg_names{};
};

/// "left, middle, right" as three names.
[[nodiscard]] inline std::vector<std::string> parse_names(std::string_view list) {
    std::vector<std::string> names(1);
    for (const char byte : list) {
        if (byte == ',') {
            names.emplace_back();
        } else if (byte != ' ' || !names.back().empty()) {
            names.back() += byte;
        }
    }
    for (std::string& name : names) { name.erase(name.find_last_not_of(' ') + 1); }
    return names;
}

} // namespace hanoi::text

namespace hanoi::detail {

inline void check_peg_names(const std::vector<std::string>& names, int pegs) {
    if (!names.empty() && std::cmp_not_equal(names.size(), pegs)) {
        fail("wrong number of peg names; expected ", pegs, ", one for each peg");
    }
    for (const std::string& name : names) {
        const auto same = [&](const std::string& other) { return reply::same_word(name, other); };
        if (name.find_first_not_of("0123456789") == std::string::npos ||
            std::count_if(names.begin(), names.end(), same) > 1) {
            fail("bad peg name ", quoted{name}, "; expected different names that are not numbers");
        }
    }
}

} // namespace hanoi::detail
