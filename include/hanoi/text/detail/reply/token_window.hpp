#pragma once

#include <hanoi/text/detail/input/text_input.hpp>
#include <hanoi/text/detail/reply/lexer.hpp>
#include <hanoi/text/detail/reply/token.hpp>

#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <string>

namespace hanoi::detail {

/// The next few tokens. Nothing looks further than `max_lookahead`, so a line may be of any length.
class token_window {
public:
    static constexpr std::size_t max_lookahead = 96;

    token_window(text_input& input, int pegs) : lexer_{input, pegs} {}

    [[nodiscard]] bool names_peg(char letter) const { return lexer_.names_peg(letter); }

    const token& operator[](std::size_t ahead) {
        return ahead < size_ ? slot(ahead) : read_up_to(ahead);
    }

    /// Drops tokens that have been looked at.
    void drop(std::size_t count = 1) {
        assert(count <= size_);
        first_ += count;
        size_ -= count;
    }

    /// Drops all up to the line's end, however far that is.
    void drop_line() {
        while (!(*this)[0].ends_line()) { drop(); }
    }

    /// Whether the input stands exactly after the last dropped token.
    [[nodiscard]] bool empty() const { return size_ == 0; }

    /// The first tokens, much as they were written.
    std::string text(std::size_t count) {
        std::string joined;
        for (std::size_t ahead = 0; ahead < count; ++ahead) {
            const token& next = (*this)[ahead];
            joined.append(next.after_blank && ahead > 0 ? " " : "").append(next.text);
        }
        return joined;
    }

    /// How many tokens are left on the line, up to `max_lookahead`.
    std::size_t line_length() {
        std::size_t count = 0;
        while (count < max_lookahead && !(*this)[count].ends_line()) { ++count; }
        return count;
    }

    /// Whether one of those tokens is of this kind.
    bool line_has(token_kind kind) {
        for (std::size_t ahead = line_length(); ahead-- > 0;) {
            if ((*this)[ahead].kind == kind) { return true; }
        }
        return false;
    }

private:
    token& slot(std::size_t ahead) { return ring_[(first_ + ahead) % ring_.size()]; }

    const token& read_up_to(std::size_t ahead) {
        if (ahead >= max_lookahead) { return out_of_sight_; }
        for (; size_ <= ahead; ++size_) { lexer_.read(slot(size_)); }
        return slot(ahead);
    }

    lexer lexer_;
    std::array<token, std::bit_ceil(max_lookahead)> ring_;
    std::size_t first_ = 0;
    std::size_t size_ = 0;
    token out_of_sight_{.kind = token_kind::other, .text = {}};
};

} // namespace hanoi::detail
