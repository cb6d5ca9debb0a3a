// Reading the table, against running the recurrence.

#include <hanoi/recurrence.hpp>
#include <hanoi/table.hpp>

#include <benchmark/benchmark.h>

#include <cstdint>

namespace {

template <std::uint64_t (*Count)(hanoi::strategy, int)>
void every_strategy(benchmark::State& state) {
    auto disks = static_cast<int>(state.range(0));
    while (state.KeepRunningBatch(hanoi::strategy_count)) {
        for (int rank = 0; rank < hanoi::strategy_count; ++rank) {
            benchmark::DoNotOptimize(disks);
            std::uint64_t moves = Count(hanoi::strategy::from_rank(rank), disks);
            benchmark::DoNotOptimize(moves);
        }
    }
}

BENCHMARK(every_strategy<hanoi::lookup>)->Name("lookup")->Arg(1)->Arg(30);
BENCHMARK(every_strategy<hanoi::move_count<>>)->Name("recurrence")->Arg(1)->Arg(30);

} // namespace

BENCHMARK_MAIN();
