#pragma once

#include <hanoi/count.hpp>
#include <hanoi/error.hpp>
#include <hanoi/puzzle/model/limits.hpp>

#include <bit>
#include <cstdint>
#include <optional>

namespace hanoi::detail {

/// With its parent and its slots a state takes about 12 bytes more than its node, and half as much
/// again while the room doubles.
template <class Node>
inline constexpr std::uint64_t bytes_in_table = (sizeof(Node) + 12) * 3 / 2;

template <class Node>
inline constexpr auto default_max_states =
    static_cast<state_number>(std::bit_floor(default_max_bytes / bytes_in_table<Node>));

/// What one table may hold at run time.
struct table_limit {
    state_number states;
    std::uint64_t bytes;   ///< with all that the states allocate
    state_number reported; ///< the number of states that an error names
};

template <class Node>
constexpr table_limit limit_for(std::optional<std::uint64_t> max_states) {
    const std::uint64_t asked = max_states.value_or(default_max_states<Node>);
    const auto most = static_cast<state_number>(asked < hard_max_states ? asked : hard_max_states);
    return {most, max_states ? largest<std::uint64_t>() : default_max_bytes, most};
}

template <class Node>
constexpr table_limit limit_on_candidates(table_limit visited) {
    const std::uint64_t scaled = candidates_per_state * visited.states;
    const std::uint64_t ample = scaled < least_candidates ? least_candidates : scaled;
    const auto most = static_cast<state_number>(
        ample < default_max_states<Node> ? ample : default_max_states<Node>);
    return {most > visited.states ? most : visited.states, visited.bytes, visited.reported};
}

[[noreturn]] inline void stop_at_limit(state_number most) {
    fail("too many states: more than ", static_cast<long long>(most),
         "; is the puzzle endless? If not, raise max_states");
}

} // namespace hanoi::detail
