#include "require.hpp"

#include <hanoi/text/positions.hpp>

#include <string>

namespace {

std::string as_stacks(const hanoi::position& disks) {
    std::string text;
    for (const hanoi::peg place : hanoi::all_pegs) {
        std::string stack;
        for (int disk = disks.disks(); disk > 0; --disk) {
            if (disks.peg_of(disk) == place) {
                stack.append(stack.empty() ? "" : ",").append(std::to_string(disk));
            }
        }
        text.append(text.empty() ? "[[" : ",[").append(stack).append("]");
    }
    return text + ']';
}

} // namespace

void fuzz(std::string_view input) {
    using hanoi::text::parse_position;
    for (const int disks : {0, 1, 3, 11, 70}) {
        hanoi::position parsed;
        try {
            parsed = parse_position(input, disks);
        } catch (const hanoi::error& mistake) {
            require_printable(mistake.what());
            continue;
        }
        require(parsed.disks() == disks, "a position has the disks that were asked for");
        require(parse_position(hanoi::text::to_string(parsed), disks) == parsed,
                "letters survive a round trip");
        require(parse_position(as_stacks(parsed), disks) == parsed, "stacks survive a round trip");
    }
}
