#pragma once

#include <hanoi/error.hpp>
#include <hanoi/text/detail/input/text_input.hpp>
#include <hanoi/text/detail/reply/attempt.hpp>
#include <hanoi/text/detail/reply/named_list.hpp>
#include <hanoi/text/detail/reply/plain_list.hpp>
#include <hanoi/text/detail/reply/token.hpp>
#include <hanoi/text/detail/reply/token_window.hpp>
#include <hanoi/text/report.hpp>
#include <hanoi/text/source.hpp>

#include <optional>
#include <utility>

namespace hanoi::detail {

/// Chooses the list to grade: the last `moves = [...]` that holds moves, or else the whole input.
class grader {
public:
    grader(text::source bytes, attempt fresh)
        : input_{std::move(bytes), "a legal move"}, fresh_{std::move(fresh)} {}

    text::report grade() {
        try {
            read();
        } catch (const text::input_error& mistake) {
            chosen().fail(text::verdict::unreadable, {{}, mistake.line(), {}, mistake.what()});
        } catch (const error& mistake) {
            chosen().fail(text::verdict::unreadable, {{}, {}, {}, mistake.what()});
        }
        attempt& list = chosen();
        text::report& report = list.report();
        if (report.outcome == text::verdict::unsolved && report.moves.solved()) {
            report.outcome = text::verdict::solved;
        } else if (!list.started()) {
            list.fail(text::verdict::unreadable,
                      {{},
                       {},
                       {},
                       "no moves; expected a list such as AC AB CB, or moves = [[1, 0, 2], ...]"});
        }
        return std::move(report);
    }

    [[nodiscard]] const text_input& input() const { return input_; }

private:
    attempt& chosen() {
        if (newest_.started()) { named_ = std::exchange(newest_, fresh_); }
        return named_ ? *named_ : plain_.list();
    }

    void read() {
        while (tokens_[0].kind != token_kind::end) {
            if (tokens_[0].kind == token_kind::thought_end) { // all so far was thought
                plain_ = plain_list{input_, tokens_, fresh_};
                named_.reset();
                named_exactly_ = false;
                tokens_.drop();
            } else if (named_list::starts(tokens_) &&
                       !(named_exactly_ && tokens_[0].continues_name)) {
                const bool exactly = !tokens_[0].continues_name;
                newest_ = fresh_;
                named_list{input_, tokens_, newest_}.read();
                if (newest_.started()) { named_exactly_ = exactly; }
                chosen();
            } else if (named_ && tokens_[0].kind == token_kind::hash) {
                tokens_.drop_line();
            } else if (named_) {
                if (named_list::extends(tokens_)) {
                    named_->refuse_line(tokens_, named_list::move_outside);
                }
                tokens_.drop();
            } else {
                plain_.step();
            }
        }
        if (!named_) { plain_.finish(); }
    }

    text_input input_;
    attempt fresh_;
    token_window tokens_{input_, fresh_.report().moves.rules().pegs()};
    plain_list plain_{input_, tokens_, fresh_};
    std::optional<attempt> named_;
    attempt newest_ = fresh_;    // replaces `named_` if it turns out to hold moves
    bool named_exactly_ = false; // a list named just "moves" outranks a later "valid_moves"
};

} // namespace hanoi::detail
