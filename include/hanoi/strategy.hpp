#pragma once

#include <hanoi/detail/message.hpp>
#include <hanoi/detail/ranking.hpp>
#include <hanoi/error.hpp>
#include <hanoi/move.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace hanoi {

inline constexpr int strategy_count = 720;

/// An order of the six moves. It is always valid, and it can be a template argument.
class strategy {
public:
    /// Reads a text such as "AB BC CA BA CB AC". A mistake is an `error`.
    constexpr explicit strategy(std::string_view text) {
        detail::ranking moves;
        moves.read(text, detail::fail);
        detail_rank = moves.rank();
    }

    /// The same, and implicit, so that a string literal can stand for a strategy.
    template <std::size_t Size>
    constexpr strategy(const char (&literal)[Size]) // NOLINT(*-explicit-*, *-c-arrays)
        : strategy{std::string_view{literal}} {}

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
        // Each digit of the rank, in factorial base, picks one of the moves that are still unused.
        std::array<move, 6> order;
        std::uint32_t unused = 0x543210; // places in all_moves, a hexadecimal digit each
        auto rest = static_cast<unsigned>(detail_rank);
        unsigned orders = strategy_count;
        unsigned choices = 6;
        for (move& next : order) {
            orders /= choices--;
            const unsigned shift = 4 * (rest / orders);
            rest %= orders;
            next = all_moves[(unused >> shift) & 0xFU];
            unused = (unused & ((1U << shift) - 1)) | (unused >> (shift + 4) << shift);
        }
        return order;
    }

    friend constexpr bool operator==(strategy, strategy) = default;

    /// Not part of the interface: a template argument can have no private member.
    detail::strategy_rank detail_rank{};
};

/// Either a strategy, or the cause of the mistake in its text.
class parsed_strategy {
public:
    [[nodiscard]] constexpr explicit operator bool() const { return cause().empty(); }

    /// The words that `strategy{text}` would throw; empty on success.
    [[nodiscard]] constexpr std::string_view cause() const { return cause_.view(); }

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
    detail::ranking moves;
    moves.read(text, [&](const auto&... parts) {
        result.cause_ = detail::message::of(parts...);
        return false;
    });
    result.rank_ = moves.rank();
    return result;
}

namespace detail {

template <std::size_t Size>
struct string_literal {
    constexpr string_literal(const char (&literal)[Size]) { // NOLINT(*-explicit-*, *-c-arrays)
        for (std::size_t i = 0; i < Size; ++i) { bytes[i] = literal[i]; }
    }

    std::array<char, Size> bytes{};
};

} // namespace detail

inline namespace literals {

/// A strategy that the compiler checks, wherever the literal stands.
template <detail::string_literal Text>
[[nodiscard]] constexpr strategy operator""_strategy() {
    constexpr strategy checked{std::string_view{Text.bytes.data(), Text.bytes.size() - 1}};
    return checked;
}

} // namespace literals
} // namespace hanoi
