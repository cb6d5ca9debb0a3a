#pragma once

#include <hanoi/count.hpp>
#include <hanoi/error.hpp>
#include <hanoi/puzzle/keys/borrowing.hpp>
#include <hanoi/puzzle/model/braced_tuple.hpp>

#include <concepts>
#include <cstdint>
#include <type_traits>

// The `to` that a puzzle's `moves` is given. It checks each move, and hands it to a search.

namespace hanoi::detail {

/// Stands for any cost or distance that does not fit.
inline constexpr auto too_far = largest<std::uint64_t>();

template <class Cost>
concept cost_type = std::integral<Cost> && !std::is_same_v<Cost, bool> && !is_character<Cost>;

template <class Cost>
constexpr std::uint64_t checked_cost(Cost cost) {
    constexpr bool is_number = cost_type<Cost>; // a concept here would add its own notes
    static_assert(is_number,
                  "a cost or an estimate must be a whole number, and no character or bool");
    if (cost < Cost{}) { fail("negative cost: a cost or an estimate must be 0 or more"); }
    const bool fits = sizeof(Cost) <= sizeof(too_far) || cost < static_cast<Cost>(too_far);
    return fits ? static_cast<std::uint64_t>(cost) : too_far;
}

/// A cost within braces, where a plain `uint64_t` would refuse an `int` as narrowing.
struct given_cost {
    std::uint64_t value = 1;

    constexpr given_cost() = default;
    constexpr given_cost(auto cost) : value{checked_cost(cost)} {} // NOLINT(*-explicit-*)
};

/// The name of every move in a puzzle that has no `move_type`.
struct unnamed_move {
    constexpr unnamed_move() = default;
    /// So that to ask for a move by name ends in our error, and not in one of conversion.
    constexpr unnamed_move(auto /*name*/) {} // NOLINT(*-explicit-*)

    bool operator==(const unnamed_move&) const = default;
};

template <class Move>
constexpr Move missing_name() {
    constexpr bool needs_none = std::is_same_v<Move, unnamed_move>;
    static_assert(needs_none,
                  "a puzzle with a move_type must name each move: to(next, {.move = m})");
    return {};
}

template <class Move>
struct move_details {
    Move move = missing_name<Move>();
    given_cost cost{};
};

template <>
struct move_details<unnamed_move> {
    static constexpr unnamed_move move{};
    given_cost cost{};
};

/// A taker has `take(node, cost)`, or `take_named(node, cost, move)` if it wants the names.
/// The sink takes a state by value, which costs g++ less than a reference.
// NOLINTBEGIN(*-unnecessary-value-param)
template <class Puzzle, class State, class Move, class Nodes, class Taker>
class move_sink {
public:
    constexpr move_sink(const Puzzle* puzzle, Taker* taker) : puzzle_{puzzle}, taker_{taker} {}

    template <class Next = braced<State, true>>
    constexpr void operator()(Next next) const {
        if constexpr (is_plain && is_node<Next>) {
            taker_->take(next, 1);
        } else if constexpr (is_plain) {
            taker_->take(Nodes::node_of(puzzle_, next), 1);
        } else {
            (*this)(next, {});
        }
    }

    template <class Next = braced<State, true>, class Cost>
    constexpr void operator()(Next next, Cost cost) const {
        if constexpr (is_plain && is_node<Next>) {
            taker_->take(next, checked_cost(cost));
        } else if constexpr (is_plain) {
            taker_->take(Nodes::node_of(puzzle_, next), checked_cost(cost));
        } else {
            (*this)(next, {.cost = cost});
        }
    }

    template <class Next = braced<State, true>>
    constexpr void operator()(Next next, move_details<Move> details) const {
        if constexpr (wants_names) {
            taker_->take_named(Nodes::node_of(puzzle_, next), details.cost.value, details.move);
        } else if constexpr (is_node<Next>) {
            taker_->take(next, details.cost.value);
        } else {
            taker_->take(Nodes::node_of(puzzle_, next), details.cost.value);
        }
    }

private:
    static constexpr bool wants_names = requires { &Taker::take_named; };

    // Each call that a move can skip saves the compiler time and memory.
    static constexpr bool is_plain = std::is_same_v<Move, unnamed_move> && !wants_names;

    template <class Next>
    static constexpr bool is_node =
        std::is_same_v<Next, State> && std::is_same_v<Next, typename Nodes::node>;

    const Puzzle* puzzle_;
    Taker* taker_;
};
// NOLINTEND(*-unnecessary-value-param)

} // namespace hanoi::detail
