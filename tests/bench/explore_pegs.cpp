// `explore_pegs ours` and `explore_pegs plain` visit the 4^11 positions of 11 disks on four pegs,
// and print their number and the greatest distance. The plain way is a queue and a hash map.

#include <hanoi/puzzle.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <iostream>
#include <queue>
#include <string_view>
#include <unordered_map>

namespace {

/// Two bits for each disk's peg.
struct four_pegs {
    static constexpr unsigned bits = 22;

    static unsigned start() { return 0; }
    static bool is_goal(unsigned pegs) { return pegs == (1U << bits) - 1; }

    static void moves(unsigned pegs, auto to) {
        std::array top{bits, bits, bits, bits};
        for (unsigned disk = bits; disk > 0; disk -= 2) {
            top[(pegs >> (disk - 2)) % 4] = disk - 2;
        }
        for (unsigned one = 0; one < 4; ++one) {
            for (unsigned other = 0; other < one; ++other) {
                // Between two pegs, the smaller top disk can move.
                if (top[one] != top[other]) {
                    to(pegs ^ ((one ^ other) << std::min(top[one], top[other])));
                }
            }
        }
    }
};

hanoi::exploration explore_plainly() {
    std::unordered_map<unsigned, unsigned> distances{{four_pegs::start(), 0}};
    unsigned distance = 0;
    for (std::queue<unsigned> waiting{{four_pegs::start()}}; !waiting.empty(); waiting.pop()) {
        distance = distances[waiting.front()];
        four_pegs::moves(waiting.front(), [&](unsigned next) {
            if (distances.try_emplace(next, distance + 1).second) { waiting.push(next); }
        });
    }
    return {distances.size(), distance};
}

} // namespace

int main(int argc, char** argv) { // NOLINT(*-exception-escape)
    const bool plain = argc > 1 && std::string_view{argv[1]} == "plain";
    const auto [states, farthest] = plain ? explore_plainly() : hanoi::explore(four_pegs{});
    std::cout << states << ' ' << farthest << '\n';
}
