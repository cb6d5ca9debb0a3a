#pragma once

#include <hanoi/error.hpp>
#include <hanoi/text/spelling.hpp>

#include <fmt/format.h>

#include <initializer_list>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace app {

[[noreturn]] inline void refuse_value(std::string_view option, std::string_view text,
                                      std::string_view expected) {
    throw std::runtime_error{
        fmt::format("{} cannot be {}; expected {}", option, hanoi::text::quote(text), expected)};
}

/// The value that an option's word stands for.
template <class Value>
Value choose(std::string_view option, std::string_view word,
             std::initializer_list<std::pair<std::string_view, Value>> choices) {
    std::string names;
    for (const auto& [name, value] : choices) {
        if (name == word) { return value; }
        names += (names.empty() ? "" : ", ") + std::string{name};
    }
    refuse_value(option, word, "one of " + names);
}

/// Names the option in the library's error.
template <class Read>
auto read_option(std::string_view option, Read read) {
    try {
        return read();
    } catch (const hanoi::error& mistake) {
        throw std::runtime_error{fmt::format("{}: {}", option, mistake.what())};
    }
}

} // namespace app
