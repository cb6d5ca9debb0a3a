// The pegs stand in a row, and a disk moves only to the next one. The largest disk may lie on top
// of other disks, and then nothing may cover it. How many moves carry the tower from one end to the
// other? This is problem 2077 at HDU.

#include <hanoi/puzzle.hpp>

#include <iostream>

struct largest_on_top {
    using piles = hanoi::stacks<3>;

    int disks;

    [[nodiscard]] constexpr piles start() const { return piles::tower(disks); }
    [[nodiscard]] constexpr piles only_goal() const { return piles::tower(disks, 2); }

    constexpr void moves(piles pegs, auto to) const {
        for (int from = 0; from < 3; ++from) {
            if (pegs.empty(from)) { continue; }
            const int disk = pegs.top(from);
            for (const int onto : {from - 1, from + 1}) {
                if (onto >= 0 && onto < 3 && takes(pegs, onto, disk)) {
                    to(pegs.moved(from, onto));
                }
            }
        }
    }

    [[nodiscard]] constexpr bool takes(piles pegs, int peg, int disk) const {
        if (pegs.empty(peg) || disk == disks) { return true; }
        return pegs.top(peg) == disks ? pegs.height(peg) == 1 : disk < pegs.top(peg);
    }
};

// The compiler searches 1 to 6 disks. That their pattern goes on is our conjecture.
constexpr auto fewest_moves = hanoi::recurrence_v<largest_on_top, 1, 6>.conjectured();
static_assert(fewest_moves.term(1) == 2 &&
              fewest_moves.term(10) == 19'684); // the problem's samples

int main() {
    std::cout << "20 disks: " << fewest_moves.term(20) << " moves\n";
}
