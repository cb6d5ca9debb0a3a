#include "record.hpp"

#include "../../shared/choice.hpp"

#include <hanoi/text/records.hpp>
#include <hanoi/text/spelling.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>
#include <string_view>
#include <utility>

namespace app::cli {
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
    if (value.is(json::kind::string)) { return std::string{value.string()}; }
    if (value.is(json::kind::real)) { return fmt::format("{}", value.number()); }
    const std::vector<json> parts = value.elements();
    if (parts.empty() || !parts[0].is(json::kind::string)) { return value.text(); }
    std::string list;
    for (const json& part : parts) { list += as_option(part) + ','; }
    list.pop_back();
    return list;
}

/// For a missing value pandas writes NaN.
bool is_missing(const json& value) {
    return value.is(json::kind::null) || (value.is_number() && std::isnan(value.number()));
}

std::string decoded_key(const std::string& written) {
    if (written.find('\\') == std::string::npos) { return written.substr(1, written.size() - 2); }
    return std::string{json::parse(written).string()};
}

/// The steps of a JSON pointer such as "/choices/0"; none if a ~ in it stands for nothing.
std::optional<json_path> path_of_pointer(std::string_view pointer) {
    json_path path;
    for (; !pointer.empty(); pointer.remove_prefix(1)) {
        if (pointer.starts_with('/')) {
            path.emplace_back();
        } else if (!pointer.starts_with('~')) {
            path.back() += pointer.front();
        } else if (pointer.starts_with("~0") || pointer.starts_with("~1")) {
            pointer.remove_prefix(1);
            path.back() += pointer.starts_with('0') ? '~' : '/';
        } else {
            return {};
        }
    }
    return path;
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
    const json parsed = json::parse(text);
    if (!parsed.is(json::kind::object)) {
        throw std::runtime_error{fmt::format("not an object: {}", hanoi::text::quote(text))};
    }
    values_ = parsed;
    for (auto& [key, value] : hanoi::text::members_of(text)) {
        members_.push_back({decoded_key(key), as_ascii(key), std::move(value)});
    }
}

key_place record::place_of(const std::string& key) const {
    return places_->contains(key) ? places_->at(key) : key_place{key, {key}};
}

/// A key that is ignored is no part of the puzzle, but can still be summed up by.
json_path record::path_of(const std::string& key) const {
    const json_path path = place_of(key).path;
    return path.empty() ? json_path{key} : path;
}

std::optional<json> record::value_at(const json_path& path) const {
    std::optional<json> found = values_;
    for (const std::string& name : path) {
        if (found) { found = found->find(name); }
    }
    return found;
}

std::optional<json> record::find(const std::string& key) const {
    const json_path path = place_of(key).path;
    const std::optional<json> value = path.empty() ? std::nullopt : value_at(path);
    return value && is_missing(*value) ? std::nullopt : value;
}

arguments record::puzzle(arguments defaults) const {
    for (const auto& [key, option] : puzzle_keys) {
        if (const std::optional<json> value = find(std::string{key})) {
            // An integer is taken as it is written, since it may not fit 64 bits.
            defaults.*option =
                value->is(json::kind::integer) ? written(std::string{key}) : as_option(*value);
        }
    }
    if (!defaults.default_disks) {
        throw std::runtime_error{"no \"disks\"; expected that key, --key disks=NAME or --disks N"};
    }
    defaults.disks = *defaults.default_disks;
    return defaults;
}

std::string record::reply() const {
    const json value = find("reply").value_or(nullptr);
    if (!value.is(json::kind::string) && !value.is(json::kind::array) &&
        !value.is(json::kind::object)) {
        throw std::runtime_error{
            fmt::format("no text or array under {}; expected it there, or --key reply=NAME",
                        hanoi::text::quote(place_of("reply").written))};
    }
    return value.is(json::kind::string) ? std::string{value.string()} : value.text();
}

std::string record::advice_on(std::string_view mistake) const {
    return mistake.starts_with("--strategy") && find("strategy")
               ? "; --key strategy= ignores the record's key"
               : "";
}

std::optional<std::string> record::written(const std::string& key) const {
    const json_path path = path_of(key);
    const json value = value_at(path).value_or(nullptr);
    if (is_missing(value)) { return {}; }
    const auto last = std::find_if(members_.rbegin(), members_.rend(),
                                   [&](const member& one) { return one.key == path[0]; });
    return path.size() == 1 && last != members_.rend() ? last->written_value : value.text();
}

std::string record::line_with(const json& report) const {
    const json_path reply = place_of("reply").path;
    std::string line = "{";
    for (const auto& [key, written_key, written_value] : members_) {
        const std::optional<json> reported = report.find(key);
        if (key == "reply" || reply == json_path{key} ||
            (reported && reported == values_.find(key))) {
            continue;
        }
        std::string prefix;
        while (report.find(prefix + key) || (!prefix.empty() && values_.find(prefix + key))) {
            prefix += "input_";
        }
        line.append("\"")
            .append(prefix)
            .append(written_key, 1)
            .append(":")
            .append(written_value)
            .append(",");
    }
    return line + report.line().substr(1);
}

} // namespace app::cli
