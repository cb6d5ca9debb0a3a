#pragma once

#include <hanoi/count.hpp>
#include <hanoi/detail/iterator_basics.hpp>
#include <hanoi/error.hpp>
#include <hanoi/move.hpp>
#include <hanoi/position.hpp>
#include <hanoi/route/iterator.hpp>
#include <hanoi/route/jumps.hpp>
#include <hanoi/route/lengths.hpp>
#include <hanoi/route/plan.hpp>

#include <compare>
#include <cstdint>
#include <utility>

namespace hanoi::detail {

// The legend has 2^64 - 1 moves, so a difference needs more than 64 bits. 32-bit targets have none,
// and Microsoft's ranges do not take clang-cl's.
#if defined(__SIZEOF_INT128__) && !defined(_MSC_VER)
using route_difference = __int128_t;
using route_magnitude = __uint128_t;
#else
using route_difference = std::int64_t;
using route_magnitude = std::uint64_t;
#endif

/// A `route_iterator` that counts the moves left, which gives it random access. `Length` is a
/// built-in integer of at least 64 bits.
template <count_type Length>
class jumping_iterator {
public:
    using value_type = disk_move;
    using difference_type = route_difference;
    using reference = disk_move;
    using pointer = void;
    using iterator_concept = std::random_access_iterator_tag;
    using iterator_category = std::random_access_iterator_tag;

    /// Equal to the end of any route.
    constexpr jumping_iterator() = default;

    constexpr jumping_iterator(route_iterator&& place, const route_lengths<Length>& lengths,
                               Length moves_made)
        : place_{std::move(place)}, lengths_{lengths}, left_{lengths.whole - moves_made} {}

    /// The end of this route, built in place, since a loop may ask for it at every step.
    constexpr jumping_iterator(const plan& way, const route_lengths<Length>& lengths)
        : place_{way, progress{}}, lengths_{lengths} {}

    constexpr operator const route_iterator&() const { return place_; } // NOLINT(*-explicit-*)

    /// The position before the next move.
    [[nodiscard]] constexpr position current() const { return place_.current(); }
    [[nodiscard]] constexpr bool at_end() const { return left_ == 0; }

    constexpr disk_move operator*() const { return *place_; }
    constexpr disk_move operator[](difference_type moves) const { return *(*this + moves); }

    constexpr jumping_iterator& operator++() {
        ++place_;
        --left_;
        return *this;
    }

    constexpr jumping_iterator& operator--() { return jump(1, false); }

    constexpr jumping_iterator operator++(int) {
        jumping_iterator before = *this;
        ++*this;
        return before;
    }

    constexpr jumping_iterator operator--(int) {
        jumping_iterator before = *this;
        --*this;
        return before;
    }

    constexpr jumping_iterator& operator+=(difference_type moves) {
        return jump(magnitude(moves), moves > 0);
    }
    constexpr jumping_iterator& operator-=(difference_type moves) {
        return jump(magnitude(moves), moves < 0);
    }

    friend constexpr jumping_iterator operator+(jumping_iterator place, difference_type moves) {
        return place += moves;
    }
    friend constexpr jumping_iterator operator+(difference_type moves, jumping_iterator place) {
        return place += moves;
    }
    friend constexpr jumping_iterator operator-(jumping_iterator place, difference_type moves) {
        return place -= moves;
    }

    /// One that does not fit is an `error`.
    friend constexpr difference_type operator-(const jumping_iterator& to,
                                               const jumping_iterator& from) {
        return to.left_ <= from.left_ ? distance(from.left_ - to.left_)
                                      : -distance(to.left_ - from.left_);
    }

    constexpr bool operator==(const jumping_iterator& other) const { return left_ == other.left_; }
    constexpr std::strong_ordering operator<=>(const jumping_iterator& other) const {
        return other.left_ <=> left_;
    }

private:
    static constexpr difference_type distance(Length moves) {
        if (!is_count<difference_type>(moves)) {
            fail("overflow: the distance does not fit a difference of iterators",
                 "; use length() and after()");
        }
        return static_cast<difference_type>(moves);
    }

    static constexpr route_magnitude magnitude(difference_type moves) {
        const auto bits = static_cast<route_magnitude>(moves);
        return moves < 0 ? 0 - bits : bits;
    }

    constexpr jumping_iterator& jump(route_magnitude wanted, bool forwards) {
        if (wanted > static_cast<route_magnitude>(forwards ? left_ : lengths_.whole - left_)) {
            fail("outside the route: expected a jump to a place from its start to its end");
        }
        const auto moves = static_cast<Length>(wanted);
        if (moves == 0) { return *this; }
        if (moves == 1 && forwards) { return ++*this; }
        const bool stepped_back = moves == 1 && !at_end() && place_.try_step_back();
        left_ = forwards ? left_ - moves : left_ + moves;
        if (!stepped_back) { place_ = place_after(place_.way(), lengths_, lengths_.whole - left_); }
        return *this;
    }

    route_iterator place_;
    route_lengths<Length> lengths_;
    Length left_ = 0;
};

} // namespace hanoi::detail
