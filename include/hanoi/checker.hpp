#pragma once

#include <hanoi/checker/guide.hpp>
#include <hanoi/checker/linked_stacks.hpp>
#include <hanoi/count.hpp>
#include <hanoi/detail/iterator_basics.hpp>
#include <hanoi/error.hpp>
#include <hanoi/move.hpp>
#include <hanoi/position.hpp>
#include <hanoi/route.hpp>
#include <hanoi/route/iterator.hpp>
#include <hanoi/route/plan.hpp>
#include <hanoi/rules.hpp>
#include <hanoi/spelling/field.hpp>
#include <hanoi/strategy.hpp>

#include <concepts>
#include <cstdint>
#include <initializer_list>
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
    larger_on_smaller,
    forbidden_move ///< the rules do not allow it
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
///
///     hanoi::checker judge{"AA", "CC"};
///     judge.play({hanoi::peg::a, hanoi::peg::c}); // legal, but `first_wasted` now names it
class checker {
public:
    constexpr checker(const position& start, const position& goal)
        : checker{hanoi::rules{}, start, goal} {}

    /// Under any rules. On more than three pegs it first searches from the goal, if the positions
    /// are few enough, and its copies share what it found.
    constexpr checker(const hanoi::rules& allowed, const detail::position_argument& start,
                      const detail::position_argument& goal)
        : checker{without_waste(allowed, start, goal)} {
        guide_ = detail::guide{rules_, start_, goal_};
    }

    /// One that never looks for a wasted move, and so starts with no search.
    [[nodiscard]] static constexpr checker without_waste(const hanoi::rules& allowed,
                                                         const detail::position_argument& start,
                                                         const detail::position_argument& goal) {
        return {allowed, detail::route_ends::between(start.value, goal.value, allowed.pegs())};
    }

    /// One that also compares the moves with a strategy's run, whose end is the goal.
    constexpr checker(strategy order, int disks) : checker{detail::run_of(order, disks)} {}

    /// A fresh checker for the same start and another goal. It shares this one's search if the
    /// goals are towers on pegs that the rules treat alike.
    [[nodiscard]] constexpr checker towards(const detail::position_argument& goal) const {
        checker other = without_waste(rules_, start_, goal);
        other.guide_ = guide_.towards(rules_, start_, goal_, other.goal_);
        return other;
    }

    /// Makes a move. False if it is illegal, or if an earlier one was.
    constexpr bool play(move next) { return judge(next, std::nullopt); }

    /// Makes a move, which is illegal too if the disk that it names is not on top.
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
        if (!rules_.allows(next)) {
            if (!has_peg(next.from) || !has_peg(next.to)) { return violation::unknown_peg; }
            return next.from == next.to ? violation::same_peg : violation::forbidden_move;
        }
        const int top = disks_.top(next.from);
        if (top == detail::linked_stacks::no_disk) { return violation::empty_source; }
        if (disk && *disk != top) { return violation::not_top_disk; }
        const int below = disks_.top(next.to);
        if (below != detail::linked_stacks::no_disk && below < top) {
            return violation::larger_on_smaller;
        }
        return std::nullopt;
    }

    [[nodiscard]] constexpr const hanoi::rules& rules() const { return rules_; }
    [[nodiscard]] constexpr const position& start() const { return start_; }
    [[nodiscard]] constexpr const position& goal() const { return goal_; }

    /// The position after the legal moves.
    [[nodiscard]] constexpr position current() const { return disks_.current(); }

    /// The top disk of a peg there; none if the peg is empty.
    [[nodiscard]] constexpr std::optional<int> top_disk(peg place) const {
        const int top = disks_.top(detail::checked_peg(place, rules_.pegs()));
        return top == detail::linked_stacks::no_disk ? std::nullopt : std::optional{top};
    }

    /// The moves before the first illegal one.
    [[nodiscard]] constexpr std::uint64_t legal_moves() const { return legal_moves_; }

    /// Every move was legal, and the disks stand at the goal.
    [[nodiscard]] constexpr bool solved() const { return !illegal_ && current() == goal_; }

    [[nodiscard]] constexpr std::optional<illegal_move> first_illegal() const { return illegal_; }

    /// Whether `first_wasted` can tell. Past the search's limit it is always none.
    [[nodiscard]] constexpr bool knows_waste() const { return guide_.knows(); }

    /// The first legal move that did not bring the goal nearer, and a best move in its place.
    [[nodiscard]] constexpr std::optional<misstep> first_wasted() const { return wasted_; }

    /// The first move, legal or not, that the strategy would not make.
    [[nodiscard]] constexpr std::optional<misstep> first_deviation() const { return deviation_; }

    /// The distance from the start to the goal. Here and below, it is an `error` where `method_for`
    /// gives none.
    template <count_type Count = std::uint64_t>
    [[nodiscard]] constexpr Count optimal_moves() const {
        return guide_.distance<Count>(rules_, start_, goal_);
    }

    template <count_type Count = std::uint64_t>
    [[nodiscard]] constexpr Count remaining_moves() const {
        return guide_.distance<Count>(rules_, current(), goal_);
    }

