#include "json_input.hpp"

#include <hanoi/text/spelling.hpp>

#include <fmt/format.h>
#include <rapidjson/error/en.h>
#include <rapidjson/reader.h>

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <utility>

// RapidJSON parses, since it has an option for NaN. It builds no document of its own: that header,
// in its only release, does not compile on newer compilers.

namespace cli {
namespace {

// NOLINTBEGIN(readability-identifier-naming): RapidJSON chooses these names

class json_builder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, json_builder> {
public:
    explicit json_builder(json& root) : root_{&root} {}

    bool Null() { return add(nullptr); }
    bool Bool(bool value) { return add(value); }
    bool Int(int value) { return add(value); }
    bool Uint(unsigned value) { return add(value); }
    bool Int64(std::int64_t value) { return add(value); }
    bool Uint64(std::uint64_t value) { return add(value); }
    bool Double(double value) { return add(value); }
    bool StartObject() { return add(json::object()); }
    bool StartArray() { return add(json::array()); }
    bool EndObject(unsigned /*members*/) { return close(); }
    bool EndArray(unsigned /*elements*/) { return close(); }

    bool String(const char* text, unsigned length, bool /*copy*/) {
        return add(std::string(text, length));
    }

    bool Key(const char* text, unsigned length, bool /*copy*/) {
        key_.assign(text, length);
        return true;
    }
    // NOLINTEND(readability-identifier-naming)

private:
    bool add(json value) {
        json* place = root_;
        if (!open_.empty()) {
            place =
                open_.back()->is_array() ? &open_.back()->emplace_back() : &(*open_.back())[key_];
        }
        *place = std::move(value);
        if (place->is_structured()) { open_.push_back(place); }
        return true;
    }

    bool close() {
        open_.pop_back();
        return true;
    }

    json* root_;
    std::vector<json*> open_; // the objects and arrays around the next value
    std::string key_;
};

const json* part_named(const json& whole, const std::string& name) {
    if (whole.is_object()) { return whole.contains(name) ? &whole.at(name) : nullptr; }
    for (std::size_t index = 0; whole.is_array() && index < whole.size(); ++index) {
        if (std::to_string(index) == name) { return &whole.at(index); }
    }
    return nullptr;
}

} // namespace

json parse_json(const std::string& text) {
    if (const std::size_t zero = text.find('\0'); zero != std::string::npos) {
        throw std::runtime_error{fmt::format("a NUL byte at byte {}; expected text", zero + 1)};
    }
    json value;
    json_builder builder{value};
    // In place it needs no memory of its own, whose lack it would not notice.
    // It takes a character's four bytes before it checks them, even where the text is cut off.
    std::string copy = text + std::string(3, '\0');
    rapidjson::InsituStringStream bytes{copy.data()};
    constexpr unsigned flags = rapidjson::kParseInsituFlag | rapidjson::kParseNanAndInfFlag |
                               rapidjson::kParseValidateEncodingFlag;
    const rapidjson::ParseResult parsed = rapidjson::Reader{}.Parse<flags>(bytes, builder);
    if (parsed.Code() == rapidjson::kParseErrorNumberTooBig) {
        throw std::runtime_error{"a number is too large for JSON"};
    }
    if (parsed.IsError()) {
        throw std::runtime_error{fmt::format(
            "not JSON at byte {} of {}; expected one object a line. {}", parsed.Offset() + 1,
            hanoi::text::quote(text), rapidjson::GetParseError_En(parsed.Code()))};
    }
    return value;
}

std::optional<json_path> path_of_pointer(const std::string& pointer) try {
    json_path path;
    for (json::json_pointer rest{pointer}; !rest.empty(); rest.pop_back()) {
        path.insert(path.begin(), rest.back());
    }
    return path;
} catch (const json::parse_error&) { return {}; }

const json* value_at(const json& root, const json_path& path) {
    const json* found = &root;
    for (const std::string& name : path) {
        if (found != nullptr) { found = part_named(*found, name); }
    }
    return found;
}

} // namespace cli
