#pragma once

#include <hanoi/puzzle/keys/borrowing.hpp>
#include <hanoi/puzzle/keys/state_key.hpp>
#include <hanoi/puzzle/model/checked_state.hpp>
#include <hanoi/puzzle/model/move_sink.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

// What a puzzle must have, a piece at a time, so that an error can name the piece that is missing.

namespace hanoi::detail {

template <class Puzzle>
using state_type = std::remove_cvref_t<decltype(std::declval<const Puzzle&>().start())>;

template <class Puzzle>
concept has_move_type = requires { typename Puzzle::move_type; };

template <class Puzzle>
struct move_name {
    using type = unnamed_move;
};

template <has_move_type Puzzle>
struct move_name<Puzzle> {
    using type = typename Puzzle::move_type;
};

template <class Puzzle>
using move_type_of = typename move_name<Puzzle>::type;

/// Stands for the nodes and the taker of a search, while we only ask whether `moves` takes a sink.
struct no_search {
    using node = std::nullptr_t;

    static constexpr node node_of(const auto* /*puzzle*/, const auto& /*state*/) { return {}; }
    constexpr void take(node /*next*/, std::uint64_t /*cost*/) const {}
};

template <class Puzzle>
concept has_start = std::is_object_v<state_type<Puzzle>>;

template <class Puzzle>
using trial_sink =
    move_sink<Puzzle, state_type<Puzzle>, move_type_of<Puzzle>, no_search, no_search>;

template <class Puzzle>
concept has_moves = requires(const Puzzle puzzle, const state_type<Puzzle> state,
                             trial_sink<Puzzle> to) { puzzle.moves(state, to); };

template <class Puzzle>
concept has_goal_test = requires(const Puzzle puzzle, const state_type<Puzzle> state) {
    static_cast<bool>(puzzle.is_goal(state));
};

template <class Puzzle>
concept has_only_goal = requires(const Puzzle puzzle) { puzzle.only_goal(); };

template <class Puzzle>
concept has_goal = has_goal_test<Puzzle> || has_only_goal<Puzzle>;

template <class Puzzle>
concept has_estimate =
    requires(const Puzzle puzzle, const state_type<Puzzle> state) { puzzle.estimate(state); };

template <class Puzzle>
concept has_constant_reversible = !requires(Puzzle puzzle) { puzzle.reversible(); } && requires {
    typename std::bool_constant<static_cast<bool>(Puzzle::reversible)>;
};

template <class Puzzle>
concept is_reversible = has_constant_reversible<Puzzle> && static_cast<bool>(Puzzle::reversible);

// An optional member that is there, but cannot be used, must not be passed over in silence.

template <class Puzzle>
concept misstates_reversible =
    !has_constant_reversible<Puzzle> && (requires(Puzzle puzzle) { puzzle.reversible; } ||
                                         requires(Puzzle puzzle) { puzzle.reversible(); });

template <class Puzzle, class State = state_type<Puzzle>>
concept lacks_a_const =
    (!has_goal_test<Puzzle> && has_only_goal<Puzzle> &&
     requires(Puzzle puzzle, State state) { puzzle.is_goal(state); }) ||
    (!has_only_goal<Puzzle> && requires(Puzzle puzzle) { puzzle.only_goal(); }) ||
    (!has_estimate<Puzzle> && requires(Puzzle puzzle, State state) { puzzle.estimate(state); }) ||
    (!has_state_key<Puzzle, State> &&
     requires(Puzzle puzzle, State state) { puzzle.state_key(state); });

template <class Puzzle, bool Staged, class State = state_type<Puzzle>>
concept has_key = kind_of_key<identity_of<Puzzle, State>, Staged>() != key_kind::none;

/// Whether a member's parameter is narrower than the state. Each is first tried with `{}`, which a
/// template refuses, so that no body of the user's is compiled for a `narrowed`.
template <class Puzzle>
concept narrows_its_state =
    requires(Puzzle puzzle, narrowed<state_type<Puzzle>> state, trial_sink<Puzzle> to) {
        requires(
            requires {
                puzzle.moves({}, to);
                puzzle.moves(state, to);
            } ||
            requires {
                puzzle.is_goal({});
                puzzle.is_goal(state);
            } ||
            requires {
                puzzle.estimate({});
                puzzle.estimate(state);
            } ||
            requires {
                puzzle.state_key({});
                puzzle.state_key(state);
            });
    };

/// Such a `state_key` has a copy of the state, which ends when it returns.
template <class Puzzle, class State, class Key = given_key<Puzzle, State>>
concept copies_state_for_key = requires {
    static_cast<Key (*)(State)>(&Puzzle::state_key);
} || requires { static_cast<Key (Puzzle::*)(State) const>(&Puzzle::state_key); };

template <class Puzzle, class State = state_type<Puzzle>>
concept has_dangling_key =
    has_state_key<Puzzle, State> &&
    (may_point_into<identity_of<Puzzle, State>, State>() ||
     (copies_state_for_key<Puzzle, State> && refers_into<given_key<Puzzle, State>, State>));

template <class State>
concept can_be_constant =
    std::default_initializable<State> && std::is_trivially_destructible_v<State>;

template <class Puzzle>
concept has_rules = has_start<Puzzle> && has_moves<Puzzle> && !misstates_reversible<Puzzle> &&
                    !lacks_a_const<Puzzle> && !narrows_its_state<Puzzle> &&
                    !has_dangling_key<Puzzle> && std::regular<move_type_of<Puzzle>>;

/// What a search is for, and so what it keeps of each state besides the state itself.
enum class purpose : std::uint8_t {
    count, ///< nothing
    way,   ///< its parent; only this search seeks a goal
    table, ///< its parent and its distance
    graph, ///< its moves, and whether it is a goal
};

constexpr bool needs_goal(purpose aim) {
    return aim == purpose::way || aim == purpose::graph;
}

template <class Puzzle, purpose Purpose, bool Staged>
concept is_puzzle =
    has_rules<Puzzle> && has_key<Puzzle, Staged> && (!needs_goal(Purpose) || has_goal<Puzzle>) &&
    (!Staged || can_be_constant<state_type<Puzzle>>);

/// True, or an error that says what is missing. The flags keep a compiler from explaining each
/// concept.
template <class Puzzle, purpose Purpose, bool Staged>
constexpr bool check_puzzle() {
    constexpr bool start = has_start<Puzzle>;
    static_assert(start, "a puzzle needs the member: State start() const");
    if constexpr (start) {
        constexpr bool goal = !needs_goal(Purpose) || has_goal<Puzzle>;
        constexpr bool moves = has_moves<Puzzle>;
        constexpr bool names = std::regular<move_type_of<Puzzle>>;
        constexpr bool claim = !misstates_reversible<Puzzle>;
        constexpr bool consts = !lacks_a_const<Puzzle>;
        constexpr bool whole = !narrows_its_state<Puzzle>;
        constexpr bool owns = !has_dangling_key<Puzzle>;
        constexpr bool made = !Staged || can_be_constant<state_type<Puzzle>>;
        constexpr bool key = has_key<Puzzle, Staged> || !consts || !made || !owns;
        static_assert(goal, "a puzzle needs the member: bool is_goal(State) const, or else "
                            "State only_goal() const");
        static_assert(moves, "a puzzle needs the member: void moves(State, auto to) const");
        static_assert(names, "a move_type needs == and a default constructor");
        static_assert(claim,
                      "reversible must be written: static constexpr bool reversible = true;");
        static_assert(consts, "is_goal, only_goal, estimate and state_key must be const members, "
                              "and take a state by value or by const reference");
        static_assert(key, "these states cannot be told apart: give the puzzle a state_key(State) "
                           "that returns an integer, or an array or a small struct of integers");
        static_assert(whole, "a state would be narrowed: moves, is_goal, estimate and state_key "
                             "must take the type that start() gives");
        static_assert(owns, "a state_key must own its data: return copies, and no view, pointer or "
                            "reference into the state");
        static_assert(made,
                      "in the compiler, a state needs a default constructor, and cannot hold a "
                      "string or a vector; use an array, or search at run time");
    }
    return is_puzzle<Puzzle, Purpose, Staged>;
}

template <class Puzzle>
constexpr bool check_move_type() {
    constexpr bool names = has_move_type<Puzzle>;
    static_assert(names, "these moves have no names: give the puzzle a move_type, and call "
                         "to(next, {.move = m})");
    return names;
}

} // namespace hanoi::detail
