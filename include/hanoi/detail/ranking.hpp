#pragma once

#include <hanoi/detail/field.hpp>
#include <hanoi/detail/message.hpp>
#include <hanoi/move.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace hanoi::detail {

/// A strategy's place among all 720 in alphabetical order.
enum class strategy_rank : std::uint16_t {};

/// Takes the moves of a strategy one by one, and works out its rank.
///
/// A mistake goes to `refuse`, which either throws or keeps the words and returns false.
class ranking {
public:
    /// Takes the move at `place` in `all_moves`, unchecked.
    constexpr void push(std::size_t place) {
        // The rank is in factorial base: a move's digit counts the unused moves before it.
        rank_ = (rank_ * (6 - size_++)) + ((unused_before_ >> (4 * place)) & 0xFU);
        unused_before_ -= 0x111110U << (4 * place);
        seen_ |= 1U << place;
    }

    /// Takes a move as someone wrote it.
    template <class Refuse>
    constexpr bool add(std::string_view field, Refuse refuse) {
        if (!check_shape_of_move(field, refuse)) { return false; }
        if (!names_peg(field.front()) || !names_peg(field.back())) {
            return refuse("unknown peg in ", quoted{field}, "; expected A, B or C");
        }
        const move next{peg_named(field.front()), peg_named(field.back())};
        if (next.from == next.to) {
            return refuse("same-peg move ", quoted{field}, "; expected two different pegs");
        }
        if (full()) { return refuse("too many moves: ", next, " is a seventh; expected six"); }
        if (has(next)) { repeated_ = next; }
        push(place_of(next));
        return true;
    }

    /// Checks that every move came once.
    template <class Refuse>
    constexpr bool finish(Refuse refuse) const { // NOLINT(*-nodiscard): `refuse` may throw instead
        for (const move wanted : all_moves) {
            if (has(wanted)) { continue; }
            if (repeated_.from != repeated_.to) {
                return refuse("repeated move ", repeated_, ", and ", wanted,
                              " is missing; expected each of the six moves once");
            }
            return refuse("missing move ", wanted, "; expected six moves, found ", size_);
        }
        return true;
    }

    /// Takes a whole text, and checks it.
    template <class Refuse>
    constexpr bool read(std::string_view text, Refuse refuse) {
        for (text_cursor cursor{text}; seek_field(cursor);) {
            const message field = read_field(cursor);
            if (!add(field.view(), refuse)) { return false; }
        }
        return finish(refuse);
    }

    [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
    [[nodiscard]] constexpr bool full() const { return size_ == all_moves.size(); }
    [[nodiscard]] constexpr strategy_rank rank() const { return static_cast<strategy_rank>(rank_); }

private:
    [[nodiscard]] constexpr bool has(move which) const {
        return (seen_ & (1U << place_of(which))) != 0;
    }

    unsigned rank_ = 0;
    unsigned size_ = 0;
    unsigned seen_ = 0;
    // Hexadecimal digit k counts the unused moves that come before move k in the alphabet.
    std::uint32_t unused_before_ = 0x543210;
    move repeated_;
};

} // namespace hanoi::detail
