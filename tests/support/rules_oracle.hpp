#pragma once

#include "oracle.hpp"

#include <algorithm>
#include <cstddef>
#include <deque>
#include <map>
#include <string>
#include <vector>

// The same slow and obvious ways, under any rules.

namespace oracle {

struct game {
    int pegs;
    std::vector<std::string> moves;

    [[nodiscard]] std::string letters() const {
        return std::string{"ABCDEFGHIJKLMNOPQRSTUVWXYZ"}.substr(0, static_cast<std::size_t>(pegs));
    }

    [[nodiscard]] std::string spelled() const {
        std::string text;
        for (const std::string& next : moves) { text.append(text.empty() ? "" : " ").append(next); }
        return text;
    }

    [[nodiscard]] bool allows(const std::string& move) const {
        return std::find(moves.begin(), moves.end(), move) != moves.end();
    }

    /// The distance of every position to one, by breadth-first search against the moves.
    [[nodiscard]] std::map<std::string, int> distances_to(const std::string& goal) const {
        std::map<std::string, int> distance{{goal, 0}};
        for (std::deque<std::string> queue{goal}; !queue.empty(); queue.pop_front()) {
            const int further = distance[queue.front()] + 1;
            for (const std::string& move : moves) {
                const auto before = after(queue.front(), {move[1], move[0]});
                if (before && distance.emplace(*before, further).second) {
                    queue.push_back(*before);
                }
            }
        }
        return distance;
    }
};

/// "all", "cyclic", "linear" or "star".
inline game named_game(const std::string& name, int pegs) {
    game named{pegs, {}};
    const std::string letters = named.letters();
    const std::string backwards{letters.rbegin(), letters.rend()};
    for (const char from : letters) {
        for (const char to : letters) {
            const std::string move{from, to};
            const auto is_in = [&](const std::string& row) {
                return row.find(move) != std::string::npos;
            };
            const bool allowed = name == "all" || (name == "cyclic" && is_in(letters + 'A')) ||
                                 (name == "linear" && (is_in(letters) || is_in(backwards))) ||
                                 (name == "star" && (from == 'A' || to == 'A'));
            if (from != to && allowed) { named.moves.push_back(move); }
        }
    }
    return named;
}

/// The sets of moves on three pegs under which one disk can go anywhere.
inline std::vector<game> connected_games() {
    std::vector<game> all;
    for (unsigned subset = 0; subset < 64; ++subset) {
        game next{3, {}};
        for (unsigned bit = 0; bit < 6; ++bit) {
            if ((subset >> bit) % 2 == 1) { next.moves.push_back(six_moves.at(bit)); }
        }
        const auto reached = [&](const char* goal) { return next.distances_to(goal).size(); };
        if (reached("A") + reached("B") + reached("C") == 9) { all.push_back(next); }
    }
    return all;
}

/// Frame and Stewart's count for 0 to `disks` disks, by trying every split.
template <class Number>
std::vector<Number> best_splits(std::size_t disks, int pegs) {
    std::vector<Number> moves{0, 1};
    const std::vector<Number> fewer = pegs == 3 ? moves : best_splits<Number>(disks, pegs - 1);
    for (std::size_t size = 2; size <= disks; ++size) {
        Number best = (2 * moves.back()) + 1;
        for (std::size_t parked = 1; parked < size && pegs > 3; ++parked) {
            best = std::min<Number>(best, (2 * moves[parked]) + fewer[size - parked]);
        }
        moves.push_back(best);
    }
    return moves;
}

} // namespace oracle
