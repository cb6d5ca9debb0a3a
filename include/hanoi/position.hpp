#pragma once

#include <hanoi/count.hpp>
#include <hanoi/detail/field.hpp>
#include <hanoi/detail/message.hpp>
#include <hanoi/detail/per_disk.hpp>
#include <hanoi/error.hpp>
#include <hanoi/move.hpp>

#include <compare>
#include <cstddef>
#include <string_view>

namespace hanoi {

/// Where the disks stand. Every choice of pegs is a legal position: a peg stacks its disks by size.
class position {
public:
    /// No disks.
    constexpr position() = default;

    /// Reads a peg letter for each disk, the largest first: in "ABB" disk 3 is on A.
    constexpr explicit position(std::string_view letters) : pegs_(size_of(letters)) {
        int disk = disks();
        for (const char letter : letters) {
            if (!detail::names_peg(letter)) {
                detail::fail("unknown peg in ", detail::quoted{letters}, "; expected A, B or C");
            }
            pegs_[disk--] = detail::peg_named(letter);
        }
    }

    /// The same, and implicit, so that a string literal can stand for a position.
    template <std::size_t Size>
    constexpr position(const char (&literal)[Size]) // NOLINT(*-explicit-*, *-c-arrays)
        : position{std::string_view{literal}} {}

    /// All the disks on one peg.
    [[nodiscard]] static constexpr position tower(int disks, peg place) {
        position stacked;
        stacked.pegs_ = detail::per_disk<peg>(disks, detail::checked_peg(place));
        return stacked;
    }

    [[nodiscard]] constexpr int disks() const { return pegs_.disks(); }

    [[nodiscard]] constexpr peg peg_of(int disk) const { return pegs_[checked(disk)]; }

    /// Puts a disk on a peg, whatever the rules say.
    constexpr void put(int disk, peg place) { pegs_[checked(disk)] = detail::checked_peg(place); }

    friend constexpr bool operator==(const position&, const position&) = default;

    /// In the alphabetical order of their letters.
    constexpr std::strong_ordering operator<=>(const position& other) const {
        for (int ours = disks(), theirs = other.disks(); ours > 0 && theirs > 0; --ours, --theirs) {
            if (pegs_[ours] != other.pegs_[theirs]) { return pegs_[ours] <=> other.pegs_[theirs]; }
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

    detail::per_disk<peg> pegs_;
};

} // namespace hanoi
