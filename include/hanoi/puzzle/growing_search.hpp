#pragma once

#include <hanoi/count.hpp>
#include <hanoi/detail/heap_array.hpp>
#include <hanoi/error.hpp>
#include <hanoi/puzzle/binary_heap.hpp>
#include <hanoi/puzzle/state_table.hpp>
#include <hanoi/puzzle/uniform_cost_search.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace hanoi::detail {

/// With its parent and its slots a state takes 12 bytes more than its key, and half as much again
/// while the room doubles. So many fit in a gigabyte.
template <class Key>
inline constexpr std::uint64_t default_max_states =
    std::bit_floor((std::uint64_t{1} << 30U) / ((sizeof(Key) + 12) * 3 / 2));

/// Past this, a 32-bit target could not number the slots.
inline constexpr std::uint64_t hard_max_states = std::uint64_t{1} << 30U;

constexpr state_number doubled_room(std::uint64_t room, std::uint64_t most) {
    if (room == most) {
        fail("too many states: more than ", static_cast<long long>(most),
             "; is the puzzle endless? If not, raise max_states");
    }
    const std::uint64_t doubled = room == 0 ? 64 : 2 * room;
    return static_cast<state_number>(doubled < most ? doubled : most);
}

/// Searches in one go, into an empty table. It doubles its room whenever that runs out.
template <class Puzzle, class Key, bool SeeksGoal>
constexpr search_progress search_with_growing_room(const Puzzle& puzzle,
                                                   growing_table<Key, SeeksGoal>& table,
                                                   std::optional<std::uint64_t> max_states) {
    const std::uint64_t asked = max_states.value_or(default_max_states<Key>);
    const std::uint64_t most = asked < hard_max_states ? asked : hard_max_states;
    // By cost, a state may be a candidate once for each move to it. So a low limit on states must
    // not limit the candidates too.
    const std::uint64_t most_waiting =
        most > default_max_states<Key> ? most : default_max_states<Key>;

    heap_array<candidate<Key>> waiting;
    search_progress at;
    while (!at.is_over()) {
        if (at.status == search_status::met_a_cost) {
            at = {.by_cost = true};
            table = {};
        }
        if (at.status == search_status::no_room_for_candidate) {
            resized(waiting, doubled_room(waiting.size(), most_waiting));
        } else {
            table.reserve(doubled_room(table.capacity, most));
        }
        uniform_cost_search<Puzzle, growing_table<Key, SeeksGoal>> search{
            at, &table, waiting.data(), waiting.size()};
        at = search.run(puzzle, SeeksGoal, largest<std::size_t>());
    }
    if (at.status == search_status::overflowed) {
        fail("overflow: the costs add up to 2^64 - 1 or more");
    }
    return at;
}

} // namespace hanoi::detail
