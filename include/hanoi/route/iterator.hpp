#pragma once

#include <hanoi/detail/iterator_basics.hpp>
#include <hanoi/detail/per_disk.hpp>
#include <hanoi/move.hpp>
#include <hanoi/position.hpp>
#include <hanoi/route/ends.hpp>
#include <hanoi/route/passage.hpp>
#include <hanoi/route/plan.hpp>

#include <cstddef>
#include <utility>

namespace hanoi::detail {

/// A place on a route, with its own copy of the plan.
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
        : plan_{std::move(way)}, now_{per_disk<passage>(ends_of(plan_).disks())} {
        plan_.visit([this](const auto& method) { method.begin(now_); });
    }

    /// A place that a jump worked out. With an empty `progress` it is the end.
    // NOLINTNEXTLINE(*-pass-by-value): to move a plan costs as much as to copy it
    constexpr route_iterator(const plan& way, progress now) : plan_{way}, now_{std::move(now)} {}

    constexpr disk_move operator*() const {
        const passage& next = now_.passages[now_.mover];
        return {now_.mover, next.here(), next.next()};
    }

    constexpr route_iterator& operator++() {
        plan_.visit([this](const auto& method) { method.step(now_); });
        return *this;
    }

    constexpr route_iterator operator++(int) {
        route_iterator before = *this;
        ++*this;
        return before;
    }

    /// Takes a move back, from a place between the start and the end. False if the method cannot.
    constexpr bool try_step_back() {
        const induction* const method = plan_.if_first();
        if (method != nullptr) { method->step_back(now_); }
        return method != nullptr;
    }

    /// Jumps over a transfer that `transfer_finder` found. On more than three pegs it spares itself
    /// the passages within, so `current` no longer holds.
    constexpr void skip_transfer(int leader) {
        plan_.visit([&](const auto& method) { method.skip_transfer(now_, leader); });
    }

    /// No route visits a position twice, so the position identifies the place.
    constexpr bool operator==(const route_iterator& other) const {
        return now_.mover == other.now_.mover && (at_end() || current() == other.current());
    }

    [[nodiscard]] constexpr bool at_end() const { return now_.mover == 0; }

    /// The position before the next move.
    [[nodiscard]] constexpr position current() const { return ends_of(plan_).position_at(now_); }

    [[nodiscard]] constexpr const plan& way() const { return plan_; }
    [[nodiscard]] constexpr const progress& now() const { return now_; }

private:
    plan plan_;
    progress now_;
};

} // namespace hanoi::detail
