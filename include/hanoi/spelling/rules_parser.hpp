#pragma once

#include <hanoi/detail/message.hpp>
#include <hanoi/detail/string_literal.hpp>
#include <hanoi/error.hpp>
#include <hanoi/move.hpp>
#include <hanoi/spelling/field.hpp>
#include <hanoi/spelling/peg_graph.hpp>

#include <cstddef>
#include <string_view>
#include <type_traits>

namespace hanoi::detail {

/// In any case, as a move may be.
constexpr bool is_name(std::string_view text, std::string_view name) {
    for (std::size_t i = 0; i < name.size() && i < text.size(); ++i) {
        if (text[i] != name[i] && text[i] != name[i] - 'a' + 'A') { return false; }
    }
    return text.size() == name.size();
}

/// Three, or as many as a list of moves names.
constexpr int pegs_named_in(std::string_view text) {
    int pegs = 3;
    for (text_cursor cursor{text}; seek_field(cursor);) {
        const message field = read_field(cursor);
        if (!has_shape_of_move(field.view())) { break; }
        const auto [from, to] = move_named(field.view());
        while (!is_among(from, pegs) || !is_among(to, pegs)) { ++pegs; }
    }
    return pegs;
}

/// Reads a name or a list of moves. It may leave a peg cut off.
constexpr peg_graph read_graph(std::string_view text, int pegs) {
    if (is_name(text, "all")) { return peg_graph::all(pegs); }
    if (is_name(text, "cyclic")) { return peg_graph::cyclic(pegs); }
    if (is_name(text, "linear")) { return peg_graph::linear(pegs); }
    if (is_name(text, "star")) { return peg_graph::star(pegs); }

    peg_graph graph{checked_pegs(pegs)};
    for (text_cursor cursor{text}; seek_field(cursor);) {
        const message field = read_field(cursor);
        const quoted shown{field.view()};
        if (!has_shape_of_move(field.view())) {
            fail("not a rule: ", shown,
                 "; expected cyclic, linear, star or all, alone, or moves such as AB BC CA");
        }
        const move next = move_named(field.view());
        if (!is_among(next.from, pegs) || !is_among(next.to, pegs)) {
            fail("unknown peg in ", shown, expected_pegs{pegs});
        }
        if (next.from == next.to) {
            fail("same-peg move ", shown, "; expected two different pegs");
        }
        graph.add(next);
    }
    return graph;
}

template <string_literal Text>
inline constexpr peg_graph graph_in = read_graph(Text.view(), pegs_named_in(Text.view()));

// The type of a `_rules` that leaves a peg cut off. It is not defined, so the compiler prints it.
template <peg>
struct cut_off; // a peg is cut off: expected moves that lead from every peg to every other

/// Through a template parameter, clang prints the peg and not the code that gave it.
template <peg Blamed>
std::type_identity<cut_off<Blamed>> blame();

} // namespace hanoi::detail
