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

/// Follows the strings and brackets of JSON.
struct json_nesting {
    std::int64_t depth = 0;
    bool in_string = false;
    bool escaped = false;

    /// Whether this byte would part or close the values around those read so far.
    [[nodiscard]] bool ends_value(char byte) const {
        return depth == 0 && !in_string && (byte == ',' || byte == ']' || byte == '}');
    }

    /// Reads one byte, or in a string all up to the next quote or line end. Gives what it read.
    std::string_view read(std::string_view text) {
        const char byte = text.front();
        if (in_string && byte != '"') {
            text = text.substr(0, text.find('"'));
            text = text.substr(0, text.find('\n', 1));
            const std::size_t other = text.find_last_not_of('\\');
            const std::size_t backslashes = text.size() - (other + 1);
            escaped = (backslashes % 2 == 1) != (escaped && backslashes == text.size());
            return text;
        }
        if (!std::exchange(escaped, false) && byte == '"') { in_string = !in_string; }
        depth += int{byte == '[' || byte == '{'} - int{byte == ']' || byte == '}'};
        return text.substr(0, 1);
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
        for (std::size_t passed = 0; is_refused_;) {
            const std::size_t more = take().size();
            passed += more;
            is_refused_ = more > 0;
            if (passed > 16 * max_bytes) { throw input_error{line_, "a record never ends"}; }
        }
        nesting_ = {};
        if (!seek_record()) { return std::nullopt; }
        record found{line_, {}, {}};
        for (std::string_view piece = take(); !piece.empty(); piece = take()) {
            found.json += piece;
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

    /// Within a record, CR is only a blank.
    [[nodiscard]] bool is_at_return() const {
        return rest_.front() == '\r' && nesting_.depth <= 0 && !nesting_.in_string;
    }

    /// Only the first of them may be a line end.
    void advance(std::size_t bytes) {
        const bool follows_return = std::exchange(after_return_, is_at_return());
        line_ += after_return_ || (rest_.front() == '\n' && !follows_return) ? 1U : 0U;
        rest_.remove_prefix(bytes);
    }

    /// The next bytes of this record; none at its end.
    std::string_view take() {
        if (!has_byte() || (in_array_ ? nesting_.ends_value(rest_.front())
                                      : rest_.front() == '\n' || is_at_return())) {
            return {};
        }
        const std::string_view piece = nesting_.read(rest_);
        advance(piece.size());
        return piece;
    }

    bool seek_record() {
        constexpr std::string_view blanks = " \t\r\n\x1A\xEF\xBB\xBF"; // with a byte-order mark
        for (; has_byte(); advance(1)) {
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
    bool after_return_ = false;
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
    for (object.remove_prefix(object.find('{') + 1); !object.empty();) {
        const char byte = object.front();
        const bool ends_key = byte == ':' && nesting.depth == 0 && !nesting.in_string;
        const bool ends_value = nesting.ends_value(byte);
        const std::string_view piece = nesting.read(object);
        object.remove_prefix(piece.size());
        if (ends_key) {
            members.emplace_back(std::exchange(part, {}), "");
        } else if (ends_value) {
            if (!members.empty()) { members.back().second = std::exchange(part, {}); }
        } else if (nesting.in_string || byte > ' ') {
            part += piece;
        }
    }
    return members;
}

} // namespace hanoi::text
