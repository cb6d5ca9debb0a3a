#pragma once

#include <hanoi/detail/heap_array.hpp>
#include <hanoi/move.hpp>
#include <hanoi/peg_search/breadth_first_search.hpp>
#include <hanoi/peg_search/frontier.hpp>
#include <hanoi/peg_search/position_graph.hpp>
#include <hanoi/position.hpp>
#include <hanoi/rules.hpp>

#include <bit>

namespace hanoi::detail {

/// A best move towards one goal from every position, or only from those near it. A move takes one
/// byte for each position, where a distance could need four.
class search_table {
    using code = position_code;

public:
    constexpr search_table(const rules& allowed, const position& goal)
        : search_table{allowed, goal, goal, false} {}

    /// If the search reaches the start within 1/64 of the positions, it ends there. That is enough
    /// to tell a wasted move, and a distance from further out needs only a search for a count.
    constexpr search_table(const rules& allowed, const position& goal, const position& start,
                           bool may_end_early = true)
        : spare_{spare_pegs(allowed.detail_graph, pegs_in(goal))},
          graph_{graph_of(allowed, goal.disks(), spare_)}, goal_{graph_.code_of(goal)},
          moves_{graph_.size()} {
        // With k spare pegs one code stands for up to k! positions, so the share is divided by
        // that.
        code few = may_end_early ? graph_.size() / 64 : 0;
        for (int pegs = std::popcount(spare_); pegs > 1; --pegs) { few /= static_cast<code>(pegs); }
        breadth_first_search search{graph_, goal};
        frontier spare{graph_.size()};
        while ((search.visited() >= few || !reaches(start)) &&
               search.advance(spare, [](code /*place*/) {}, first_noter{moves_.data()})) {}
    }

    [[nodiscard]] constexpr bool reaches(const position& start) const {
        const code place = graph_.code_of(start);
        return place == goal_ || moves_.data()[place] != 0;
    }

    /// For a position that it reaches.
    [[nodiscard]] constexpr int distance(const position& start) const {
        int moves = 0;
        for (code place = graph_.code_of(start); advance(place);) { ++moves; }
        return moves;
    }

    /// Whether a position is one move nearer than another. If so, their ways meet in step, and
    /// mostly soon.
    [[nodiscard]] constexpr bool is_next_after(const position& nearer,
                                               const position& start) const {
        code ours = graph_.code_of(nearer);
        code best = graph_.code_of(start);
        if (!advance(best)) { return false; }
        while (ours != best) {
            if (!advance(ours) || !advance(best)) { return false; }
        }
        return true;
    }

private:
    /// Makes a best move. At the goal there is none, nor where the search did not come.
    constexpr bool advance(code& place) const {
        if (place == goal_ || moves_.data()[place] == 0) { return false; }
        graph_.play(place, moves_.data()[place]);
        place = graph_.lowest(place);
        return true;
    }

    peg_set spare_;
    position_graph graph_;
    code goal_;
    heap_array<move_code> moves_;
};

} // namespace hanoi::detail
