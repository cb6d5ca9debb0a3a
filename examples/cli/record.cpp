#include "record.hpp"

#include "choice.hpp"

#include <hanoi/text/records.hpp>
#include <hanoi/text/spelling.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>
#include <string_view>

namespace cli {
namespace {

constexpr std::array<std::pair<std::string_view, arguments::option arguments::*>, 9> puzzle_keys{{
    {"disks", &arguments::default_disks},
    {"pegs", &arguments::pegs},
    {"allow", &arguments::allow},
    {"strategy", &arguments::strategy},
    {"from", &arguments::from},
    {"to", &arguments::to},
    {"first_peg", &arguments::first_peg},
    {"first_disk", &arguments::first_disk},
    {"peg_names", &arguments::peg_names},
}};

/// As an option would give it: 2.0 is 2, and an array of strings is a list with commas.
std::string as_option(const json& value) {
    if (value.is_string()) { return value.get<std::string>(); }
    if (!value.is_array() || value.empty() || !value[0].is_string()) {
        const std::string text = json_text(value);
        return text.ends_with(".0") ? text.substr(0, text.size() - 2) : text;
    }
    std::string list;
    for (const json& part : value) { list += as_option(part) + ','; }
    list.pop_back();
    return list;
}

std::string decoded_key(const std::string& written) {
    if (written.find('\\') == std::string::npos) { return written.substr(1, written.size() - 2); }
    return parse_json(written).get<std::string>();
}

} // namespace

std::vector<arguments::option> puzzle_options(const arguments& given) {
    std::vector<arguments::option> options(puzzle_keys.size());
    std::transform(puzzle_keys.begin(), puzzle_keys.end(), options.begin(),
                   [&](const auto& one) { return given.*one.second; });
    return options;
}

arguments::option option_for(std::string_view key, const arguments& given) {
    for (const auto& [name, option] : puzzle_keys) {
        if (name == key) { return given.*option; }
    }
    return {};
}

key_places key_places_of(const std::vector<std::string>& assignments) {
    key_places places;
    for (const std::string& assignment : assignments) {
        const std::size_t sign = assignment.find('=');
        const std::string key = assignment.substr(0, sign);
        const bool is_known =
            key == "reply" || std::any_of(puzzle_keys.begin(), puzzle_keys.end(),
                                          [&](const auto& one) { return one.first == key; });
        if (!is_known || sign == std::string::npos || assignment == "reply=") {
            refuse_value("--key", assignment,
                         "reply or a key of the puzzle, then = and a name or a JSON pointer");
        }
        const std::string place = assignment.substr(sign + 1);
        const std::optional<json_path> path =
            place.empty() || place[0] == '/' ? path_of_pointer(place) : json_path{place};
        if (!path) { refuse_value("--key", assignment, "~0 or ~1 for each ~ in a JSON pointer"); }
        places[key] = {place, *path};
    }
    return places;
}

void record::read(const std::string& text) {
    values_ = parse_json(text);
    if (!values_.is_object()) {
        throw std::runtime_error{fmt::format("not an object: {}", hanoi::text::quote(text))};
    }
    members_ = hanoi::text::members_of(text);
    for (auto& member : members_) { member.first = decoded_key(member.first); }
}

key_place record::place_of(const std::string& key) const {
    return places_->contains(key) ? places_->at(key) : key_place{key, {key}};
}

const json* record::find(const std::string& key) const {
    const json_path path = place_of(key).path;
    const json* const value = path.empty() ? nullptr : value_at(values_, path);
    // For a missing value pandas writes NaN.
    const bool is_missing = value == nullptr || value->is_null() ||
                            (value->is_number() && std::isnan(value->get<double>()));
    return is_missing ? nullptr : value;
}

arguments record::puzzle(arguments defaults) const {
    for (const auto& [key, option] : puzzle_keys) {
        if (const json* const value = find(std::string{key})) {
            defaults.*option = as_option(*value);
        }
    }
    if (!defaults.default_disks) {
        throw std::runtime_error{"no \"disks\"; expected that key, --key disks=NAME or --disks N"};
    }
    defaults.disks = *defaults.default_disks;
    return defaults;
}

std::string record::reply() const {
    const json* const value = find("reply");
    if (value == nullptr || !(value->is_string() || value->is_array())) {
        throw std::runtime_error{
            fmt::format("no text or array under {}; expected it there, or --key reply=NAME",
                        hanoi::text::quote(place_of("reply").written))};
    }
    return value->is_string() ? value->get<std::string>() : json_text(*value);
}

std::string record::advice_on(std::string_view mistake) const {
    return mistake.starts_with("--strategy") && find("strategy") != nullptr
               ? "; --key strategy= ignores the record's key"
               : "";
}

std::optional<std::string> record::written(const std::string& key) const {
    // A key that is ignored is no part of the puzzle, but can still be summed up by.
    const json_path path = place_of(key).path.empty() ? json_path{key} : place_of(key).path;
    const json* const value = value_at(values_, path);
    if (value == nullptr || value->is_null()) { return {}; }
    const auto member = std::find_if(members_.rbegin(), members_.rend(),
                                     [&](const auto& one) { return one.first == path[0]; });
    return path.size() == 1 ? member->second : json_text(*value);
}

std::string record::line_with(const json& report) const {
    const json_path reply = place_of("reply").path;
    std::string line = "{";
    for (const auto& [key, text] : members_) {
        if (key == "reply" || reply == json_path{key} ||
            (report.contains(key) && report.at(key) == values_.at(key))) {
            continue;
        }
        std::string name = key;
        while (report.contains(name) || (name != key && values_.contains(name))) {
            name.insert(0, "input_");
        }
        line.append(json(name).dump(-1, ' ', true, json::error_handler_t::replace))
            .append(":")
            .append(text)
            .append(",");
    }
    return line + json_line(report).substr(1);
}

} // namespace cli
