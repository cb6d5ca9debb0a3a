#pragma once

#include <hanoi/error.hpp>
#include <hanoi/puzzle/keys/state_key.hpp>
#include <hanoi/puzzle/model/move_sink.hpp>
#include <hanoi/puzzle/model/search_space.hpp>

#include <cstddef>
#include <cstdint>

namespace hanoi::detail {

/// How a way is given: as the names of its moves, or as the nodes after its start.
enum class steps_are : std::uint8_t { names, nodes };

/// Plays a puzzle forwards from its start. Each step takes the cheapest move that is wanted, by
/// its name or by where it leads. So a search need keep no names: they are found along its way.
template <class Space>
class player {
public:
    using node = typename Space::node;
    using move = typename Space::move;

    constexpr explicit player(const Space& space) : space_{space}, here_{space.start()} {}

    [[nodiscard]] constexpr typename Space::state state() const { return Space::state_of(here_); }
    [[nodiscard]] constexpr const move& last_move() const { return last_move_; }
    [[nodiscard]] constexpr std::size_t steps() const { return steps_; }
    [[nodiscard]] constexpr std::uint64_t cost() const { return cost_; }
    [[nodiscard]] constexpr bool is_at_goal() const { return space_.is_goal(here_, state()); }

    /// Takes the steps of a range, and calls `after_step` after each. False at an illegal one.
    template <steps_are Kind>
    constexpr bool play(auto next, auto end, auto after_step) {
        for (; next != end; ++next) {
            if constexpr (Kind == steps_are::nodes) {
                go_to(*next);
            } else if (!play_named(*next)) {
                return false;
            }
            after_step();
        }
        return true;
    }

private:
    constexpr bool play_named(const auto& name) {
        if (!detail::keeps_its_value_as<move>(name)) { return false; }
        const auto wanted = detail::converted<move>(name);
        return step([&](const node& /*next*/, const move& its_name) { return its_name == wanted; });
    }

    /// The state reached has that key, but under a `state_key` it may be another than the search's.
    constexpr void go_to(const node& wanted) {
        if (!step([&](const node& next, const move& /*its_name*/) { return next == wanted; })) {
            fail("false state_key: states with one key differ in their moves");
        }
    }

    template <class Test>
    struct cheapest_move {
        Test is_wanted;
        bool is_found = false;
        node reached{};
        move name{};
        std::uint64_t cost = 0;

        constexpr void take_named(argument<node> its_node, std::uint64_t its_cost,
                                  const move& its_name) {
            if (!is_wanted(its_node, its_name)) { return; }
            if (is_found && its_node != reached) {
                fail("ambiguous move: one name leads to two states");
            }
            if (is_found && its_cost >= cost) { return; }
            is_found = true;
            reached = its_node;
            name = its_name;
            cost = its_cost;
        }
    };

    template <class Test>
    constexpr bool step(Test is_wanted) {
        cheapest_move<Test> best{is_wanted};
        space_.list_moves(state(), &best);
        if (!best.is_found) { return false; }
        if (best.cost >= too_far - cost_) {
            fail("overflow: the costs add up to 2^64 - 1 or more");
        }
        here_ = best.reached;
        last_move_ = best.name;
        steps_ += 1;
        cost_ += best.cost;
        return true;
    }

    Space space_;
    node here_;
    move last_move_{};
    std::size_t steps_ = 0;
    std::uint64_t cost_ = 0;
};

} // namespace hanoi::detail
