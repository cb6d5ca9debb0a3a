#pragma once

#include <hanoi/text/spelling.hpp>

#include <initializer_list>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace cli {

/// The value that an option's word stands for.
template <class Value>
Value choose(std::string_view option, std::string_view word,
             std::initializer_list<std::pair<std::string_view, Value>> choices) {
    std::string names;
    for (const auto& [name, value] : choices) {
        if (name == word) { return value; }
        names += (names.empty() ? "" : ", ") + std::string{name};
    }
    throw std::runtime_error{std::string{option} + " cannot be " + hanoi::text::quote(word) +
                             "; expected one of " + names};
}

} // namespace cli
