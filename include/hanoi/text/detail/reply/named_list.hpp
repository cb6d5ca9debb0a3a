#pragma once

#include <hanoi/text/detail/input/text_input.hpp>
#include <hanoi/text/detail/reply/attempt.hpp>
#include <hanoi/text/detail/reply/list_syntax.hpp>
#include <hanoi/text/detail/reply/move_matcher.hpp>
#include <hanoi/text/detail/reply/token.hpp>
#include <hanoi/text/detail/reply/token_window.hpp>
#include <hanoi/text/report.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>

namespace hanoi::detail {

/// Reads a `moves = [...]` in a model's reply. Its bracket, an ellipsis or prose ends it.
class named_list {
public:
    static bool starts(token_window& tokens) {
        return tokens[0].is_word({"moves"}) && tokens[1].text == "=" &&
               tokens[tokens[2].kind == token_kind::line_end ? 3 : 2].text == "[";
    }

    /// Whether `moves += [...]` adds moves to a list that has been read.
    static bool extends(token_window& tokens) {
        return tokens[0].is_word({"moves"}) && !tokens[0].continues_name && tokens[1].text == "+" &&
               tokens[2].text == "=" && opens_moves(tokens, 3);
    }

    static constexpr const char* move_outside =
        "a move after the bracket that closes the list; expected all moves in one list";

    named_list(text_input& input, token_window& tokens, attempt& list)
        : input_{&input}, tokens_{&tokens}, list_{&list} {}

    void read() {
        token_window& tokens = *tokens_;
        list_->report().list_line = last_line_ = tokens[0].line;
        tokens.drop(2);
        while (step()) {}
        if (depth_ > 0) {
            list_->report().cut_short_line =
                tokens[0].kind == token_kind::end ? last_line_ : tokens[0].line;
        }
    }

private:
    static bool opens_moves(token_window& tokens, std::size_t ahead) {
        if (tokens[ahead].kind != token_kind::open) { return false; }
        const std::size_t inner = ahead + (tokens[ahead + 1].kind == token_kind::line_end ? 2 : 1);
        return move_matcher{tokens, ahead}.match() || move_matcher{tokens, inner}.match();
    }

    void drop(std::size_t count) {
        for (; count > 0; --count) {
            const token& next = (*tokens_)[0];
            depth_ +=
                (next.kind == token_kind::open ? 1 : 0) - (next.kind == token_kind::close ? 1 : 0);
            last_line_ = next.line;
            tokens_->drop();
        }
    }

    /// No header stands in a list, so here a `#` is always a comment.
    void skip_comment() {
        if ((*tokens_)[0].kind == token_kind::hash) { tokens_->drop_line(); }
    }

    /// Takes a move or a token; false at the end of the list.
    bool step() {
        token_window& tokens = *tokens_;
        skip_comment();
        move_matcher matcher{tokens};
        if (const auto written = matcher.match()) {
            list_->play(*written, tokens);
            if (!list_->failed()) { input_->note_progress(); }
            drop(written->end);
            return true;
        }
        if (matcher.miss() == near_miss::wrong_size) {
            refuse(reason_for(matcher.miss()));
            return false;
        }
        const bool between_moves = is_filler(tokens[0]) || tokens[0].kind == token_kind::line_end;
        if (matcher.miss() == near_miss::unfinished || !between_moves) { return false; }
        const bool closes = tokens[0].kind == token_kind::close && depth_ <= 1;
        drop(1);
        if (closes) { check_after_bracket(); }
        return !closes;
    }

    /// A bracket too many, as in `[1, 0, 2]], [2, 0, 1]`, or a `+ [...]` must not lose moves.
    void check_after_bracket() {
        token_window& tokens = *tokens_;
        const bool goes_on = tokens[0].kind == token_kind::separator || tokens[0].text == "+";
        if (!list_->started() || !goes_on) { return; }
        tokens.drop();
        skip_comment();
        if (tokens[0].kind == token_kind::line_end) { tokens.drop(); }
        if (opens_moves(tokens, 0)) { refuse(move_outside); }
    }

    void refuse(std::string reason) {
        list_->refuse_line(*tokens_, std::move(reason));
        depth_ = 0;
    }

    text_input* input_;
    token_window* tokens_;
    attempt* list_;
    std::int64_t depth_ = 0;
    std::uint64_t last_line_ = 0;
};

} // namespace hanoi::detail
