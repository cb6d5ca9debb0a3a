#pragma once

#include <hanoi/detail/message.hpp>
#include <hanoi/detail/per_disk.hpp>
#include <hanoi/detail/unicode.hpp>
#include <hanoi/error.hpp>
#include <hanoi/move.hpp>
#include <hanoi/position.hpp>
#include <hanoi/spelling/field.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace hanoi::detail {

/// Reads a stack for each peg, each from bottom to top: [[3],[2,1],[]].
class stacks_reader {
public:
    stacks_reader(std::string_view text, int disks, int pegs)
        : text_{text}, cursor_{text}, result_{position::tower_among(disks, peg::a, pegs)},
          seen_(result_.disks()) {}

    position read() {
        expect(U'[');
        for (auto place = peg::a; is_among(place, result_.pegs()); place = next_peg(place)) {
            if (place != peg::a) { expect(U','); }
            read_stack(place);
        }
        expect(U']');
        expect(end_of_text);
        for (int disk = 1; disk <= seen_.disks(); ++disk) {
            if (!seen_[disk]) {
                fail("missing disk ", disk, "; expected each of 1 to ", seen_.disks(), " once");
            }
        }
        return result_;
    }

private:
    [[noreturn]] void refuse() const {
        if (result_.pegs() > 3) {
            fail("not ", result_.pegs(), " stacks: ", quoted{text_},
                 "; expected one for each peg, in a form such as [[3],[2,1],[],[]]");
        }
        fail("not three stacks: ", quoted{text_}, "; expected a form such as [[3],[2,1],[]]");
    }

    char32_t peek() {
        while (cursor_.peek() == U' ' || cursor_.peek() == U'\n') { cursor_.advance(); }
        return cursor_.peek();
    }

    bool accept(char32_t wanted) {
        if (peek() != wanted) { return false; }
        if (wanted != end_of_text) { cursor_.advance(); }
        return true;
    }

    void expect(char32_t wanted) {
        if (!accept(wanted)) { refuse(); }
    }

    int read_disk() {
        if (!is_digit(peek())) { refuse(); }
        std::string digits;
        long long disk = 0;
        for (; is_digit(cursor_.peek()); cursor_.advance()) {
            encode(cursor_.peek(), digits);
            if (disk <= seen_.disks()) { disk = (disk * 10) + (digits.back() - '0'); }
        }
        if (disk < 1 || disk > seen_.disks()) {
            fail("no such disk: ", quoted{digits}, "; expected 1 to ", seen_.disks());
        }
        return static_cast<int>(disk);
    }

    void read_stack(peg place) {
        expect(U'[');
        for (int below = 0; !accept(U']');) {
            if (below != 0) { expect(U','); }
            const int disk = read_disk();
            if (seen_[disk]) {
                fail("repeated disk ", disk, "; expected each of 1 to ", seen_.disks(), " once");
            }
            if (below != 0 && disk > below) {
                fail("upside-down stack: disk ", disk, " is on disk ", below, " of peg ", place,
                     "; expected each stack from bottom to top, largest first");
            }
            seen_[disk] = true;
            result_.put(disk, place);
            below = disk;
        }
    }

    std::string_view text_;
    text_cursor cursor_;
    position result_;
    per_disk<bool> seen_;
};

inline std::string without_blanks(std::string_view text) {
    std::string plain;
    for (text_cursor cursor{text}; cursor.peek() != end_of_text; cursor.advance()) {
        if (cursor.peek() != U' ' && cursor.peek() != U'\n') { encode(cursor.peek(), plain); }
    }
    return plain;
}

} // namespace hanoi::detail

namespace hanoi::text {

/// "ABB": a peg for each disk, the largest first.
[[nodiscard]] inline std::string to_string(const position& disks) {
    std::string letters;
    for (int disk = disks.disks(); disk > 0; --disk) { letters += letter_of(disks.peg_of(disk)); }
    return letters;
}

/// The peg, if the text is the letter of one.
[[nodiscard]] inline std::optional<peg> try_parse_peg(std::string_view text, int pegs = 3) {
    const std::string plain = detail::without_blanks(text);
    if (plain.size() != 1 || !detail::names_peg(plain.front(), detail::checked_pegs(pegs))) {
        return std::nullopt;
    }
    return detail::peg_named(plain.front());
}

/// Reads a peg (a whole tower), letters such as "ABB", or stacks such as "[[3],[2,1],[]]".
/// Anything else, or another number of disks, is an `error`.
[[nodiscard]] inline position parse_position_among(std::string_view text, int disks, int pegs) {
    const std::string plain = detail::without_blanks(text);
    if (plain.starts_with('[')) { return detail::stacks_reader{text, disks, pegs}.read(); }

    position letters{plain, pegs};
    if (letters.disks() == 1) { return position::tower_among(disks, letters.peg_of(1), pegs); }
    if (letters.disks() != disks) {
        detail::fail("wrong length: ", detail::quoted{text}, " has ", letters.disks(),
                     " letters; expected ", disks, ", or one for a whole tower");
    }
    return letters;
}

/// `parse_position_among` three pegs.
[[nodiscard]] inline position parse_position(std::string_view text, int disks) {
    return parse_position_among(text, disks, 3);
}

} // namespace hanoi::text
