#pragma once

// An independent answer for a puzzle whose states are the numbers below its `size`.

#include <algorithm>
#include <cstdint>
#include <limits>
#include <vector>

namespace relaxation {

inline constexpr auto unreached = std::numeric_limits<std::uint64_t>::max();

/// Bellman and Ford's method: improve along every move until nothing changes.
template <class Graph>
std::vector<std::uint64_t> distances(const Graph& graph, unsigned start = 0) {
    std::vector<std::uint64_t> found(graph.size, unreached);
    found[start] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (unsigned state = 0; state < graph.size; ++state) {
            if (found[state] == unreached) { continue; }
            graph.moves(state, [&](unsigned next, std::uint64_t cost) {
                changed = changed || found[state] + cost < found[next];
                found[next] = std::min(found[next], found[state] + cost);
            });
        }
    }
    return found;
}

/// Of the cheapest move between two states.
template <class Graph>
std::uint64_t cost(const Graph& graph, unsigned from, unsigned onto) {
    std::uint64_t cheapest = unreached;
    graph.moves(from, [&](unsigned next, std::uint64_t its_cost) {
        if (next == onto) { cheapest = std::min(cheapest, its_cost); }
    });
    return cheapest;
}

} // namespace relaxation
