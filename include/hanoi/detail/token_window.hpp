#pragma once

#include <hanoi/detail/lexer.hpp>
#include <hanoi/detail/text_input.hpp>
#include <hanoi/detail/token.hpp>

#include <cstddef>
#include <deque>
#include <string>

namespace hanoi::detail {

/// The next few tokens. Nothing looks further than `max_lookahead`, so a line may be of any length.
class token_window {
public:
    static constexpr std::size_t max_lookahead = 96;

    explicit token_window(text_input& input) : lexer_{input} {}

    const token& operator[](std::size_t ahead) {
        if (ahead >= max_lookahead) { return out_of_sight_; }
        while (tokens_.size() <= ahead) { tokens_.push_back(lexer_.next()); }
        return tokens_[ahead];
    }

    /// Drops tokens that have been looked at.
    void drop(std::size_t count = 1) {
        for (; count > 0; --count) { tokens_.pop_front(); }
    }

    /// Whether the input stands exactly after the last dropped token.
    [[nodiscard]] bool empty() const { return tokens_.empty(); }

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
    lexer lexer_;
    std::deque<token> tokens_;
    token out_of_sight_{.kind = token_kind::other, .text = {}};
};

} // namespace hanoi::detail
