#pragma once

#include <hanoi/checker.hpp>
#include <hanoi/text/detail/reply/token.hpp>

#include <span>
#include <string>

namespace hanoi::detail::reply {

/// What words mean in one puzzle. English is read on sight; other languages need no words.
struct vocabulary {
    vocabulary(const checker& puzzle, std::span<const std::string> peg_names)
        : names{peg_names}, pegs{puzzle.rules().pegs()}, disks{puzzle.start().disks()} {
        if (disks > 0 && puzzle.start().peg_of(disks) != puzzle.goal().peg_of(disks)) {
            source = static_cast<int>(puzzle.start().peg_of(disks));
            target = static_cast<int>(puzzle.goal().peg_of(disks));
        }
    }

    [[nodiscard]] token meaning_of(std::string_view text) const {
        for (std::size_t peg = 0; peg < names.size(); ++peg) {
            if (same_word(text, names[peg])) { return {text, kind::letter, static_cast<int>(peg)}; }
        }
        if (text.size() == 1) { return {text, kind::letter, (text[0] | 0x20) - 'a'}; }
        const int peg = peg_called({text});
        return {text, peg < 0 ? kind_of({text}) : kind::name, peg};
    }

    [[nodiscard]] int peg_called(const token& word) const {
        if (word.spells("source", "src")) { return source; }
        if (word.spells("destination", "dest", "dst", "target")) { return target; }
        if (pegs > 3) { return -1; }
        if (word.spells("auxiliary", "aux", "spare")) { return 3 - source - target; }
        if (word.spells("middle", "centre", "center")) { return 1; }
        if (word.spells("right")) { return 2; }
        return word.spells("left") ? 0 : -1;
    }

    static kind kind_of(const token& word) {
        if (word.spells("disk", "disc", "ring")) { return kind::disk; }
        if (word.spells("from", "origin")) { return kind::from; }
        if (word.spells("to", "onto", "\\to", "\\rightarrow")) { return kind::to; }
        if (word.spells("step")) { return kind::step; }
        if (word.spells("disks", "discs", "rings", "moves", "steps")) { return kind::plural; }
        if (word.spells("peg", "rod", "pole", "post", "tower", "stack", "pillar", "needle")) {
            return kind::peg;
        }
        if (word.spells("move", "moved", "moving", "transfer", "take", "goes", "is", "id",
                        "number") ||
            word.spells("the", "top", "and", "then", "first", "next", "now", "finally") ||
            word.text[0] == '\\') { // LaTeX
            return kind::noise;
        }
        return word.text.size() == 2 && decode(word.text).bytes == 1 ? kind::pair : kind::word;
    }

    std::span<const std::string> names; ///< the user's, for pegs A, B and so on
    int pegs;
    int disks;
    int source = 0;
    int target = pegs - 1;
};

} // namespace hanoi::detail::reply
