#pragma once

#include <hanoi/duration.hpp>

#include <boost/multiprecision/cpp_int.hpp>

#include <string>
#include <string_view>

// Numbers of any size, from and to text.

namespace app {

using big = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                          boost::multiprecision::et_off>;

/// Reads decimal digits; "010" is ten. `name` is the argument's name, for the error.
big parse_whole(std::string_view name, std::string_view text);

/// Reads a number from 0 to `largest`. `meaning` explains that limit in the error.
big parse_whole(std::string_view name, std::string_view text, const big& largest,
                std::string_view meaning);

/// Reads a number from `least` to `largest`.
big parse_whole(std::string_view name, std::string_view text, int least, const big& largest,
                std::string_view meaning);

/// Reads moves a second, such as "2.5".
hanoi::rate<big> parse_rate(std::string_view text);

/// "1,048,575"
std::string grouped(const big& number);

/// All the digits if they fit a line, or else "about 1.995e3010".
std::string brief(const big& number);

/// A quotient to three decimals, or like `brief` if it is vast.
std::string ratio(const big& dividend, const big& divisor);

/// "1 move", "2 moves"
std::string counted(std::string_view number, std::string_view noun);

} // namespace app
