#pragma once

#include <hanoi/detail/field.hpp>
#include <hanoi/move.hpp>
#include <hanoi/text/detail/reply/token.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>

namespace hanoi::detail {

/// A peg as it was written. What a number means depends on where the list starts counting.
struct written_peg {
    std::int64_t value = 0; // for a letter, 0 is A
    bool numbered = false;

    static written_peg of_letter(char letter) {
        return {static_cast<std::int64_t>(peg_named(letter)), false};
    }

    static written_peg of(const token& name) {
        return name.is_letter() ? of_letter(name.text.front()) : written_peg{name.value(), true};
    }

    /// The peg, or a value that the checker rejects as an unknown peg.
    [[nodiscard]] peg resolve(int first_number) const {
        const std::int64_t index = numbered ? value - first_number : value;
        return static_cast<peg>(index >= 0 && index < max_pegs ? index : max_pegs);
    }
};

/// Numbers with no word or arrow to explain them. A list that mixes pairs and triples has lost one.
enum class bare_numbers : std::uint8_t { none, pair, triple };

struct written_move {
    std::optional<std::int64_t> disk;
    written_peg from;
    written_peg to;
    bare_numbers shape = bare_numbers::none;
    std::size_t end = 0;           // in the token window
    bool disk_may_be_step = false; // as in "3 B->C"
};

/// The move that these values name, unless the pegs are written unlike or the disk is a letter.
inline std::optional<written_move> move_of(const token* disk, const token& from, const token& to) {
    if (from.kind != to.kind || (disk != nullptr && disk->is_letter())) { return std::nullopt; }
    written_move result{{}, written_peg::of(from), written_peg::of(to)};
    if (disk != nullptr) { result.disk = disk->value(); }
    return result;
}

} // namespace hanoi::detail
