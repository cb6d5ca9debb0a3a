// The baseline for a search. `queue_search N` prints the fewest moves that carry N disks across
// four pegs in a row, by breadth-first search with a queue and an array of distances.

#include <array>
#include <cstdio>
#include <cstdlib>
#include <queue>
#include <vector>

int main(int argc, char** argv) {
    const unsigned bits =
        argc > 1 ? 2 * static_cast<unsigned>(std::atoi(argv[1])) : 0; // two a disk
    const unsigned goal = (1U << bits) - 1;
    std::vector<int> distance(goal + 1, -1);
    std::queue<unsigned> waiting{{0U}};
    distance[0] = 0;
    for (; distance[goal] < 0; waiting.pop()) {
        const unsigned now = waiting.front();
        std::array top{bits, bits, bits, bits};
        for (unsigned disk = bits; disk > 0; disk -= 2) { top[(now >> (disk - 2)) % 4] = disk - 2; }
        for (unsigned left = 0; left < 3; ++left) {
            if (top[left] == top[left + 1]) { continue; }
            const unsigned next =
                top[left] < top[left + 1] ? now + (1U << top[left]) : now - (1U << top[left + 1]);
            if (distance[next] < 0) {
                distance[next] = distance[now] + 1;
                waiting.push(next);
            }
        }
    }
    std::printf("%d\n", distance[goal]);
}
