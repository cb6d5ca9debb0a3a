#pragma once

#include <hanoi/detail/message.hpp>
#include <hanoi/move.hpp>
#include <hanoi/spelling/field.hpp>
#include <hanoi/spelling/ranking.hpp>

#include <array>
#include <cstdint>
#include <string_view>

namespace hanoi::detail {

enum class strategy_fault : std::uint8_t {
    none,
    not_a_move,
    unknown_peg,
    same_peg,
    too_many,
    repeated,
    missing
};

/// Takes the moves of a strategy as someone wrote them, and keeps the first mistake.
class strategy_parser {
public:
    constexpr strategy_parser() = default;

    /// Takes a whole text.
    constexpr explicit strategy_parser(std::string_view text) {
        for (text_cursor cursor{text}; seek_field(cursor);) {
            if (!add(read_field(cursor))) { return; }
        }
    }

    constexpr explicit strategy_parser(const std::array<move, 6>& moves) {
        for (const move next : moves) {
            if (!add(message::of(checked_peg(next.from), checked_peg(next.to)))) { return; }
        }
    }

    /// Takes a move; false if it is a mistake.
    constexpr bool add(const message& field) {
        fault_ = take(field.view());
        if (fault_ != strategy_fault::none) { bad_field_ = field; }
        return fault_ == strategy_fault::none;
    }

    /// How many moves it has taken.
    [[nodiscard]] constexpr int size() const { return moves_.size(); }

    /// What is wrong, if no more moves come.
    [[nodiscard]] constexpr strategy_fault fault() const {
        if (fault_ != strategy_fault::none || seen_ == 0b111111) { return fault_; }
        return repeated_ == move{} ? strategy_fault::missing : strategy_fault::repeated;
    }

    [[nodiscard]] constexpr move repeated() const { return repeated_; }

    /// The first in the alphabet of the moves that did not come.
    [[nodiscard]] constexpr move missing() const {
        for (const move wanted : all_moves) {
            if (!has(wanted)) { return wanted; }
        }
        return {};
    }

    /// The rank. A mistake goes to `refuse` in words, which either throws or keeps them.
    template <class Refuse>
    [[nodiscard]] constexpr strategy_rank rank_or(Refuse refuse) const {
        const quoted field{bad_field_.view()};
        switch (fault()) {
        case strategy_fault::none: break;
        case strategy_fault::not_a_move: refuse("not a move: ", field, expected_of_move); break;
        case strategy_fault::unknown_peg:
            refuse("unknown peg in ", field, "; expected A, B or C");
            break;
        case strategy_fault::same_peg:
            refuse("same-peg move ", field, "; expected two different pegs");
            break;
        case strategy_fault::too_many:
            refuse("too many moves: ", move_named(field.text), " is a seventh; expected six");
            break;
        case strategy_fault::repeated:
            refuse("repeated move ", repeated_, ", and ", missing(),
                   " is missing; expected each of the six moves once");
            break;
        case strategy_fault::missing:
            refuse("missing move ", missing(), "; expected six moves, found ", size());
            break;
        }
        return moves_.rank();
    }

private:
    [[nodiscard]] constexpr bool has(move which) const {
        return (seen_ & (1U << place_of(which))) != 0;
    }

    constexpr strategy_fault take(std::string_view field) {
        if (!has_shape_of_move(field)) { return strategy_fault::not_a_move; }
        const move next = move_named(field);
        if (next.from > peg::c || next.to > peg::c) { return strategy_fault::unknown_peg; }
        if (next.from == next.to) { return strategy_fault::same_peg; }
        if (size() == 6) { return strategy_fault::too_many; }
        if (has(next)) { repeated_ = next; }
        seen_ |= 1U << place_of(next);
        moves_.push(next);
        return strategy_fault::none;
    }

    ranking moves_;
    unsigned seen_ = 0; // a bit for each move
    move repeated_;
    strategy_fault fault_ = strategy_fault::none;
    message bad_field_;
};

} // namespace hanoi::detail
