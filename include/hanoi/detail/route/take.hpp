#pragma once

#include <hanoi/detail/iterator_basics.hpp>
#include <hanoi/detail/route/iterator.hpp>

#include <concepts>

// `views::take` asks a route for its size, which from 2^63 moves on does not fit. But it can take
// no more than fit, so a route hands it just those. That keeps `classic_route(64) | take(3)` legal.

namespace hanoi::detail {

template <class Iterator>
struct stretch {
    Iterator first;
    Iterator last;

    [[nodiscard]] constexpr Iterator begin() const { return first; }
    [[nodiscard]] constexpr Iterator end() const { return last; }
};

struct unsized_route {
    [[nodiscard]] static route_iterator begin() { return {}; }
    [[nodiscard]] static route_iterator end() { return {}; }
};

/// Whether it is a `views::take(n)` on its own. That is told by what it does to an unsized range,
/// since naming it would need <ranges>, which takes longer to compile than the solver.
template <class Adaptor>
concept take_adaptor = requires(Adaptor adaptor, unsized_route moves) {
    adaptor(moves).begin().count();
    { adaptor(moves).base().base() } -> std::same_as<unsized_route&>;
};

} // namespace hanoi::detail

template <class Iterator>
inline constexpr bool std::ranges::enable_view<hanoi::detail::stretch<Iterator>> = true;

template <class Iterator>
inline constexpr bool std::ranges::enable_borrowed_range<hanoi::detail::stretch<Iterator>> = true;
