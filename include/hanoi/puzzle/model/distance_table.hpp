#pragma once

#include <hanoi/detail/iterator_basics.hpp>
#include <hanoi/puzzle/keys/state_key.hpp>
#include <hanoi/puzzle/model/braced_tuple.hpp>
#include <hanoi/puzzle/model/checked_state.hpp>
#include <hanoi/puzzle/model/search_space.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>

namespace hanoi {
namespace detail {

template <class Puzzle>
struct kept_puzzle {
    constexpr explicit kept_puzzle(const Puzzle& /*unused*/) {}
    [[nodiscard]] static constexpr const Puzzle* get() { return nullptr; }
};

/// A table outlives its search, so it copies a puzzle whose `state_key` it needs.
template <class Puzzle>
    requires has_state_key<Puzzle, state_type<Puzzle>>
struct kept_puzzle<Puzzle> {
    Puzzle copy;

    constexpr explicit kept_puzzle(const Puzzle& puzzle) : copy(puzzle) {} // NOLINT(*-by-value)
    [[nodiscard]] constexpr const Puzzle* get() const { return &copy; }
};

} // namespace detail

template <class State>
struct table_entry {
    State state;
    std::uint64_t distance;
};

/// What `table_v` and `tabulate` give: every state that can be reached, the nearest first.
///
/// `Rows` numbers the states, and has `size`, `find`, `node`, `parent` and `distance`.
template <class Puzzle, class Rows, bool Staged>
class distance_table {
    using state_type = detail::state_type<Puzzle>;
    using nodes = detail::node_maker<Puzzle, state_type, Staged>;

public:
    class iterator {
    public:
        using iterator_concept = std::forward_iterator_tag;
        using iterator_category = std::input_iterator_tag;
        using value_type = table_entry<state_type>;
        using difference_type = std::ptrdiff_t;

        constexpr iterator() = default;
        constexpr iterator(const Rows* rows, detail::state_number number)
            : rows_{rows}, number_{number} {}

        constexpr value_type operator*() const {
            return {nodes::state_of(rows_->node(number_)), rows_->distance(number_)};
        }

        constexpr iterator& operator++() {
            ++number_;
            return *this;
        }

        constexpr iterator operator++(int) { return {rows_, number_++}; }

        friend constexpr bool operator==(iterator, iterator) = default;

    private:
        const Rows* rows_ = nullptr;
        detail::state_number number_ = 0;
    };

    constexpr distance_table(const Puzzle& puzzle, Rows rows)
        : puzzle_{puzzle}, rows_{std::move(rows)} {}

    [[nodiscard]] constexpr std::size_t size() const { return rows_.size; }
    [[nodiscard]] constexpr iterator begin() const { return {&rows_, 1}; }
    [[nodiscard]] constexpr iterator end() const { return {&rows_, rows_.size + 1}; }

    /// The least cost from the start, if the state can be reached.
    template <class State = detail::braced<state_type, false>>
    [[nodiscard]] constexpr std::optional<std::uint64_t> distance(const State& state) const {
        const detail::state_number number = number_of(state);
        if (number == 0) { return std::nullopt; }
        return rows_.distance(number);
    }

    /// The state before this one on a cheapest way. The start has none.
    template <class State = detail::braced<state_type, false>>
    [[nodiscard]] constexpr std::optional<state_type> previous(const State& state) const {
        const detail::state_number number = number_of(state);
        if (number <= 1) { return std::nullopt; }
        return nodes::state_of(rows_.node(rows_.parent(number)));
    }

private:
    template <class State>
    [[nodiscard]] constexpr detail::state_number number_of(const State& state) const {
        if constexpr (!std::is_same_v<State, state_type>) {
            return detail::keeps_its_value_as<state_type>(state)
                       ? number_of(detail::converted<state_type>(state))
                       : 0;
        } else {
            const auto node = nodes::node_of(puzzle_.get(), state);
            return rows_.find(node, detail::hash_of(node));
        }
    }

    detail::kept_puzzle<Puzzle> puzzle_;
    Rows rows_;
};

} // namespace hanoi
