// The least that needs both the library and Boost.Hana. It is quick to compile, in each of the
// ways.

#include <hanoi/recurrence.hpp>

#include <cstdio>

constexpr int moves = hanoi::move_count<int>("AB BA CA BC CB AC", 2);

int main() {
    std::printf("%d\n", moves);
}
