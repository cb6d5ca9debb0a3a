#pragma once

#include <hanoi/text/grade/tokens/lexer.hpp>

#include <array>
#include <concepts>

// Rules over tokens. A rule is a `kind`, a test of one token, or a function that reads on from a
// cursor. One that fails has read nothing.

namespace hanoi::detail::reply {

enum class column : std::uint8_t { step, disk, from, to, none };

/// A place among the tokens, and the values that rules have picked up on the way.
struct cursor {
    lexer* tokens;
    std::size_t at;
    std::array<const token*, 4> picked{};

    [[nodiscard]] const token& here() const { return (*tokens)[at]; }
    [[nodiscard]] bool sees(auto rule) const { return cursor{*this}.read(rule); }

    bool read(kind wanted) { return here().is(wanted) && ++at > 0; }
    bool read(bool (*test)(const token&)) { return test(here()) && ++at > 0; }
    bool read(bool (*rule)(cursor&)) { return rule(*this); }
};

template <auto... Rules>
bool read_all(cursor& row) {
    cursor trial = row;
    if (!(trial.read(Rules) && ...)) { return false; }
    row = trial;
    return true;
}

template <auto... Rules>
bool read_any(cursor& row) {
    return (row.read(Rules) || ...);
}

template <auto Rule, bool Repeated>
bool read_optional(cursor& row) {
    while (row.read(Rule) && Repeated) {}
    return true;
}

template <auto Rule, bool Wanted>
bool look_ahead(cursor& row) {
    return row.sees(Rule) == Wanted;
}

template <column Column, auto Rule>
bool read_value(cursor& row) {
    const token& value = row.here();
    if (!row.read(Rule)) { return false; }
    row.picked[static_cast<std::size_t>(Column)] = &value;
    return true;
}

using rule = bool (*)(cursor&);

// clang-format off
template <auto... Rules> inline constexpr rule all = read_all<Rules...>;
template <auto... Rules> inline constexpr rule any = read_any<Rules...>;
template <auto... Rules> inline constexpr rule maybe = read_optional<all<Rules...>, false>;
template <auto... Rules> inline constexpr rule many = read_optional<any<Rules...>, true>;
template <auto... Rules> inline constexpr rule before = look_ahead<all<Rules...>, true>;
template <auto... Rules> inline constexpr rule not_before = look_ahead<all<Rules...>, false>;
template <column Column, auto Rule> inline constexpr rule as = read_value<Column, Rule>;
// clang-format on

} // namespace hanoi::detail::reply
