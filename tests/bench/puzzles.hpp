#pragma once

// The puzzles of the benchmarks.

#include "../../examples/puzzles/fifteen_puzzle.hpp"
#include "../../examples/puzzles/ranked_cube.hpp"
#include "../support/graph_puzzles.hpp"

#include <hanoi/puzzle.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <utility>

using graph_puzzles::jumps;
using graph_puzzles::sokoban;
using graph_puzzles::three_pegs;

/// A baseline's `to`, which drops the names.
template <class Puzzle>
void each_next(const Puzzle& puzzle, auto here, auto use) {
    if constexpr (requires { typename Puzzle::move_type; }) {
        struct name {
            typename Puzzle::move_type move;
        };
        puzzle.moves(here, [&](decltype(here) next, name /*unused*/) { use(next); });
    } else {
        puzzle.moves(here, use);
    }
}

/// Eleven turns from solved.
constexpr pocket_cube farthest_cube() {
    using enum turn;
    return {hanoi::replay(pocket_cube{}, {R2, U3, R1, U3, F3, R1, U2, R1, U1, R1, F3}).state};
}

struct knight {
    using square = std::pair<int, int>;

    static constexpr square start() { return {0, 0}; }

    static constexpr void moves(square at, auto to) {
        for (const int across : {-2, -1, 1, 2}) {
            for (const int up : {-2 / across, 2 / across}) {
                const int file = at.first + across;
                const int rank = at.second + up;
                if (file >= 0 && file < 8 && rank >= 0 && rank < 8) { to({file, rank}); }
            }
        }
    }
};

/// A square of points, with steps to the four sides. A point is one number.
struct numbered_plane {
    unsigned side;

    static constexpr unsigned start() { return 0; }

    constexpr void moves(unsigned at, auto to) const {
        if (at % side > 0) { to(at - 1); }
        if (at % side < side - 1) { to(at + 1); }
        if (at / side > 0) { to(at - side); }
        if (at / side < side - 1) { to(at + side); }
    }
};

struct plane_to_corner : numbered_plane {
    static constexpr unsigned only_goal() { return 0; }
};

struct padded_point {
    int x, y;
    bool odd;
};

/// The same graph on a struct or a tuple of x, y and whether their sum is odd.
template <class Point>
struct plane {
    int side;

    static constexpr Point start() { return {0, 0, false}; }

    constexpr void moves(Point at, auto to) const {
        const auto [x, y, odd] = at;
        if (x > 0) { to({x - 1, y, !odd}); }
        if (x < side - 1) { to({x + 1, y, !odd}); }
        if (y > 0) { to({x, y - 1, !odd}); }
        if (y < side - 1) { to({x, y + 1, !odd}); }
    }
};

struct paired_plane {
    int side;

    static constexpr std::pair<int, int> start() { return {0, 0}; }

    constexpr void moves(std::pair<int, int> at, auto to) const {
        if (at.first > 0) { to({at.first - 1, at.second}); }
        if (at.first < side - 1) { to({at.first + 1, at.second}); }
        if (at.second > 0) { to({at.first, at.second - 1}); }
        if (at.second < side - 1) { to({at.first, at.second + 1}); }
    }
};

/// One of the two boards that take 31 moves.
template <class Tile>
struct eight_puzzle {
    using board = std::array<Tile, 9>;
    static constexpr bool reversible = true;

    static constexpr board start() { return {8, 6, 7, 2, 5, 4, 3, 0, 1}; }
    static constexpr board only_goal() { return {1, 2, 3, 4, 5, 6, 7, 8, 0}; }

    static constexpr void moves(const board& now, auto to) {
        std::size_t gap = 0;
        while (now[gap] != 0) { ++gap; }
        const auto slide = [&](std::size_t place) {
            board next = now;
            std::swap(next[gap], next[place]);
            to(next);
        };
        if (gap / 3 > 0) { slide(gap - 3); }
        if (gap / 3 < 2) { slide(gap + 3); }
        if (gap % 3 > 0) { slide(gap - 1); }
        if (gap % 3 < 2) { slide(gap + 1); }
    }
};

/// The classic puzzle, as a user would first write it.
struct stacked_tower {
    using piles = hanoi::stacks<3>;
    static constexpr bool reversible = true;

    int disks;

    [[nodiscard]] constexpr piles start() const { return piles::tower(disks); }
    [[nodiscard]] constexpr bool is_goal(piles pegs) const { return pegs.height(2) == disks; }

    static constexpr void moves(piles pegs, auto to) {
        for (int from = 0; from < 3; ++from) {
            for (int onto = 0; onto < 3 && !pegs.empty(from); ++onto) {
                if (onto != from && (pegs.empty(onto) || pegs.top(from) < pegs.top(onto))) {
                    to(pegs.moved(from, onto));
                }
            }
        }
    }
};
