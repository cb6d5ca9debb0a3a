#include "numbers.hpp"

#include "choice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>

namespace app {
namespace {

constexpr std::size_t max_digits = 5000; // more than any route's length has
constexpr std::size_t max_rate_digits = 40;
constexpr std::size_t digits_on_a_line = 40;

bool is_digits(std::string_view text) {
    return !text.empty() && text.size() <= max_digits &&
           text.find_first_not_of("0123456789") == std::string_view::npos;
}

/// Boost would read a leading zero as octal.
big from_digits(std::string_view digits) {
    digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size() - 1));
    return big{std::string{digits}};
}

} // namespace

big parse_whole(std::string_view name, std::string_view text) {
    if (!is_digits(text)) {
        refuse_value(name, text,
                     fmt::format("a whole number from 0, of at most {} digits", max_digits));
    }
    return from_digits(text);
}

big parse_whole(std::string_view name, std::string_view text, const big& largest,
                std::string_view meaning) {
    return parse_whole(name, text, 0, largest, meaning);
}

big parse_whole(std::string_view name, std::string_view text, int least, const big& largest,
                std::string_view meaning) {
    if (!is_digits(text) || from_digits(text) < least || from_digits(text) > largest) {
        refuse_value(
            name, text,
            fmt::format("a whole number from {} to {}, {}", least, brief(largest), meaning));
    }
    return from_digits(text);
}

hanoi::rate<big> parse_rate(std::string_view text) {
    const std::size_t point = std::min(text.find('.'), text.size());
    const std::string_view decimals = text.substr(std::min(point + 1, text.size()));
    const std::string digits = fmt::format("{}{}", text.substr(0, point), decimals);
    if (!is_digits(digits) || digits.size() > max_rate_digits || from_digits(digits) == 0) {
        refuse_value("--rate", text,
                     fmt::format("a number above 0 such as 3 or 0.5, of at most {} digits",
                                 max_rate_digits));
    }
    return {from_digits(digits), pow(big{10}, static_cast<unsigned>(decimals.size()))};
}

std::string grouped(const big& number) {
    const std::string digits = number.str();
    std::string text;
    for (std::size_t place = 0; place < digits.size(); ++place) {
        if (place > 0 && (digits.size() - place) % 3 == 0) { text += ','; }
        text += digits[place];
    }
    return text;
}

std::string brief(const big& number) {
    std::string digits = number.str();
    if (digits.size() <= digits_on_a_line) { return digits; }
    digits = big{number + (5 * pow(big{10}, static_cast<unsigned>(digits.size() - 5)))}.str();
    return fmt::format("about {}.{}e{}", digits.front(), digits.substr(1, 3), digits.size() - 1);
}

std::string ratio(const big& dividend, const big& divisor) {
    const big thousandths = ((dividend * 2000) + divisor) / (2 * divisor);
    const big whole = thousandths / 1000;
    if (whole.str().size() > digits_on_a_line) { return brief(whole); }
    if (whole * divisor == dividend) { return whole.str(); }
    return fmt::format("about {}.{:03}", whole.str(), static_cast<int>(thousandths % 1000));
}

std::string counted(std::string_view number, std::string_view noun) {
    return fmt::format("{} {}{}", number, noun, number == "1" ? "" : "s");
}

} // namespace app
