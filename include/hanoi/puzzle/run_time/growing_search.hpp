#pragma once

#include <hanoi/count.hpp>
#include <hanoi/detail/heap_array.hpp>
#include <hanoi/puzzle/model/player.hpp>
#include <hanoi/puzzle/model/results.hpp>
#include <hanoi/puzzle/model/search_options.hpp>
#include <hanoi/puzzle/model/search_space.hpp>
#include <hanoi/puzzle/run_time/growing_queue.hpp>
#include <hanoi/puzzle/run_time/growing_table.hpp>
#include <hanoi/puzzle/run_time/table_limit.hpp>
#include <hanoi/puzzle/search/choice.hpp>

#include <array> // for std::begin
#include <cstddef>
#include <cstdint>
#include <optional>

// A search in one go, in memory that grows.

namespace hanoi::detail {

template <class Space, purpose Purpose>
struct growing_storage {
    using node = typename Space::node;

    table_limit limit;

    [[nodiscard]] constexpr auto table() const {
        return growing_table<node, Purpose, Purpose == purpose::table || Space::has_two_ends>{
            limit};
    }

    [[nodiscard]] constexpr auto queue() const {
        return growing_queue<node>{limit_on_candidates<node>(limit)};
    }
};

/// Runs a search until it ends. False if it gave up because a move does not cost 1.
template <class Search>
constexpr bool run_to_the_end(Search& search, table_limit most) {
    while (search.status == search_status::going) {
        search.run(4096);
        // A table checks only its own size, and a search from both ends has two.
        if (search.states() > most.states) { stop_at_limit(most.reported); }
    }
    return search.status != search_status::needs_dijkstra;
}

/// Runs a puzzle's search, and gives what `read` makes of it.
template <purpose Purpose, class Puzzle, class Reader>
constexpr auto search_now(const Puzzle& puzzle, const search_options& options, Reader read) {
    using space_type = search_space<Puzzle, Purpose, false>;
    const space_type space{&puzzle, options.max_distance.value_or(too_far)};
    const growing_storage<space_type, Purpose> storage{
        limit_for<typename space_type::node>(options.max_states)};
    if (auto search = new_search<false>(space, storage); run_to_the_end(search, storage.limit)) {
        return read(search);
    }
    auto search = new_search<true>(space, storage);
    run_to_the_end(search, storage.limit);
    return read(search);
} // NOLINT(*-unix.Malloc): the analyzer misses the destructors of an aggregate's members

template <class Puzzle>
using solution_type = std::conditional_t<has_move_type<Puzzle>,
                                         named_solution<state_type<Puzzle>, move_type_of<Puzzle>>,
                                         solution<state_type<Puzzle>>>;

template <class Puzzle, class Search>
constexpr std::optional<solution_type<Puzzle>> solution_of(const Search& search) {
    if (search.status != search_status::at_goal || search.distance() > search.space.max_distance) {
        return std::nullopt;
    }
    using space = decltype(search.space);
    heap_array<typename space::node> way{search.way_length(largest<std::size_t>())};
    search.write_way(way.data(), way.size());

    solution_type<Puzzle> found{search.distance()};
    found.path.reserve(way.size());
    player<space> game{search.space};
    found.path.push_back(game.state());
    game.template play<steps_are::nodes>(way.data() + 1, way.data() + way.size(), [&] {
        found.path.push_back(game.state());
        if constexpr (has_move_type<Puzzle>) { found.moves.push_back(game.last_move()); }
    });
    return found;
}

template <class Puzzle, class Moves>
constexpr replay_result<state_type<Puzzle>> replay_now(const Puzzle& puzzle, Moves& moves) {
    using std::begin, std::end;
    auto last = end(moves);
    if constexpr (is_character<std::remove_const_t<std::remove_extent_t<Moves>>>) {
        // An array of characters ends at its null character.
        for (last = begin(moves); last != end(moves) && *last != 0;) { ++last; }
    }
    using space = search_space<Puzzle, purpose::way, false>;
    player<space> game{space{&puzzle}};
    const bool are_legal = game.template play<steps_are::names>(begin(moves), last, [] {});
    return {game.steps(), game.cost(), game.state(), are_legal && game.is_at_goal()};
}

} // namespace hanoi::detail
