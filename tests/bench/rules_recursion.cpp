// The baseline for listing moves under other rules: recursion into a 64 KiB buffer.
// `rules_recursion N RULE`, where RULE is cyclic, linear or star on three pegs, or 4 for four pegs.

#include "move_buffer.hpp"

#include <cstdlib>
#include <string_view>

// NOLINTBEGIN(*-suspicious-call-argument): the pegs change parts
namespace {

move_buffer out; // NOLINT(*-non-const-global-variables): as in a contest

/// A move that is not allowed goes by the third peg.
template <auto Allows>
void on_three(int disks, int from, int to) {
    if (disks == 0) { return; }
    const int third = 6 - from - to;
    if (Allows(from, to)) {
        on_three<Allows>(disks - 1, from, third);
        out.put(from, to);
        on_three<Allows>(disks - 1, third, to);
        return;
    }
    on_three<Allows>(disks - 1, from, to);
    out.put(from, third);
    on_three<Allows>(disks - 1, to, from);
    out.put(third, to);
    on_three<Allows>(disks - 1, from, to);
}

void classic(int disks, int from, int to, int third) {
    if (disks == 0) { return; }
    classic(disks - 1, from, third, to);
    out.put(from, to);
    classic(disks - 1, third, to, from);
}

void on_four(int disks, int from, int to, int parking, int third) {
    if (disks == 0) { return; }
    int moved = 0; // without the fourth peg
    while ((moved + 1) * (moved + 2) / 2 <= disks) { ++moved; }
    on_four(disks - moved, from, parking, to, third);
    classic(moved, from, to, third);
    on_four(disks - moved, parking, to, from, third);
}

} // namespace
// NOLINTEND(*-suspicious-call-argument)

int main(int argc, char** argv) {
    if (argc != 3) { return 2; }
    const int disks = std::atoi(argv[1]);
    const std::string_view rule = argv[2];
    if (rule == "cyclic") {
        on_three<[](int from, int to) { return to == (from % 3) + 1; }>(disks, 1, 3);
    } else if (rule == "linear") {
        on_three<[](int from, int to) { return from == 2 || to == 2; }>(disks, 1, 3);
    } else if (rule == "star") {
        on_three<[](int from, int to) { return from == 1 || to == 1; }>(disks, 1, 3);
    } else {
        on_four(disks, 1, 4, 2, 3);
    }
    out.flush();
}
