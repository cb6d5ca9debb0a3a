#pragma once

#include <hanoi/count.hpp>
#include <hanoi/detail/field.hpp>
#include <hanoi/detail/route/iterator.hpp>
#include <hanoi/detail/route/plan.hpp>
#include <hanoi/detail/stacks.hpp>
#include <hanoi/error.hpp>
#include <hanoi/move.hpp>
#include <hanoi/position.hpp>
#include <hanoi/route.hpp>
#include <hanoi/strategy.hpp>

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <optional>
#include <string_view>
#include <utility>

namespace hanoi {

/// Why a move is illegal.
enum class violation : std::uint8_t {
    unknown_peg,
    same_peg,
    empty_source,
    not_top_disk,
    larger_on_smaller
};

struct illegal_move {
    std::uint64_t number{}; ///< counted from 1
    violation reason{};
};

/// A move that left the expected way.
struct misstep {
    std::uint64_t number{}; ///< counted from 1
    move played;
    std::optional<disk_move> expected; ///< none if the way had ended
};

/// Judges moves one at a time, each in amortised constant time, and stores none of them.
class checker {
public:
    constexpr checker(const position& start, const position& goal)
        : checker{detail::plan::of_shortest(start, goal)} {}

    /// Also compares with a strategy's run, whose end is the goal.
    constexpr checker(strategy order, int disks)
        : checker{detail::plan::of_run(order, disks), following{}} {}

    /// Makes a move. False if it is illegal, or if an earlier one was.
    constexpr bool play(move next) { return judge(next, std::nullopt); }

    /// The same, and the named disk must be the one that moves.
    constexpr bool play(disk_move next) { return judge({next.from, next.to}, next.disk); }

    /// Makes moves written like a strategy, such as "AC AB CB". Other text is an `error`.
    constexpr bool play(std::string_view moves) {
        for (detail::text_cursor cursor{moves}; detail::seek_field(cursor);) {
            const detail::message field = detail::read_field(cursor);
            if (!detail::has_shape_of_move(field.view())) {
                detail::fail("not a move: ", detail::quoted{field.view()},
                             detail::expected_of_move);
            }
            play(detail::move_named(field.view()));
        }
        return !illegal_;
    }

    /// What would be wrong with a move now, if anything.
    [[nodiscard]] constexpr std::optional<violation>
    violation_of(move next, std::optional<int> disk = {}) const {
        if (next.from > peg::c || next.to > peg::c) { return violation::unknown_peg; }
        if (next.from == next.to) { return violation::same_peg; }
        const int top = disks_.top(next.from);
        if (top == detail::stacks::no_disk) { return violation::empty_source; }
        if (disk && *disk != top) { return violation::not_top_disk; }
        const int below = disks_.top(next.to);
        if (below != detail::stacks::no_disk && below < top) {
            return violation::larger_on_smaller;
        }
        return std::nullopt;
    }

    [[nodiscard]] constexpr const position& start() const { return start_; }
    [[nodiscard]] constexpr const position& goal() const { return goal_; }

    /// The position after the legal moves.
    [[nodiscard]] constexpr position current() const { return disks_.current(); }

    /// The top disk of a peg there; none if the peg is empty.
    [[nodiscard]] constexpr std::optional<int> top_disk(peg place) const {
        const int top = disks_.top(detail::checked_peg(place));
        return top == detail::stacks::no_disk ? std::nullopt : std::optional{top};
    }

    /// The moves before the first illegal one.
    [[nodiscard]] constexpr std::uint64_t legal_moves() const { return legal_moves_; }

    /// Every move was legal, and the disks stand at the goal.
    [[nodiscard]] constexpr bool solved() const { return !illegal_ && current() == goal_; }

    [[nodiscard]] constexpr std::optional<illegal_move> first_illegal() const { return illegal_; }

    /// The first legal move that did not bring the goal nearer, and a best move in its place.
    [[nodiscard]] constexpr std::optional<misstep> first_wasted() const { return wasted_; }

