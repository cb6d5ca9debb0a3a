#pragma once

#include <hanoi/puzzle/search/a_star.hpp>
#include <hanoi/puzzle/search/bidirectional.hpp>
#include <hanoi/puzzle/search/breadth_first.hpp>

namespace hanoi::detail {

/// The quickest search that a puzzle allows, in the `table()` and `queue()` that `storage` makes.
/// If it ends in `needs_dijkstra`, ask again `ByCost`.
template <bool ByCost, class Space, class Storage>
constexpr auto new_search(const Space& space, Storage storage) {
    using table = decltype(storage.table());
    if constexpr (ByCost || Space::is_guided) {
        using queue = decltype(storage.queue());
        return a_star<Space, table, queue>{space, storage.table(), storage.queue()};
    } else if constexpr (Space::has_two_ends) {
        return bidirectional<Space, table>{space, {storage.table()}, {storage.table()}};
    } else {
        return breadth_first<Space, table>{space, {storage.table()}};
    }
}

} // namespace hanoi::detail
