#pragma once

#include <hanoi/checker.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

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

/// What `grade` found.
struct report {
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
    std::optional<first_peg> better_first_peg{};
};

} // namespace hanoi::text
