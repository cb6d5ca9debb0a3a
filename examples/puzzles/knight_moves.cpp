// `echo h8 b2 | knight_moves` prints a knight's shortest way from each square to a1. The compiler
// has made the table, so the program only looks the squares up.

#include <hanoi/puzzle.hpp>

#include <iostream>
#include <optional>
#include <string>

struct square {
    int file;
    int rank;
};

struct knight {
    static constexpr square start() { return {0, 0}; }

    static constexpr void moves(square at, auto to) {
        for (const int files : {-2, -1, 1, 2}) {
            for (const int ranks : {-2 / files, 2 / files}) {
                const square next{at.file + files, at.rank + ranks};
                if (next.file >= 0 && next.file < 8 && next.rank >= 0 && next.rank < 8) {
                    to(next);
                }
            }
        }
    }
};

static_assert(hanoi::table_v<knight{}>.size() == 64);
static_assert(hanoi::table_v<knight{}>.distance({7, 7}) == 6U);

int main() {
    const auto& table = hanoi::table_v<knight{}>;
    for (std::string name; std::cin >> name;) {
        std::optional<square> at = square{name[0] - 'a', name[1] - '1'};
        const auto distance = table.distance(*at);
        if (name.size() != 2 || !distance) {
            std::cerr << "expected squares from a1 to h8\n";
            return 2;
        }
        // A knight's move can be taken back, so the square before is also the best move from here.
        for (std::cout << *distance << ':'; at; at = table.previous(*at)) {
            std::cout << ' ' << static_cast<char>('a' + at->file) << at->rank + 1;
        }
        std::cout << '\n';
    }
}
