#pragma once

#include <hanoi/detail/message.hpp>
#include <hanoi/move.hpp>
#include <hanoi/rules.hpp>
#include <hanoi/strategy.hpp>

#include <concepts>
#include <string>
#include <string_view>

namespace hanoi::text {

/// "AB"
[[nodiscard]] inline std::string to_string(move which) {
    return {letter_of(which.from), letter_of(which.to)};
}

/// "AB BC CA BA CB AC"
[[nodiscard]] inline std::string to_string(strategy order) {
    std::string text;
    for (const move next : order.moves()) { text += to_string(next) + ' '; }
    text.pop_back();
    return text;
}

/// "AB BC CA". A template, so that a string literal still stands for a strategy.
template <std::same_as<rules> Rules>
[[nodiscard]] std::string to_string(const Rules& allowed) {
    std::string text;
    allowed.for_each_move([&](move next) { text += to_string(next) + ' '; });
    text.pop_back();
    return text;
}

/// Any bytes as valid UTF-8 that is safe for a terminal: the rest becomes `\xNN`.
[[nodiscard]] inline std::string printable(std::string_view bytes) {
    std::string text;
    detail::append_printable(bytes, text);
    return text;
}

/// A user's text for a message: printable, in double quotes, and cut off if it is long.
[[nodiscard]] inline std::string quote(std::string_view bytes) {
    return std::string{detail::message::of(detail::quoted{bytes}).view()};
}

} // namespace hanoi::text
