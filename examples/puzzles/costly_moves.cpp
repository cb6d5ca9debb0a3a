// The classic rules, but a move has a cost that depends on its two pegs. What is the least that it
// costs to carry the tower from the first peg to the last? This is problem 392B on Codeforces.

#include <hanoi/puzzle.hpp>

#include <array>
#include <iostream>

struct costly_moves {
    int disks;
    std::array<int, 9> costs; // a row for each peg that a disk may leave

    [[nodiscard]] constexpr hanoi::stacks<3> start() const {
        return hanoi::stacks<3>::tower(disks);
    }

    [[nodiscard]] constexpr bool is_goal(hanoi::stacks<3> pegs) const {
        return pegs.height(2) == disks;
    }

    constexpr void moves(hanoi::stacks<3> pegs, auto to) const {
        for (int route = 0; const int cost : costs) {
            const int from = route / 3;
            const int onto = route++ % 3;
            if (!pegs.empty(from) && (pegs.empty(onto) || pegs.top(from) < pegs.top(onto))) {
                to(pegs.moved(from, onto), cost);
            }
        }
    }
};

// Two of the problem's samples.
constexpr costly_moves three{3, {0, 2, 2, 1, 0, 100, 1, 2, 0}};
constexpr costly_moves five{5, {0, 2, 1, 1, 0, 100, 1, 2, 0}};
static_assert(hanoi::distance_v<three> == 19);
static_assert(hanoi::distance_v<five> == 87);

int main() {
    std::cout << "cost " << hanoi::distance_v<five> << " in " << hanoi::path_v<five>.size() - 1
              << " moves\n";
}
