#pragma once

#include <hanoi/count.hpp>
#include <hanoi/detail/heap_array.hpp>
#include <hanoi/puzzle/a_star.hpp>
#include <hanoi/puzzle/bidirectional.hpp>
#include <hanoi/puzzle/breadth_first.hpp>
#include <hanoi/puzzle/growing_queue.hpp>
#include <hanoi/puzzle/growing_table.hpp>
#include <hanoi/puzzle/player.hpp>
#include <hanoi/puzzle/results.hpp>
#include <hanoi/puzzle/search_space.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>

// A search in one go, in memory that grows.

namespace hanoi::detail {

/// With its parent and its slots a state takes about 12 bytes more than its node, and half as much
/// again while the room doubles. So many fit in a gigabyte.
template <class Node>
inline constexpr auto default_max_states = static_cast<state_number>(
    std::bit_floor((std::size_t{1} << 30U) / ((sizeof(Node) + 12) * 3 / 2)));

/// Past this, a 32-bit target could not number the slots.
inline constexpr state_number hard_max_states = 1U << 30U;

/// Runs a search until it ends. False if it gave up because a move does not cost 1.
template <class Search>
constexpr bool run_to_the_end(Search& search, state_number most) {
    while (search.status == search_status::going) {
        search.run(4096);
        // A table checks only its own size, and a search from both ends has two.
        check_state_count(search.states(), most);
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

    const std::uint64_t asked = max_states.value_or(default_max_states<node>);
    const auto most = static_cast<state_number>(asked < hard_max_states ? asked : hard_max_states);
    const space_type space{&puzzle};
    if constexpr (space_type::has_two_ends) {
        bidirectional<space_type, table> search{space, {table{most}}, {table{most}}};
        if (run_to_the_end(search, most)) { return read(search); }
    } else if constexpr (!space_type::is_guided) {
        breadth_first<space_type, table> search{space, {table{most}}};
        if (run_to_the_end(search, most)) { return read(search); }
    }
    // The limit is on the states that are settled, so a low one must not limit the candidates too.
    const state_number most_met = most > default_max_states<node> ? most : default_max_states<node>;
    a_star<space_type, table, growing_queue<node>> search{space, table{most},
                                                          growing_queue<node>{most_met}};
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

template <class Puzzle, class Moves>
constexpr replay_result<state_type<Puzzle>> replay_now(const Puzzle& puzzle, Moves&& moves) {
    using space = search_space<Puzzle, purpose::way, false>;
    player<space> game{space{&puzzle}};
    std::uint64_t legal = 0;
    for (const auto& name : moves) {
        if constexpr (std::is_same_v<std::decay_t<Moves>, const char*>) {
            if (name == '\0') { break; } // the end of a literal
        }
        if (!game.play(name)) { return {legal, game.cost(), space::state_of(game.here()), false}; }
        ++legal;
    }
    return {legal, game.cost(), space::state_of(game.here()), game.is_at_goal()};
}

} // namespace hanoi::detail
