#pragma once

// Puzzles for the tests and the benchmarks of <hanoi/puzzle.hpp>.

#include <cstdint>
#include <initializer_list>

namespace graph_puzzles {

/// The classic puzzle with two bits for each disk's peg. It has 3^disks states.
template <bool Reversible>
struct three_pegs {
    int disks;
    static constexpr bool reversible = Reversible;

    [[nodiscard]] static constexpr unsigned start() { return 0; }
    [[nodiscard]] constexpr bool is_goal(unsigned pegs) const { return pegs == 2 * ones(); }

    constexpr void moves(unsigned pegs, auto to) const {
        const unsigned smallest = pegs & 3U;
        to(pegs - smallest + ((smallest + 1) % 3));
        to(pegs - smallest + ((smallest + 2) % 3));
        const unsigned apart = pegs ^ (0x5555'5555U * smallest);
        if (const unsigned others = (apart | (apart >> 1U)) & ones(); others != 0) {
            const unsigned place = others & -others;
            const unsigned from = (pegs / place) & 3U;
            to(pegs - (from * place) + ((3 - smallest - from) * place));
        }
    }

    [[nodiscard]] constexpr unsigned ones() const { return 0x5555'5555U >> (32 - (2 * disks)); }
};

/// From 0 to `last`, by jumps of any length. A jump costs the square of its length.
struct jumps {
    int last;

    [[nodiscard]] static constexpr int start() { return 0; }
    [[nodiscard]] constexpr bool is_goal(int at) const { return at == last; }

    constexpr void moves(int at, auto to) const {
        for (int length = 1; at + length <= last; ++length) { to(at + length, length * length); }
    }
};

/// Boxes in one room, by default three, in 19,107 states. A bit stands for each square of an 8×8
/// board, whose edge is a wall.
struct sokoban {
    struct level {
        std::uint64_t boxes;
        int man;

        bool operator==(const level&) const = default;
    };

    std::uint64_t floor = 0x00'00'1E'3E'34'3E'1E'00;
    std::uint64_t boxes = 0x00'00'00'0C'00'04'00'00;
    std::uint64_t marks = 0x00'00'00'10'10'10'00'00;

    [[nodiscard]] constexpr level start() const { return {boxes, 9}; }
    [[nodiscard]] constexpr bool is_goal(level now) const { return now.boxes == marks; }

    constexpr void moves(level now, auto to) const {
        for (const int step : {-8, -1, 1, 8}) {
            const std::uint64_t next = std::uint64_t{1} << (now.man + step);
            if ((floor & next) == 0) { continue; }
            if ((now.boxes & next) == 0) {
                to({now.boxes, now.man + step});
            } else if (const std::uint64_t beyond = std::uint64_t{1} << (now.man + (2 * step));
                       (floor & ~now.boxes & beyond) != 0) {
                to({now.boxes ^ next ^ beyond, now.man + step});
            }
        }
    }
};

/// A seeded random graph on the states 0 to size - 1, with up to three moves from each. Every move
/// costs 1 up to the state `first_costly`, and from there on 0 to 9.
struct random_graph {
    std::uint64_t seed;
    unsigned size;
    unsigned first_costly;
    unsigned goal;

    [[nodiscard]] static constexpr unsigned start() { return 0; }
    [[nodiscard]] constexpr bool is_goal(unsigned state) const { return state == goal; }

    constexpr void moves(unsigned state, auto to) const {
        std::uint64_t bits = (seed << 32U) + state;
        for (int move = 0; move < 3; ++move) {
            bits = ((bits ^ (bits >> 29U)) * 0xBF58'476D'1CE4'E5B9U) + 1;
            bits = (bits ^ (bits >> 32U)) * 0x94D0'49BB'1331'11EBU;
            if (bits >> 61U == 0) { continue; }
            to(static_cast<unsigned>((bits >> 20U) % size),
               state < first_costly ? 1 : (bits >> 50U) % 10);
        }
    }
};

} // namespace graph_puzzles
