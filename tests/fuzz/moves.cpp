#include "../support/oracle.hpp"
#include "../support/readings.hpp"
#include "require.hpp"

#include <hanoi/text/move_writer.hpp>

namespace {

using hanoi::text::report;
using hanoi::text::verdict;

report grade(std::string_view input, std::size_t piece = readings::whole) {
    return hanoi::text::grade(readings::in_pieces(input, piece), {"AAA", "CCC"});
}

void as_text(std::string_view input) {
    const report graded = grade(input);
    const std::string tolerant =
        readings::of_report(readings::without_fast_path(input, {"AAA", "CCC"}));
    require(readings::of_report(grade(input, 1)) == tolerant, "pieces of any size read alike");
    require(readings::of_report(graded) == tolerant,
            "the fast path agrees with the tolerant reader");
    require_printable(tolerant);
    require(graded.outcome != verdict::solved || graded.moves.current() == "CCC",
            "solved means at the goal");
    require(graded.outcome == verdict::unreadable ||
                (graded.outcome == verdict::illegal) == graded.moves.first_illegal().has_value(),
            "illegal means an illegal move");
    require(graded.error || graded.outcome == verdict::solved ||
                graded.outcome == verdict::unsolved,
            "a failure has a cause");
    require(graded.moves.legal_moves() + graded.moves.remaining_moves() >= 7,
            "no list beats the optimum");
}

/// On 26 pegs every letter is a peg, and names of the user's own are cut before any other word.
void on_other_pegs(std::string_view input) {
    const bool named = input.size() % 2 == 0;
    const hanoi::checker fresh{hanoi::rules::all(named ? 4 : 26), "AA", "DD"};
    hanoi::text::notation given;
    if (named) { given.peg_names = {"X", "left", "Y Z", "\u7532"}; }
    const report fast = hanoi::text::grade_in_full(hanoi::text::source_of(input), fresh, given);
    const report tolerant =
        hanoi::detail::reply::scope{readings::in_pieces(input, 1), {&fresh, 1}, {given}, false}
            .grade();
    require(readings::of_report(fast) == readings::of_report(tolerant),
            "on any pegs, the fast path agrees with the tolerant reader");
    require(fast.outcome != verdict::solved || fast.moves.current() == fresh.goal(),
            "on any pegs, solved means at the goal");
}

/// The first line is the template, and the rest the reply.
void with_template(std::string_view input) {
    const std::size_t end = std::min(input.find('\n'), input.size());
    hanoi::text::grading how{.lists_moves = true};
    try {
        how.row.emplace(std::string{input.substr(0, end)} +
                        (end % 2 == 0 ? "{from}{to}" : "{disk} {to}"));
    } catch (const hanoi::error&) { return; }
    const hanoi::checker fresh{"AAA", "CCC"};
    const hanoi::text::report graded =
        hanoi::text::grade_with(hanoi::text::source_of(input.substr(end)), {&fresh, 1}, how);
    hanoi::checker replayed = fresh;
    for (const auto& next : graded.listed) { replayed.play(next.played); }
    require(graded.outcome != verdict::solved || replayed.solved(),
            "the listed moves solve it too");
    require_printable(readings::of_report(graded));
}

/// The bytes choose a legal walk. Written in any format, it must be read back whole.
void as_walk(std::string_view input) {
    const auto format = static_cast<hanoi::text::move_format>(input.size() % 4);
    std::string now = "AAA";
    std::string written;
    std::uint64_t moves = 0;
    for (const char byte : input.substr(0, 40)) {
        const std::size_t choice = static_cast<unsigned char>(byte) % 6U;
        const std::string& move = oracle::six_moves.at(choice);
        const auto next = oracle::after(now, move);
        if (!next) { continue; }
        const auto disk = static_cast<int>(now.size() - now.find_last_of(move));
        written += to_string(hanoi::disk_move{disk, hanoi::all_moves.at(choice).from,
                                              hanoi::all_moves.at(choice).to},
                             format);
        written += byte < 'a' ? "\n" : ", ";
        now = *next;
        ++moves;
    }
    const report graded = grade(written);
    require(graded.moves.legal_moves() == moves && graded.moves.current() == hanoi::position{now},
            "a written walk reads back");
}

} // namespace

void fuzz(std::string_view input) {
    as_text(input);
    on_other_pegs(input);
    with_template(input);
    as_walk(input);

    // Chance would seldom give the fast paths enough copies of a row.
    if (input.size() % 8 != 0) { return; }
    std::string copies{input.substr(0, input.size() / 2)};
    const std::string_view rest = input.substr(copies.size());
    for (int copy = 0; copy < 36; ++copy) {
        copies.append(rest.substr(0, rest.find('\n'))).append("\n");
    }
    as_text(copies.append(rest));
}
