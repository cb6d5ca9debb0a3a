// A puzzle that the library does not know, from its rules to a table, all in the compiler.
//
// The double tower has two equal disks of each size, and a disk may lie on its equal. How many
// moves carry it from A to C? This is problem P1096 on Luogu.

#include <hanoi/linear_recurrence.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdio>

namespace {

// 1. Play it. Each peg is a stack of sizes, and every move is checked against the rule.
class double_tower {
public:
    static constexpr int moves_for(int sizes) {
        double_tower game;
        for (int size = sizes; size > 0; --size) {
            game.put(size, 0);
            game.put(size, 0);
        }
        game.carry(sizes, 0, 2, 1);
        return game.legal_ ? game.moves_ : -1;
    }

private:
    constexpr void carry(int sizes, std::size_t from, std::size_t to, std::size_t spare) {
        if (sizes == 0) { return; }
        carry(sizes - 1, from, spare, to); // NOLINT(*-suspicious-call-argument): pegs swap roles
        move(from, to);
        move(from, to);
        carry(sizes - 1, spare, to, from); // NOLINT(*-suspicious-call-argument)
    }

    constexpr void move(std::size_t from, std::size_t to) {
        put(pegs_[from][--heights_[from]], to);
        ++moves_;
    }

    constexpr void put(int size, std::size_t peg) {
        std::size_t& height = heights_[peg];
        legal_ = legal_ && (height == 0 || pegs_[peg][height - 1] >= size);
        pegs_[peg][height++] = size;
    }

    std::array<std::array<int, 16>, 3> pegs_{};
    std::array<std::size_t, 3> heights_{};
    int moves_ = 0;
    bool legal_ = true;
};

// 2. Extract the recurrence from the games with 0 to 6 sizes.
constexpr hanoi::linear_recurrence moves = hanoi::extract_recurrence(double_tower::moves_for, 7);
static_assert(moves.order() == 2 && moves.coefficient(1) == 3 && moves.coefficient(2) == -2);

// 3. Tabulate it, as far as 64 bits go.
constexpr std::array<std::uint64_t, 64> table = moves.terms<64>();

// 4. Hold it against the published answers, which are 2^(n+1) - 2.
static_assert(table[1] == 2 && table[2] == 6 && table[3] == 14);
static_assert(table[63] == 18'446'744'073'709'551'614U);

} // namespace

int main() {
    for (const std::size_t sizes : {1U, 2U, 3U, 63U}) {
        std::printf("n = %zu: %llu moves\n", sizes, static_cast<unsigned long long>(table[sizes]));
    }
}
