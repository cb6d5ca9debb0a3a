#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

struct json_object; // json-c's

namespace app::cli {

/// JSON text with an escape for each character that is not ASCII. The result is valid even for
/// broken UTF-8, and harmless on a terminal.
std::string as_ascii(std::string_view plain);

/// A JSON value, held by json-c. Copies share it.
class json {
public:
    enum class kind : std::uint8_t { null, boolean, real, integer, object, array, string };

    // NOLINTBEGIN(*-explicit-*): a report is written as a list of keys and plain values
    json(std::nullptr_t = nullptr) {}
    json(std::string_view text);
    json(const char* text) : json{std::string_view{text}} {}
    json(const std::string& text) : json{std::string_view{text}} {}
    json(const std::vector<std::string>& texts);

    template <std::integral Number>
    json(Number number) : json{of_integer(static_cast<std::int64_t>(number))} {}

    template <class Value>
    json(const std::optional<Value>& value) : json{value ? json{*value} : json{}} {}
    // NOLINTEND(*-explicit-*)

    json(const json& other);
    json& operator=(json other) {
        std::swap(value_, other.value_);
        return *this;
    }
    ~json();

    static json object(std::initializer_list<std::pair<const char*, json>> members);

    /// All that Python's `json.dumps` writes, NaN and Infinity too. What is not JSON is a
    /// `std::runtime_error`. Half a surrogate pair is read as U+FFFD, and an integer past 64 bits
    /// as the nearest that fits.
    static json parse(std::string_view text);

    /// Adds a key to the end of an object, or replaces its value.
    void set(const char* key, const json& value);

    [[nodiscard]] bool is(kind wanted) const;
    [[nodiscard]] bool is_number() const { return is(kind::integer) || is(kind::real); }
    [[nodiscard]] double number() const;
    [[nodiscard]] std::string_view string() const;

    /// An object's value for a key, or an array's for an index in digits.
    [[nodiscard]] std::optional<json> find(const std::string& name) const;
    [[nodiscard]] std::vector<json> elements() const;

    /// Without blanks.
    [[nodiscard]] std::string text() const;

    [[nodiscard]] std::string ascii() const { return as_ascii(text()); }
    [[nodiscard]] std::string line() const { return ascii() + '\n'; }

    bool operator==(const json& other) const;

private:
    static json of_integer(std::int64_t number);
    static json owning(json_object* value);

    json_object* value_ = nullptr; // json-c has no object for null
};

} // namespace app::cli
