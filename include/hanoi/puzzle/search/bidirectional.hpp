#pragma once

#include <hanoi/error.hpp>
#include <hanoi/puzzle/keys/state_key.hpp>
#include <hanoi/puzzle/model/search_space.hpp>
#include <hanoi/puzzle/search/breadth_first.hpp>

#include <cstddef>
#include <cstdint>

namespace hanoi::detail {

/// Two breadth-first searches, from the start and from the only goal. The one with the smaller
/// layer takes that whole layer, until a move leads to a state of the other.
///
/// The way so found is the cheapest only if each move out of the two last layers costs 1 and leads
/// to the next layer at most. So their states are still visited after the meeting, though they add
/// no more.
template <class Space, class Table>
struct bidirectional {
    using node = typename Space::node;
    using side = layered_table<Table>;

    struct meeting_move {
        state_number from = 0; ///< in the side that made it
        state_number to = 0;   ///< in the other
    };

    Space space;
    side forward;
    side backward;
    bool is_forward = true; ///< whose turn it is
    meeting_move meeting{};
    search_status status = search_status::going;
    std::size_t turns_used = 0;

    static constexpr bidirectional after(const bidirectional* last) {
        return {last->space, side::after(&last->forward), side::after(&last->backward),
                last->is_forward, last->meeting};
    }

    /// Takes the moves of one state.
    struct taker {
        bidirectional* search;
        side* ours;
        const side* theirs;
        node parent;
        bool has_listed_parent;

        constexpr void take(argument<node> reached, std::uint64_t cost) {
            search->turns_used += 1;
            if (cost != 1) { search->status = search_status::needs_dijkstra; }
            if (search->status == search_status::needs_dijkstra) { return; }
            if (!has_listed_parent && reached == parent) {
                has_listed_parent = true;
                return;
            }
            const std::uint64_t hash = hash_of(reached);
            if (search->meeting.from != 0) {
                // Only a move far into the goal's side could still make a shorter way.
                const side* const home = &search->backward;
                check_depth(home->table.find(reached, hash, home->horizon),
                            ours == home ? home->horizon : home->nearer_end);
            } else if (const state_number known = ours->table.find(reached, hash, ours->horizon);
                       known != 0) {
                check_depth(known, ours->horizon);
            } else if (const state_number met = theirs->table.find(reached, hash, theirs->horizon);
                       met != 0) {
                search->meeting = {ours->current, met};
            } else {
                ours->table.append(reached, hash, ours->current, 0);
            }
        }

        /// The states up to `too_near` have been visited, and would have reached this one sooner
        /// if its move could be taken back.
        static constexpr void check_depth(state_number reached, state_number too_near) {
            if (reached != 0 && reached <= too_near) {
                fail("false reversible: a move leads back more than one layer");
            }
        }
    };

    constexpr void run(std::size_t turns) {
        if (forward.table.size == 0) { begin(); }
        for (turns_used = 0; turns_used < turns && status == search_status::going;
             turns_used += 1) {
            side* const active = is_forward ? &forward : &backward;
            side* const resting = is_forward ? &backward : &forward;
            if (active->current <= active->layer_end) {
                visit_next(active, resting);
            } else if (meeting.from == 0) {
                begin_layer(active);
            } else if (resting->current <= resting->layer_end) {
                visit_next(resting, active);
            } else {
                visit(resting->table.node(meeting.to), active->table.node(meeting.from), resting,
                      active);
                if (status == search_status::going) { status = search_status::at_goal; }
            }
        }
    }

    [[nodiscard]] constexpr state_number states() const {
        return forward.table.size + backward.table.size;
    }

    [[nodiscard]] constexpr std::uint64_t distance() const {
        return meeting.from == 0 ? 0 : forward.distance + 1 + backward.distance;
    }

    [[nodiscard]] constexpr std::size_t way_length(std::size_t /*most*/) const {
        return static_cast<std::size_t>(distance()) + 1;
    }

    constexpr void write_way(node* way, std::size_t /*length*/) const {
        const auto middle = static_cast<std::ptrdiff_t>(forward.distance);
        const state_number last_forward = is_forward ? meeting.from : meeting.to;
        write_parents(&forward.table, last_forward == 0 ? 1 : last_forward, way, middle, -1);
        write_parents(&backward.table, is_forward ? meeting.to : meeting.from, way, middle + 1, 1);
    }

    constexpr void begin() {
        const node start = space.start();
        forward.begin(start);
        if (start == space.goal) {
            status = search_status::at_goal;
        } else {
            backward.begin(space.goal);
        }
    }

    /// If the goal's side ends first, the other goes on alone. That there is no way then rests on
    /// no claim.
    constexpr void begin_layer(side* ours) {
        if (!ours->begin_layer(true) && is_forward) { status = search_status::exhausted; }
        // A way has a move out of each visited layer but the goal, and those are known to cost 1.
        const std::uint64_t visited_layers = forward.distance + backward.distance;
        if (visited_layers > 0 && visited_layers - 1 > space.max_distance) {
            status = search_status::exhausted;
        }
        is_forward = backward.current > backward.layer_end ||
                     forward.layer_end - forward.current <= backward.layer_end - backward.current;
    }

    constexpr void visit_next(side* ours, const side* theirs) {
        const node here = ours->table.node(ours->current);
        if constexpr (Space::must_check_equality) {
            space.check_equality(Space::state_of(here), &ours->table, ours->current);
        }
        visit(here, ours->current == 1 ? here : ours->table.node(ours->table.parent(ours->current)),
              ours, theirs);
        if (!is_full(&ours->table)) {
            ours->current += 1;
        } else if (status == search_status::going) {
            status = search_status::out_of_room;
        }
    }

    /// The state has come from `parent`, so it must have a move back to that. A side's first state
    /// is its own parent.
    constexpr void visit(argument<node> here, argument<node> parent, side* ours,
                         const side* theirs) {
        const auto state = Space::state_of(here);
        const bool missed_meeting =
            space.is_goal(here, state) && ours == &forward && meeting.from == 0;
        taker moves{this, ours, theirs, parent, here == parent};
        space.list_moves(state, &moves);
        if (status != search_status::needs_dijkstra &&
            (missed_meeting || !moves.has_listed_parent)) {
            fail("false reversible: a move cannot be taken back");
        }
    }
};

} // namespace hanoi::detail
