#pragma once

#include <hanoi/text/detail/input/text_input.hpp>
#include <hanoi/text/detail/reply/attempt.hpp>
#include <hanoi/text/detail/reply/clean_lines.hpp>
#include <hanoi/text/detail/reply/list_syntax.hpp>
#include <hanoi/text/detail/reply/move_matcher.hpp>
#include <hanoi/text/detail/reply/prose.hpp>
#include <hanoi/text/detail/reply/table_header.hpp>
#include <hanoi/text/detail/reply/token.hpp>
#include <hanoi/text/detail/reply/token_window.hpp>
#include <hanoi/text/detail/reply/written_move.hpp>
#include <hanoi/text/report.hpp>
#include <hanoi/text/spelling.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace hanoi::detail {

/// Reads an input that is a list as a whole: a title, a count line or a header, then the moves,
/// and perhaps remarks below them. It goes step by step, so its caller can watch for other lists.
class plain_list {
public:
    plain_list(text_input& input, token_window& tokens, attempt list)
        : input_{&input}, tokens_{&tokens}, list_{std::move(list)} {}

    /// Takes a move or a token.
    void step() {
        token_window& tokens = *tokens_;
        if (tokens[0].kind == token_kind::hash) {
            if (line_ != line_state::fresh || !take_header()) { tokens.drop_line(); }
        } else if (list_.failed()) {
            tokens.drop();
        } else if (tokens[0].ends_line()) {
            tokens.drop();
            line_ = line_state::fresh;
            if (tokens.empty() && list_.started() && !remark_ && !header_) {
                play_clean_lines(*input_, list_.report().moves, list_.first_digit_of_pairs());
            }
        } else if (line_ == line_state::prose) {
            step_in_prose();
        } else if (line_ != line_state::fresh || !take_whole_line()) {
            step_in_list();
        }
    }

    [[nodiscard]] attempt& list() { return list_; }

    /// Judges what only the end of the input can settle.
    void finish() {
        text::report& report = list_.report();
        if (remark_ && !report.moves.solved()) { list_.fail(text::verdict::unreadable, *remark_); }
        if (list_.failed()) { return; }
        if (remark_) { report.remarks_line = remark_->line; }

        const std::uint64_t moves = report.moves.legal_moves();
        if (count_ && (list_.started() || report.moves.solved()) &&
            std::cmp_not_equal(count_->value(), moves)) {
            report.error = {{},
                            count_->line,
                            text::quote(count_->text),
                            sentence("wrong count line: the list has ", std::to_string(moves),
                                     moves == 1 ? " move" : " moves")};
        }
    }

private:
    enum class line_state : std::uint8_t { fresh, filler, moves, prose };

    static constexpr const char* misfit =
        "the row does not fit the header; expected one column for each of its names, and no name twice";

    /// A count line, a header or a row under one.
    bool take_whole_line() {
        token_window& tokens = *tokens_;
        if (header_) {
            if (const auto row = header_->match_row(tokens)) {
                has_rows_ = true;
                play(*row);
                return true;
            }
        }
        if (list_.started()) { return false; }

        std::size_t ahead = 1;
        while (tokens[ahead].kind == token_kind::separator) { ++ahead; }
        if (tokens[0].kind == token_kind::number && tokens[ahead].ends_line()) {
            count_ = tokens[0];
            tokens.drop(ahead);
            return true;
        }
        if (header_ && header_->is_meant_as_row(tokens)) {
            refuse(misfit);
            return true;
        }
        return take_header();
    }

    bool take_header() {
        token_window& tokens = *tokens_;
        const auto header = list_.started() ? std::nullopt : table_header::match(tokens);
        if (!header) { return false; }
        header_ = header;
        has_title_ = has_title_ || tokens.line_has(token_kind::number); // "0,1,2" gets a note
        tokens.drop_line();
        return true;
    }

