#pragma once

#include <hanoi/move.hpp>
#include <hanoi/position.hpp>
#include <hanoi/spelling/peg_graph.hpp>

#include <bit>

// Pegs that the rules treat alike, and that the ends of a search leave empty, can change names
// without changing any distance. Routes and random puzzles do not use this, since it would change
// which of several equal ways or puzzles they give.

namespace hanoi::detail {

constexpr peg swapped(peg place, move pair) {
    if (place == pair.from) { return pair.to; }
    return place == pair.to ? pair.from : place;
}

/// Whether the rules stay the same when two pegs change names.
constexpr bool are_alike(const peg_graph& allowed, move pair) {
    for (int index = 0; index < allowed.pegs; ++index) {
        const auto other = static_cast<peg>(index);
        const peg twin = swapped(other, pair);
        if (allowed.has({pair.from, other}) != allowed.has({pair.to, twin}) ||
            allowed.has({other, pair.from}) != allowed.has({twin, pair.to})) {
            return false;
        }
    }
    return true;
}

constexpr peg_set pegs_in(const position& disks) {
    peg_set used = 0;
    for (int disk = 1; disk <= disks.disks(); ++disk) { used |= only(disks.peg_of(disk)); }
    return used;
}

/// The most pegs that are all alike and not in use, if they are two or more.
constexpr peg_set spare_pegs(const peg_graph& allowed, peg_set used) {
    peg_set most = 0;
    for (peg_set left = allowed.every_peg() & ~used; left != 0;) {
        peg_set alike = 0;
        for (peg_set rest = left; rest != 0; rest &= rest - 1) {
            alike |=
                are_alike(allowed, {first_of(left), first_of(rest)}) ? only(first_of(rest)) : 0;
        }
        most = std::popcount(alike) > std::popcount(most) ? alike : most;
        left &= ~alike;
    }
    return std::popcount(most) > 1 ? most : 0;
}

/// Gives the spare pegs new names, in the order in which it is asked for them.
class renaming {
public:
    constexpr explicit renaming(peg_set spare) : spare_{spare}, unnamed_{spare}, unused_{spare} {}

    constexpr peg operator()(peg place) {
        if ((unnamed_ & only(place)) != 0) {
            unnamed_ ^= only(place);
            names_[index_of(place)] = first_of(unused_);
            unused_ &= unused_ - 1;
        }
        return (spare_ & only(place)) != 0 ? names_[index_of(place)] : place;
    }

    /// Whether no choice is left: the last peg gets the last name.
    [[nodiscard]] constexpr bool is_complete() const { return (unused_ & (unused_ - 1)) == 0; }

private:
    peg_set spare_;
    peg_set unnamed_;
    peg_set unused_;
    peg names_[max_pegs]{}; // NOLINT(*-c-arrays): cheaper in a constant expression
};

} // namespace hanoi::detail
