#pragma once

#include <hanoi/detail/heap_array.hpp>
#include <hanoi/error.hpp>
#include <hanoi/puzzle/model/limits.hpp>
#include <hanoi/puzzle/run_time/growing_table.hpp>
#include <hanoi/puzzle/run_time/table_limit.hpp>
#include <hanoi/puzzle/search/backward.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace hanoi::detail {

/// The states and the moves of a `graph_search` at run time.
template <class Node>
class growing_graph {
public:
    growing_table<Node, purpose::count, true> table;

    constexpr growing_graph(table_limit limit, state_number most_moves)
        : table{limit}, most_moves_{most_moves} {}

    /// The move waits while the slot of its state is fetched.
    constexpr void add(state_number from, argument<Node> next, std::uint64_t cost) {
        const std::uint64_t hash = hash_of(next);
        if (!std::is_constant_evaluated()) { table.prefetch(hash); }
        batch_[waiting_] = {next, hash, cost, from};
        if (++waiting_ == batch_.size()) { flush(); }
    }

    constexpr void flush() {
        for (std::size_t i = 0; i < waiting_; ++i) {
            const waiting_move& move = batch_[i];
            record(move.from, table.append(move.next, move.hash, 0, 0), move.cost);
        }
        waiting_ = 0;
    }

    constexpr void record(state_number from, state_number onto, std::uint64_t cost) {
        if (moves_ == sources_.size()) { grow(); }
        sources_[moves_] = from;
        targets_[moves_] = onto;
        if (cost != 1) {
            if (!has_costs()) { extra_costs_.resize(sources_.size()); }
            extra_costs_[moves_] = cost - 1;
        }
        moves_ += 1;
    }

    /// Ends the recording, and sorts the moves by their targets, with a gap after each list. To
    /// follow scattered links would take several times as long.
    constexpr move_links sort_moves() {
        first_.resize(std::size_t{table.size} + 1);
        for (state_number move = 0; move < moves_; ++move) { first_[targets_[move]] += 1; }
        state_number end = 0;
        for (state_number state = 0; state <= table.size; ++state) {
            end += first_[state] + 1;
            first_[state] = end - 1;
        }
        heap_array<state_number> from{end};
        heap_array<std::uint64_t> extra_costs;
        if (has_costs()) { extra_costs.resize(end); }
        for (state_number move = 0; move < moves_; ++move) {
            const state_number place = first_[targets_[move]] -= 1;
            from[place] = sources_[move];
            if (has_costs()) { extra_costs[place] = extra_costs_[move]; }
        }
        sources_ = std::move(from);
        targets_ = {};
        extra_costs_ = std::move(extra_costs);
        return {first_.at, sources_.at, nullptr, extra_costs_.at, true, has_costs()};
    }

private:
    struct waiting_move {
        Node next{};
        std::uint64_t hash = 0;
        std::uint64_t cost = 0;
        state_number from = 0;
    };

    [[nodiscard]] constexpr bool has_costs() const { return extra_costs_.size() != 0; }

    constexpr void grow() {
        if (moves_ >= (has_costs() ? most_moves_ / 2 : most_moves_)) {
            fail("too many moves: more than ", static_cast<long long>(moves_),
                 "; is the puzzle endless? If not, give max_states");
        }
        sources_.resize(std::size_t{2} * moves_);
        targets_.resize(sources_.size());
        if (has_costs()) { extra_costs_.resize(sources_.size()); }
    }

    state_number most_moves_;
    state_number moves_ = 0;
    heap_array<state_number> first_;
    heap_array<state_number> sources_{64};
    heap_array<state_number> targets_{64};
    heap_array<std::uint64_t> extra_costs_; ///< empty until one is needed
    heap_array<waiting_move> batch_{64};
    std::size_t waiting_ = 0;
};

} // namespace hanoi::detail
