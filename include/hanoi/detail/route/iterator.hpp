#pragma once

#include <hanoi/detail/per_disk.hpp>
#include <hanoi/detail/route/plan.hpp>
#include <hanoi/move.hpp>
#include <hanoi/position.hpp>

#include <concepts>
#include <cstddef>
#include <iterator>
#include <optional>
#include <utility>

namespace hanoi::detail {

/// A place on a route: each disk's current passage, and the stop that it has reached. It counts
/// like an odometer. The smallest disk with a stop left moves next, and all below it begin new
/// passages.
class route_iterator {
    // Templates come first: clang cannot evaluate one that is defined below its caller.
    static constexpr auto stay = [](int, passage&) {};
    static constexpr auto finish = [](int, passage& way) { way.stop = way.last; };

    template <class Choose>
    constexpr void start_passages(int disks, task ends, Choose&& choose) {
        for (int disk = disks; disk > 0; --disk) {
            passage& way = passages_[disk] = plan_.passage_of(disk, ends);
            choose(disk, way);
            ends = way.smaller();
        }
    }

public:
    using value_type = disk_move;
    using difference_type = std::ptrdiff_t;
    using reference = disk_move;
    using pointer = void;
    using iterator_category = std::input_iterator_tag;
    using iterator_concept = std::forward_iterator_tag;

    /// The end of any route.
    constexpr route_iterator() = default;

    /// From the largest disk down, `choose(disk, passage)` sets the stop that each has reached.
    template <std::invocable<int, passage&> Choose>
    constexpr route_iterator(plan way, Choose choose)
        : plan_{std::move(way)}, passages_(plan_.start.disks()) {
        start_passages(passages_.disks(), plan_.whole, choose);
        find_mover(1);
    }

    /// The start.
    constexpr explicit route_iterator(plan way) : route_iterator{std::move(way), stay} {}

    /// The end of this route. It is cheap, since it works out no passages.
    // NOLINTNEXTLINE(*-pass-by-value): to move a plan costs more than to copy it
    constexpr route_iterator(const plan& way, std::default_sentinel_t /*end*/) : plan_{way} {}

    constexpr disk_move operator*() const {
        return {mover_, passages_[mover_].here(), passages_[mover_].next()};
    }

    constexpr route_iterator& operator++() {
        passage& moved = passages_[mover_];
        ++moved.stop;
        start_passages(mover_ - 1, moved.smaller(), stay);
        find_mover(1);
        return *this;
    }

    constexpr route_iterator operator++(int) {
        route_iterator before = *this;
        ++*this;
        return before;
    }

    /// Takes a move back, from a place between the start and the end.
    constexpr void step_back() {
        for (mover_ = 1; passages_[mover_].stop == 0;) { ++mover_; }
        --passages_[mover_].stop;
        start_passages(mover_ - 1, passages_[mover_].smaller(), finish);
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

    /// If the next moves carry the smallest `disks` as one tower between two pegs, those pegs.
    [[nodiscard]] constexpr std::optional<move> transfer_ahead(int disks) const {
        if (disks > passages_.disks()) { return std::nullopt; }
        for (int disk = 1; disk <= disks; ++disk) {
            if (passages_[disk].stop != 0) { return std::nullopt; }
        }
        const auto [from, to] = passages_[disks].ends;
        return from && to ? std::optional{move{*from, *to}} : std::nullopt;
    }

    /// Jumps over the transfer that `transfer_ahead` gave.
    constexpr void skip_transfer(int disks) {
        start_passages(disks, passages_[disks].ends, finish);
        find_mover(disks + 1);
    }

private:
    constexpr void find_mover(int disk) {
        while (disk <= passages_.disks() && passages_[disk].finished()) { ++disk; }
        mover_ = disk <= passages_.disks() ? disk : 0;
    }

    plan plan_;
    per_disk<passage> passages_;
    int mover_ = 0;
};

} // namespace hanoi::detail