private:
    constexpr checker(const hanoi::rules& allowed, detail::route_ends ends)
        : rules_{allowed}, start_{std::move(ends.start)}, goal_{std::move(ends.goal)},
          disks_{start_} {}

    constexpr explicit checker(const detail::induction& run) : checker{run.start, run.goal} {
        run_ = detail::route_iterator{run};
        follows_run_ = true;
    }

    [[nodiscard]] constexpr bool has_peg(peg place) const {
        return detail::is_among(place, rules_.pegs());
    }

    constexpr bool judge(move next, std::optional<int> disk) {
        if (illegal_) { return false; }
        const std::optional<violation> broken = violation_of(next, disk);
        if (follows_run_) { follow_run(next, !broken); }
        if (broken) {
            illegal_ = std::optional{illegal_move{legal_moves_ + 1, *broken}};
            return false;
        }
        const disk_move legal{disks_.top(next.from), next.from, next.to};
        if (!wasted_ && guide_.knows() && !guide_.follow(legal)) {
            wasted_ = std::optional{misstep{legal_moves_ + 1, next, guide_.advice(rules_)}};
        }
        disks_.play(legal);
        ++legal_moves_;
        return true;
    }

    constexpr void follow_run(move next, bool legal) {
        follows_run_ = legal && !run_.at_end() && move{(*run_).from, (*run_).to} == next;
        if (follows_run_) {
            ++run_;
        } else {
            const auto expected = run_.at_end() ? std::nullopt : std::optional{*run_};
            deviation_ = std::optional{misstep{legal_moves_ + 1, next, expected}};
        }
    }

    hanoi::rules rules_;
    position start_;
    position goal_;
    detail::linked_stacks disks_;
    detail::guide guide_;
    detail::route_iterator run_;
    bool follows_run_ = false;
    std::uint64_t legal_moves_ = 0;
    std::optional<illegal_move> illegal_;
    std::optional<misstep> wasted_;
    std::optional<misstep> deviation_;
};

/// The checker after a list of moves such as "AC AB CB", for a `static_assert`.
///
///     static_assert(hanoi::check("AA", "CC", "AB AC BC").solved());
[[nodiscard]] constexpr checker check(const position& start, const position& goal,
                                      std::string_view moves) {
    checker judge{start, goal};
    judge.play(moves);
    return judge;
}

/// The checker under any rules after a list of moves.
[[nodiscard]] constexpr checker check(const rules& allowed, const detail::position_argument& start,
                                      const detail::position_argument& goal,
                                      std::string_view moves) {
    checker judge{allowed, start, goal};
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

template <class Moves>
constexpr checker after_playing(checker judge, Moves&& moves) {
    for (const auto& next : std::forward<Moves>(moves)) {
        if (!judge.play(next)) { break; }
    }
    return judge;
}

} // namespace detail

/// `check` for any range of `move`s or `disk_move`s, which is read up to its first illegal move.
template <detail::move_range Moves = std::initializer_list<move>>
[[nodiscard]] constexpr checker check(const position& start, const position& goal, Moves&& moves) {
    return detail::after_playing({start, goal}, std::forward<Moves>(moves));
}

template <detail::move_range Moves = std::initializer_list<move>>
[[nodiscard]] constexpr checker check(const rules& allowed, const detail::position_argument& start,
                                      const detail::position_argument& goal, Moves&& moves) {
    return detail::after_playing({allowed, start, goal}, std::forward<Moves>(moves));
}

} // namespace hanoi
