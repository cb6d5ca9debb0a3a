#pragma once

#include <cstddef>
#include <cstdint>

// Every limit on the search of a user's puzzle. docs/limits.md has those that a user can meet.

namespace hanoi::detail {

/// A table numbers its states from 1, in the order in which they came. 0 is no state.
using state_number = std::uint32_t;

// At run time.

/// What one table may take, unless the user gives `max_states`.
inline constexpr std::uint64_t default_max_bytes = 1U << 30U;

/// Past this, a 32-bit target could not number the slots.
inline constexpr state_number hard_max_states = 1U << 30U;

/// A search by cost meets more states than it visits. It may meet this many for each that it may
/// visit, and at least `least_candidates`, as long as they fit the default.
inline constexpr std::uint64_t candidates_per_state = 16;
inline constexpr std::uint64_t least_candidates = 1U << 20U;

/// The moves that the search for hints may record. By default they take about 1 GB. If the user
/// gives `max_states`, they need only fit a `state_number`.
inline constexpr state_number default_max_moves = 1U << 27U;
inline constexpr state_number hard_max_moves = 1U << 31U;

/// The data of a hint table in a header. g++ needs about 1 GB to read so much.
inline constexpr std::uint64_t max_embedded_bytes = 64'000'000;

// In the compiler.

/// By default a search takes the states that need as much memory as this many integers.
inline constexpr std::size_t staged_integers = 600'000;

/// The most by default for a search that cannot rely on `reversible`, whose time grows with the
/// square of the states.
inline constexpr std::size_t staged_one_way_states = 200'000;

/// The most by default for a graph, whose arrays each stage must copy.
inline constexpr std::size_t staged_graph_states = 40'000;
inline constexpr std::size_t staged_graph_moves = 200'000;

/// Without a hash, each state is compared with all the others.
inline constexpr state_number most_unhashed = 256;

/// The states in one block of a table.
inline constexpr state_number stage_capacity = 8192;

/// The visits and moves in one stage. The first tries as many as most puzzles can afford, since a
/// try that fails costs as much as a whole stage.
inline constexpr std::size_t most_turns = 32768;
#ifdef __clang__
inline constexpr std::size_t first_turns = 8192;
#else
inline constexpr std::size_t first_turns = 16384;
#endif

/// The full heaps of candidates that a search by cost may leave behind.
inline constexpr int most_runs = 1024;

/// The states on a way. Its array is one constant, so one budget of the compiler must fill it.
inline constexpr std::size_t max_staged_path = 1 << 16;

/// More of a way would fill the screen.
inline constexpr std::size_t most_steps_shown = 24;

} // namespace hanoi::detail
