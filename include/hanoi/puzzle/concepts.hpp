#pragma once

#include <concepts>
#include <type_traits>
#include <utility>

// What a puzzle must have, a piece at a time, so that an error can name the piece that is missing.

namespace hanoi::detail {

template <class Puzzle>
using state_type = std::remove_cvref_t<decltype(std::declval<const Puzzle&>().start())>;

template <class State>
struct ignore_move {
    constexpr void operator()(const State& /*next*/, const auto&... /*cost*/) const {}
};

template <class Puzzle>
concept has_start = std::is_object_v<state_type<Puzzle>>;

template <class Puzzle>
concept has_goal = requires(const Puzzle puzzle, const state_type<Puzzle> state) {
    static_cast<bool>(puzzle.is_goal(state));
};

template <class Puzzle>
concept has_moves = requires(const Puzzle puzzle, const state_type<Puzzle> state,
                             ignore_move<state_type<Puzzle>> to) { puzzle.moves(state, to); };

template <class Puzzle>
concept has_plain_state = std::has_unique_object_representations_v<state_type<Puzzle>>;

template <class Puzzle>
concept has_regular_state = std::regular<state_type<Puzzle>>;

template <class Puzzle>
concept is_puzzle = has_start<Puzzle> && has_goal<Puzzle> && has_moves<Puzzle> &&
                    has_plain_state<Puzzle> && has_regular_state<Puzzle>;

template <class Type, class... Others>
concept one_of_types = (std::same_as<Type, Others> || ...);

/// `signed char` and `unsigned char` count as numbers, since they are `int8_t` and `uint8_t`.
template <class Cost>
concept cost_type =
    std::integral<Cost> && !one_of_types<Cost, bool, char, wchar_t, char8_t, char16_t, char32_t>;

template <class Puzzle>
concept is_reversible = static_cast<bool>(Puzzle::reversible);

/// True, or an error that says what is missing. The flags keep a compiler from explaining each
/// concept.
template <class Puzzle>
constexpr bool check_puzzle() {
    constexpr bool start = has_start<Puzzle>;
    constexpr bool goal = has_goal<Puzzle>;
    constexpr bool moves = has_moves<Puzzle>;
    constexpr bool plain = has_plain_state<Puzzle>;
    constexpr bool regular = has_regular_state<Puzzle>;
    static_assert(start, "a puzzle needs the member: State start() const");
    if constexpr (start) {
        static_assert(goal, "a puzzle needs the member: bool is_goal(State) const");
        static_assert(moves, "a puzzle needs the member: void moves(State, auto to) const");
        static_assert(
            plain,
            "a state must be an integer, a hanoi::stacks, or a struct of such with no padding");
        static_assert(regular, "a state needs == and a default constructor");
    }
    return is_puzzle<Puzzle>;
}

} // namespace hanoi::detail
