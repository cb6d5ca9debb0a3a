#include "findings.hpp"

#include "descriptions.hpp"
#include "optimum.hpp"

#include <hanoi/route_method.hpp>
#include <hanoi/text/positions.hpp>
#include <hanoi/text/spelling.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace app {
namespace {

using hanoi::text::fault;
using hanoi::text::fault_code;
using hanoi::text::to_string;
using hanoi::text::verdict;

std::string place_and_reason(const fault& error, std::optional<fault_code> code,
                             const advice& say) {
    const std::string move = error.move ? fmt::format("move {}, ", *error.move) : "";
    const std::string line = error.line ? fmt::format("line {}, ", *error.line) : "";
    return move + line + reason_of(error, code, say);
}

std::string describe_misstep(const std::optional<hanoi::misstep>& step, int pegs,
                             std::string_view instead, std::string_view ended) {
    if (!step) { return "none"; }
    const bool has_pegs =
        std::cmp_less(index_of(std::max(step->played.from, step->played.to)), pegs);
    return fmt::format("move {}{}; {}", step->number,
                       has_pegs ? ", " + to_string(step->played) : "",
                       step->expected ? fmt::format("{} {}", instead, describe(*step->expected))
                                      : std::string{ended});
}

std::string describe_waste(const hanoi::checker& judge) {
    if (!judge.knows_waste()) {
        return fmt::format("unknown; that needs a search, which takes up to {} disks",
                           max_search_disks(judge.rules()));
    }
    return describe_misstep(judge.first_wasted(), judge.rules().pegs(), "best was",
                            "the goal was already reached");
}

std::string describe_distance(const hanoi::checker& judge) {
    const std::optional<big> moves = remaining_moves(judge);
    if (!moves) { return "unknown"; }
    const bool proven = !is_best_known(judge.rules(), judge.current(), judge.goal());
    return counted(brief(*moves), "move") + (proven ? "" : ", by the best known way");
}

/// Where an unsolved list has brought all the disks, if they have moved.
std::optional<hanoi::peg> wrong_peg(const hanoi::text::report& graded) {
    const hanoi::position end = graded.moves.current();
    if (graded.outcome != verdict::unsolved || end == graded.moves.start()) { return {}; }
    return peg_of_tower(end);
}

std::string moves_read(const hanoi::text::report& graded) {
    std::string moves;
    moves.reserve(3 * graded.listed.size());
    for (const auto& [played, line] : graded.listed) {
        moves.append(moves.empty() ? "" : " ").append(letters_of(played));
    }
    return moves;
}

bool is_blank(const hanoi::text::report& graded) {
    return graded.outcome == verdict::unreadable && graded.moves.legal_moves() == 0;
}

} // namespace

std::vector<finding> findings_of(const hanoi::text::report& graded, const std::string& failure,
                                 const arguments& given, const advice& say) {
    std::vector<finding> found;
    const auto row = [&](std::string_view label, std::string text) {
        found.push_back({label, std::move(text)});
    };

    const hanoi::checker& moves = graded.moves;
    if (graded.error) {
        row(graded.outcome == verdict::illegal ? "Illegal" : "Error",
            place_and_reason(*graded.error, graded.code, say));
    }
    if (!failure.empty()) { row("Failed", failure); }
    for (const std::string& note : reading_notes(graded, say)) { row("Note", note); }
    if (given.lists_moves && !graded.listed.empty()) { row("Moves read", moves_read(graded)); }
    if (is_blank(graded)) { return found; }

    row("Legal moves", fmt::format("{}; {}", moves.legal_moves(), describe_optimum(moves)));
    row("First wasted", describe_waste(moves));
    if (given.strategy) {
        row("First deviation", describe_misstep(moves.first_deviation(), moves.rules().pegs(),
                                                "the strategy plays", "the strategy had finished"));
    }
    if (!tells_position(graded)) { return found; }

    row("Distance left", describe_distance(moves));
    row("Position", to_string(moves.current()) +
                        (graded.outcome == verdict::illegal ? ", before the illegal move" : ""));
    return found;
}

bool tells_position(const hanoi::text::report& graded) {
    return graded.outcome != verdict::solved && !is_blank(graded);
}

std::string reason_of(const fault& error, std::optional<fault_code> code, const advice& say) {
    std::string text = error.quote.empty() ? error.reason : error.quote + ": " + error.reason;
    if (code == fault_code::unknown_names ||
        (code == fault_code::no_moves && !error.quote.empty())) {
        text.append("; ").append(say.peg_names);
    }
    if (code == fault_code::no_moves || code == fault_code::not_a_move ||
        code == fault_code::unknown_names) {
        text.append("; ").append(say.row);
    }
    if (code == fault_code::records) { text.append("; ").append(say.records); }
    return text;
}

std::vector<std::string> reading_notes(const hanoi::text::report& graded, const advice& say) {
    std::vector<std::string> notes;
    if (graded.list_line) {
        notes.push_back(fmt::format("the list starts on line {}", *graded.list_line));
    }
    if (!graded.passed_over.empty()) {
        notes.push_back(
            fmt::format("passed over: the earlier {} {}",
                        graded.passed_over.size() == 1 ? "list on line" : "lists on lines",
                        fmt::join(graded.passed_over, ", ")));
    }
    if (graded.first_peg) {
        notes.push_back(
            fmt::format("pegs are read as numbered from {}", static_cast<int>(*graded.first_peg)));
    }
    if (graded.disks_from_zero) { notes.emplace_back("disks are read as numbered from 0"); }
    if (graded.step_column) {
        notes.emplace_back("the number in front of each move is read as its step");
    }
    if (graded.unchecked_disk_line) {
        notes.push_back(fmt::format("disks went unchecked: the name on line {} tells no size",
                                    *graded.unchecked_disk_line));
    }
    if (graded.cut_short_line) {
        notes.push_back(fmt::format("the list is cut short on line {}", *graded.cut_short_line));
    }
    if (graded.unplayed_line) {
        notes.push_back(
            fmt::format("the move on line {} is not played, since it is no row of the list",
                        *graded.unplayed_line));
    }
    if (graded.remarks_line) {
        notes.push_back(
            fmt::format("the text from line {} on holds no moves", *graded.remarks_line));
    }
    if (graded.better_first_peg) {
        notes.push_back(fmt::format("the first move would be legal {}{}", say.first_peg,
                                    static_cast<int>(*graded.better_first_peg)));
    }
    if (graded.missing_disk) {
        notes.push_back(fmt::format("the list names disk {}, but the puzzle has {}",
                                    *graded.missing_disk - (graded.disks_from_zero ? 1 : 0),
                                    counted(std::to_string(graded.moves.start().disks()), "disk")));
    }
    if (graded.disks_from_largest) {
        notes.emplace_back(
            "the list seems to number its disks from the largest; disk 1 is the smallest");
    }
    if (const auto place = wrong_peg(graded)) {
        notes.push_back(fmt::format("the tower ends whole on peg {0}, which {1}{0} would accept",
                                    letter_of(*place), say.to));
    }
    return notes;
}

std::string letters_of(hanoi::move next) {
    const auto letter = [](hanoi::peg place) {
        return std::cmp_less(index_of(place), hanoi::max_pegs) ? letter_of(place) : '?';
    };
    return {letter(next.from), letter(next.to)};
}

} // namespace app
