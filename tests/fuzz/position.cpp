#include "require.hpp"

#include <hanoi/text/positions.hpp>

#include <string>

namespace {

std::string as_stacks(const hanoi::position& disks) {
    std::string text;
    for (int index = 0; index < disks.pegs(); ++index) {
        const hanoi::peg place = hanoi::peg_from_letter(static_cast<char>('A' + index));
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

void as_position(std::string_view input, int disks, int pegs) {
    const auto parse = [&](std::string_view text) {
        return hanoi::text::parse_position_among(text, disks, pegs);
    };
    hanoi::position parsed;
    try {
        parsed = parse(input);
    } catch (const hanoi::error& mistake) {
        require_printable(mistake.what());
        return;
    }
    require(parsed.disks() == disks && parsed.pegs() == pegs,
            "a position has the disks and pegs that were asked for");
    require(parse(hanoi::text::to_string(parsed)) == parsed, "letters survive a round trip");
    require(parse(as_stacks(parsed)) == parsed, "stacks survive a round trip");
}

} // namespace

void fuzz(std::string_view input) {
    for (const int disks : {0, 1, 3, 11, 70}) {
        for (const int pegs : {3, 4, 26}) { as_position(input, disks, pegs); }
    }
}
