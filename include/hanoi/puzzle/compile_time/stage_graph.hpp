#pragma once

#include <hanoi/error.hpp>
#include <hanoi/puzzle/compile_time/stage_table.hpp>
#include <hanoi/puzzle/model/limits.hpp>
#include <hanoi/puzzle/search/blocks.hpp>

#include <cstdint>

// NOLINTBEGIN(*-c-arrays)

namespace hanoi::detail {

/// The states and the moves of a `graph_search` in the compiler. Each stage is a block with the
/// moves that it recorded. They are linked later, when their number is known.
template <class Node>
struct stage_graph {
    /// A stage ends after `most_turns`, but not in the middle of a state's moves.
    static constexpr std::size_t room = 2 * most_turns;

    stage_table<Node, purpose::way> table{};
    const stage_graph* earlier = nullptr;
    state_number before = 0; ///< how many moves the earlier blocks hold
    state_number moves = 0;  ///< with those
    bool has_costs = false;

    state_number sources[room + 1]{};
    state_number targets[room + 1]{};
    std::uint64_t extra_costs[room + 1]{};

    static constexpr stage_graph after(const stage_graph* last) {
        return {decltype(table)::after(&last->table), last, last->moves, last->moves,
                last->has_costs};
    }

    /// If the table is full the move is dropped, and comes again in the next stage.
    constexpr void add(state_number from, argument<Node> next, std::uint64_t cost) {
        const std::uint64_t hash = hash_of(next);
        if (const state_number known = table.find(next, hash); known != 0) {
            record(from, known, cost);
        } else if (!is_full(&table)) {
            table.append(next, hash, from, 0);
            record(from, table.size, cost);
        }
    }

    constexpr void record(state_number from, state_number onto, std::uint64_t cost) {
        moves += 1;
        const state_number place = moves - before;
        if (place > room) { fail("too many moves from one state: use tabulate_hints at run time"); }
        sources[place] = from;
        targets[place] = onto;
        if (cost == 1) { return; }
        extra_costs[place] = cost - 1;
        has_costs = true;
    }

    /// Nothing waits here.
    constexpr void flush() const {}
};

} // namespace hanoi::detail

// NOLINTEND(*-c-arrays)
