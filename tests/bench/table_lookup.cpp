// Looks up random positions of the classic puzzle in a `table_v`, and in a `std::unordered_map`
// with the same entries. The table is slow to compile, so the benchmark sets DISKS itself.

#include "../support/graph_puzzles.hpp"

#include <benchmark/benchmark.h>
#include <hanoi/puzzle.hpp>

#include <algorithm>
#include <cstdint>
#include <random>
#include <unordered_map>
#include <vector>

#ifndef DISKS
#define DISKS 3
#endif

namespace {

constexpr const auto& table = hanoi::table_v<graph_puzzles::three_pegs<true>{DISKS}>;

void look_up_all(benchmark::State& timer, auto distance_of) {
    std::vector<unsigned> states;
    std::uint64_t expected = 0;
    for (const auto [state, distance] : table) {
        states.push_back(state);
        expected += distance;
    }
    std::shuffle(states.begin(), states.end(), std::mt19937{DISKS}); // NOLINT(cert-*)
    while (timer.KeepRunningBatch(static_cast<benchmark::IterationCount>(states.size()))) {
        std::uint64_t sum = 0;
        for (const unsigned state : states) { sum += distance_of(state); }
        if (sum != expected) { timer.SkipWithError("the distances differ"); }
    }
}

void in_our_table(benchmark::State& timer) {
    look_up_all(timer, [](unsigned state) { return table.distance(state).value_or(0); });
}

void in_unordered_map(benchmark::State& timer) {
    std::unordered_map<unsigned, unsigned> map;
    for (const auto [state, distance] : table) { map[state] = static_cast<unsigned>(distance); }
    look_up_all(timer, [&](unsigned state) { return map.find(state)->second; });
}

BENCHMARK(in_our_table);
BENCHMARK(in_unordered_map);

} // namespace

BENCHMARK_MAIN();
