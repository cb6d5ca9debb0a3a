#pragma once

// Holds what <hanoi/puzzle.hpp> says of a graph against relaxation.

#include "checks.hpp"
#include "relaxation.hpp"

#include <hanoi/puzzle.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <type_traits>
#include <vector>

namespace puzzle_checks {

using relaxation::unreached;

template <class Graph, class Path>
void check_way(const Graph& graph, std::uint64_t distance, const Path& path) {
    REQUIRE(distance == relaxation::distances(graph)[graph.goal]);
    CHECK(path.front() == 0);
    CHECK(path.back() == graph.goal);
    std::uint64_t total = 0;
    for (std::size_t step = 1; step < path.size(); ++step) {
        const std::uint64_t cheapest = relaxation::cost(graph, path[step - 1], path[step]);
        REQUIRE(cheapest != unreached);
        total += cheapest;
    }
    CHECK(total == distance);
}

template <auto Graph>
void check_in_stages() {
    check_way(Graph, hanoi::distance_v<Graph>, hanoi::path_v<Graph>);
}

/// A state is its number in the graph, or a struct that has that as its `room`.
template <class State>
unsigned number_of(const State& state) {
    if constexpr (std::is_class_v<State>) {
        return state.room;
    } else {
        return state;
    }
}

template <class Graph, class Table>
void check_table(const Graph& graph, const Table& table, hanoi::exploration all) {
    static_assert(std::forward_iterator<decltype(table.begin())>);
    using state = decltype((*table.begin()).state);
    const std::vector<std::uint64_t> expected = relaxation::distances(graph);
    std::vector<std::uint64_t> listed(graph.size, unreached);
    hanoi::exploration counted;
    for (const auto [each, distance] : table) {
        REQUIRE(distance >= counted.farthest);
        listed[number_of(each)] = distance;
        counted = {counted.states + 1, distance};
    }
    REQUIRE(listed == expected);
    CHECK(all == counted);
    CHECK(table.size() == counted.states);
    CHECK(counted.states +
              static_cast<std::uint64_t>(std::count(listed.begin(), listed.end(), unreached)) ==
          graph.size);
    for (unsigned room = 0; room < graph.size; ++room) {
        state asked{};
        if constexpr (std::is_class_v<state>) {
            asked.room = room;
        } else {
            asked = room;
        }
        REQUIRE(table.distance(asked).value_or(unreached) == expected[room]);
        const auto before = table.previous(asked);
        REQUIRE(before.has_value() == (room != 0 && expected[room] != unreached));
        if (!before) { continue; }
        const unsigned from = number_of(*before);
        REQUIRE(relaxation::cost(graph, from, room) == expected[room] - expected[from]);
    }
}

} // namespace puzzle_checks
