// `puzzle_search WORK ours` and `puzzle_search WORK plain` do the same search and print its answer.
// The plain way is the loop that one would write with Abseil's hash tables.

#include "puzzles.hpp"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>
#include <hanoi/puzzle.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <iostream>
#include <queue>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

namespace {

/// Twelve disks, with two bits for each one's peg.
struct four_pegs {
    static constexpr unsigned bits = 24;

    static unsigned start() { return 0; }
    static bool is_goal(unsigned pegs) { return pegs == (1U << bits) - 1; }

    static void moves(unsigned pegs, auto to) {
        constexpr unsigned ones = 0x55'5555;
        std::array<unsigned, 4> top{}; // the lower bit of the peg's smallest disk, or one above all
        for (unsigned peg = 0; peg < 4; ++peg) {
            const unsigned apart = pegs ^ (ones * peg);
            const unsigned there = (~(apart | (apart >> 1U)) & ones) | (1U << bits);
            top[peg] = there & -there;
        }
        for (unsigned one = 0; one < 4; ++one) {
            for (unsigned other = 0; other < one; ++other) {
                // Between two pegs, the smaller top disk can move.
                if (top[one] != top[other]) {
                    to(pegs ^ ((one ^ other) * std::min(top[one], top[other])));
                }
            }
        }
    }
};

/// A farthest cube, without the members that would spare the search most of its states.
struct plain_cube {
    using move_type = turn;

    static std::uint64_t start() { return farthest_cube().start(); }
    static bool is_goal(std::uint64_t cube) { return cube == pocket_cube::only_goal(); }
    static void moves(std::uint64_t cube, auto to) { pocket_cube::moves(cube, to); }
};

template <class Puzzle>
hanoi::exploration explore_plainly(const Puzzle& puzzle) {
    using state = decltype(puzzle.start());
    absl::flat_hash_set<state> seen{puzzle.start()};
    std::vector<state> layer{puzzle.start()};
    for (std::uint64_t distance = 0;; ++distance) {
        for (const state here : std::exchange(layer, {})) {
            each_next(puzzle, here, [&](state next) {
                if (seen.insert(next).second) { layer.push_back(next); }
            });
        }
        if (layer.empty()) { return {seen.size(), distance}; }
    }
}

template <class Puzzle>
std::size_t solve_plainly(const Puzzle& puzzle) {
    using state = decltype(puzzle.start());
    const state start = puzzle.start();
    absl::flat_hash_map<state, state> parents{{start, start}};
    std::queue<state> waiting{{start}};
    for (; !puzzle.is_goal(waiting.front()); waiting.pop()) {
        const state here = waiting.front();
        each_next(puzzle, here, [&](state next) {
            if (parents.try_emplace(next, here).second) { waiting.push(next); }
        });
    }
    std::vector<state> way{waiting.front()};
    while (way.back() != start) { way.push_back(parents[way.back()]); }
    return way.size() - 1;
}

/// A*, with the same order of ties as ours.
std::size_t solve_guided(const fifteen_puzzle& puzzle) {
    using board = fifteen_puzzle::board;
    struct record {
        int distance;
        board parent;
    };
    using entry = std::tuple<int, int, board>; // the bound, the estimate, the board
    const board start = puzzle.start();
    absl::flat_hash_map<board, record> best{{start, {0, start}}};
    std::priority_queue<entry, std::vector<entry>, std::greater<>> waiting;
    waiting.emplace(fifteen_puzzle::estimate(start), fifteen_puzzle::estimate(start), start);
    while (std::get<board>(waiting.top()) != fifteen_puzzle::only_goal()) {
        const board here = std::get<board>(waiting.top());
        const int distance = std::get<0>(waiting.top()) - std::get<1>(waiting.top());
        waiting.pop();
        if (distance > best[here].distance) { continue; }
        each_next(puzzle, here, [&](board next) {
            const auto [place, is_new] = best.try_emplace(next);
            if (!is_new && place->second.distance <= distance + 1) { return; }
            place->second = {distance + 1, here};
            const int rest = fifteen_puzzle::estimate(next);
            waiting.emplace(distance + 1 + rest, rest, next);
        });
    }
    std::vector<board> way{fifteen_puzzle::only_goal()};
    while (way.back() != start) { way.push_back(best[way.back()].parent); }
    return way.size() - 1;
}

std::uint64_t distance_of(const auto& puzzle) {
    const auto found = hanoi::solve(puzzle);
    return found ? found->distance : 0;
}

void print_answer(std::string_view work, bool plain) {
    const auto explore = [&](const auto& puzzle) {
        const auto [states, farthest] = plain ? explore_plainly(puzzle) : hanoi::explore(puzzle);
        std::cout << states << ' ' << farthest << '\n';
    };
    const auto solve = [&](const auto& puzzle) {
        std::cout << (plain ? solve_plainly(puzzle) : distance_of(puzzle)) << '\n';
    };
    if (work == "explore-cube") { explore(plain_cube{}); }
    if (work == "explore-pegs") { explore(four_pegs{}); }
    if (work == "solve-cube") { solve(plain_cube{}); }
    if (work == "solve-pegs") { solve(four_pegs{}); }
    if (work == "jumps") { std::cout << distance_of(jumps{6'000}) << '\n'; }
    // One search is too short to time.
    for (int again = 0; work == "korf" && again < 20; ++again) {
        std::cout << (plain ? solve_guided(korf_12) : distance_of(korf_12)) << '\n';
    }
}

} // namespace

int main(int argc, char** argv) { // NOLINT(*-exception-escape)
    if (argc != 3) { return 2; }
    print_answer(argv[1], std::string_view{argv[2]} == "plain");
}
