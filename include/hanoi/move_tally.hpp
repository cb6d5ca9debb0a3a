#pragma once

#include <hanoi/count.hpp>
#include <hanoi/detail/heap_array.hpp>
#include <hanoi/detail/per_disk.hpp>
#include <hanoi/error.hpp>
#include <hanoi/move.hpp>
#include <hanoi/route.hpp>
#include <hanoi/route/passage.hpp>
#include <hanoi/route/plan.hpp>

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
        whole.detail_plan().visit([this](const auto& method) { this->add_route(method); });
    }

    /// How often a disk moves. One that does not exist is an `error`.
    [[nodiscard]] constexpr const Number& of(int disk) const {
        if (disk < 1 || disk > by_disk_.disks()) {
            detail::fail("no such disk: ", disk, "; expected 1 to ", by_disk_.disks());
        }
        return by_disk_[disk];
    }

    /// How often a move is made. A peg that does not exist is an `error`.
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

    constexpr void add_route(const detail::move_list& way) {
        for (const disk_move next : way.moves()) { add(next, static_cast<Number>(1)); }
    }

    /// From the largest disk down, each stop of a parent's passage gives a disk one of its own.
    constexpr void add_route(const auto& way) {
        // A disk is the parent of others until one comes whose group uses as many pegs.
        std::array<passages, max_pegs + 1> parents{};
        const auto passages_of = [&](int disk) -> passages& {
            return parents[static_cast<std::size_t>(way.pegs_used(disk))];
        };
        for (int disk = way.disks(); disk > 0; --disk) {
            passages taken;
            if (const int parent = way.parent_of(disk); parent == 0) {
                taken.add(way.whole(), static_cast<Number>(1));
            } else {
                for (auto [above, times] : passages_of(parent)) {
                    for (; above.stop <= above.last; ++above.stop) {
                        taken.add(way.passage_of(disk, parent, above), times);
                    }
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
