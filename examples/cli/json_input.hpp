#pragma once

#include "json.hpp"

#include <optional>
#include <string>
#include <vector>

namespace cli {

/// The keys and indexes that lead to a value.
using json_path = std::vector<std::string>;

/// JSON as Python writes it, with NaN and Infinity. Anything else is a `std::runtime_error`.
json parse_json(const std::string& text);

/// None if it is no JSON pointer.
std::optional<json_path> path_of_pointer(const std::string& pointer);

/// Null if the path leads nowhere.
const json* value_at(const json& root, const json_path& path);

} // namespace cli
