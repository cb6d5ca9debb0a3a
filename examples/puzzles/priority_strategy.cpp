// This library's own puzzle, stated as a user would state it: always play the first legal move of a
// ranking that does not move the same disk twice running. So each state has just one move.

#include <hanoi/puzzle.hpp>
#include <hanoi/strategy.hpp>
#include <hanoi/table.hpp>

#include <iostream>

struct game {
    hanoi::stacks<3> pegs;
    int last_disk = 0;
};

template <hanoi::strategy Ranking>
struct played_by {
    int disks;

    [[nodiscard]] constexpr game start() const { return {hanoi::stacks<3>::tower(disks)}; }

    [[nodiscard]] constexpr bool is_goal(game now) const {
        return now.pegs.height(1) == disks || now.pegs.height(2) == disks;
    }

    static constexpr void moves(game now, auto to) {
        for (const hanoi::move each : Ranking.moves()) {
            const auto from = static_cast<int>(each.from);
            const auto onto = static_cast<int>(each.to);
            if (now.pegs.empty(from) || now.pegs.top(from) == now.last_disk) { continue; }
            if (now.pegs.empty(onto) || now.pegs.top(from) < now.pegs.top(onto)) {
                return to({now.pegs.moved(from, onto), now.pegs.top(from)});
            }
        }
    }
};

constexpr hanoi::strategy hint = "AB BA CA BC CB AC";
constexpr auto counts = hanoi::recurrence_v<played_by<hint>, 1, 6>.conjectured();
static_assert(counts.term(2) == 5 && counts.term(30) == hanoi::lookup(hint, 30));

int main() {
    std::cout << "30 disks: " << counts.term(30) << " moves\n";
}
