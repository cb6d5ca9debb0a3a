#pragma once

// `std::hash` for the library's values. A `peg` has one already, as every enumeration does.
// The values of the hashes may change between releases.

#include <hanoi/behaviour.hpp>
#include <hanoi/move.hpp>
#include <hanoi/position.hpp>
#include <hanoi/rules.hpp>
#include <hanoi/strategy.hpp>

#include <cstddef>
#include <functional>

namespace hanoi::detail {

constexpr std::size_t hash_with(std::size_t so_far, peg next) {
    return (so_far * 31) + index_of(next);
}

} // namespace hanoi::detail

template <>
struct std::hash<hanoi::move> {
    constexpr std::size_t operator()(hanoi::move which) const noexcept {
        return hanoi::detail::hash_with(index_of(which.from), which.to);
    }
};

template <>
struct std::hash<hanoi::disk_move> {
    constexpr std::size_t operator()(hanoi::disk_move which) const noexcept {
        using hanoi::detail::hash_with;
        return hash_with(hash_with(static_cast<std::size_t>(which.disk), which.from), which.to);
    }
};

template <>
struct std::hash<hanoi::position> {
    constexpr std::size_t operator()(const hanoi::position& disks) const {
        std::size_t so_far = 1; // not 0, so that "A" and "AA" differ
        for (int disk = disks.disks(); disk > 0; --disk) {
            so_far = hanoi::detail::hash_with(so_far, disks.peg_of(disk));
        }
        return so_far;
    }
};

template <>
struct std::hash<hanoi::strategy> {
    constexpr std::size_t operator()(hanoi::strategy order) const noexcept {
        return static_cast<std::size_t>(order.rank());
    }
};

template <>
struct std::hash<hanoi::rules> {
    constexpr std::size_t operator()(const hanoi::rules& allowed) const noexcept {
        std::size_t so_far = 0;
        allowed.for_each_move([&](hanoi::move next) {
            so_far = hanoi::detail::hash_with(hanoi::detail::hash_with(so_far, next.from), next.to);
        });
        return so_far;
    }
};

template <>
struct std::hash<hanoi::behaviour> {
    constexpr std::size_t operator()(hanoi::behaviour exits) const noexcept {
        return exits.index();
    }
};
