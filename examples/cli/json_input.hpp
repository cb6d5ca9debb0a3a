#pragma once

#include <rapidjson/document.h>

#include <cstddef>
#include <new>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// RapidJSON reads records, since it takes the NaN and Infinity that Python writes. It cannot write
// a file's name that is broken UTF-8, so reports are left to the library in json.hpp.

namespace cli {

/// RapidJSON goes on with a null pointer when memory runs out.
struct throwing_allocator : rapidjson::CrtAllocator {
    // NOLINTBEGIN(readability-identifier-naming)
    void* Malloc(std::size_t size) { return Realloc(nullptr, 0, size); }
    void* Realloc(void* old, std::size_t old_size, std::size_t size) {
        void* const block = CrtAllocator::Realloc(old, old_size, size);
        if (block == nullptr && size > 0) { throw std::bad_alloc{}; }
        return block;
    }
    // NOLINTEND(readability-identifier-naming)
};

using json_document =
    rapidjson::GenericDocument<rapidjson::UTF8<>, throwing_allocator, throwing_allocator>;
using json_value = json_document::ValueType;

/// The keys and indexes that lead to a value.
using json_path = std::vector<std::string>;

/// What is not JSON is a `std::runtime_error`.
void parse_json(const std::string& text, json_document& into);

/// None if it is no JSON pointer.
std::optional<json_path> path_of_pointer(std::string_view pointer);

/// Null if the path leads nowhere. Of equal keys the last counts, as in Python.
const json_value* value_at(const json_value& root, const json_path& path);

/// JSON text, without blanks between its parts.
std::string text_of(const json_value& value);

inline std::string_view string_in(const json_value& value) {
    return {value.GetString(), value.GetStringLength()};
}

} // namespace cli
