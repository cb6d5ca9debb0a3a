#pragma once

#include "oracle.hpp"
#include "shell.hpp"

#include <string>
#include <vector>

/// The positions that a route visits: its moves, replayed from `start` without the library.
inline std::vector<std::string> positions_along(const std::string& route,
                                                const std::string& start) {
    std::vector<std::string> positions{start};
    for (const std::string& move : shell::lines_of(shell::output_of("hanoi moves " + route))) {
        positions.push_back(present(oracle::after(positions.back(), move)));
    }
    return positions;
}
