// The double tower has two equal disks of each size, and a disk may lie on its equal. How many
// moves carry it from the first peg to the last? This is problem P1096 on Luogu.

#include <hanoi/puzzle.hpp>

#include <iostream>

struct double_tower {
    int sizes;
    static constexpr bool reversible = true;

    [[nodiscard]] constexpr hanoi::stacks<3> start() const {
        hanoi::stacks<3> pegs;
        for (int disk = (2 * sizes) - 1; disk >= 0; --disk) { pegs.push(0, disk / 2); }
        return pegs;
    }

    [[nodiscard]] constexpr bool is_goal(hanoi::stacks<3> pegs) const {
        return pegs.height(2) == 2 * sizes;
    }

    static constexpr void moves(hanoi::stacks<3> pegs, auto to) {
        for (int from = 0; from < 3; ++from) {
            for (int onto = 0; onto < 3 && !pegs.empty(from); ++onto) {
                if (onto != from && (pegs.empty(onto) || pegs.top(onto) >= pegs.top(from))) {
                    to(pegs.moved(from, onto));
                }
            }
        }
    }
};

// The compiler searches the towers of 0 to 5 sizes, and finds f(n) = 3 f(n-1) - 2 f(n-2).
constexpr auto table = hanoi::recurrence_v<double_tower, 0, 5>.conjectured().terms<64>();

// The published answer is 2^(n+1) - 2.
static_assert(table[1] == 2 && table[2] == 6 && table[3] == 14);
static_assert(table[63] == 18'446'744'073'709'551'614U);

int main() {
    for (const unsigned sizes : {1U, 2U, 3U, 63U}) {
        std::cout << "n = " << sizes << ": " << table[sizes] << " moves\n";
    }
}
