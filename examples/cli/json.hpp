#pragma once

#include <nlohmann/json.hpp>

#include <optional>
#include <string>

namespace cli {

using json = nlohmann::ordered_json;

/// Without blanks. Broken UTF-8 is replaced.
inline std::string json_text(const json& value) {
    return value.dump(-1, ' ', false, json::error_handler_t::replace);
}

/// One line of pure ASCII: valid even for broken UTF-8, and harmless on a terminal.
inline std::string json_line(const json& object) {
    return object.dump(-1, ' ', true, json::error_handler_t::replace) + '\n';
}

template <class Value>
json or_null(const std::optional<Value>& value) {
    return value ? json(*value) : json(nullptr);
}

} // namespace cli
