#pragma once

#include <hanoi/error.hpp>
#include <hanoi/puzzle/keys/state_key.hpp>
#include <hanoi/puzzle/model/checked_nodes.hpp>
#include <hanoi/puzzle/model/checked_state.hpp>
#include <hanoi/puzzle/model/concepts.hpp>
#include <hanoi/puzzle/model/limits.hpp>
#include <hanoi/puzzle/model/move_sink.hpp>

#include <cstdint>
#include <type_traits>

namespace hanoi::detail {

enum class search_status : std::uint8_t {
    going,
    out_of_room, ///< until the next stage
    at_goal,
    exhausted,
    needs_dijkstra, ///< counting moves will not do here, so the search must start again by cost
};

/// All that a search knows of a puzzle.
template <class Puzzle, purpose Purpose, bool Staged>
class search_space : public checked_nodes<Puzzle, Purpose, Staged> {
    using nodes = checked_nodes<Puzzle, Purpose, Staged>;

public:
    using state = state_type<Puzzle>;
    using node = typename nodes::node;
    using move = move_type_of<Puzzle>;

    static constexpr bool seeks_goal = Purpose == purpose::way;
    static constexpr bool is_guided = seeks_goal && has_estimate<Puzzle>;
    /// A false claim would spoil a count, so only the search for a goal relies on it.
    static constexpr bool can_go_back = seeks_goal && is_reversible<Puzzle>;
    static constexpr bool has_two_ends = can_go_back && has_only_goal<Puzzle> && !is_guided;
    static constexpr bool may_ignore_equality = (!seeks_goal || has_only_goal<Puzzle>) &&
                                                !has_state_key<Puzzle, state> &&
                                                has_any<compares_itself, state>();
    static constexpr bool may_lack_hash = has_any<hides_its_hash, typename nodes::identity>();
    static constexpr bool must_check_equality = may_ignore_equality || may_lack_hash;

    const Puzzle* puzzle;
    node goal{};                ///< if there is only one
    std::uint64_t max_distance; ///< a search takes no state that is farther

    constexpr explicit search_space(const Puzzle* rules, std::uint64_t farthest = too_far)
        : puzzle{rules}, max_distance{farthest} {
        if constexpr (needs_goal(Purpose) && has_only_goal<Puzzle>) {
            const auto only = detail::checked_state<state>(puzzle->only_goal());
            goal = nodes::node_of(puzzle, only);
            static_cast<void>(is_goal(goal, only));
            if constexpr (is_guided) {
                check_estimate_at_goal(checked_cost(puzzle->estimate(only)));
            }
        }
    }

    [[nodiscard]] constexpr node start() const { return nodes::node_of(puzzle, puzzle->start()); }

    template <class Taker>
    using sink = move_sink<Puzzle, state, move, nodes, Taker>;

    template <class Taker>
    constexpr void list_moves(argument<state> here, Taker* taker) const {
        // NOLINTNEXTLINE(*-const-correctness): a puzzle may take it as `auto&`
        sink<Taker> to{puzzle, taker};
        puzzle->moves(here, to);
    }

    /// True at a goal, if goals matter. The state's moves go to the sink, unless it ends the
    /// search.
    template <class Table, class Taker>
    constexpr bool visit(const Table* table, state_number number, sink<Taker>* to) const {
        const state here = nodes::state_of(table->node(number));
        if constexpr (must_check_equality) { check_equality(here, table, number); }
        if constexpr (seeks_goal && !has_only_goal<Puzzle>) {
            if (puzzle->is_goal(here)) { return true; }
        } else if constexpr (seeks_goal) {
            if (is_goal(table->node(number), here)) { return true; }
        }
        puzzle->moves(here, *to);
        return Purpose == purpose::graph && is_goal(table->node(number), here);
    }

    [[nodiscard]] constexpr bool is_goal([[maybe_unused]] argument<node> here,
                                         [[maybe_unused]] argument<state> its_state) const {
        if constexpr (!needs_goal(Purpose)) {
            return false;
        } else if constexpr (!has_only_goal<Puzzle>) {
            return static_cast<bool>(puzzle->is_goal(its_state));
        } else if constexpr (!has_goal_test<Puzzle>) {
            return here == goal;
        } else if (puzzle->is_goal(its_state)) {
            if (here != goal) { fail("false only_goal: is_goal accepts another state"); }
            return true;
        } else {
            if (here == goal) { fail("false only_goal: is_goal denies that state"); }
            return false;
        }
    }

    /// A goal with a higher estimate might wait behind a worse one, and never be visited.
    [[nodiscard]] constexpr std::uint64_t estimate(argument<state> of) const {
        const std::uint64_t rest = checked_cost(puzzle->estimate(of));
        if constexpr (has_goal_test<Puzzle>) {
            if (rest != 0 && puzzle->is_goal(of)) { check_estimate_at_goal(rest); }
        }
        return rest;
    }

    /// A search takes two states as one only if their keys are equal. Where the user's `==` says
    /// more, a count would be wrong, and `only_goal` might be missed. The first states, the start
    /// and that goal show the usual cases.
    template <class Table>
    constexpr void check_equality(argument<state> here, const Table* table,
                                  state_number number) const {
        if (may_lack_hash && std::is_constant_evaluated() && table->size > most_unhashed) {
            fail("std::hash is not constexpr: the compiler needs it, or a state_key(State)");
        }
        if constexpr (may_ignore_equality) {
            const node ours = table->node(number);
            bool is_joined =
                needs_goal(Purpose) && has_only_goal<Puzzle> && joins(here, ours, goal);
            for (state_number other = number <= 64 ? number - 1 : 1; other > 0; other -= 1) {
                is_joined = is_joined || joins(here, ours, table->node(other));
            }
            if (is_joined) {
                fail("ignored ==: it joins states that differ; add a state_key(State)");
            }
        }
    }

private:
    static constexpr bool joins(argument<state> here, argument<node> its_node,
                                argument<node> other) {
        return detail::are_equal<true>(here, nodes::state_of(other)) && its_node != other;
    }

    static constexpr void check_estimate_at_goal(std::uint64_t rest) {
        if (rest != 0) { fail("false estimate: it is not 0 at a goal"); }
    }
};

} // namespace hanoi::detail
