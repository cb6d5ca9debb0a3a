#pragma once

#include "../../shared/arguments.hpp"
#include "json.hpp"

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace app::cli {

/// The keys and indexes that lead to a value.
using json_path = std::vector<std::string>;

/// Where `--key` finds a key of a record: under another name, or at a JSON pointer. With an empty
/// path the key is ignored.
struct key_place {
    std::string written;
    json_path path;
};
using key_places = std::map<std::string, key_place>;

key_places key_places_of(const std::vector<std::string>& assignments);

/// The options that a record's keys can set, in some fixed order.
std::vector<arguments::option> puzzle_options(const arguments& given);

/// The option that goes with such a key; none for another key.
arguments::option option_for(std::string_view key, const arguments& given);

/// One record of `hanoi batch`. What is wrong with it is a `std::runtime_error`.
class record {
public:
    explicit record(const key_places& places) : places_{&places} {}

    void read(const std::string& text);

    /// The defaults, and what the record says in their place.
    [[nodiscard]] arguments puzzle(arguments defaults) const;

    [[nodiscard]] std::string reply() const;

    /// What to add to an error in the puzzle, if that lies in a key that may mean something else.
    [[nodiscard]] std::string advice_on(std::string_view mistake) const;

    /// Whether it has a key, even one that is null.
    [[nodiscard]] bool has(const std::string& key) const {
        return value_at(path_of(key)).has_value();
    }

    /// A key's value as JSON, with all its digits; none if it is missing, null or NaN.
    [[nodiscard]] std::optional<std::string> written(const std::string& key) const;

    /// A line with its keys but the reply, and then the report's. A key of its own that the report
    /// would overwrite gets "input_" in front.
    [[nodiscard]] std::string line_with(const json& report) const;

private:
    struct member {
        std::string key;
        std::string written_key;
        std::string written_value;
    };

    [[nodiscard]] key_place place_of(const std::string& key) const;
    [[nodiscard]] json_path path_of(const std::string& key) const;
    [[nodiscard]] std::optional<json> value_at(const json_path& path) const;
    [[nodiscard]] std::optional<json> find(const std::string& key) const;

    const key_places* places_;
    json values_;
    std::vector<member> members_;
};

} // namespace app::cli
