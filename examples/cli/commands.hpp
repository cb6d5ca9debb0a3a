#pragma once

#include "../common/output.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace cli {

/// Only `count` takes more.
inline constexpr int max_disks = 10'000;

/// The command line as it was typed. A command turns the parts that it takes into values.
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
};

enum class status : std::uint8_t { yes = 0, no = 1, bad_input = 2 };

// A command throws for bad input, and then has written nothing.
status count(const arguments& given, io::output& out);
status moves(const arguments& given, io::output& out);
status at(const arguments& given, io::output& out);
status time(const arguments& given, io::output& out);
status explain(const arguments& given, io::output& out);
status table(const arguments& given, io::output& out);
status check(const arguments& given, io::output& out);
status batch(const arguments& given, io::output& out);
status tasks(const arguments& given, io::output& out);
status play(const arguments& given, io::output& out);
status show(const arguments& given, io::output& out);
status draw(const arguments& given, io::output& out);

} // namespace cli
