// `random_cases N` writes N seeded cases as a judge would.

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <random>

int main(int argc, char** argv) {
    std::mt19937 engine{1155};
    std::array moves{"AB", "AC", "BA", "BC", "CA", "CB"};
    for (long cases = argc > 1 ? std::atol(argv[1]) : 0; cases > 0; --cases) {
        std::shuffle(moves.begin(), moves.end(), engine);
        std::printf("%d\n%s %s %s %s %s %s\n", static_cast<int>(1 + (engine() % 30)), moves[0],
                    moves[1], moves[2], moves[3], moves[4], moves[5]);
    }
}
