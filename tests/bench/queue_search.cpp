// The baseline for a search on four pegs: breadth-first, with a queue and an array of distances.
//
//     queue_search N linear    the fewest moves that carry N disks across four pegs in a row
//     queue_search N farthest  the greatest distance from a tower, with every move allowed

#include <array>
#include <cstdio>
#include <cstdlib>
#include <queue>
#include <string_view>
#include <vector>

namespace {

/// Calls `reach` with each position that one move leads to.
template <bool IsLinear>
void for_each_move(unsigned now, unsigned bits, auto reach) {
    std::array top{bits, bits, bits, bits};
    for (unsigned disk = bits; disk > 0; disk -= 2) { top[(now >> (disk - 2)) % 4] = disk - 2; }
    for (unsigned left = 0; left < 3; ++left) {
        for (unsigned right = left + 1; right < (IsLinear ? left + 2 : 4); ++right) {
            if (top[left] == top[right]) { continue; }
            reach(top[left] < top[right] ? now + ((right - left) << top[left])
                                         : now - ((right - left) << top[right]));
        }
    }
}

template <bool IsLinear>
int search(unsigned bits) {
    const unsigned goal = (1U << bits) - 1;
    std::vector<int> distance(goal + 1, -1);
    std::queue<unsigned> waiting{{0U}};
    distance[0] = 0;
    unsigned now = 0;
    for (; IsLinear ? distance[goal] < 0 : !waiting.empty(); waiting.pop()) {
        now = waiting.front();
        for_each_move<IsLinear>(now, bits, [&](unsigned next) {
            if (distance[next] < 0) {
                distance[next] = distance[now] + 1;
                waiting.push(next);
            }
        });
    }
    return distance[IsLinear ? goal : now];
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 3) { return 2; }
    const unsigned bits = 2 * static_cast<unsigned>(std::atoi(argv[1])); // two for each disk
    const bool is_linear = std::string_view{argv[2]} == "linear";
    std::printf("%d\n", is_linear ? search<true>(bits) : search<false>(bits));
}
