#pragma once

#include <hanoi/detail/message.hpp>
#include <hanoi/error.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

// A compiler that stops in a constant expression prints no values, but it does print the name of
// the function that it may not call. So each small number has a function that is named for it.

namespace hanoi::detail {

template <int Terms>
struct needs_at_least {
    struct terms;
};

template <int Terms>
using terms_needed = typename needs_at_least<Terms>::terms;

template <int Index>
struct last_index_seen;

template <class... Number>
[[noreturn]] void refuse(std::string_view cause, const message& details) {
    fail(cause, details.view());
}

/// The function `refuse<Name<number>>`. A number outside 1 to 48 gets a plain `refuse<>`.
template <template <int> class Name>
constexpr auto refusal_naming(std::int64_t number) {
    return [number]<int... Less>(std::integer_sequence<int, Less...> /*numbers*/) {
        constexpr std::array named{&refuse<>, &refuse<Name<Less + 1>>...};
        const bool is_named = number > 0 && number < std::int64_t{named.size()};
        return named[is_named ? static_cast<std::size_t>(number) : 0];
    }(std::make_integer_sequence<int, 48>{});
}

} // namespace hanoi::detail
