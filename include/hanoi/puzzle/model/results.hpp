#pragma once

#include <cstdint>
#include <vector>

namespace hanoi {

template <class State>
struct solution {
    std::uint64_t distance = 0;
    std::vector<State> path{}; ///< from the start to a goal, both included
};

/// The solution of a puzzle that has a `move_type`.
template <class State, class Move>
struct named_solution {
    std::uint64_t distance = 0;
    std::vector<State> path{};
    std::vector<Move> moves{}; ///< one fewer than the states
};

struct exploration {
    std::uint64_t states = 0;   ///< how many can be reached, the start among them
    std::uint64_t farthest = 0; ///< the greatest distance from the start

    friend constexpr bool operator==(exploration, exploration) = default;
};

template <class State>
struct replay_result {
    std::uint64_t legal_moves = 0; ///< before the first that is illegal
    std::uint64_t cost = 0;        ///< of those
    State state;                   ///< to which they lead
    bool solved = false;           ///< whether all are legal, and end at a goal
};

} // namespace hanoi
