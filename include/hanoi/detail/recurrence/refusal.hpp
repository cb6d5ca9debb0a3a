#pragma once

#include <hanoi/detail/message.hpp>
#include <hanoi/error.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

// A compiler that stops in a constant expression prints no values, but it does print the name of
// the function that it may not call. So each small number of terms has a function named for it.

namespace hanoi::detail {

template <int Terms>
struct needs_at_least {
    struct terms;
};

template <class... Need>
[[noreturn]] void refuse(std::string_view cause, const message& details) {
    fail(cause, details.view());
}

/// The `refuse` whose name says how many terms are needed, if that is from 1 to 48.
constexpr auto refusal_for(std::int64_t terms) {
    return [terms]<int... Fewer>(std::integer_sequence<int, Fewer...> /*counts*/) {
        constexpr std::array named{&refuse<>,
                                   &refuse<typename needs_at_least<Fewer + 1>::terms>...};
        return named[terms < std::int64_t{named.size()} ? static_cast<std::size_t>(terms) : 0];
    }(std::make_integer_sequence<int, 48>{});
}

} // namespace hanoi::detail
