#pragma once

#include <hanoi/move.hpp>

#include <array>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hanoi::text {

enum class move_format : std::uint8_t {
    letters, ///< AC
    numbers, ///< 1 3
    words,   ///< Move disk 1 from A to C
    triples, ///< [1, 0, 2]
};

} // namespace hanoi::text

namespace hanoi::detail {

/// A few bytes of text, which are copied in one go.
class snippet {
public:
    static constexpr std::size_t room = 31;

    template <class... Parts>
    explicit snippet(const Parts&... parts) {
        (append(parts), ...);
    }

    [[nodiscard]] std::string_view view() const { return {bytes_.data(), size_}; }

    /// Gives the end of the text. It overwrites `room` bytes and one more.
    char* copy_to(char* place) const {
        char* const end = place + size_;
        std::memcpy(place, this, sizeof *this);
        return end;
    }

private:
    void append(char letter) { bytes_[size_++] = letter; }

    void append(std::string_view words) {
        for (const char letter : words) { append(letter); }
    }

    void append(int number) {
        const char* const end = std::to_chars(&bytes_[size_], &bytes_.back(), number).ptr;
        size_ = static_cast<std::uint8_t>(end - bytes_.data());
    }

    std::array<char, room> bytes_{};
    std::uint8_t size_ = 0;
};

constexpr bool names_disks(text::move_format format) {
    return format == text::move_format::words || format == text::move_format::triples;
}

/// The part of a move's text that names its disk, after `before`.
inline snippet spell_disk(int disk, text::move_format format, std::string_view before = {}) {
    if (!names_disks(format)) { return snippet{before}; }
    return snippet{before, format == text::move_format::words ? "Move disk " : "[", disk};
}

/// The part of a move's text that names its pegs.
inline snippet spell_pegs(move next, text::move_format format) {
    const auto from = static_cast<int>(next.from);
    const auto to = static_cast<int>(next.to);
    switch (format) {
    case text::move_format::letters: return snippet{letter_of(next.from), letter_of(next.to)};
    case text::move_format::numbers: return snippet{from + 1, ' ', to + 1};
    case text::move_format::triples: return snippet{", ", from, ", ", to, ']'};
    case text::move_format::words: break;
    }
    return snippet{" from ", letter_of(next.from), " to ", letter_of(next.to)};
}

/// A move of a transfer, whichever disks make it.
struct relative_move {
    std::uint16_t above_smallest;
    move pegs;
};

/// Spells many moves, each after a separator, from parts that it spells once.
class move_speller {
public:
    move_speller(text::move_format format, std::string_view separator, int pegs)
        : format_{format}, separator_{separator}, pegs_{static_cast<std::size_t>(pegs)} {
        for (int from = 0; from < pegs; ++from) {
            for (int to = 0; to < pegs; ++to) {
                endings_.push_back(
                    spell_pegs({static_cast<peg>(from), static_cast<peg>(to)}, format));
            }
        }
    }

    void append(disk_move next, std::string& text) const {
        text.append(spell_disk(next.disk, format_, separator_).view())
            .append(ending_of({next.from, next.to}).view());
    }

    /// Replaces `text` with the moves of the disks from `smallest` to `largest`.
    void spell(std::span<const relative_move> moves, int smallest, int largest, std::string& text) {
        beginnings_.clear();
        for (int disk = smallest; disk <= largest; ++disk) {
            beginnings_.push_back(spell_disk(disk, format_, separator_));
        }
        const std::size_t longest =
            beginnings_.back().view().size() + endings_.back().view().size();
        text.resize((moves.size() * longest) + (2 * sizeof(snippet))); // with room for a lone move
        char* place = text.data();
        // Copies, since to the compiler each store of text might change a member.
        const snippet* const beginnings = beginnings_.data();
        const snippet* const endings = endings_.data();
        const std::size_t pegs = pegs_;
        for (const auto [disk, next] : moves) {
            place = beginnings[disk].copy_to(place);
            place = endings[(index_of(next.from) * pegs) + index_of(next.to)].copy_to(place);
        }
        text.resize(static_cast<std::size_t>(place - text.data()));
    }

private:
    [[nodiscard]] const snippet& ending_of(move next) const {
        return endings_[(index_of(next.from) * pegs_) + index_of(next.to)];
    }

    text::move_format format_;
    std::string_view separator_;
    std::size_t pegs_;
    std::vector<snippet> beginnings_; // for each disk of the last transfer
    std::vector<snippet> endings_;    // for each pair of pegs
};

} // namespace hanoi::detail
