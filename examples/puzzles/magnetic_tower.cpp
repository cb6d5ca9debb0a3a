// The magnetic tower: a disk turns over as it moves, and like poles may not touch. So all the disks
// of a pile have the same side up. The fewest moves are OEIS A183118.

#include <hanoi/puzzle.hpp>

#include <array>
#include <iostream>

struct magnetic_tower {
    int disks;
    static constexpr bool reversible = true;

    // A piece is twice the disk's size, and one more while it lies upside down.
    [[nodiscard]] constexpr hanoi::stacks<3> start() const {
        hanoi::stacks<3> pegs;
        for (int size = disks; size > 0; --size) { pegs.push(0, 2 * size); }
        return pegs;
    }

    [[nodiscard]] constexpr bool is_goal(hanoi::stacks<3> pegs) const {
        return pegs.height(2) == disks;
    }

    static constexpr bool may_lie_on(int piece, int below) {
        return piece < below && piece % 2 == below % 2;
    }

    static constexpr void moves(hanoi::stacks<3> pegs, auto to) {
        for (int from = 0; from < 3; ++from) {
            if (pegs.empty(from)) { continue; }
            auto rest = pegs;
            const int turned = rest.pop(from) ^ 1;
            for (int onto = 0; onto < 3; ++onto) {
                if (onto != from && (rest.empty(onto) || may_lie_on(turned, rest.top(onto)))) {
                    auto next = rest;
                    next.push(onto, turned);
                    to(next);
                }
            }
        }
    }
};

static_assert(hanoi::distances_v<magnetic_tower, 1, 6> ==
              std::array<std::uint64_t, 6>{1, 4, 11, 30, 83, 236});

// The same rules serve at run time.
int main() try {
    for (int disks = 1; disks <= 9; ++disks) {
        if (const auto found = hanoi::solve(magnetic_tower{disks})) {
            std::cout << found->distance << '\n';
        }
    }
} catch (const hanoi::error& mistake) {
    std::cerr << mistake.what() << '\n';
    return 1;
}
