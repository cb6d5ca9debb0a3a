#pragma once

#include <hanoi/puzzle/compile_time/staged_search.hpp>
#include <hanoi/puzzle/compile_time/stages.hpp>
#include <hanoi/puzzle/compile_time/stepping.hpp>
#include <hanoi/puzzle/model/hint_rows.hpp>
#include <hanoi/puzzle/model/hint_table.hpp>
#include <hanoi/puzzle/search/backward.hpp>
#include <hanoi/puzzle/search/blocks.hpp>
#include <hanoi/puzzle/search/hint_source.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

// All that follows a `graph_search` in the compiler: linking its moves, the search backwards, and
// the rows of a hint table. The sizes are known by then, so each job carries whole arrays from
// stage to stage.
// NOLINTBEGIN(*-c-arrays)

namespace hanoi::detail {

/// The search backwards through the graph that was complete in the stage `Found`.
template <class Found>
struct staged_backward {
    static constexpr state_number states = Found::work()->states();
    static constexpr state_number moves = Found::work()->graph.moves;
    static constexpr bool has_costs = Found::work()->graph.has_costs;

    template <class Value>
    using column = Value[states + 1];

    struct linked_moves {
        decltype(&Found::work()->graph) block = &Found::work()->graph;
        state_number first[states + 1]{};
        state_number next[moves + 1]{};
        state_number from[moves + 1]{};
        std::uint64_t extra_costs[has_costs ? moves + 1 : 1]{};
    };

    /// The newest move becomes the first, since the chain can only be read backwards, and g++ is
    /// very slow to fill an array from its end.
    static constexpr void link(linked_moves& into, state_number move) {
        const state_number place = seek(&into.block, moves + 1 - move);
        const state_number onto = into.block->targets[place];
        into.from[move] = into.block->sources[place];
        into.next[move] = into.first[onto];
        into.first[onto] = move;
        if constexpr (has_costs) { into.extra_costs[move] = into.block->extra_costs[place]; }
    }

    static constexpr backward_search<column> start() {
        const auto& all = gathered<linked_moves, moves, link>();
        return {{all.first, all.from, all.next, all.extra_costs, false, has_costs}};
    }
};

/// The last stage of the search backwards. It has no `work` if the costs overflow.
template <class Found>
using searched_back =
    finished<stepping<staged_backward<Found>::start,
                      staged_backward<Found>::has_costs ? pace::with_states : pace::with_numbers>>;

/// The rows of a `hint_table_v`. They add no pointer, so a program need not set them up at its
/// start.
template <class Identity, hint_shape Shape>
struct constant_hints
    : plain_keys<Identity, true, plain_array<kept<Identity>, Shape.is_indexed ? 1 : Shape.slots>> {
    static constexpr hint_shape shape = Shape;

    unsigned char bytes[Shape.slots * Shape.hint_bytes()]{};
};

template <class Found>
struct hints_maker {
    using forward = std::remove_cvref_t<decltype(*Found::work())>;
    using backward = decltype(staged_backward<Found>::start());
    using source = hint_source<forward, backward>;
    using identity = typename source::space::identity;
    using range = typename source::range;

    static constexpr source from() { return {Found::work(), searched_back<Found>::work()}; }
    static constexpr void survey(range& keys, state_number number) { from().survey(keys, number); }

    template <class Rows>
    static constexpr void write(Rows& rows, state_number number) {
        from().write(rows, number);
    }

    static constexpr const auto& rows() {
        constexpr state_number states = Found::work()->states();
        constexpr hint_shape shape = from().shape(
            gathered<range, range::is_needed ? states : 0, survey, pace::with_states>(),
            sizeof(identity));
        using made = constant_hints<identity, shape>;
        return gathered<made, states, write<made>, pace::with_states>();
    }
};

template <auto Puzzle, std::size_t MaxStates>
constexpr auto staged_hints() {
    if constexpr (has_ended<Puzzle, purpose::graph, MaxStates>) {
        using found = searched<Puzzle, purpose::graph, MaxStates>;
        if constexpr (searched_back<found>::turns != 0) {
            return hint_table{*found::work()->space.puzzle, hints_maker<found>::rows()};
        } else {
            return std::bool_constant<searched_back<found>::stop_the_build()>::value;
        }
    } else {
        return no_answer<Puzzle, purpose::graph, MaxStates>();
    }
}

} // namespace hanoi::detail

// NOLINTEND(*-c-arrays)