    void step_in_list() {
        token_window& tokens = *tokens_;
        move_matcher matcher{tokens};
        const std::optional<written_move> written = matcher.match();
        const bool is_title = written && !written->disk && !list_.started() &&
                              tokens[written->end].kind == token_kind::colon;
        if (written && has_rows_) {
            refuse(misfit);
        } else if (written && !is_title) {
            header_.reset();
            play(*written);
        } else if (!written && matcher.miss() != near_miss::none) {
            refuse(reason_for(matcher.miss()));
        } else if (is_filler(tokens[0])) {
            line_ = line_ == line_state::fresh ? line_state::filler : line_;
            tokens.drop();
        } else if (line_ == line_state::moves || has_no_real_word(tokens) ||
                   is_damaged_triple(tokens) || is_damaged_sentence(tokens)) {
            refuse(reason_for(near_miss::none));
        } else {
            start_prose();
        }
    }

    void start_prose() {
        line_ = line_state::prose;
        if (!list_.started()) {
            has_title_ = true;
        } else if (!remark_) {
            remark_ = list_.fault_at(*tokens_, tokens_->line_length(), reason_for(near_miss::none));
        }
    }

    /// Prose is passed over, unless that would lose moves.
    void step_in_prose() {
        token_window& tokens = *tokens_;
        const auto is_lead_in = [](const token& next) {
            return next.kind == token_kind::colon || next.kind == token_kind::equals;
        };
        if (tokens[0].is_word({"moves", "solution", "answer"}) && is_lead_in(tokens[1]) &&
            moves_in_a_row(tokens, 2) > 0) {
            tokens.drop(2);
            line_ = line_state::filler;
        } else if (is_lead_in(tokens[0]) &&
                   (moves_in_a_row(tokens, 1) > 1 || title_end(1) == ending::first_move)) {
            tokens.drop();
            line_ = line_state::filler;
        } else if (!is_filler(tokens[0]) &&
                   (moves_in_a_row(tokens, 0) > 1 || names_disk_and_pegs(tokens) ||
                    title_end(0) != ending::words)) {
            refuse(
                "a move within other text; expected each move to start a line or follow another, or # before a title");
        } else {
            // The "from A to C" of a title names the puzzle, so it goes as a whole.
            const auto goal =
                tokens[0].is_from_word() ? move_matcher{tokens}.match() : std::nullopt;
            tokens.drop(goal ? goal->end : 1);
        }
    }

    ending title_end(std::size_t ahead) {
        return list_.started() ? ending::words : ending_of_title(*tokens_, ahead);
    }

    void play(written_move written) {
        if (written.disk_may_be_step) {
            if (!list_.started()) { numbers_are_steps_ = counts_steps(*tokens_); }
            if (numbers_are_steps_) { written.disk.reset(); }
        }
        if (remark_) { refuse_remark(*remark_); }
        if (has_title_ && !list_.started()) { list_.report().list_line = (*tokens_)[0].line; }
        list_.play(written, *tokens_);
        if (!list_.failed()) { input_->note_progress(); }
        tokens_->drop(written.end);
        line_ = line_state::moves;
    }

    void refuse(std::string reason) {
        if (remark_) {
            refuse_remark(*remark_);
        } else {
            list_.refuse_line(*tokens_, std::move(reason));
        }
    }

    /// What looks like a move below a remark makes that remark the first fault.
    void refuse_remark(text::fault remark) {
        remark.reason = sentence("not a move, and no closing remark, since line ",
                                 std::to_string((*tokens_)[0].line),
                                 " may hold a move; expected # before remarks");
        list_.fail(text::verdict::unreadable, std::move(remark));
    }

    text_input* input_;
    token_window* tokens_;
    attempt list_;
    line_state line_ = line_state::fresh;
    bool has_title_ = false;
    bool numbers_are_steps_ = false;
    std::optional<token> count_;
    std::optional<table_header> header_;
    bool has_rows_ = false;
    /// The first prose below the moves: a remark if they solve the puzzle and no more follow.
    std::optional<text::fault> remark_;
};

} // namespace hanoi::detail
