#pragma once

#include <hanoi/puzzle/keys/state_key.hpp>
#include <hanoi/puzzle/model/search_space.hpp>
#include <hanoi/puzzle/search/blocks.hpp>

#include <cstddef>
#include <cstdint>

// Every search here goes on until it has used its turns: one for each visit to a state, and one for
// each move. In the compiler, `after` gives the search with which the next stage goes on. A visit
// that filled the table is made again, since its moves may come in another order; to take one twice
// does no harm.
//
// g++ keeps some memory for each reference that it binds, each call on a member and each `++` of
// one. So what runs for every move is a taker that holds pointers, and it adds with `+=`.

namespace hanoi::detail {

/// While every move costs 1, a table is its own queue: its states lie in layers of one distance.
template <class Table>
struct layered_table {
    Table table;
    state_number current = 1;    ///< the state to visit
    state_number layer_end = 1;  ///< the last state of its layer
    state_number nearer_end = 0; ///< the last state of the layer before
    state_number horizon = 0;    ///< the last state that no move of this layer can lead to
    std::uint64_t distance = 0;  ///< of its layer

    static constexpr layered_table after(const layered_table* last) {
        return {Table::after(&last->table), last->current, last->layer_end,
                last->nearer_end,           last->horizon, last->distance};
    }

    constexpr void begin(argument<typename Table::node_type> first) {
        table.add(first, 0, 0, 0);
        table.flush();
    }

    /// Goes on to the states one move farther. False if there are none. If moves can be taken
    /// back, none leads back more than one layer.
    constexpr bool begin_layer(bool can_go_back) {
        table.flush();
        if (table.size == layer_end) { return false; }
        if (can_go_back) { horizon = nearer_end; }
        nearer_end = layer_end;
        layer_end = table.size;
        distance += 1;
        return true;
    }
};

/// How many states lie on the way from a table's first state to this one, both included. It stops
/// at `most`.
template <class Table>
constexpr std::size_t depth_of(const Table* table, state_number number, std::size_t most) {
    std::size_t depth = 0;
    for (; number != 0 && depth < most; ++depth) {
        const state_number place = seek(&table, number);
        number = table->parents[place];
    }
    return depth;
}

/// Writes a state to `way[place]`, and its parents at each `step` from there.
template <class Table>
constexpr void write_parents(const Table* table, state_number number,
                             typename Table::node_type* way, std::ptrdiff_t place,
                             std::ptrdiff_t step) {
    for (; number != 0; place += step) {
        const state_number there = seek(&table, number);
        way[place] = table->nodes[there];
        number = table->parents[there];
    }
}

template <class Space, class Table>
struct breadth_first {
    Space space;
    layered_table<Table> seen;
    search_status status = search_status::going;

    static constexpr breadth_first after(const breadth_first* last) {
        const bool trusted = !Space::can_go_back || !last->has_come_round();
        return {last->space, layered_table<Table>::after(&last->seen),
                trusted ? search_status::going : search_status::needs_dijkstra};
    }

    struct taker {
        breadth_first* search;
        const layered_table<Table>* seen;
        Table* table;
        std::uint64_t max_distance = too_far;
        std::size_t turns = 0;

        constexpr void take(argument<typename Space::node> next, std::uint64_t cost) {
            turns += 1;
            if (cost == 1 && seen->distance < max_distance) {
                table->add(next, seen->current, seen->distance + 1, seen->horizon);
            } else if (cost != 1) {
                search->status = search_status::needs_dijkstra;
            }
        }
    };

    constexpr void run(std::size_t turns) {
        if (seen.table.size == 0) { seen.begin(space.start()); }
        const Space* const rules = &space;
        taker adder{this, &seen, &seen.table, space.max_distance};
        typename Space::template sink<taker> to{space.puzzle, &adder};
        for (; adder.turns < turns && status == search_status::going; adder.turns += 1) {
            if (seen.current > seen.layer_end && !seen.begin_layer(Space::can_go_back)) {
                status = search_status::exhausted;
            } else if (rules->visit(adder.table, seen.current, &to)) {
                status = search_status::at_goal;
            } else if (!is_chained<Table> || !is_full(adder.table)) {
                seen.current += 1;
            } else if (status == search_status::going) {
                status = search_status::out_of_room;
            }
        }
    }

    [[nodiscard]] constexpr const Table* table() const { return &seen.table; }
    [[nodiscard]] constexpr Table* table() { return &seen.table; }
    [[nodiscard]] constexpr state_number states() const { return seen.table.size; }
    [[nodiscard]] constexpr std::uint64_t distance() const { return seen.distance; }

    [[nodiscard]] constexpr std::size_t way_length(std::size_t /*most*/) const {
        return static_cast<std::size_t>(seen.distance) + 1;
    }

    constexpr void write_way(typename Space::node* way, std::size_t length) const {
        write_parents(&seen.table, seen.current, way, static_cast<std::ptrdiff_t>(length) - 1, -1);
    }

    /// If `reversible` is false, states come again from beyond the horizon. That changes no
    /// distance, but a small puzzle would seem endless. In the end, the newest is one of them.
    [[nodiscard]] constexpr bool has_come_round() const {
        const auto newest = seen.table.node(seen.table.size);
        const std::uint64_t hash = hash_of(newest);
        const Table* block = &seen.table;
        seek(&block, seen.table.size);
        return block->before > 0 && block->earlier->find(newest, hash) != 0;
    }
};

} // namespace hanoi::detail
