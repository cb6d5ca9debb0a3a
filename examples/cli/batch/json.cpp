#include "json.hpp"

#include "json_spelling.hpp"

#include <hanoi/text/records.hpp>

#include <boost/nowide/utf/utf.hpp>
#include <fmt/format.h>
#include <json-c/json.h>

#include <array>
#include <charconv>
#include <memory>
#include <new>
#include <span>

namespace app::cli {
namespace {

static_assert(static_cast<int>(json::kind::string) == json_type_string, "the kinds are json-c's");

/// json-c gives a null pointer when it has no memory.
template <class Thing>
Thing* allocated(Thing* thing) {
    if (thing == nullptr) { throw std::bad_alloc{}; }
    return thing;
}

} // namespace

json json::owning(json_object* value) {
    json owner;
    owner.value_ = value;
    return owner;
}

json json::of_integer(std::int64_t number) {
    return owning(allocated(json_object_new_int64(number)));
}

json::json(std::string_view text)
    : value_{allocated(json_object_new_string_len(text.data(), static_cast<int>(text.size())))} {}

json::json(const std::vector<std::string>& texts)
    : json{owning(allocated(json_object_new_array()))} {
    for (const json text : texts) {
        if (json_object_array_add(value_, json_object_get(text.value_)) != 0) {
            throw std::bad_alloc{};
        }
    }
}

json::json(const json& other) : value_{json_object_get(other.value_)} {}

json::~json() {
    json_object_put(value_);
}

json json::object(std::initializer_list<std::pair<const char*, json>> members) {
    json made = owning(allocated(json_object_new_object()));
    for (const auto& [key, value] : members) { made.set(key, value); }
    return made;
}

json json::parse(std::string_view text) {
    const std::string checked = spelled_for_json_c(text);
    const std::unique_ptr<json_tokener, decltype(&json_tokener_free)> parser{
        allocated(json_tokener_new_ex(hanoi::text::record_reader::max_nesting + 1)),
        &json_tokener_free};
    // The closing null character tells it that no more will come.
    const json value = owning(
        json_tokener_parse_ex(parser.get(), checked.c_str(), static_cast<int>(checked.size() + 1)));
    const std::size_t end = json_tokener_get_parse_end(parser.get());
    if (const auto error = json_tokener_get_error(parser.get()); error != json_tokener_success) {
        refuse_json(text, end, json_tokener_error_desc(error));
    }
    if (end < text.size()) { refuse_json(text, end, "more text after the value"); }
    return value;
}

void json::set(const char* key, const json& value) { // NOLINT(*-make-member-function-const)
    if (json_object_object_add(value_, key, json_object_get(value.value_)) != 0) {
        throw std::bad_alloc{};
    }
}

bool json::is(kind wanted) const {
    return json_object_get_type(value_) == static_cast<json_type>(wanted);
}

double json::number() const {
    return json_object_get_double(value_);
}

std::string_view json::string() const {
    return {json_object_get_string(value_),
            static_cast<std::size_t>(json_object_get_string_len(value_))};
}

std::optional<json> json::find(const std::string& name) const {
    json_object* found = nullptr;
    if (is(kind::array)) {
        std::size_t index = 0;
        std::from_chars(name.data(), name.data() + name.size(), index);
        if (std::to_string(index) != name || index >= json_object_array_length(value_)) {
            return {};
        }
        found = json_object_array_get_idx(value_, index);
    } else if (name.find('\0') != std::string::npos ||
               json_object_object_get_ex(value_, name.c_str(), &found) == 0) {
        return {};
    }
    return owning(json_object_get(found));
}

std::vector<json> json::elements() const {
    std::vector<json> all(is(kind::array) ? json_object_array_length(value_) : 0);
    for (std::size_t index = 0; index < all.size(); ++index) {
        all[index].value_ = json_object_get(json_object_array_get_idx(value_, index));
    }
    return all;
}

std::string json::text() const {
    return allocated(json_object_to_json_string_ext(value_, JSON_C_TO_STRING_NOSLASHESCAPE));
}

std::string as_ascii(std::string_view plain) {
    namespace utf = boost::nowide::utf;
    std::string escaped;
    for (const char* next = plain.data(); next != plain.data() + plain.size();) {
        const char* const start = next;
        utf::code_point character =
            utf::utf_traits<char>::decode(next, plain.data() + plain.size());
        if (character < 0x7F) {
            escaped += *start;
            continue;
        }
        if (!utf::is_valid_codepoint(character)) {
            character = 0xFFFD;
            next = start + 1;
        }
        std::array<std::uint16_t, 2> units{};
        auto* const end = utf::utf_traits<std::uint16_t>::encode(character, units.data());
        for (const auto unit : std::span{units.data(), end}) {
            escaped += fmt::format("\\u{:04x}", unit);
        }
    }
    return escaped;
}

bool json::operator==(const json& other) const {
    // For json-c, 3 and 3.0 differ.
    if (is_number() && other.is_number()) { return number() == other.number(); }
    return json_object_equal(value_, other.value_) != 0;
}

} // namespace app::cli
