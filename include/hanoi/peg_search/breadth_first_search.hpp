#pragma once

#include <hanoi/detail/heap_array.hpp>
#include <hanoi/peg_search/frontier.hpp>
#include <hanoi/peg_search/position_graph.hpp>
#include <hanoi/position.hpp>
#include <hanoi/route_method.hpp>
#include <hanoi/rules.hpp>

#include <cstdint>
#include <utility>

namespace hanoi::detail {

/// The graph to search. More than `max_search_disks` are an `error`.
constexpr position_graph graph_of(const rules& allowed, int disks, peg_set spare = 0) {
    check_searchable(allowed, disks);
    return {allowed.detail_graph, disks, spare};
}

/// Searches backwards from a goal. It keeps two bits for each position: one if it has been met, and
/// one if it is in the frontier.
class breadth_first_search {
public:
    constexpr breadth_first_search(const position_graph& graph, const position& goal)
        : graph_{&graph}, met_{(graph.size() / 64) + 1}, next_{graph.size()} {
        next_.insert(graph.code_of(goal));
    }

    /// How many positions it has visited.
    [[nodiscard]] constexpr std::uint32_t visited() const { return visited_; }

    /// True for every position at the next distance, and for none that is further.
    [[nodiscard]] constexpr bool reaches_next(position_code place) const {
        return next_.contains(place);
    }

    /// Calls `visit(place)` for each position at the next distance, and `arrive(before, move)` for
    /// each move that leads there. False if there was none. `spare` is empty before and after.
    constexpr bool advance(frontier& spare, auto visit, auto arrive) {
        const std::uint32_t visited_before = visited_;
        std::swap(next_, spare);
        spare.drain_into(met_.data(), [&](position_code place) {
            ++visited_;
            visit(place);
            graph_->for_each_arrival(place, [&](position_code before, move_code next) {
                arrive(before, next);
                next_.insert(before);
            });
        });
        return visited_ > visited_before;
    }

    constexpr bool advance(frontier& spare, auto visit) {
        return advance(spare, visit, [](position_code /*before*/, move_code /*next*/) {});
    }

    constexpr bool advance(frontier& spare) {
        return advance(spare, [](position_code /*place*/) {});
    }

private:
    const position_graph* graph_;
    heap_array<std::uint64_t> met_;
    frontier next_;
    std::uint32_t visited_ = 0;
};

/// For a search whose progress nobody watches.
inline constexpr auto unwatched = [](std::uint64_t /*positions*/) {};

/// For `breadth_first_search::advance`: keeps for each position the first move that the search
/// finds from there.
struct first_noter {
    move_code* moves; // 0 where there is none yet

    constexpr void operator()(position_code before, move_code next) const {
        // Arithmetic, not a branch: whether a position is new is a coin toss.
        moves[before] |= static_cast<move_code>(next * int{moves[before] == 0});
    }
};

} // namespace hanoi::detail