    /// The first move, legal or not, that the strategy would not make.
    [[nodiscard]] constexpr std::optional<misstep> first_deviation() const { return deviation_; }

    template <count_type Count = std::uint64_t>
    [[nodiscard]] constexpr Count optimal_moves() const {
        return shortest_route<Count>(start_, goal_).length();
    }

    template <count_type Count = std::uint64_t>
    [[nodiscard]] constexpr Count remaining_moves() const {
        return shortest_route<Count>(current(), goal_).length();
    }

private:
    struct following {};

    constexpr explicit checker(detail::plan shortest)
        : start_{shortest.start}, goal_{shortest.goal}, disks_{start_}, best_{std::move(shortest)} {
    }

    constexpr checker(const detail::plan& run, following /*tag*/) : checker{run.start, run.goal} {
        run_ = detail::route_iterator{run};
        follows_run_ = true;
    }

    static constexpr bool is_next(const detail::route_iterator& way, move next) {
        return !way.at_end() && (*way).from == next.from && (*way).to == next.to;
    }

    [[nodiscard]] constexpr misstep misstep_from(const detail::route_iterator& way,
                                                 move played) const {
        return {legal_moves_ + 1, played, way.at_end() ? std::nullopt : std::optional{*way}};
    }

    constexpr bool judge(move next, std::optional<int> disk) {
        if (illegal_) { return false; }
        const std::optional<violation> broken = violation_of(next, disk);
        if (follows_run_) { follow_run(next, !broken); }
        if (broken) {
            illegal_ = std::optional{illegal_move{legal_moves_ + 1, *broken}};
            return false;
        }
        if (!wasted_) { follow_best(next); }
        disks_.play({disks_.top(next.from), next.from, next.to});
        ++legal_moves_;
        return true;
    }

    constexpr void follow_run(move next, bool legal) {
        follows_run_ = legal && is_next(run_, next);
        if (follows_run_) {
            ++run_;
        } else {
            deviation_ = std::optional{misstep_from(run_, next)};
        }
    }

    constexpr void follow_best(move next) {
        if (is_next(best_, next) || take_other_best(next)) {
            ++best_;
        } else {
            wasted_ = std::optional{misstep_from(best_, next)};
        }
    }

    /// Switches to the other shortest way, if there is one and `next` begins it. It costs O(n), but
    /// no more than two ways tie, so a checker calls it at most twice.
    constexpr bool take_other_best(move next) {
        detail::route_iterator other{
            detail::plan::of_shortest(current(), goal_, detail::tie_break::twice)};
        if (!is_next(other, next)) { return false; }
        best_ = std::move(other);
        return true;
    }

    position start_;
    position goal_;
    detail::stacks disks_;
    detail::route_iterator best_;
    detail::route_iterator run_;
    bool follows_run_ = false;
    std::uint64_t legal_moves_ = 0;
    std::optional<illegal_move> illegal_;
    std::optional<misstep> wasted_;
    std::optional<misstep> deviation_;
};

/// The checker after a list of moves such as "AC AB CB", for a `static_assert`.
[[nodiscard]] constexpr checker check(const position& start, const position& goal,
                                      std::string_view moves) {
    checker judge{start, goal};
    judge.play(moves);
    return judge;
}

namespace detail {

template <class Moves, class Move>
concept range_of = requires(Moves& moves) {
    { *std::ranges::begin(moves) } -> std::convertible_to<Move>;
};

template <class Moves>
concept move_range = range_of<Moves, move> || range_of<Moves, disk_move>;

} // namespace detail

/// `check` for any range of `move`s or `disk_move`s, which is read up to its first illegal move.
template <detail::move_range Moves = std::initializer_list<move>>
[[nodiscard]] constexpr checker check(const position& start, const position& goal, Moves&& moves) {
    checker judge{start, goal};
    for (const auto& next : std::forward<Moves>(moves)) {
        if (!judge.play(next)) { break; }
    }
    return judge;
}

} // namespace hanoi
