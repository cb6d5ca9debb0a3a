#include "../../shared/choice.hpp"
#include "commands.hpp"

#include <hanoi/behaviour.hpp>
#include <hanoi/recurrence.hpp>
#include <hanoi/table.hpp>
#include <hanoi/text/spelling.hpp>

#include <boost/hana/for_each.hpp>
#include <fmt/format.h>

#include <string>
#include <string_view>

namespace app::cli {
namespace {

void write_csv(io::output& out) {
    out.write("strategy,disks,moves\n");
    for (int rank = 0; rank < hanoi::strategy_count; ++rank) {
        const auto order = hanoi::strategy::from_rank(rank);
        const std::string name = hanoi::text::to_string(order);
        for (int disks = 1; disks <= hanoi::table_disks; ++disks) {
            out.write(fmt::format("{},{},{}\n", name, disks, lookup(order, disks)));
        }
    }
}

constexpr std::string_view solution_head =
    R"(// Hanoi Towers (NEERC), in C++98. Written by `hanoi table --format cpp`.
//
// Disk 1 makes every odd move, and every even move is forced, so only the
// preferred exit of each peg matters. For each choice of exits,
// f(1) = 1 and f(n) = factor * f(n - 1) + offset.
#include <stdio.h>
#include <string.h>

struct Behaviour {
    const char* exits; // where disk 1 goes from A, from B and from C
    int factor;
    int offset;
};

static const Behaviour behaviours[] = {
)";

constexpr std::string_view solution_tail = R"(};

int main() {
    int disks;
    while (scanf("%d", &disks) == 1) {
        char exits[] = "???";
        for (int i = 0; i < 6; ++i) {
            char from, to;
            if (scanf(" %c%c", &from, &to) != 2 || from < 'A' || from > 'C') return 1;
            if (exits[from - 'A'] == '?') exits[from - 'A'] = to;
        }
        for (size_t i = 0; i < sizeof behaviours / sizeof *behaviours; ++i) {
            if (strcmp(behaviours[i].exits, exits) != 0) continue;
            // C++98 has no 64-bit integer; a double is exact far beyond 30 disks' counts.
            double moves = 1;
            for (int n = 2; n <= disks; ++n) {
                moves = behaviours[i].factor * moves + behaviours[i].offset;
            }
            printf("%.0f\n", moves);
        }
    }
    return 0;
}
)";

void write_solution(io::output& out) {
    out.write(solution_head);
    boost::hana::for_each(hanoi::behaviours, [&](hanoi::behaviour each) {
        std::string exits;
        for (const hanoi::peg source : hanoi::all_pegs) {
            exits += letter_of(each.exit_from(source));
        }
        const auto [factor, offset] = recurrence_of(each);
        out.write(fmt::format("    {{\"{}\", {}, {}}},\n", exits, factor, offset));
    });
    out.write(solution_tail);
}

} // namespace

status table(const arguments& given, io::output& out) {
    choose<void (*)(io::output&)>("--format", given.format.value_or("csv"),
                                  {{"csv", write_csv}, {"cpp", write_solution}})(out);
    return status::yes;
}

} // namespace app::cli
