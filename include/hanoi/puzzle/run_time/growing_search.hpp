#pragma once

#include <hanoi/count.hpp>
#include <hanoi/detail/heap_array.hpp>
#include <hanoi/puzzle/model/player.hpp>
#include <hanoi/puzzle/model/results.hpp>
#include <hanoi/puzzle/model/search_space.hpp>
#include <hanoi/puzzle/run_time/growing_queue.hpp>
#include <hanoi/puzzle/run_time/growing_table.hpp>
#include <hanoi/puzzle/run_time/table_limit.hpp>
#include <hanoi/puzzle/search/a_star.hpp>
#include <hanoi/puzzle/search/bidirectional.hpp>
#include <hanoi/puzzle/search/breadth_first.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>

// A search in one go, in memory that grows.

namespace hanoi::detail {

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

/// Chooses a search and runs it. Gives what `read` makes of it.
template <purpose Purpose, class Puzzle, class Reader>
constexpr auto search_now(const Puzzle& puzzle, std::optional<std::uint64_t> max_states,
                          Reader read) {
    using space_type = search_space<Puzzle, Purpose, false>;
    using node = typename space_type::node;
    using table =
        growing_table<node, Purpose, Purpose == purpose::table || space_type::has_two_ends>;

    const table_limit most = limit_for<node>(max_states);
    const space_type space{&puzzle};
    if constexpr (space_type::has_two_ends) {
        bidirectional<space_type, table> search{space, {table{most}}, {table{most}}};
        if (run_to_the_end(search, most)) { return read(search); }
    } else if constexpr (!space_type::is_guided) {
        breadth_first<space_type, table> search{space, {table{most}}};
        if (run_to_the_end(search, most)) { return read(search); }
    }
    a_star<space_type, table, growing_queue<node>> search{
        space, table{most}, growing_queue<node>{limit_on_candidates<node>(most)}};
    run_to_the_end(search, most);
    return read(search);
} // NOLINT(*-unix.Malloc): the analyzer misses the destructors of an aggregate's members

template <class Puzzle>
using solution_type = std::conditional_t<has_move_type<Puzzle>,
                                         named_solution<state_type<Puzzle>, move_type_of<Puzzle>>,
                                         solution<state_type<Puzzle>>>;

template <class Puzzle, class Search>
constexpr std::optional<solution_type<Puzzle>> solution_of(const Search& search) {
    if (search.status != search_status::at_goal) { return std::nullopt; }
    using space = decltype(search.space);
    heap_array<typename space::node> way{search.way_length(largest<std::size_t>())};
    search.write_way(way.data(), way.size());

    solution_type<Puzzle> found{search.distance()};
    found.path.reserve(way.size());
    if constexpr (space::replays_its_way) {
        player<space> game{search.space};
        for (std::size_t step = 1; step < way.size(); ++step) {
            game.go_to(way[step]);
            way[step] = game.here();
            if constexpr (has_move_type<Puzzle>) { found.moves.push_back(game.last_move()); }
        }
    }
    for (std::size_t step = 0; step < way.size(); ++step) {
        found.path.push_back(space::state_of(way[step]));
    }
    return found;
}

template <class Range>
concept is_c_string = std::is_array_v<Range> && is_character<std::remove_extent_t<Range>>;

template <class Puzzle, class Moves>
constexpr replay_result<state_type<Puzzle>> replay_now(const Puzzle& puzzle, Moves&& moves) {
    using space = search_space<Puzzle, purpose::way, false>;
    player<space> game{space{&puzzle}};
    std::uint64_t legal = 0;
    for (const auto& name : moves) {
        if constexpr (is_c_string<std::remove_cvref_t<Moves>>) {
            if (name == 0) { break; }
        }
        if (!game.play(name)) { return {legal, game.cost(), space::state_of(game.here()), false}; }
        ++legal;
    }
    return {legal, game.cost(), space::state_of(game.here()), game.is_at_goal()};
}

} // namespace hanoi::detail
