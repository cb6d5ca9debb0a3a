#pragma once

#include <hanoi/position.hpp>

#include <string>

namespace app::cli {

/// The room for a picture in text.
struct canvas {
    int columns = 80;
    int rows = 24;
    bool colour = false;

    /// The window and its colours if standard output is a terminal; plain 80 by 24 if not.
    static canvas of_output();
};

/// The pegs with their disks. Where not all fit, the larger ones are summed up under each peg.
std::string text_picture(const hanoi::position& disks, canvas room);

/// The whole picture if it fits. If not, the stacks from bottom to top: "A [3]  B [2 1]  C []".
std::string picture_or_stacks(const hanoi::position& disks, canvas room);

} // namespace app::cli
