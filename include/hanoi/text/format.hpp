#pragma once

// Prints the library's values through streams, and through {fmt} and `std::format` where those
// exist. Each is printed as a string, so a width or a fill applies to the whole.

#include <hanoi/behaviour.hpp>
#include <hanoi/checker.hpp>
#include <hanoi/linear_recurrence.hpp>
#include <hanoi/move.hpp>
#include <hanoi/position.hpp>
#include <hanoi/recurrence.hpp>
#include <hanoi/rules.hpp>
#include <hanoi/stacks.hpp>
#include <hanoi/strategy.hpp>
#include <hanoi/text/positions.hpp>
#include <hanoi/text/spelling.hpp>

#include <concepts>
#include <cstddef>
#include <ostream>
#include <string>
#include <string_view>
#include <version>

#if __has_include(<fmt/format.h>)
#include <fmt/format.h>
#endif
#ifdef __cpp_lib_format
#include <format>
#endif

namespace hanoi::detail {

template <class Value, class... Choice>
concept any_of = (std::same_as<Value, Choice> || ...);

template <class Value>
concept formattable =
    is_stacks<Value> || any_of<Value, peg, move, disk_move, position, strategy, behaviour, rules,
                               violation, recurrence, linear_recurrence>;

template <any_of<move, position, strategy, rules> Value>
std::string formatted(const Value& value) {
    return text::to_string(value);
}

inline std::string formatted(peg which) {
    return {letter_of(which)};
}

/// "disk 1 AC"
inline std::string formatted(disk_move which) {
    return std::string{"disk "}.append(std::to_string(which.disk)) + ' ' +
           formatted(move{which.from, which.to});
}

/// "AB BA CA": the preferred exits.
inline std::string formatted(behaviour exits) {
    return formatted(exits.representative()).substr(0, std::string_view{"AB BA CA"}.size());
}

/// "[[3],[2,1],[]]": each pile from its bottom.
template <int Pegs>
std::string formatted(stacks<Pegs> piles) {
    std::string text;
    for (int peg = 0; peg < Pegs; ++peg) {
        std::string pile;
        while (!piles.empty(peg)) {
            pile.insert(0, std::to_string(piles.pop(peg)).append(pile.empty() ? "" : ","));
        }
        text.append(peg == 0 ? "[[" : ",[").append(pile) += ']';
    }
    return text += ']';
}

/// The enumerator's name.
inline std::string formatted(violation reason) {
    switch (reason) {
    case violation::unknown_peg: return "unknown_peg";
    case violation::same_peg: return "same_peg";
    case violation::empty_source: return "empty_source";
    case violation::not_top_disk: return "not_top_disk";
    case violation::forbidden_move: return "forbidden_move";
    case violation::larger_on_smaller: break;
    }
    return "larger_on_smaller";
}

/// Writes a sum as on paper: "3 f(n-1) - f(n-3) + 2".
class written_sum {
public:
    void add(integer factor, const std::string& of) {
        if (factor.magnitude == 0) { return; }
        if (!text_.empty()) {
            text_ += factor.negative ? " - " : " + ";
        } else if (factor.negative) {
            text_ += '-';
        }
        if (factor.magnitude != 1 || of.empty()) {
            text_ += std::to_string(factor.magnitude) + (of.empty() ? "" : " ");
        }
        text_ += of;
    }

    void add(int factor, const std::string& of) {
        integer exact;
        exact.assign(factor);
        add(exact, of);
    }

    [[nodiscard]] std::string text() const { return text_.empty() ? "0" : text_; }

private:
    std::string text_;
};

/// "f(1) = 1, f(n) = 3 f(n-1) + 2"
inline std::string formatted(recurrence rule) {
    written_sum next;
    next.add(rule.factor, "f(n-1)");
    next.add(rule.offset, "");
    return std::string{"f(1) = 1, f(n) = "}.append(next.text());
}

/// "f(0) = 0, f(1) = 1, f(n) = f(n-1) + f(n-2)"
inline std::string formatted(const linear_recurrence& sequence) {
    const recurrence_definition& rule = sequence.detail_rule;
    std::string text;
    written_sum next;
    for (std::size_t i = 0; i < rule.order; ++i) {
        written_sum first;
        first.add(rule.first_terms[i], "");
        text.append("f(")
            .append(std::to_string(static_cast<std::size_t>(rule.first_index) + i))
            .append(") = ")
            .append(first.text())
            .append(", ");
        next.add(rule.coefficients[i], std::string{"f(n-"}.append(std::to_string(i + 1)) + ')');
    }
    return text.append("f(n) = ").append(next.text());
}

/// A formatter for {fmt} or for `std::format`, made from that library's formatter of strings.
template <class StringFormatter>
struct value_formatter : StringFormatter {
    template <class Value, class Context>
    auto format(const Value& value, Context& context) const {
        return StringFormatter::format(formatted(value), context);
    }
};

} // namespace hanoi::detail

namespace hanoi {

template <detail::formattable Value>
std::ostream& operator<<(std::ostream& out, const Value& value) {
    return out << detail::formatted(value);
}

} // namespace hanoi

#ifdef FMT_VERSION
template <hanoi::detail::formattable Value>
struct fmt::formatter<Value, char>
    : hanoi::detail::value_formatter<fmt::formatter<fmt::string_view>> {};
#endif

#ifdef __cpp_lib_format
template <hanoi::detail::formattable Value>
struct std::formatter<Value, char>
    : hanoi::detail::value_formatter<std::formatter<std::string_view>> {};
#endif
