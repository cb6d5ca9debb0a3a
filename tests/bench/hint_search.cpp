// `hint_search WORK ours` and `hint_search WORK plain` make the same hint table, and print its size
// and the distance of the start. The plain way is what one would write with Abseil's hash tables.

#include "puzzles.hpp"

#include <absl/container/flat_hash_map.h>
#include <hanoi/puzzle.hpp>

#include <cstddef>
#include <cstdint>
#include <iostream>
#include <string_view>
#include <utility>
#include <vector>

namespace {

std::uint64_t key_of(std::uint64_t cube) {
    return cube;
}

std::pair<std::uint64_t, int> key_of(sokoban::level now) {
    return {now.boxes, now.man};
}

/// It lists the moves once, and links those that lead to one state.
template <class Puzzle>
auto search_backwards(const Puzzle& puzzle, auto is_goal) {
    using state = decltype(puzzle.start());
    using key = decltype(key_of(puzzle.start()));
    struct link {
        unsigned from;
        unsigned next;
    };
    std::vector<state> states{puzzle.start()};
    absl::flat_hash_map<key, unsigned> numbers{{key_of(puzzle.start()), 0}};
    std::vector<unsigned> first(1);
    std::vector<link> links(1);
    std::vector<unsigned> queue;
    for (unsigned from = 0; from < states.size(); ++from) {
        if (is_goal(states[from])) { queue.push_back(from); }
        each_next(puzzle, states[from], [&](state next) {
            const auto [place, is_new] = numbers.try_emplace(key_of(next), numbers.size());
            if (is_new) {
                states.push_back(next);
                first.push_back(0);
            }
            links.push_back({from, first[place->second]});
            first[place->second] = static_cast<unsigned>(links.size() - 1);
        });
    }

    std::vector<int> distances(states.size(), -1);
    for (const unsigned goal : queue) { distances[goal] = 0; }
    for (std::size_t done = 0; done < queue.size(); ++done) {
        const unsigned here = queue[done];
        for (unsigned move = first[here]; move != 0; move = links[move].next) {
            if (distances[links[move].from] >= 0) { continue; }
            distances[links[move].from] = distances[here] + 1;
            queue.push_back(links[move].from);
        }
    }

    absl::flat_hash_map<key, int> table(queue.size());
    for (const unsigned each : queue) { table[key_of(states[each])] = distances[each]; }
    return table;
}

void print_answer(const auto& puzzle, auto is_goal, bool plain) {
    if (plain) {
        auto table = search_backwards(puzzle, is_goal);
        std::cout << table.size() << ' ' << table[key_of(puzzle.start())] << '\n';
    } else {
        const auto hints = hanoi::tabulate_hints(puzzle);
        std::cout << hints.size() << ' ' << hints.distance(puzzle.start()).value_or(0) << '\n';
    }
}

} // namespace

int main(int argc, char** argv) { // NOLINT(*-exception-escape)
    if (argc != 3) { return 2; }
    const bool plain = std::string_view{argv[2]} == "plain";
    if (std::string_view{argv[1]} == "cube") {
        print_answer(
            farthest_cube(), [](auto cube) { return cube == pocket_cube::only_goal(); }, plain);
    } else {
        const sokoban hall{0x00'7E'7E'7E'36'7E'7E'00, 0x00'00'08'0C'00'04'00'00,
                           0x00'00'10'10'10'10'00'00};
        print_answer(hall, [&](auto now) { return hall.is_goal(now); }, plain);
    }
}
