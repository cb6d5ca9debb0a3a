// Reading the table against running the recurrence, and `term_mod` against a matrix power.

#include <hanoi/linear_recurrence.hpp>
#include <hanoi/recurrence.hpp>
#include <hanoi/table.hpp>

#include <benchmark/benchmark.h>

#include <array>
#include <cstdint>
#include <cstdlib>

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

constexpr hanoi::linear_recurrence cyclic{{3, 0, -2}, {0, 1, 5}};

std::uint64_t by_term_mod(std::uint64_t n, std::uint64_t modulus) {
    return cyclic.term_mod(n, modulus);
}

/// For any modulus below 2^63 too, and with one division for each entry of a product.
std::uint64_t by_matrix_power(std::uint64_t n, std::uint64_t modulus) {
    using matrix = std::array<std::array<std::uint64_t, 3>, 3>;
    const auto times = [modulus](const matrix& left, const matrix& right) {
        matrix product{};
        for (std::size_t row = 0; row < 3; ++row) {
            for (std::size_t column = 0; column < 3; ++column) {
                __uint128_t sum = 0;
                for (std::size_t k = 0; k < 3; ++k) {
                    sum += __uint128_t{left[row][k]} * right[k][column];
                }
                product[row][column] = static_cast<std::uint64_t>(sum % modulus);
            }
        }
        return product;
    };
    matrix power{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    for (matrix step{{{0, 1, 0}, {0, 0, 1}, {modulus - 2, 0, 3}}}; n > 0; n /= 2) {
        if (n % 2 == 1) { power = times(power, step); }
        step = times(step, step);
    }
    return static_cast<std::uint64_t>((power[0][1] + (__uint128_t{5} * power[0][2])) % modulus);
}

template <std::uint64_t (*Term)(std::uint64_t, std::uint64_t)>
void far_term(benchmark::State& state) {
    std::uint64_t n = 1'000'000'000'000'000'000;
    std::uint64_t modulus = 1'000'000'007;
    if (by_term_mod(n, modulus) != by_matrix_power(n, modulus)) { std::abort(); }
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(n);
        benchmark::DoNotOptimize(modulus);
        std::uint64_t term = Term(n, modulus);
        benchmark::DoNotOptimize(term);
    }
}

BENCHMARK(far_term<by_matrix_power>)->Name("term/matrix_power");
BENCHMARK(far_term<by_term_mod>)->Name("term/term_mod");

} // namespace

BENCHMARK_MAIN();
