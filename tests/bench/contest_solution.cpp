// The baseline for many cases: scanf, an O(n) recurrence, printf.

#include <array>
#include <cstdio>

int main() {
    int disks = 0;
    std::array<std::array<char, 3>, 6> moves{};
    while (std::scanf("%d %2s %2s %2s %2s %2s %2s", &disks, moves[0].data(), moves[1].data(),
                      moves[2].data(), moves[3].data(), moves[4].data(), moves[5].data()) == 7) {
        std::array<std::size_t, 3> exit{};
        for (auto move = moves.rbegin(); move != moves.rend(); ++move) {
            exit[static_cast<std::size_t>((*move)[0] - 'A')] =
                static_cast<std::size_t>((*move)[1] - 'A');
        }
        const bool cycles = exit[exit[exit[0]]] == 0;
        const long long factor = cycles ? 2 : 3;
        const long long offset = (cycles ? 1 : 0) + (exit[exit[0]] == 0 ? 2 : 0);
        long long count = 1;
        while (--disks > 0) { count = (factor * count) + offset; }
        std::printf("%lld\n", count);
    }
}
