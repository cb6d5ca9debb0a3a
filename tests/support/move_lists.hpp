#pragma once

#include "oracle.hpp"
#include "samples.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Lists of moves such as "1AC", for a tower that goes from A to C.

namespace move_lists {

inline std::vector<std::string> right(std::size_t disks) {
    std::vector<std::string> moves;
    oracle::recurse(static_cast<int>(disks), 'A', 'C', 'B', moves);
    return moves;
}

/// Leaves a list as it is, or does one thing wrong after its first two moves.
inline std::vector<std::string> perhaps_damaged(std::vector<std::string> moves,
                                                samples::dice& dice) {
    const auto place =
        moves.begin() + 2 + static_cast<std::ptrdiff_t>(dice.below(moves.size() - 2));
    switch (dice.below(9)) {
    case 0: moves.pop_back(); break;
    case 1: moves.erase(place); break;
    case 2: moves.insert(place, *place); break;
    case 3: (*place)[2] = dice.pick(std::string_view{"ABC"}); break;
    case 4: moves.emplace_back("1CA"); break;
    case 5: moves.erase(place + 1, moves.end()); break;
    default: break;
    }
    return moves;
}

/// The verdict and the legal moves, by the oracle. The notation tells whether disks are named.
inline std::string played(const std::vector<std::string>& moves, std::size_t disks,
                          const std::string& notation) {
    const bool names_disks =
        notation.find("{z}") != std::string::npos || notation.find("{D}") != std::string::npos ||
        (notation.find("{d}") != std::string::npos && notation.find('\x1B') == std::string::npos);
    std::string now(disks, 'A');
    for (std::size_t done = 0; done < moves.size(); ++done) {
        const std::optional<std::string> next = oracle::after(now, moves[done].substr(1));
        const auto named = disks - static_cast<std::size_t>(moves[done][0] - '0');
        if (!next || (names_disks && now[named] == (*next)[named])) {
            return "illegal " + std::to_string(done);
        }
        now = *next;
    }
    return (now == std::string(disks, 'C') ? "solved " : "unsolved ") +
           std::to_string(moves.size());
}

} // namespace move_lists
