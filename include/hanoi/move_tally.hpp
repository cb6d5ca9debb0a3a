#pragma once

#include <hanoi/count.hpp>
#include <hanoi/detail/heap_array.hpp>
#include <hanoi/detail/per_disk.hpp>
#include <hanoi/detail/route/iterator.hpp>
#include <hanoi/detail/route/passage.hpp>
#include <hanoi/detail/route/plan.hpp>
#include <hanoi/error.hpp>
#include <hanoi/move.hpp>
#include <hanoi/route.hpp>
#include <hanoi/route_method.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace hanoi {
namespace detail {

/// The passages that one disk takes on a route, and how often it takes each.
template <class Number>
class passage_tally {
public:
    struct entry {
        passage way;
        Number times{};
    };

    constexpr void add(const passage& way, const Number& times) {
        for (entry& known : *this) {
            if (known.way == way) {
                known.times = checked_sum(known.times, times);
                return;
            }
        }
        if (size_ == entries_.size()) {
            heap_array<entry> larger{(2 * size_) + 8};
            for (std::size_t i = 0; i < size_; ++i) { larger.data()[i] = std::move(begin()[i]); }
            entries_ = std::move(larger);
        }
        begin()[size_++] = {way, times};
    }

    constexpr entry* begin() { return entries_.data(); }
    constexpr entry* end() { return begin() + size_; }

private:
    heap_array<entry> entries_;
    std::size_t size_ = 0;
};

} // namespace detail

/// How often each disk moves on a route, and how often each move is made. It adds up whole tasks,
/// and walks the moves only after a search. `Number` is a `count_type`, or any type that is zero as
/// `Number{}`, is made from 1, and has `+`. Overflow is an `error`.
///
///     static_assert(hanoi::move_tally{hanoi::classic_route(3)}.of(1) == 4);
template <class Number = std::uint64_t>
class move_tally {
public:
    template <count_type Count>
    constexpr explicit move_tally(const route<Count>& whole)
        : by_disk_(whole.start().disks()), pegs_{whole.start().pegs()} {
        const detail::plan& way = whole.detail_plan();
        if (way.by == route_method::search) {
            for (const disk_move next : whole) { add(next, static_cast<Number>(1)); }
        } else if (way.largest_mover > 0) {
            add_tasks(way);
        }
    }

    /// A disk that does not exist is an `error`.
    [[nodiscard]] constexpr const Number& of(int disk) const {
        if (disk < 1 || disk > by_disk_.disks()) {
            detail::fail("no such disk: ", disk, "; expected 1 to ", by_disk_.disks());
        }
        return by_disk_[disk];
    }

    /// So is such a peg.
    [[nodiscard]] constexpr const Number& of(move which) const {
        return by_move_[index_of(detail::checked_peg(which.from, pegs_))]
                       [index_of(detail::checked_peg(which.to, pegs_))];
    }

private:
    using passages = detail::passage_tally<Number>;

    constexpr void add(disk_move made, const Number& times) {
        Number& alike = by_move_[index_of(made.from)][index_of(made.to)];
        alike = detail::checked_sum(alike, times);
        by_disk_[made.disk] = detail::checked_sum(by_disk_[made.disk], times);
    }

    constexpr void add_moves(int disk, passages& taken) {
        for (auto [way, times] : taken) {
            for (; !way.finished(); ++way.stop) { add({disk, way.here(), way.next()}, times); }
        }
    }

    /// From the largest disk down, each stop of a parent's passage gives a disk one of its own.
    constexpr void add_tasks(const detail::plan& way) {
        const bool grouped = way.by == route_method::frame_stewart;
        // A disk is the parent of others until one comes whose group uses as many pegs.
        std::array<passages, max_pegs + 1> parents{};
        const auto passages_of = [&](int disk) -> passages& {
            return parents[static_cast<std::size_t>(grouped ? way.nested.pegs_used(disk) : 3)];
        };
        const int largest = way.largest_mover;
        passages_of(largest).add(grouped ? way.nested.whole() : way.passage_of(largest, {}),
                                 static_cast<Number>(1));
        add_moves(largest, passages_of(largest));
        for (int disk = largest - 1; disk > 0; --disk) {
            const int parent = way.parent_of(disk);
            passages taken;
            for (auto [above, times] : passages_of(parent)) {
                for (; above.stop <= above.last; ++above.stop) {
                    taken.add(grouped ? way.nested.passage_of(disk, parent, above)
                                      : way.passage_of(disk, above.smaller()),
                              times);
                }
            }
            add_moves(disk, taken);
            passages_of(disk) = std::move(taken);
        }
    }

    detail::per_disk<Number> by_disk_;
    std::array<std::array<Number, max_pegs>, max_pegs> by_move_{};
    int pegs_;
};

template <count_type Count>
move_tally(const route<Count>&) -> move_tally<Count>;

} // namespace hanoi
