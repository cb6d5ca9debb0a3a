#pragma once

#include <array>
#include <cstddef>
#include <utility>

namespace hanoi::detail {

/// Copies of a value, whose type may have no default constructor.
template <std::size_t Size, class Value>
constexpr std::array<Value, Size> filled(const Value& value) {
    return [&]<std::size_t... Place>(std::index_sequence<Place...>) {
        return std::array<Value, Size>{((void)Place, value)...};
    }(std::make_index_sequence<Size>{});
}

} // namespace hanoi::detail
