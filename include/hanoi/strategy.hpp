#pragma once

#include <hanoi/detail/message.hpp>
#include <hanoi/detail/string_literal.hpp>
#include <hanoi/error.hpp>
#include <hanoi/move.hpp>
#include <hanoi/spelling/ranking.hpp>
#include <hanoi/spelling/strategy_parser.hpp>
#include <hanoi/spelling/strategy_typo.hpp>

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace hanoi {

inline constexpr int strategy_count = 720;

/// An order of the six moves. It is always valid, and it can be a template argument.
///
///     static_assert(hanoi::strategy{"AB AC BA BC CA CB"}.rank() == 0);
class strategy {
public:
    /// Reads a text such as "AB BC CA BA CB AC". A mistake is an `error`.
    constexpr explicit strategy(std::string_view text)
        : detail_rank{detail::strategy_parser{text}.rank_or(detail::fail)} {}

    /// Lets a string literal stand for a strategy. It does not delegate, since each call puts the
    /// compiler's words on a mistake further down.
    template <std::size_t Size>
    constexpr strategy(const char (&literal)[Size]) // NOLINT(*-explicit-*, *-c-arrays)
        : detail_rank{detail::strategy_parser{literal}.rank_or(detail::fail)} {}

    /// From the six moves, most preferred first. Each must come once.
    constexpr explicit strategy(const std::array<move, 6>& moves)
        : detail_rank{detail::strategy_parser{moves}.rank_or(detail::fail)} {}

    constexpr explicit strategy(detail::strategy_rank rank) : detail_rank{rank} {}

    /// The inverse of `rank`.
    [[nodiscard]] static constexpr strategy from_rank(int rank) {
        if (rank < 0 || rank >= strategy_count) {
            detail::fail("no strategy has rank ", rank, "; expected 0 to ", strategy_count - 1);
        }
        return strategy{static_cast<detail::strategy_rank>(rank)};
    }

    /// The place among all strategies in alphabetical order, from 0.
    [[nodiscard]] constexpr int rank() const { return static_cast<int>(detail_rank); }

    /// The six moves, most preferred first.
    [[nodiscard]] constexpr std::array<move, 6> moves() const {
        std::array<move, 6> order;
        std::uint32_t places = detail::places_of(detail_rank);
        for (std::size_t next = order.size(); next-- > 0; places /= 16) {
            order[next] = all_moves[places % 16];
        }
        return order;
    }

    /// By `rank`.
    friend constexpr std::strong_ordering operator<=>(strategy, strategy) = default;

    /// Not part of the interface: a template argument can have no private member.
    detail::strategy_rank detail_rank{};
};

/// Either a strategy, or the cause of the mistake in its text.
class parsed_strategy {
public:
    [[nodiscard]] constexpr explicit operator bool() const { return cause().empty(); }

    /// The words that `strategy{text}` would throw; empty on success. They live in this object.
    [[nodiscard]] constexpr std::string_view cause() const
#if __has_cpp_attribute(clang::lifetimebound)
        [[clang::lifetimebound]]
#endif
    {
        return cause_.view();
    }

    /// The strategy. Asking for it after a mistake is an `error`.
    [[nodiscard]] constexpr strategy value() const {
        if (!*this) { detail::fail(cause()); }
        return strategy{rank_};
    }

private:
    friend constexpr parsed_strategy try_parse_strategy(std::string_view text);
    parsed_strategy() = default;

    detail::message cause_;
    detail::strategy_rank rank_{};
};

/// Reads a strategy without throwing.
[[nodiscard]] constexpr parsed_strategy try_parse_strategy(std::string_view text) {
    parsed_strategy result;
    result.rank_ = detail::strategy_parser{text}.rank_or(
        [&](const auto&... parts) { result.cause_ = detail::message::of(parts...); });
    return result;
}

inline namespace literals {

/// A strategy that the compiler checks, wherever the literal stands.
template <detail::string_literal Text>
    requires detail::is_strategy<Text>
[[nodiscard]] constexpr strategy operator""_strategy() {
    constexpr strategy checked{detail::parsed_literal<Text>.rank_or(detail::fail)};
    return checked;
}

/// A mistake stops the build with a type such as `repeated_move<a, b, missing_move<b, a>>`.
template <detail::string_literal Text>
    requires(!detail::is_strategy<Text>)
typename decltype(detail::identify_mistake<Text>())::type operator""_strategy();

} // namespace literals
} // namespace hanoi
