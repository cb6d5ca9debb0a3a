#pragma once

#include <hanoi/detail/string_literal.hpp>
#include <hanoi/move.hpp>
#include <hanoi/spelling/strategy_parser.hpp>

#include <type_traits>

// A mistyped `_strategy` has one of these types. None is defined, so the compiler stops at the
// user's own line and prints the type, values and all. It then quotes the line that declares it.

namespace hanoi::detail {

// clang-format off
template <int Number> struct not_a_move_at;          // not a move: expected such as AB or A->B
template <int Number> struct unknown_peg_in_move;    // unknown peg: expected A, B or C
template <int Number> struct same_peg_in_move;       // same-peg move: expected two different pegs
template <int Limit> struct more_moves_than;         // too many moves: expected six
template <peg, peg> struct missing_move;             // missing move: expected each of the six
template <peg, peg, class> struct repeated_move;     // repeated move: expected each of the six once
// clang-format on

template <string_literal Text>
inline constexpr strategy_parser parsed_literal{Text.view()};

template <string_literal Text>
auto identify_mistake() {
    constexpr const strategy_parser& parsed = parsed_literal<Text>;
    using missing = missing_move<parsed.missing().from, parsed.missing().to>;
    if constexpr (parsed.fault() == strategy_fault::not_a_move) {
        return std::type_identity<not_a_move_at<parsed.size() + 1>>{};
    } else if constexpr (parsed.fault() == strategy_fault::unknown_peg) {
        return std::type_identity<unknown_peg_in_move<parsed.size() + 1>>{};
    } else if constexpr (parsed.fault() == strategy_fault::same_peg) {
        return std::type_identity<same_peg_in_move<parsed.size() + 1>>{};
    } else if constexpr (parsed.fault() == strategy_fault::too_many) {
        return std::type_identity<more_moves_than<parsed.size()>>{};
    } else if constexpr (parsed.fault() == strategy_fault::repeated) {
        return std::type_identity<
            repeated_move<parsed.repeated().from, parsed.repeated().to, missing>>{};
    } else {
        return std::type_identity<missing>{};
    }
}

template <string_literal Text>
concept is_strategy = parsed_literal<Text>.fault() == strategy_fault::none;

} // namespace hanoi::detail
