#pragma once

#include <hanoi/detail/heap_array.hpp>
#include <hanoi/puzzle/model/hint_rows.hpp>
#include <hanoi/puzzle/model/search_space.hpp>
#include <hanoi/puzzle/run_time/growing_graph.hpp>
#include <hanoi/puzzle/run_time/growing_search.hpp>
#include <hanoi/puzzle/run_time/table_limit.hpp>
#include <hanoi/puzzle/search/backward.hpp>
#include <hanoi/puzzle/search/graph_search.hpp>
#include <hanoi/puzzle/search/hint_source.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>

// The rows of a hint table, made in one go.

namespace hanoi::detail {

template <class Identity>
struct allocated_hints : plain_keys<Identity, false, heap_array<kept<Identity>>> {
    static constexpr std::size_t key_bytes = sizeof(kept<Identity>);

    hint_shape shape;
    heap_array<unsigned char> bytes{shape.slots * shape.hint_bytes()};

    constexpr explicit allocated_hints(hint_shape chosen) : shape{chosen} {
        this->keys.resize(shape.keys());
    }
};

/// `Rows` is made from a shape, and says how many `key_bytes` a key takes there.
template <class Rows, class Puzzle>
constexpr Rows hint_rows_now(const Puzzle& puzzle, std::optional<std::uint64_t> max_states) {
    using space = search_space<Puzzle, purpose::graph, false>;
    using graph = growing_graph<typename space::node>;
    const table_limit limit = limit_for<typename space::node>(max_states);
    graph_search<space, graph> forward{
        space{&puzzle}, graph{limit, max_states ? hard_max_moves : default_max_moves}};
    run_to_the_end(forward, limit);

    const std::size_t places = std::size_t{forward.states()} + 1;
    const heap_array<std::uint64_t> distances{places};
    const heap_array<std::uint64_t> free_moves{places};
    const heap_array<state_number> positions{places};
    const heap_array<state_number> order{places};
    backward_search<std::add_pointer_t> backward{
        forward.graph.sort_moves(), {{}, distances.at, free_moves.at, positions.at, order.at}};
    while (!backward.is_over) { backward.step(); }

    const hint_source<decltype(forward), decltype(backward)> source{&forward, &backward};
    typename decltype(source)::range keys;
    for (state_number number = 1; number < places; ++number) { source.survey(keys, number); }
    Rows rows{source.shape(keys, Rows::key_bytes)};
    for (state_number number = 1; number < places; ++number) { source.write(rows, number); }
    return rows;
}

} // namespace hanoi::detail
