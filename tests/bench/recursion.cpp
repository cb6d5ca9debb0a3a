// The baseline for listing moves: recursion into a 64 KiB buffer.
// `recursion N` is the classic puzzle; `recursion N strategy` is the run of AB BC CB AC BA CA.

#include "move_buffer.hpp"

#include <cstdlib>

namespace {

class solver : public move_buffer {
public:
    void classic(int disks, int from, int to) {
        if (disks == 0) { return; }
        classic(disks - 1, from, 6 - from - to);
        put(from, to);
        classic(disks - 1, 6 - from - to, to);
    }

    void strategy(int disks) {
        if (disks == 0) { return; }
        const int via = disks % 2 == 0 ? 2 : 3;
        strategy(disks - 1);
        put(1, 5 - via);
        shuttle(disks - 1, via, 5 - via);
    }

private:
    void shuttle(int disks, int from, int to) {
        if (disks <= 1) {
            if (disks == 1) { put(from, to); }
            return;
        }
        shuttle(disks - 1, from, to);
        put(from, 1);
        shuttle(disks - 1, to, from); // NOLINT(*-suspicious-call-argument): the way back
        put(1, to);
        shuttle(disks - 1, from, to);
    }
};

} // namespace

int main(int argc, char** argv) {
    const int disks = argc > 1 ? std::atoi(argv[1]) : 0;
    solver moves;
    if (argc > 2) {
        moves.strategy(disks);
    } else {
        moves.classic(disks, 1, 3);
    }
    moves.flush();
}
