#pragma once

#include <hanoi/detail/string_literal.hpp>
#include <hanoi/move.hpp>
#include <hanoi/spelling/peg_graph.hpp>
#include <hanoi/spelling/rules_parser.hpp>

#include <cstddef>
#include <string_view>

namespace hanoi {

/// A number of pegs, from 3 to 26, and the moves that are allowed between them. The moves always
/// lead from every peg to every other, so every puzzle has a solution. It can be a template
/// argument.
///
///     static_assert(hanoi::rules{"AB BC CA"} == hanoi::rules::cyclic());
class rules {
public:
    /// The classic puzzle: three pegs, and every move.
    constexpr rules() : rules{all()} {}

    /// Reads a name such as "cyclic", or a list such as "AB BC CA", spelled like a strategy. There
    /// are three pegs, or as many as the list names. A mistake is an `error`.
    constexpr explicit rules(std::string_view text)
        : detail_graph{detail::read_graph(text, detail::pegs_named_in(text))} {
        detail_graph.check_connected();
    }

    /// Lets a string literal stand for rules.
    template <std::size_t Size>
    constexpr rules(const char (&literal)[Size]) // NOLINT(*-explicit-*, *-c-arrays)
        : rules{std::string_view{literal}} {}

    /// Reads a name or a list of moves for so many pegs.
    constexpr rules(std::string_view text, int pegs)
        : detail_graph{detail::read_graph(text, pegs)} {
        detail_graph.check_connected();
    }

    /// Any move.
    [[nodiscard]] static constexpr rules all(int pegs = 3) {
        return rules{detail::peg_graph::all(pegs)};
    }

    /// From A to B, from B to C, and from the last peg round to A.
    [[nodiscard]] static constexpr rules cyclic(int pegs = 3) {
        return rules{detail::peg_graph::cyclic(pegs)};
    }

    /// Between neighbours in the alphabet.
    [[nodiscard]] static constexpr rules linear(int pegs = 3) {
        return rules{detail::peg_graph::linear(pegs)};
    }

    /// To A and from A.
    [[nodiscard]] static constexpr rules star(int pegs = 3) {
        return rules{detail::peg_graph::star(pegs)};
    }

    [[nodiscard]] constexpr int pegs() const { return detail_graph.pegs; }

    /// The usual goal.
    [[nodiscard]] constexpr peg last_peg() const { return static_cast<peg>(pegs() - 1); }

    /// False too for a move to the same peg, or with a peg that does not exist.
    [[nodiscard]] constexpr bool allows(move which) const {
        return detail::is_among(which.from, pegs()) && detail::is_among(which.to, pegs()) &&
               detail_graph.has(which);
    }

    [[nodiscard]] constexpr bool allows_all() const { return *this == all(pegs()); }

    /// Calls `visit(move)` for each allowed move, in alphabetical order.
    template <class Visit>
    constexpr void for_each_move(Visit visit) const {
        for (int place = 0; place < pegs() * pegs(); ++place) {
            const move next{static_cast<peg>(place / pegs()), static_cast<peg>(place % pegs())};
            if (allows(next)) { visit(next); }
        }
    }

    friend constexpr bool operator==(const rules&, const rules&) = default;

    constexpr explicit rules(const detail::peg_graph& graph) : detail_graph{graph} {}

    /// Not part of the interface: a template argument can have no private member.
    detail::peg_graph detail_graph;
};

inline namespace literals {

/// Rules that the compiler checks, wherever the literal stands.
template <detail::string_literal Text>
    requires(detail::graph_in<Text>.is_connected())
[[nodiscard]] constexpr rules operator""_rules() {
    return rules{detail::graph_in<Text>};
}

/// A peg that is cut off stops the build with a type such as `cut_off<peg::c>`.
template <detail::string_literal Text>
    requires(!detail::graph_in<Text>.is_connected())
typename decltype(detail::blame<detail::graph_in<Text>.first_gap().blamed>())::type
operator""_rules();

} // namespace literals
} // namespace hanoi
