#pragma once

#include <hanoi/puzzle/model/checked_state.hpp>
#include <hanoi/puzzle/model/concepts.hpp>
#include <hanoi/puzzle/model/move_sink.hpp>

#include <cstdint>
#include <type_traits>

// The moves of one state, outside any search: as real states, with their names and their costs.

namespace hanoi::detail {

template <class Puzzle, class Use>
struct move_lister {
    using node = state_type<Puzzle>;

    Use* use;

    static constexpr const node& node_of(const Puzzle* /*puzzle*/, const node& next) {
        return next; // NOLINT(*-const-ref-from-parameter)
    }

    template <class Given>
    static constexpr node node_of(const Puzzle* /*puzzle*/, const Given& next) {
        return detail::checked_state<node>(next);
    }

    constexpr void take_named(const node& next, std::uint64_t cost,
                              const move_type_of<Puzzle>& name) const {
        (*use)(next, name, cost);
    }
};

/// Calls `use(next, name, cost)` for each move.
template <class Puzzle, class Use>
constexpr void list_moves(const Puzzle& puzzle, const state_type<Puzzle>& here, Use&& use) {
    using lister = move_lister<Puzzle, std::remove_reference_t<Use>>;
    lister taker{&use};
    // NOLINTNEXTLINE(*-const-correctness): a puzzle may take it as `auto&`
    move_sink<Puzzle, state_type<Puzzle>, move_type_of<Puzzle>, lister, lister> to{&puzzle, &taker};
    puzzle.moves(here, to);
}

} // namespace hanoi::detail
