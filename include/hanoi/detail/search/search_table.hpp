#pragma once

#include <hanoi/detail/heap_array.hpp>
#include <hanoi/detail/search/frontier.hpp>
#include <hanoi/detail/search/position_graph.hpp>
#include <hanoi/detail/search/wave.hpp>
#include <hanoi/move.hpp>
#include <hanoi/position.hpp>
#include <hanoi/rules.hpp>

#include <optional>

namespace hanoi::detail {

/// A best move towards one goal from every position. That takes a byte for each; a distance could
/// need four.
class search_table {
    using code = position_code;

public:
    constexpr search_table(const rules& allowed, const position& goal)
        : graph_{graph_of(allowed, goal.disks())}, goal_{graph_.code_of(goal)},
          moves_{graph_.size()} {
        wave search{graph_, goal};
        frontier spare{graph_.size()};
        while (search.advance(spare, [](code /*place*/) {}, first_noter{moves_.data()})) {}
    }

    /// None at the goal.
    [[nodiscard]] constexpr std::optional<disk_move> best_move(const position& start) const {
        code place = graph_.code_of(start);
        return advance(place);
    }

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
    /// Makes a best move. At the goal there is none.
    constexpr std::optional<disk_move> advance(code& place) const {
        if (place == goal_) { return std::nullopt; }
        return graph_.play(place, moves_.data()[place]);
    }

    position_graph graph_;
    code goal_;
    heap_array<move_code> moves_;
};

} // namespace hanoi::detail
