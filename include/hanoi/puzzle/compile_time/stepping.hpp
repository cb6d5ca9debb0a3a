#pragma once

#include <hanoi/puzzle/compile_time/stages.hpp>
#include <hanoi/puzzle/model/limits.hpp>

#include <cstddef>
#include <cstdint>

// A long loop as a job in stages. Each stage begins with a copy of all that the loop has made.

namespace hanoi::detail {

/// How many steps take about as long as one turn of a search.
enum class pace : std::uint8_t { with_states = 1, with_numbers = 4 };

/// The job of calling `step()` on what `Start` makes, until that `is_over`.
template <auto Start, pace Pace>
struct stepping {
    using loop = decltype(Start());

    struct work : loop {
        static constexpr work after(const work* last) { return *last; }

        constexpr void run(std::size_t turns) {
            std::size_t steps = turns * static_cast<std::size_t>(Pace);
            for (; steps > 0 && !this->is_over; steps -= 1) { this->step(); }
        }
    };

    static constexpr work first() { return {Start()}; }
};

template <class Result, state_number Count, auto Use>
struct counting_loop {
    Result result{};
    state_number number = 0;
    bool is_over = Count == 0;

    static constexpr counting_loop start() { return {}; }

    constexpr void step() {
        number += 1;
        Use(result, number);
        is_over = number == Count;
    }
};

/// A `Result` after a call of `Use(result, number)` for each number from 1 to `Count`.
template <class Result, state_number Count, auto Use, pace Pace = pace::with_numbers>
constexpr const Result& gathered() {
    return finished<stepping<counting_loop<Result, Count, Use>::start, Pace>>::work()->result;
}

} // namespace hanoi::detail
