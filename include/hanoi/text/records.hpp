#pragma once

#include <hanoi/text/detail/input/utf8_source.hpp>
#include <hanoi/text/source.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// Where the records of a JSON file start and end. What they hold is left to a JSON library.

namespace hanoi::detail {

/// Follows the strings and brackets of JSON, a byte at a time.
struct json_nesting {
    std::int64_t depth = 0;
    bool in_string = false;
    bool escaped = false;

    /// Whether this byte would part or close the values around those read so far.
    [[nodiscard]] bool ends_value(char byte) const {
        return depth == 0 && !in_string && (byte == ',' || byte == ']' || byte == '}');
    }

    void read(char byte) {
        if (!std::exchange(escaped, in_string && !escaped && byte == '\\') && byte == '"') {
            in_string = !in_string;
        }
        if (!in_string) {
            depth += int{byte == '[' || byte == '{'} - int{byte == ']' || byte == '}'};
        }
    }
};

} // namespace hanoi::detail

namespace hanoi::text {

struct record {
    std::uint64_t line; ///< where it starts, from 1
    std::string json;
    std::string refusal; ///< the limit that it is past, or empty
};

/// Reads JSON Lines, or the elements of a file that is one array. It gives each record as soon as
/// that has arrived, and holds only one.
class record_reader {
public:
    static constexpr std::size_t max_bytes = std::size_t{16} << 20U;
    static constexpr int max_nesting = 256;

    explicit record_reader(source bytes) : bytes_{std::move(bytes)} {}

    /// None at the end. An array that is cut off, or a refused record that never ends, is an
    /// `input_error`.
    std::optional<record> next() {
        for (std::size_t passed = 0; is_refused_ && take(); ++passed) {
            if (passed > 16 * max_bytes) { throw input_error{line_, "a record never ends"}; }
        }
        is_refused_ = false;
        if (!seek_record()) { return std::nullopt; }
        nesting_ = {};
        record found{line_, {}, {}};
        while (const std::optional<char> byte = take()) {
            found.json += *byte;
            is_refused_ = found.json.size() > max_bytes || nesting_.depth > max_nesting;
            if (is_refused_) {
                return record{found.line,
                              {},
                              "the record is too large; expected at most 16 MiB and 256 levels"};
            }
        }
        return found;
    }

private:
    bool has_byte() {
        if (rest_.empty() && !ended_) {
            rest_ = {buffer_.data(), bytes_.read(buffer_)};
            ended_ = rest_.empty();
        }
        return !ended_;
    }

    char advance() {
        const char byte = rest_.front();
        rest_.remove_prefix(1);
        line_ += byte == '\n' ? 1U : 0U;
        return byte;
    }

    /// The next byte of this record.
    std::optional<char> take() {
        if (!has_byte() ||
            (in_array_ ? nesting_.ends_value(rest_.front()) : rest_.front() == '\n')) {
            return std::nullopt;
        }
        nesting_.read(rest_.front());
        return advance();
    }

    bool seek_record() {
        constexpr std::string_view blanks = " \t\r\n\x1A\xEF\xBB\xBF"; // with a byte-order mark
        for (; has_byte(); advance()) {
            const char byte = rest_.front();
            if (blanks.find(byte) != std::string_view::npos ||
                (in_array_ && (byte == ',' || byte == '}'))) {
                continue;
            }
            const bool is_bracket =
                std::exchange(at_start_, false) ? byte == '[' : in_array_ && byte == ']';
            if (!is_bracket) { return true; }
            in_array_ = !in_array_;
        }
        if (std::exchange(in_array_, false)) {
            throw input_error{line_, "the array of records is cut off; expected ]"};
        }
        return false;
    }

    detail::utf8_source bytes_;
    std::vector<char> buffer_ = std::vector<char>(std::size_t{1} << 16U);
    std::string_view rest_;
    detail::json_nesting nesting_;
    std::uint64_t line_ = 1;
    bool at_start_ = true;
    bool in_array_ = false;
    bool is_refused_ = false;
    bool ended_ = false;
};

/// The keys and values of a valid JSON object as they are written, without the blanks between their
/// parts. No number loses a digit that way.
[[nodiscard]] inline std::vector<std::pair<std::string, std::string>>
members_of(std::string_view object) {
    std::vector<std::pair<std::string, std::string>> members;
    detail::json_nesting nesting;
    std::string part;
    for (const char byte : object.substr(object.find('{') + 1)) {
        if (byte == ':' && nesting.depth == 0 && !nesting.in_string) {
            members.emplace_back(std::exchange(part, {}), "");
        } else if (nesting.ends_value(byte)) {
            if (!members.empty()) { members.back().second = std::exchange(part, {}); }
        } else {
            nesting.read(byte);
            if (nesting.in_string || byte > ' ') { part += byte; }
        }
    }
    return members;
}

} // namespace hanoi::text
