#pragma once

#include <hanoi/count.hpp>
#include <hanoi/detail/message.hpp>
#include <hanoi/detail/per_disk.hpp>
#include <hanoi/error.hpp>
#include <hanoi/move.hpp>
#include <hanoi/spelling/field.hpp>

#include <compare>
#include <cstddef>
#include <string_view>

namespace hanoi {

/// Where the disks stand. Every choice of pegs is a legal position: a peg stacks its disks by size.
///
///     static_assert(hanoi::position{"ABB"}.peg_of(3) == hanoi::peg::a);
class position {
public:
    /// No disks.
    constexpr position() = default;

    /// Reads a peg letter for each disk, the largest first: in "ABB" disk 3 is on A.
    constexpr explicit position(std::string_view letters, int pegs = 3)
        : places_(size_of(letters)), pegs_{detail::checked_pegs(pegs)} {
        int disk = disks();
        for (const char letter : letters) {
            if (!detail::names_peg(letter, pegs)) {
                detail::fail("unknown peg in ", detail::quoted{letters},
                             detail::expected_pegs{pegs});
            }
            places_[disk--] = detail::peg_named(letter);
        }
    }

    /// Lets a string literal stand for a position on three pegs.
    template <std::size_t Size>
    constexpr position(const char (&literal)[Size]) // NOLINT(*-explicit-*, *-c-arrays)
        : position{std::string_view{literal}} {}

    /// All the disks on one of three pegs.
    [[nodiscard]] static constexpr position tower(int disks, peg place) {
        return tower_among(disks, place, 3);
    }

    /// All the disks on one of so many pegs.
    [[nodiscard]] static constexpr position tower_among(int disks, peg place, int pegs) {
        position stacked;
        stacked.pegs_ = detail::checked_pegs(pegs);
        stacked.places_ =
            detail::per_disk<peg>(detail::checked_disks(disks), detail::checked_peg(place, pegs));
        return stacked;
    }

    [[nodiscard]] constexpr int disks() const { return places_.disks(); }

    /// How many pegs there are, empty ones too.
    [[nodiscard]] constexpr int pegs() const { return pegs_; }

    [[nodiscard]] constexpr peg peg_of(int disk) const { return places_[checked(disk)]; }

    /// Puts a disk on a peg, whatever the rules say.
    constexpr void put(int disk, peg place) {
        places_[checked(disk)] = detail::checked_peg(place, pegs_);
    }

    /// Equal if they have the same letters, however many empty pegs each has.
    friend constexpr bool operator==(const position& one, const position& other) {
        return one.places_ == other.places_;
    }

    /// In the alphabetical order of their letters.
    constexpr std::strong_ordering operator<=>(const position& other) const {
        for (int ours = disks(), theirs = other.disks(); ours > 0 && theirs > 0; --ours, --theirs) {
            if (places_[ours] != other.places_[theirs]) {
                return places_[ours] <=> other.places_[theirs];
            }
        }
        return disks() <=> other.disks();
    }

private:
    static constexpr int size_of(std::string_view letters) {
        if (letters.size() > std::size_t{detail::largest<int>()}) {
            detail::fail("overflow: the number of disks does not fit an int");
        }
        return static_cast<int>(letters.size());
    }

    [[nodiscard]] constexpr int checked(int disk) const {
        if (disk < 1 || disk > disks()) {
            detail::fail("no such disk: ", disk, "; expected 1 to ", disks());
        }
        return disk;
    }

    detail::per_disk<peg> places_;
    int pegs_ = 3;
};

namespace detail {

/// How many of the smallest disks stand together.
constexpr int tower_height(const position& disks) {
    int height = 0;
    while (height < disks.disks() && disks.peg_of(height + 1) == disks.peg_of(1)) { ++height; }
    return height;
}

constexpr bool is_tower(const position& disks) {
    return tower_height(disks) == disks.disks();
}

constexpr void check_same_size(const position& one, const position& other) {
    if (one.disks() != other.disks()) {
        fail("positions of different sizes: ", one.disks(), " and ", other.disks(), " disks");
    }
}

/// A position as one among so many pegs. A disk on a later peg is an `error`.
constexpr position on_pegs(const position& disks, int pegs) {
    if (disks.pegs() == pegs) { return disks; }
    position moved = position::tower_among(disks.disks(), peg::a, pegs);
    for (int disk = 1; disk <= disks.disks(); ++disk) {
        const peg place = disks.peg_of(disk);
        if (!is_among(place, pegs)) { fail("unknown peg: ", place, expected_pegs{pegs}); }
        moved.put(disk, place);
    }
    return moved;
}

/// A parameter that takes a position, or a string literal whose letters may go past C.
struct position_argument {
    position value;

    // NOLINTBEGIN(*-explicit-*, *-c-arrays, *-pass-by-value)
    constexpr position_argument(const position& disks) : value{disks} {}

    template <std::size_t Size>
    constexpr position_argument(const char (&literal)[Size]) : value{literal, max_pegs} {}
    // NOLINTEND(*-explicit-*, *-c-arrays, *-pass-by-value)
};

} // namespace detail
} // namespace hanoi
