#include "fifteen_puzzle.hpp"

#include <iostream>

int main() try {
    if (const auto found = hanoi::solve(korf_12)) {
        std::cout << found->distance << " moves:";
        for (const int tile : found->moves) { std::cout << ' ' << tile; }
        std::cout << '\n';
    }
} catch (const hanoi::error& mistake) {
    std::cerr << mistake.what() << '\n';
    return 1;
}
