#pragma once

#include <optional>
#include <string>
#include <vector>

namespace app {

/// Only `count` takes more.
inline constexpr int max_disks = 10'000;

/// The options as they were typed, on the command line or into the page. Each command turns those
/// that it takes into values.
struct arguments {
    using option = std::optional<std::string>;

    std::string disks;
    option strategy;
    option pegs;
    option allow;
    option from;
    option to;
    option by;
    option modulus;
    option skip;
    option limit;
    option format;
    option move;
    option position;
    option rate;
    option first_peg;
    option first_disk;
    option peg_names;
    option row;
    option year;
    option count;
    option distance;
    option seed;
    option summary;
    option default_disks;
    option output;
    std::vector<std::string> keys;
    std::vector<std::string> files;
    bool json = false;
    bool farthest = false;
    bool graph = false;
    bool no_caption = false;
    bool optimal = false;
    bool strict = false;
    bool lists_moves = false;
    bool quotes_moves = false;
};

} // namespace app
