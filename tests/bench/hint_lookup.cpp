// Looks up random states in a `hint_table_v`, and in a `std::unordered_map` with the same entries.
// The tables are slow to compile, so the benchmark sets SIDE itself.

#include "puzzles.hpp"

#include <benchmark/benchmark.h>
#include <hanoi/puzzle.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <random>
#include <unordered_map>
#include <vector>

#ifndef SIDE
#define SIDE 3
#endif

namespace {

/// The numbers of the other plane are indices, but a pair is hashed.
struct hashed : paired_plane {
    static constexpr std::pair<int, int> only_goal() { return {0, 0}; }
};

struct usual_hash {
    std::size_t operator()(unsigned at) const noexcept { return std::hash<unsigned>{}(at); }

    std::size_t operator()(std::pair<int, int> at) const noexcept {
        return std::hash<std::int64_t>{}((at.first * std::int64_t{0x9E37'79B9}) ^ at.second);
    }
};

template <auto Puzzle, bool IsOurs>
void look_up(benchmark::State& timer) {
    using state = decltype(Puzzle.start());
    std::vector<state> states;
    std::unordered_map<state, std::uint16_t, usual_hash> map;
    std::uint64_t expected = 0;
    // The goal is the start, so these are the distances to it as well.
    for (const auto [each, distance] : hanoi::tabulate(Puzzle)) {
        // So many that the processor cannot learn their order.
        states.insert(states.end(), 16, each);
        map[each] = static_cast<std::uint16_t>(distance);
        expected += 16 * distance;
    }
    std::shuffle(states.begin(), states.end(), std::mt19937{SIDE}); // NOLINT(cert-*)
    while (timer.KeepRunningBatch(static_cast<benchmark::IterationCount>(states.size()))) {
        std::uint64_t sum = 0;
        for (const state& each : states) {
            sum += IsOurs ? hanoi::hint_table_v<Puzzle>.distance(each).value_or(0)
                          : map.find(each)->second;
        }
        if (sum != expected) { timer.SkipWithError("the distances differ"); }
    }
}

BENCHMARK(look_up<plane_to_corner{{SIDE}}, true>)->Name("1 by index");
BENCHMARK(look_up<plane_to_corner{{SIDE}}, false>)->Name("2 its baseline");
BENCHMARK(look_up<hashed{{SIDE}}, true>)->Name("3 by hash");
BENCHMARK(look_up<hashed{{SIDE}}, false>)->Name("4 its baseline");

} // namespace

BENCHMARK_MAIN();
