#pragma once

#include <hanoi/detail/per_disk.hpp>
#include <hanoi/detail/route/passage.hpp>
#include <hanoi/detail/route/plan.hpp>
#include <hanoi/detail/route/search.hpp>
#include <hanoi/move.hpp>
#include <hanoi/position.hpp>
#include <hanoi/route_method.hpp>

#include <cstddef>
#include <iterator>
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
        const int disks = passages_.disks();
        if (plan_.by == route_method::induction) {
            start_passages(disks, {}, side::start);
            mover_ = first_unfinished(1);
        } else if (plan_.by == route_method::frame_stewart) {
            passages_[disks] = plan_.nested.whole();
            start_groups(disks, side::start);
            mover_ = 1;
        } else {
            for (int disk = 1; disk <= disks; ++disk) {
                passages_[disk].stops[0] = plan_.start.peg_of(disk);
            }
            searched_ = plan_.table->code_of(plan_.start);
            look_up_move();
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
            step_on_more_pegs();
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

    /// Jumps over such a transfer.
    constexpr void skip_transfer(int disk) {
        if (plan_.by == route_method::induction) {
            start_passages(disk, passages_[disk].ends, side::end);
            mover_ = first_unfinished(disk + 1);
        } else {
            ++passages_[disk].stop;
            start_groups(disk, side::end);
            mover_ = mover_after_group(disk);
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

    constexpr void step_on_more_pegs() {
        if (plan_.by == route_method::search) {
            look_up_move();
        } else if (plan_.nested.smallest_in(mover_) == mover_) {
            mover_ = mover_after_group(mover_);
        } else {
            start_groups(mover_, side::start);
            mover_ = plan_.nested.smallest_in(mover_ - 1);
        }
    }

    constexpr void start_groups(int leader, side place) {
        const groups& nested = plan_.nested;
        for (int disk = leader - 1, last = nested.smallest_in(leader); disk >= last; --disk) {
            const int parent = nested.parent_of(disk);
            passages_[disk] = nested.passage_of(disk, parent, passages_[parent]);
            if (place == side::end) { ++passages_[disk].stop; }
        }
    }

    /// Groups park from the smallest up, and then follow their parent from the largest down.
    [[nodiscard]] constexpr int mover_after_group(int leader) const {
        const groups& nested = plan_.nested;
        for (int parent = nested.parent_of(leader); parent != 0;
             parent = nested.parent_of(leader)) {
            if (!passages_[parent].finished()) { return leader + 1; }
            const int next = nested.smallest_in(leader) - 1;
            if (next > 0 && nested.pegs_used(next) <= nested.pegs_used(parent)) {
                return nested.smallest_in(next);
            }
            leader = parent;
        }
        return 0;
    }

    constexpr void look_up_move() {
        const disk_move next = plan_.table->advance(searched_).value_or(disk_move{});
        mover_ = next.disk;
        if (mover_ != 0) { passages_[mover_] = passage::straight({}, next.from, next.to); }
    }

    plan plan_;
    per_disk<passage> passages_;
    int mover_ = 0;
    search_table::code searched_ = 0; // after a search, the position that the next move gives
};

} // namespace hanoi::detail
