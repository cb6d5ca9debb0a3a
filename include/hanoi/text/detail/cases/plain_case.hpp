#pragma once

#include <hanoi/move.hpp>
#include <hanoi/spelling/field.hpp>
#include <hanoi/spelling/ranking.hpp>
#include <hanoi/table.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace hanoi::detail {

/// What a byte is to the fast path. The first three are the pegs.
enum class byte_kind : std::uint8_t { a, b, c, other, separator, line_break };

inline constexpr std::array<byte_kind, 256> byte_kinds = [] {
    std::array<byte_kind, 256> kinds{};
    for (char32_t byte = 0; byte < kinds.size(); ++byte) {
        const peg named = peg_named(static_cast<char>(byte));
        kinds[byte] = is_among(named, 3) ? static_cast<byte_kind>(named) : byte_kind::other;
        if (separates_fields(byte) || byte == '\t') { kinds[byte] = byte_kind::separator; }
    }
    kinds['\n'] = kinds['\r'] = byte_kind::line_break;
    return kinds;
}();

struct plain_case {
    int disks;
    strategy_rank rank;
    std::size_t bytes; // from the line break before it up to the one after it
    std::uint64_t lines;
};

/// The fast path of `case_reader`, for a case in ASCII with no comment: in small letters too, with
/// arrows, and with any separators. It reports no mistakes, and leaves all else to the general
/// reader.
class plain_case_matcher {
public:
    explicit plain_case_matcher(std::string_view text) : text_{text} {}

    std::optional<plain_case> match() {
        if (!skip_gap()) { return std::nullopt; }
        const int disks = take_number();
        if (disks < 1 || disks > table_disks || !skip_gap() || !take_moves()) {
            return std::nullopt;
        }
        while (at_ + 1 < text_.size() && kind(0) == byte_kind::separator) { ++at_; }
        if (kind(0) != byte_kind::line_break || !moves_.has_every_move()) { return std::nullopt; }
        return plain_case{disks, moves_.rank(), at_, lines_};
    }

private:
    static constexpr std::string_view judges_moves = "AB AC BA BC CA CB";

    [[nodiscard]] char byte(std::size_t ahead) const { return text_[at_ + ahead]; }

    [[nodiscard]] byte_kind kind(std::size_t ahead) const {
        return byte_kinds[static_cast<unsigned char>(byte(ahead))];
    }

    /// Whether separators or line breaks lead to another field. It stops short of the text's end,
    /// so that six moves are always in sight.
    bool skip_gap() {
        for (const std::size_t start = at_; at_ + judges_moves.size() < text_.size(); ++at_) {
            if (kind(0) < byte_kind::separator) { return at_ > start; }
            if (byte(0) == '\n' || (byte(0) == '\r' && byte(1) != '\n')) { ++lines_; }
        }
        return false;
    }

    /// One digit or two; 0 if there is none.
    int take_number() {
        // Arithmetic, not a branch: on real input, one digit or two is a coin toss.
        const unsigned first = static_cast<unsigned char>(byte(0)) - unsigned{'0'};
        const unsigned second = static_cast<unsigned char>(byte(1)) - unsigned{'0'};
        const unsigned two_digits = second < 10 ? 1 : 0;
        at_ += 1 + two_digits;
        return first < 10 ? static_cast<int>(first + (two_digits * ((9 * first) + second))) : 0;
    }

    /// Takes the move whose letters lie so far ahead.
    bool take_move(std::size_t from, std::size_t to) {
        if (kind(from) > byte_kind::c || kind(to) > byte_kind::c) { return false; }
        moves_.push({static_cast<peg>(kind(from)), static_cast<peg>(kind(to))});
        return true;
    }

    bool take_moves() {
        // With one blank between the moves, as judges write them, no gap needs to be measured.
        if (byte(2) == ' ' && byte(5) == ' ' && byte(8) == ' ' && byte(11) == ' ' &&
            byte(14) == ' ') {
            for (std::size_t from = 0; from < judges_moves.size(); from += 3) {
                if (!take_move(from, from + 1)) { return false; }
            }
            at_ += judges_moves.size();
            return true;
        }
        do {
            std::size_t to = 1;
            for (const std::string_view arrow : {"->", " -> "}) {
                if (byte(1) == arrow[0] && text_.substr(at_ + 1).starts_with(arrow)) {
                    to += arrow.size();
                }
            }
            if (!take_move(0, to)) { return false; }
            at_ += to + 1;
        } while (moves_.size() < 6 && skip_gap());
        return moves_.size() == 6;
    }

    std::string_view text_;
    std::size_t at_ = 0;
    std::uint64_t lines_ = 0;
    ranking moves_;
};

} // namespace hanoi::detail
