#pragma once

#include <hanoi/count.hpp>
#include <hanoi/error.hpp>
#include <hanoi/puzzle/binary_heap.hpp>
#include <hanoi/puzzle/checked_state.hpp>
#include <hanoi/puzzle/concepts.hpp>
#include <hanoi/puzzle/state_key.hpp>
#include <hanoi/puzzle/state_table.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

// The one search of a user's puzzle. It visits states in the order of their distance, until it has
// used up its turns or its room. Then it gets more memory, or goes on in a new stage.
//
// g++ keeps some memory for each reference that it binds and each `++` of a member that it
// evaluates. So what runs for every move takes values and pointers, and adds with `+=`.

namespace hanoi::detail {

/// Stands for any distance that does not fit.
inline constexpr auto too_far = largest<std::uint64_t>();

enum class search_status : std::uint8_t {
    going,
    no_room_for_state,
    no_room_for_candidate,
    met_a_cost, ///< and so must start again, by cost
    at_goal,
    exhausted,
    overflowed,
};

/// While every move costs 1, the table itself is the queue of a breadth-first search. By cost, the
/// search is Dijkstra's, and a state enters the table only when nothing nearer is left.
struct search_progress {
    bool by_cost = false;
    search_status status = search_status::going;
    state_number current = 1;     ///< the state to visit
    std::uint64_t distance = 0;   ///< its distance
    std::size_t moves_listed = 0; ///< by cost, how many moves the last visit listed
    state_number layer_end = 1;   ///< the last state that is known to have that distance
    state_number nearer_end = 0;  ///< the last state of the distance before
    state_number horizon = 0;     ///< no move leads back to this state or those before it
    std::size_t candidates = 0;

    [[nodiscard]] constexpr bool is_over() const { return status >= search_status::at_goal; }
};

template <class Puzzle, class Table>
class uniform_cost_search {
    using state = state_type<Puzzle>;
    using key = key_type<state>;

public:
    constexpr uniform_cost_search(const search_progress& so_far, Table* reached_table,
                                  candidate<key>* heap_begin, std::size_t heap_capacity)
        : at_{so_far}, table_{reached_table}, heap_{heap_begin}, heap_capacity_{heap_capacity} {}

    /// A turn visits at most one state.
    constexpr search_progress run(const Puzzle& puzzle, bool seeks_goal, std::size_t turns) {
        if (reached() == 0) { add_state<key>(table_, key_of<state>(puzzle.start()), 0, 0); }
        mover to{this}; // NOLINT(*-const-correctness): a puzzle may take it as `auto&`
        for (at_.status = search_status::going; turns > 0 && at_.status == search_status::going;
             turns -= 1) {
            if (at_.current > at_.layer_end && !(at_.by_cost ? take_nearest() : begin_layer())) {
                continue;
            }
            const state here = current_state();
            if (seeks_goal && puzzle.is_goal(here)) {
                at_.status = search_status::at_goal;
                break;
            }
            at_.moves_listed = 0;
            puzzle.moves(here, to);
            if (at_.status == search_status::going) { at_.current += 1; }
        }
        return at_;
    }

private:
    /// The `to` of a puzzle's `moves`.
    struct mover {
        uniform_cost_search* search;

        template <class Next = state>
        constexpr void operator()(Next next) const {
            if constexpr (std::is_same_v<Next, state> && std::is_same_v<state, key>) {
                search->take(next, 1);
            } else {
                search->take(key_for(next), 1);
            }
        }

        template <class Next = state, class Cost>
        constexpr void operator()(Next next, Cost cost) const {
            constexpr bool is_number = cost_type<Cost>; // a concept here would add its own notes
            static_assert(is_number,
                          "the cost of a move must be a whole number, and no character or bool");
            if (cost < Cost{}) { fail("negative cost: a move must cost 0 or more"); }
            const bool fits = sizeof(Cost) <= sizeof(too_far) || cost < static_cast<Cost>(too_far);
            search->take(key_for(next), fits ? static_cast<std::uint64_t>(cost) : too_far);
        }
    };

    template <class Next>
    static constexpr key key_for(const Next& next) {
        if constexpr (built_in_number<state>) {
            // The `+` makes a number of an enumerator, or of a class that converts to one.
            return key_of(checked_state<state>(+next));
        } else {
            return key_of<state>(next);
        }
    }

    [[nodiscard]] constexpr state_number reached() const { return table_->before + table_->size; }

    [[nodiscard]] constexpr state current_state() const {
        const Table* table = table_;
        while (at_.current <= table->before) { table = table->earlier; }
        if constexpr (std::is_same_v<state, key>) {
            return table->keys[at_.current - table->before];
        } else {
            return state_of<state>(table->keys[at_.current - table->before]);
        }
    }

    constexpr void take(key_argument<key> next, std::uint64_t cost) {
        if (at_.by_cost) {
            take_by_cost(next, cost);
        } else if (cost != 1) {
            pause(search_status::met_a_cost);
        } else if (!add_state<key>(table_, next, at_.current, at_.horizon)) {
            pause(search_status::no_room_for_state);
        }
    }

    constexpr void take_by_cost(key_argument<key> next, std::uint64_t cost) {
        at_.moves_listed += 1;
        if (at_.candidates == heap_capacity_) {
            pause(search_status::no_room_for_candidate);
            return;
        }
        const std::uint64_t distance =
            cost < too_far - at_.distance ? at_.distance + cost : too_far;
        push_candidate<key>(heap_, at_.candidates, {distance, next, at_.current});
        at_.candidates += 1;
    }

    /// The next run takes all of this state's moves again, since they may come in another order.
    /// To take a move twice does no harm.
    constexpr void pause(search_status why) {
        if (at_.status == search_status::going) { at_.status = why; }
    }

    /// Goes on to the states one move farther. False if there are none.
    constexpr bool begin_layer() {
        if (reached() == at_.layer_end) {
            at_.status = search_status::exhausted;
            return false;
        }
        // If moves can be taken back, none leads back more than one layer. Should that claim be
        // false, an old state comes again at a greater distance, which changes no answer.
        if constexpr (is_reversible<Puzzle>) { at_.horizon = at_.nearer_end; }
        at_.nearer_end = at_.layer_end;
        at_.layer_end = reached();
        at_.distance += 1;
        return true;
    }

    /// Takes the nearest candidate. False unless that gives a new state to visit.
    constexpr bool take_nearest() {
        if (at_.candidates == 0) {
            at_.status = search_status::exhausted;
            return false;
        }
        const candidate<key> nearest = heap_[0];
        if (!add_state<key>(table_, nearest.key, nearest.parent, 0)) {
            at_.status = search_status::no_room_for_state;
            return false;
        }
        pop_candidate(heap_, at_.candidates);
        at_.candidates -= 1;
        if (reached() == at_.layer_end) { return false; }
        at_.layer_end = reached();
        at_.distance = nearest.distance;
        if (at_.distance == too_far) { at_.status = search_status::overflowed; }
        return at_.distance != too_far;
    }

    search_progress at_;
    Table* table_;
    candidate<key>* heap_;
    std::size_t heap_capacity_;
};

} // namespace hanoi::detail
