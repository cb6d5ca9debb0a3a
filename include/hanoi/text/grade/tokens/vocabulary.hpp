#pragma once

#include <hanoi/checker.hpp>
#include <hanoi/text/detail/input/text_between.hpp>
#include <hanoi/text/grade/tokens/token.hpp>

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

    /// "ID", "IS" and "TO" are moves on enough pegs, but not `in_phrase`, as in "Disk ID".
    [[nodiscard]] token meaning_of(std::string_view text, bool in_phrase = false) const {
        for (std::size_t peg = 0; peg < names.size(); ++peg) {
            if (same_word(text, names[peg])) { return {text, kind::letter, static_cast<int>(peg)}; }
        }
        if (const int peg = peg_called({text}); peg >= 0) { return {text, kind::name, peg}; }
        if (text.size() == 1) { return {text, kind::letter, (text[0] | 0x20) - 'a'}; }
        const auto is_peg = [&](char letter) { return letter >= 'A' && letter - 'A' < pegs; };
        const bool is_move = !in_phrase && text.size() == 2 && is_peg(text[0]) && is_peg(text[1]);
        return {text, is_move ? kind::pair : kind_of({text}), -1};
    }

    /// What a token means where a disk is named: a `number`, a `letter`, a `name` whose value is
    /// the disk of that size, or a `word` that tells no size.
    [[nodiscard]] token as_disk(const token& name) const {
        if (name.is(kind::number, kind::end)) { return name; }
        const int letter = name.text.size() == 1 ? (name.text[0] | 0x20) - 'a' : -1;
        if (letter >= 0 && letter < disks) { return {name.text, kind::letter, letter}; }
        const int size = disk_called(name);
        return {name.text, size > 0 ? kind::name : kind::word, size};
    }

    [[nodiscard]] int disk_called(const token& word) const {
        const std::string_view phrase = text_between(word.start, word.end());
        if (phrase.find("next") != std::string_view::npos) { return 0; } // "next smallest"
        if (word.spells("smallest") || (disks < 4 && word.spells("small"))) { return 1; }
        if (word.spells("largest", "biggest") || (disks < 4 && word.spells("large", "big"))) {
            return disks;
        }
        return disks == 3 && word.spells("middle", "medium") ? 2 : 0;
    }

    [[nodiscard]] int peg_called(const token& word) const {
        if (word.spells("source", "src")) { return source; }
        if (word.spells("destination", "dest", "dst", "target")) { return target; }
        if (pegs > 3) { return -1; }
        if (word.spells("auxiliary", "aux", "spare")) { return 3 - source - target; }
        if (word.spells("middle", "centre", "center") || word.text == "M") { return 1; }
        if (word.spells("right", "rightmost") || word.text == "R") { return 2; }
        return word.spells("left", "leftmost") || word.text == "L" ? 0 : -1;
    }

    static kind kind_of(const token& word) {
        if (word.spells("disk", "disc", "ring")) { return kind::disk; }
        if (word.spells("from", "origin")) { return kind::from; }
        if (word.spells("to", "onto", "\\to", "\\rightarrow")) { return kind::to; }
        if (word.spells("step")) { return kind::step; }
        if (word.spells("null", "none", "nan", "nil", "undefined")) { return kind::other; }
        if (word.spells("disks", "discs", "rings", "rest", "moves", "steps")) {
            return kind::plural;
        }
        if (word.spells("peg", "rod", "pole", "post", "stick", "tower", "stack", "pillar",
                        "needle")) {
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
