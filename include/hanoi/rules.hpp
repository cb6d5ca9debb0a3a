#pragma once

#include <hanoi/detail/field.hpp>
#include <hanoi/detail/message.hpp>
#include <hanoi/detail/peg_graph.hpp>
#include <hanoi/detail/string_literal.hpp>
#include <hanoi/error.hpp>
#include <hanoi/move.hpp>

#include <cstddef>
#include <string_view>

namespace hanoi {

/// A number of pegs, from 3 to 26, and the moves that are allowed between them. The moves always
/// lead from every peg to every other, so every puzzle has a solution. It can be a template
/// argument.
///
///     static_assert(hanoi::rules{"AB BC CA"} == hanoi::rules::cyclic());
class rules {
    // It comes first: clang cannot evaluate a template that is defined below its caller.
    template <class Allows>
    static constexpr rules where(int pegs, Allows allows) {
        detail::peg_graph graph{detail::checked_pegs(pegs)};
        for (int from = 0; from < pegs; ++from) {
            for (int to = 0; to < pegs; ++to) {
                if (from != to && allows(from, to)) {
                    graph.add({static_cast<peg>(from), static_cast<peg>(to)});
                }
            }
        }
        return rules{graph};
    }

public:
    /// The classic puzzle: three pegs, and every move.
    constexpr rules() : rules{all()} {}

    /// Reads a name such as "cyclic", or a list such as "AB BC CA", spelled like a strategy. There
    /// are three pegs, or as many as the list names. A mistake is an `error`.
    constexpr explicit rules(std::string_view text) : rules{text, pegs_named_in(text)} {}

    /// The same, and implicit, so that a string literal can stand for rules.
    template <std::size_t Size>
    constexpr rules(const char (&literal)[Size]) // NOLINT(*-explicit-*, *-c-arrays)
        : rules{literal, pegs_named_in(literal)} {}

    /// The same on so many pegs.
    constexpr rules(std::string_view text, int pegs) : rules{read(text, pegs)} {}

    /// Any move.
    [[nodiscard]] static constexpr rules all(int pegs = 3) {
        return where(pegs, [](int, int) { return true; });
    }

    /// From A to B, from B to C, and from the last peg round to A.
    [[nodiscard]] static constexpr rules cyclic(int pegs = 3) {
        return where(pegs, [pegs](int from, int to) { return to == (from + 1) % pegs; });
    }

    /// Between neighbours in the alphabet.
    [[nodiscard]] static constexpr rules linear(int pegs = 3) {
        return where(pegs, [](int from, int to) { return to == from + 1 || from == to + 1; });
    }

    /// To A and from A.
    [[nodiscard]] static constexpr rules star(int pegs = 3) {
        return where(pegs, [](int from, int to) { return from == 0 || to == 0; });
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

private:
    static constexpr int pegs_named_in(std::string_view text) {
        int pegs = 3;
        for (detail::text_cursor cursor{text}; detail::seek_field(cursor);) {
            const detail::message field = detail::read_field(cursor);
            if (!detail::has_shape_of_move(field.view())) { break; }
            const auto [from, to] = detail::move_named(field.view());
            while (!detail::is_among(from, pegs) || !detail::is_among(to, pegs)) { ++pegs; }
        }
        return pegs;
    }

    /// In any case, as a move may be.
    static constexpr bool is_name(std::string_view text, std::string_view name) {
        for (std::size_t i = 0; i < name.size() && i < text.size(); ++i) {
            if (text[i] != name[i] && text[i] != name[i] - 'a' + 'A') { return false; }
        }
        return text.size() == name.size();
    }

    static constexpr rules read(std::string_view text, int pegs) {
        if (is_name(text, "all")) { return all(pegs); }
        if (is_name(text, "cyclic")) { return cyclic(pegs); }
        if (is_name(text, "linear")) { return linear(pegs); }
        if (is_name(text, "star")) { return star(pegs); }

        detail::peg_graph graph{detail::checked_pegs(pegs)};
        for (detail::text_cursor cursor{text}; detail::seek_field(cursor);) {
            const detail::message field = detail::read_field(cursor);
            const detail::quoted shown{field.view()};
            if (!detail::has_shape_of_move(field.view())) {
                detail::fail(
                    "not a rule: ", shown,
                    "; expected cyclic, linear, star or all, alone, or moves such as AB BC CA");
            }
            const move next = detail::move_named(field.view());
            if (!detail::is_among(next.from, pegs) || !detail::is_among(next.to, pegs)) {
                detail::fail("unknown peg in ", shown, detail::expected_pegs{pegs});
            }
            if (next.from == next.to) {
                detail::fail("same-peg move ", shown, "; expected two different pegs");
            }
            graph.add(next);
        }
        graph.check_connected();
        return rules{graph};
    }
};

inline namespace literals {

/// Rules that the compiler checks, wherever the literal stands.
template <detail::string_literal Text>
[[nodiscard]] constexpr rules operator""_rules() {
    constexpr rules checked{Text.view()};
    return checked;
}

} // namespace literals
} // namespace hanoi
