#pragma once

#include <hanoi/checker.hpp>
#include <hanoi/count.hpp>
#include <hanoi/error.hpp>
#include <hanoi/move.hpp>
#include <hanoi/route_method.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace hanoi {

/// A game in which an illegal move is only refused, and a move can be taken back.
///
///     session game{{"AA", "CC"}};
///     game.play(*game.hint());
template <count_type Count = std::uint64_t>
class session {
public:
    static constexpr std::size_t max_moves = std::size_t{1} << 24U;

    explicit session(const checker& fresh) : fresh_{fresh}, now_{fresh} {}

    /// The checker after the moves that stand.
    [[nodiscard]] const checker& state() const { return now_; }

    /// Makes a move, or says why it cannot. One past `max_moves` is an `error`.
    std::optional<violation> play(move next) {
        if (const std::optional<violation> broken = now_.violation_of(next)) { return broken; }
        if (made_.size() == max_moves) {
            detail::fail("too many moves; expected at most ", static_cast<int>(max_moves));
        }
        made_.push_back(next);
        now_.play(next);
        return std::nullopt;
    }

    /// Takes back the last move, and gives it; none at the start.
    std::optional<move> undo() {
        if (made_.empty()) { return std::nullopt; }
        const move last = made_.back();
        made_.pop_back();
        now_ = detail::after_playing(fresh_, made_);
        return last;
    }

    /// The distance to the goal; none where `method_for` gives none.
    [[nodiscard]] std::optional<Count> distance() const { return distance_in(now_); }

    /// A move that brings the goal nearer; none at the goal, or past the search's limit.
    [[nodiscard]] std::optional<move> hint() const {
        const std::optional<Count> left = distance();
        std::optional<move> best;
        now_.rules().for_each_move([&](move next) {
            if (best || !left || now_.violation_of(next)) { return; }
            checker trial = now_;
            trial.play(next);
            if (distance_in(trial).value_or(*left) < *left) { best = next; }
        });
        return best;
    }

private:
    static std::optional<Count> distance_in(const checker& judge) {
        if (method_for(judge.rules(), judge.current(), judge.goal()) == route_method::none) {
            return std::nullopt;
        }
        return judge.remaining_moves<Count>();
    }

    checker fresh_;
    checker now_;
    std::vector<move> made_;
};

} // namespace hanoi
