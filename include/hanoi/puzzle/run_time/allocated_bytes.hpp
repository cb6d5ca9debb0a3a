#pragma once

#include <hanoi/puzzle/keys/state_parts.hpp>

#include <cstdint>
#include <type_traits>
#include <vector>

namespace hanoi::detail {

/// What an allocator adds to a block, with the links of a container's node.
inline constexpr std::uint64_t block_overhead = 32;

/// About how much memory the strings and containers within a value have allocated. What a class
/// hides cannot be counted.
template <class Value>
constexpr std::uint64_t allocated_bytes([[maybe_unused]] const Value& value) {
    std::uint64_t bytes = 0; // NOLINT(*-const-correctness)
    if constexpr (std::is_trivially_destructible_v<Value>) {
        return 0;
    } else if constexpr (is_optional<Value>) {
        return value ? detail::allocated_bytes(*value) : 0;
    } else if constexpr (std::is_same_v<Value, std::vector<bool>>) {
        return (value.size() / 8) + block_overhead;
    } else if constexpr (requires {
                             *value.data();
                             value.size();
                         } && !is_fixed_sequence<Value>) {
        bytes = (value.size() * sizeof(*value.data())) + block_overhead;
    } else if constexpr (requires {
                             value.get_allocator();
                             value.size();
                         }) {
        bytes = value.size() * (sizeof(typename Value::value_type) + block_overhead);
    }
    if constexpr (has_parts<Value> && !std::is_trivially_destructible_v<Value>) {
        detail::for_each_part(value,
                              [&](const auto& part) { bytes += detail::allocated_bytes(part); });
    }
    return bytes;
}

} // namespace hanoi::detail
