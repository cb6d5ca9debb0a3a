#include "json_input.hpp"

#include <hanoi/text/spelling.hpp>

#include <fmt/format.h>
#include <rapidjson/error/en.h>
#include <rapidjson/pointer.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <span>
#include <stdexcept>

namespace cli {
namespace {

const json_value* part_named(const json_value& whole, const std::string& name) {
    const json_value* found = nullptr;
    if (whole.IsObject()) {
        for (const auto& member : whole.GetObject()) {
            if (string_in(member.name) == name) { found = &member.value; }
        }
    }
    for (rapidjson::SizeType index = 0; whole.IsArray() && index < whole.Size(); ++index) {
        if (std::to_string(index) == name) { return &whole[index]; }
    }
    return found;
}

} // namespace

void parse_json(const std::string& text, json_document& into) {
    if (const std::size_t zero = text.find('\0'); zero != std::string::npos) {
        throw std::runtime_error{fmt::format("a NUL byte at byte {}; expected text", zero + 1)};
    }
    into.Parse<rapidjson::kParseNanAndInfFlag | rapidjson::kParseValidateEncodingFlag>(
        text.c_str());
    if (into.GetParseError() == rapidjson::kParseErrorNumberTooBig) {
        throw std::runtime_error{"a number is too large for JSON"};
    }
    if (into.HasParseError()) {
        throw std::runtime_error{fmt::format(
            "not JSON at byte {} of {}; expected one object a line. {}", into.GetErrorOffset() + 1,
            hanoi::text::quote(text), rapidjson::GetParseError_En(into.GetParseError()))};
    }
}

std::optional<json_path> path_of_pointer(std::string_view pointer) {
    const rapidjson::Pointer parsed{pointer.data(), pointer.size()};
    if (!parsed.IsValid()) { return {}; }
    json_path path;
    for (const auto& part : std::span{parsed.GetTokens(), parsed.GetTokenCount()}) {
        path.emplace_back(part.name, part.length);
    }
    return path;
}

const json_value* value_at(const json_value& root, const json_path& path) {
    const json_value* found = &root;
    for (const std::string& name : path) {
        if (found != nullptr) { found = part_named(*found, name); }
    }
    return found;
}

std::string text_of(const json_value& value) {
    using utf8 = rapidjson::UTF8<>;
    rapidjson::GenericStringBuffer<utf8, throwing_allocator> text;
    rapidjson::Writer<decltype(text), utf8, utf8, throwing_allocator,
                      rapidjson::kWriteNanAndInfFlag>
        writer{text};
    value.Accept(writer);
    return {text.GetString(), text.GetSize()};
}

} // namespace cli
