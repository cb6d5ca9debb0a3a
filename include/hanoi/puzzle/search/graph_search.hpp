#pragma once

#include <hanoi/puzzle/keys/state_key.hpp>
#include <hanoi/puzzle/model/limits.hpp>
#include <hanoi/puzzle/model/search_space.hpp>
#include <hanoi/puzzle/search/blocks.hpp>

#include <cstddef>
#include <cstdint>

namespace hanoi::detail {

/// In a graph, each goal has one more move, to this state that does not exist. So a search from
/// there sets out from all the goals.
inline constexpr state_number past_the_goals = 0;

/// Numbers all the states, the fewest moves from the start first, and records every move.
///
/// A `Graph` has a `table`. It takes a move to a node with `add`, which may wait until `flush`, and
/// a move between two numbers with `record`.
template <class Space, class Graph>
struct graph_search {
    Space space;
    Graph graph;
    state_number visited = 0;
    search_status status = search_status::going;

    static constexpr graph_search after(const graph_search* last) {
        return {last->space, Graph::after(&last->graph), last->visited};
    }

    struct taker {
        Graph* graph;
        state_number from = 0;
        std::size_t turns = 0;

        constexpr void take(argument<typename Space::node> next, std::uint64_t cost) {
            turns += 1;
            graph->add(from, next, cost);
        }
    };

    constexpr void run(std::size_t turns) {
        auto* const table = &graph.table;
        if (table->size == 0) {
            const auto start = space.start();
            table->append(start, hash_of(start), 0, 0);
        }
        taker adder{&graph};
        typename Space::template sink<taker> to{space.puzzle, &adder};
        for (; adder.turns < turns && status == search_status::going; adder.turns += 1) {
            if (visited == table->size) {
                graph.flush();
                if (visited == table->size) { status = search_status::exhausted; }
                continue;
            }
            adder.from = visited + 1;
            if (space.visit(table, adder.from, &to)) {
                graph.record(adder.from, past_the_goals, 1);
            }
            if (is_full(table)) {
                status = search_status::out_of_room;
            } else {
                visited += 1;
            }
        }
    }

    [[nodiscard]] constexpr state_number states() const { return graph.table.size; }
};

} // namespace hanoi::detail
