#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

// Slow and obvious ways to the right answers. They work on strings, and use nothing of the library.

namespace oracle {

using order = std::array<std::string, 6>;

/// The 720 strategies in alphabetical order.
inline std::vector<order> all_orders() {
    order moves{"AB", "AC", "BA", "BC", "CA", "CB"};
    std::vector<order> all{moves};
    while (std::next_permutation(moves.begin(), moves.end())) { all.push_back(moves); }
    return all;
}

inline std::string spelled(const order& moves) {
    std::string text;
    for (const std::string& next : moves) { text.append(text.empty() ? "" : " ").append(next); }
    return text;
}

/// Plays the rule on three stacks. A move is "1AB": the disk, then the pegs.
inline std::vector<std::string> play(const order& moves, int disks) {
    std::map<char, std::vector<int>> pegs;
    for (int disk = disks; disk > 0; --disk) { pegs['A'].push_back(disk); }
    std::vector<std::string> played;
    for (int last = 0; std::ssize(pegs['B']) < disks && std::ssize(pegs['C']) < disks;) {
        for (const std::string& next : moves) {
            std::vector<int>& from = pegs[next[0]];
            std::vector<int>& to = pegs[next[1]];
            if (from.empty() || from.back() == last || (!to.empty() && to.back() < from.back())) {
                continue;
            }
            last = from.back();
            from.pop_back();
            to.push_back(last);
            played.push_back(std::to_string(last) + next);
            break;
        }
    }
    return played;
}

/// The count by induction: for each peg, where a tower from it ends, and after how many moves.
inline std::uint64_t induction(const order& moves, int disks) {
    std::array<std::size_t, 3> end{};
    std::array<std::uint64_t, 3> count{1, 1, 1};
    for (auto next = moves.rbegin(); next != moves.rend(); ++next) {
        end.at(static_cast<std::size_t>((*next)[0] - 'A')) =
            static_cast<std::size_t>((*next)[1] - 'A');
    }
    for (int size = 2; size <= disks; ++size) {
        const auto smaller_end = end;
        const auto smaller = count;
        for (std::size_t from = 0; from < 3; ++from) {
            const std::size_t via = smaller_end.at(from);
            const bool returns = smaller_end.at(via) == from;
            end.at(from) = returns ? via : smaller_end.at(via);
            count.at(from) =
                smaller.at(from) + 1 + smaller.at(via) + (returns ? 1 + smaller.at(from) : 0);
        }
    }
    return count[0];
}

/// The position after a move, or none if the move is illegal. The last letter is disk 1.
inline std::optional<std::string> after(std::string position, const std::string& move) {
    const std::size_t top = position.find_last_of(move);
    if (move[0] == move[1] || top == std::string::npos || position[top] != move[0]) {
        return std::nullopt;
    }
    position[top] = move[1];
    return position;
}

inline const order six_moves{"AB", "AC", "BA", "BC", "CA", "CB"};

/// The distance of every position from one, by breadth-first search.
inline std::map<std::string, int> distances_from(const std::string& origin) {
    std::map<std::string, int> distance{{origin, 0}};
    for (std::deque<std::string> queue{origin}; !queue.empty(); queue.pop_front()) {
        for (const std::string& move : six_moves) {
            const std::optional<std::string> next = after(queue.front(), move);
            if (next && distance.emplace(*next, distance[queue.front()] + 1).second) {
                queue.push_back(*next);
            }
        }
    }
    return distance;
}

inline std::vector<std::string> all_positions(int disks) {
    std::vector<std::string> all;
    for (const auto& entry : distances_from(std::string(static_cast<std::size_t>(disks), 'A'))) {
        all.push_back(entry.first);
    }
    return all;
}

/// The classic solution by recursion, in the notation of `play`.
inline void recurse(int disks, char from, char to, char spare, std::vector<std::string>& moves) {
    if (disks == 0) { return; }
    recurse(disks - 1, from, spare, to, moves);
    moves.push_back(std::to_string(disks) + from + to);
    recurse(disks - 1, spare, to, from, moves);
}

} // namespace oracle
