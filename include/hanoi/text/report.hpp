#pragma once

#include <hanoi/checker.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hanoi::text {

enum class verdict : std::uint8_t { solved, unsolved, illegal, unreadable };

[[nodiscard]] constexpr std::string_view to_string(verdict outcome) {
    switch (outcome) {
    case verdict::solved: return "solved";
    case verdict::unsolved: return "unsolved";
    case verdict::illegal: return "illegal";
    case verdict::unreadable: break;
    }
    return "unreadable";
}

/// The number that stands for peg A.
enum class first_peg : std::uint8_t { zero, one };

/// Something wrong in a list. Both texts are printable.
struct fault {
    std::optional<std::uint64_t> move{}; ///< counted from 1
    std::optional<std::uint64_t> line{};
    std::string quote{}; ///< the offending text in quotes, or empty
    std::string reason{};
};

/// Why a list is illegal or unreadable, or that its count line is wrong.
enum class fault_code : std::uint8_t {
    // An illegal move: see `violation`.
    unknown_peg,
    same_peg,
    empty_source,
    not_top_disk,
    larger_on_smaller,
    forbidden_move,
    // An unreadable list.
    no_moves,
    not_a_move,
    unknown_names,
    several_answers,
    records,   ///< of JSON, and not one answer
    bad_input, ///< the source failed, is not text, or is past a limit
    // Any verdict.
    wrong_count,
};

/// The enumerator's name, which will not change.
[[nodiscard]] constexpr std::string_view name_of(fault_code code) {
    constexpr std::array<std::string_view, 13> names{
        "unknown_peg",    "same_peg",  "empty_source", "not_top_disk",  "larger_on_smaller",
        "forbidden_move", "no_moves",  "not_a_move",   "unknown_names", "several_answers",
        "records",        "bad_input", "wrong_count"};
    return names.at(static_cast<std::size_t>(code));
}

/// A move of the list, and the line on which it is written.
struct listed_move {
    move played;
    std::uint64_t line{};
};

/// A move as it is written, with each quote as `"`. Its offset counts the bytes of UTF-8 before it,
/// once the escapes of strings are decoded.
struct quoted_move {
    std::uint64_t offset{};
    std::string words;
};

/// What `grade` found, and how it read the input.
struct report {
    static constexpr std::size_t max_passed_over = 8;

    /// The checker after the list's moves.
    checker moves;
    verdict outcome = verdict::unsolved;
    /// Why it is illegal or unreadable; with another verdict, a count line that is wrong.
    std::optional<fault> error{};
    /// Where the list starts, if it is a `moves = [...]` or text stands above it.
    std::optional<std::uint64_t> list_line{};
    /// Where an ellipsis, prose or the end of the input cut a `moves = [...]` short.
    std::optional<std::uint64_t> cut_short_line{};
    /// Where remarks start that follow a solved list.
    std::optional<std::uint64_t> remarks_line{};
    /// The numbering under which an illegal first move would be legal.
    std::optional<text::first_peg> better_first_peg{};
    /// Set whenever `error` is.
    std::optional<fault_code> code{};
    /// The numbering of the pegs, if the list plays further under it than under the usual one.
    std::optional<text::first_peg> first_peg{};
    /// Whether the list plays further with its disks counted from 0 than from 1.
    bool disks_from_zero = false;
    /// Whether the bare number in front of each move was taken for its step, and not its disk.
    bool step_column = false;
    /// The lines on which earlier lists start: the last `max_passed_over` of them.
    std::vector<std::uint64_t> passed_over{};

    /// The first line with anything but moves and a count line.
    std::optional<std::uint64_t> other_text_line{};
    /// The first line whose disk has a name that tells no size, and so went unchecked.
    std::optional<std::uint64_t> unchecked_disk_line{};
    /// With `grading::lists_moves`, the moves of the list up to its first fault, an illegal one
    /// included. A peg that the puzzle lacks may be past Z.
    std::vector<listed_move> listed{};
    /// With `grading::quotes_moves`, the words of each move in `listed`.
    std::vector<quoted_move> quoted{};
    /// The first line with a move that is not played, since it is no row of the list.
    std::optional<std::uint64_t> unplayed_line{};
    /// The largest disk that an illegal list names, counted from 1, if the puzzle lacks it.
    std::optional<int> missing_disk{};
    /// Whether an illegal list would play further if disk 1 were the largest.
    bool disks_from_largest = false;

    /// Makes the verdict `illegal` or `unreadable`, as the code says.
    void fail(fault_code why, fault where) {
        outcome = why < fault_code::no_moves ? verdict::illegal : verdict::unreadable;
        code = why;
        error = std::move(where);
    }
};

using full_report = report;

} // namespace hanoi::text
