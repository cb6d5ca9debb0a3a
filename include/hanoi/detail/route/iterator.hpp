#pragma once

#include <hanoi/detail/iterator_basics.hpp>
#include <hanoi/detail/per_disk.hpp>
#include <hanoi/detail/route/group_steps.hpp>
#include <hanoi/detail/route/passage.hpp>
#include <hanoi/detail/route/plan.hpp>
#include <hanoi/move.hpp>
#include <hanoi/position.hpp>
#include <hanoi/route_method.hpp>

#include <cstddef>
#include <utility>

namespace hanoi::detail {

/// Asks for the end of a route.
struct route_end {};

/// A place on a route: each disk's current passage, and the stop that it has reached. It counts
/// like an odometer. When a disk moves, the smaller ones of its task begin new passages.
class route_iterator {
public:
    using value_type = disk_move;
    using difference_type = std::ptrdiff_t;
    using reference = disk_move;
    using pointer = void;
    using iterator_category = std::input_iterator_tag;
    using iterator_concept = std::forward_iterator_tag;

    /// The end of any route.
    constexpr route_iterator() = default;

    /// The start.
    constexpr explicit route_iterator(plan way)
        : plan_{std::move(way)}, passages_(plan_.start.disks()) {
        if (plan_.by == route_method::induction) {
            start_passages(passages_.disks(), {}, side::start);
            mover_ = first_unfinished(1);
        } else {
            mover_ = plan_.step_on_more_pegs(plan_, passages_, 0);
        }
    }

    /// A place that a jump worked out. `mover` makes the next move, or is 0 at the end.
    constexpr route_iterator(plan way, per_disk<passage> passages, int mover)
        : plan_{std::move(way)}, passages_{std::move(passages)}, mover_{mover} {}

    /// The end of this route. It is cheap, since it works out no passages.
    // NOLINTNEXTLINE(*-pass-by-value): to move a plan costs more than to copy it
    constexpr route_iterator(const plan& way, route_end /*tag*/) : plan_{way} {}

    constexpr disk_move operator*() const {
        return {mover_, passages_[mover_].here(), passages_[mover_].next()};
    }

    constexpr route_iterator& operator++() {
        passage& moved = passages_[mover_];
        ++moved.stop;
        if (plan_.by == route_method::induction) {
            start_passages(mover_ - 1, moved.smaller(), side::start);
            mover_ = first_unfinished(1);
        } else {
            mover_ = plan_.step_on_more_pegs(plan_, passages_, mover_);
        }
        return *this;
    }

    constexpr route_iterator operator++(int) {
        route_iterator before = *this;
        ++*this;
        return before;
    }

    /// Under the induction, takes a move back, from a place between the start and the end.
    constexpr void step_back() {
        for (mover_ = 1; passages_[mover_].stop == 0;) { ++mover_; }
        --passages_[mover_].stop;
        start_passages(mover_ - 1, passages_[mover_].smaller(), side::end);
    }

    /// No route visits a position twice, so the position identifies the place.
    constexpr bool operator==(const route_iterator& other) const {
        return mover_ == other.mover_ && (at_end() || current() == other.current());
    }

    [[nodiscard]] constexpr bool at_end() const { return mover_ == 0; }

    /// The position before the next move.
    [[nodiscard]] constexpr position current() const {
        if (at_end()) { return plan_.goal; }
        position now = plan_.start;
        for (int disk = 1; disk <= now.disks(); ++disk) { now.put(disk, passages_[disk].here()); }
        return now;
    }

    [[nodiscard]] constexpr const plan& way() const { return plan_; }
    [[nodiscard]] constexpr const passage& passage_of(int disk) const { return passages_[disk]; }

    /// Whether a disk's task is a transfer, and none of its moves is made yet. That must hold for
    /// the mover, and for each disk whose task the mover's is part of, up to this one.
    [[nodiscard]] constexpr bool begins_transfer(int disk) const {
        return passages_[disk].stop == 0 && passages_[disk].ends.is_transfer() &&
               plan_.smallest_under(disk) == mover_;
    }

    /// Jumps over such a transfer. On more pegs it spares itself the passages within, so
    /// `current` no longer holds.
    constexpr void skip_transfer(int disk) {
        if (plan_.by == route_method::induction) {
            start_passages(disk, passages_[disk].ends, side::end);
            mover_ = first_unfinished(disk + 1);
        } else {
            mover_ = mover_after_group(plan_.nested, passages_, disk);
        }
    }

private:
    enum class side : bool { start, end };

    constexpr void start_passages(int disks, task ends, side place) {
        for (int disk = disks; disk > 0; --disk) {
            passage& way = passages_[disk] = plan_.passage_of(disk, ends);
            if (place == side::end) { way.stop = way.last; }
            ends = way.smaller();
        }
    }

    /// On three pegs, the smallest disk that has a stop left moves next.
    [[nodiscard]] constexpr int first_unfinished(int disk) const {
        while (disk <= passages_.disks() && passages_[disk].finished()) { ++disk; }
        return disk <= passages_.disks() ? disk : 0;
    }

    plan plan_;
    per_disk<passage> passages_;
    int mover_ = 0;
};

} // namespace hanoi::detail
