#pragma once

#include <hanoi/error.hpp>
#include <hanoi/puzzle/keys/state_key.hpp>
#include <hanoi/puzzle/model/braced_tuple.hpp>
#include <hanoi/puzzle/model/checked_state.hpp>
#include <hanoi/puzzle/model/concepts.hpp>
#include <hanoi/puzzle/model/hint_rows.hpp>
#include <hanoi/puzzle/model/move_lister.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>

namespace hanoi {

/// What `hint_table_v` and `tabulate_hints` give: the way to a goal from every state that can be
/// reached and has one. For any other state, all answers are empty.
///
/// It stores only distances. A move is found by asking the puzzle, so it is legal for the very
/// state that is given, and not just for one with the same key.
template <class Puzzle, class Rows>
class hint_table {
    using state_type = detail::state_type<Puzzle>;
    using move_type = detail::move_type_of<Puzzle>;

public:
    // NOLINTNEXTLINE(*-by-value)
    constexpr hint_table(const Puzzle& puzzle, Rows rows)
        : puzzle_(puzzle), rows_{std::move(rows)} {}

    [[nodiscard]] constexpr std::size_t size() const { return rows_.shape.states; }

    /// The least cost from there to a goal.
    template <class State = detail::braced<state_type, false>>
    [[nodiscard]] constexpr std::optional<std::uint64_t> distance(const State& state) const {
        const detail::hint found = hint_for(state);
        if (!found.exists) { return std::nullopt; }
        return found.distance;
    }

    /// The first move of such a way. A goal has none.
    template <class State = detail::braced<state_type, false>>
    [[nodiscard]] constexpr std::optional<move_type> move(const State& state) const {
        static_cast<void>(detail::check_move_type<Puzzle>());
        std::optional<move_type> best;
        use_best_move(state,
                      [&](const state_type& /*next*/, const move_type& name) { best = name; });
        return best;
    }

    /// The state after that move.
    template <class State = detail::braced<state_type, false>>
    [[nodiscard]] constexpr std::optional<state_type> next(const State& state) const {
        std::optional<state_type> best;
        use_best_move(state,
                      [&](const state_type& next, const move_type& /*name*/) { best = next; });
        return best;
    }

private:
    template <class State>
    [[nodiscard]] constexpr detail::hint hint_for(const State& state) const {
        if constexpr (std::is_same_v<State, state_type>) {
            return detail::find_hint(rows_, detail::identity_for(puzzle_, state));
        } else if (detail::keeps_its_value_as<state_type>(state)) {
            return hint_for(detail::converted<state_type>(state));
        } else {
            return {};
        }
    }

    template <class State>
    constexpr void use_best_move(const State& state, auto use) const {
        if (detail::keeps_its_value_as<state_type>(state)) {
            use_best_move(detail::converted<state_type>(state), use);
        }
    }

    constexpr void use_best_move(const state_type& state, auto use) const {
        const detail::hint here = hint_for(state);
        if (!here.exists || (here.distance == 0 && here.free_moves == 0)) { return; }
        bool is_found = false;
        detail::list_moves(puzzle_, state,
                           [&](const state_type& next, const move_type& name, std::uint64_t cost) {
                               if (is_found || cost > here.distance) { return; }
                               const detail::hint there = hint_for(next);
                               is_found = there.exists && there.distance == here.distance - cost &&
                                          (cost > 0 || there.free_moves < here.free_moves);
                               if (is_found) { use(next, name); }
                           });
        if (!is_found) {
            detail::fail("false state_key: states with one key differ in their moves");
        }
    }

    Puzzle puzzle_;
    Rows rows_;
};

} // namespace hanoi
