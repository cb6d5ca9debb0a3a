#pragma once

#include <hanoi/text/detail/input/text_between.hpp>
#include <hanoi/text/grade/lists/asides.hpp>
#include <hanoi/text/grade/lists/bonds.hpp>
#include <hanoi/text/grade/lists/holes.hpp>
#include <hanoi/text/grade/lists/table_rows.hpp>
#include <hanoi/text/grade/rows/shapes.hpp>
#include <hanoi/text/grade/verdict/bookmark.hpp>
#include <hanoi/text/grade/verdict/brackets.hpp>
#include <hanoi/text/grade/verdict/hidden_moves.hpp>
#include <hanoi/text/grade/verdict/template_rows.hpp>

#include <optional>

namespace hanoi::detail::reply {

/// Takes one row at a time from the front of the tokens: a move, a position, a header or prose.
/// Each `take` gives the end of the text that it took.
class row_reader {
public:
    row_reader(text_window& text, lexer& tokens, const reading& fresh, bool use_stencils,
               const row_pattern* pattern = nullptr)
        : state_{{&text, &tokens}, choice{fresh}}, use_stencils_{use_stencils}, pattern_{pattern} {
        if (pattern != nullptr) {
            state_.noted.nearest.fault.reason = "no moves; nothing matches the template";
        }
    }

    const char* take() {
        if (pattern_ != nullptr) { return take_matches(state_, *pattern_); }
        has_taken_text_ = true;
        const char* const end = take_row();
        if (has_taken_text_ && !state_.noted.other_text_line) {
            state_.noted.other_text_line = tokens().line(0);
        }
        tokens().in_code =
            parts().is_named() || (state_.last.bracket != 0 && !state_.last.has(column::step));
        return end;
    }

    [[nodiscard]] bool is_at_move() const { return state_.after == line_part::moves; }

    [[nodiscard]] bool is_at_table_row() const {
        return state_.after == line_part::nothing && tables_.move_in(tokens());
    }

    /// `mistake` is what stopped the reading, if anything did.
    text::report finish(const std::optional<finding>& mistake) {
        state_.end_named_list(parts().last_line);
        text::report result = state_.noted.report(state_.lists, parts(), mistake);
        result.step_column = bare_steps_;
        return result;
    }

private:
    [[nodiscard]] lexer& tokens() const { return *state_.tokens; }
    blocks& parts() { return state_.parts; }
    [[nodiscard]] const char* end_of(std::size_t count) const { return state_.end_of(count); }

    const char* take_row() {
        if (state_.after == line_part::comment && !tokens()[0].is(kind::line_end)) {
            return end_of(tokens().row_end(1));
        }
        if (const char* const end = take_by_line()) { return end; }
        cursor row{&tokens(), 0};
        for (; !row.here().ends_row(); ++row.at) {
            if (state_.after == line_part::prose || row.at == lexer::max_row) {
                return take_prose(row.at);
            }
            const std::size_t at = row.at;
            if (reads_position(row)) {
                state_.noted.near_miss({&tokens(), 0, row.at}, 0);
                return end_of(row.at);
            }
            if (const auto written = move_at(at)) { return take_move_or_legend(at, *written); }
            if (const char* const end = take_bad_element(state_, row)) { return end; }
            if (!row.here().is_sign()) { return take_prose(at); }
            if (closes_named_list(state_, row)) { return end_of(at + 1); }
        }
        return row.at > 0 && row.here().is(kind::tag) ? end_of(row.at) : take_row_end(row.at);
    }

    /// Takes a table's line or a count of the moves. Null for another line.
    const char* take_by_line() {
        if (state_.after == line_part::prose) {
            return take_table_line(tables_.take_rest_of_line(tokens()));
        }
        if (state_.after != line_part::nothing) { return nullptr; }
        if (const auto written = tables_.move_in(tokens())) { return take_move(0, *written); }
        const prose row{&tokens(), 0, tokens().row_end(0)};
        state_.is_heading = state_.is_heading || is_bold(text_between(state_.text->window_start(),
                                                                      tokens()[row.end].end()));
        has_step_header_ =
            has_step_header_ ||
            row.starts_with(all<maybe<kind::separator>, kind::step, kind::separator>);
        if (state_.lists.is_empty() && !parts().is_named() &&
            row.starts_with(all<kind::number, many<kind::separator>, syntax::row_end>)) {
            has_taken_text_ = !state_.noted.count_line(tokens());
            return end_of(row.end);
        }
        return take_table_line(tables_.take_line(state_, state_.lists.is_empty(),
                                                 [&] { return move_at(0).has_value(); }));
    }

    const char* take_table_line(const std::optional<table_line>& line) {
        if (line && line->cause) { state_.refuse(*line->cause); }
        return line ? end_of(line->end) : nullptr;
    }

    /// Numbers in brackets are no position amid moves in brackets. After another move they are.
    bool reads_position(cursor& row) const {
        if (state_.after != line_part::moves || row.at > 1 || !row.here().is(kind::open)) {
            return row.read(syntax::position);
        }
        return state_.last.style != form::tuple &&
               (row.read(syntax::position) ||
                (row.at == 0 && !state_.parts.is_named() &&
                 row.read(all<kind::open, kind::number, syntax::numbers, kind::close>)));
    }

    const char* take_row_end(std::size_t at) {
        const token& end = tokens()[at];
        const bool starts_line = state_.after == line_part::nothing;
        has_taken_text_ = (at > 0 && starts_line && !tokens()[0].is(kind::open, kind::close)) ||
                          !end.is(kind::line_end, kind::end) ||
                          tokens().text(at, at + 1) != end.text;
        const auto rest = [&] { return prose{&tokens(), at, tokens().row_end(at + 1)}; };
        if (end.is(kind::comment)) { // "# ..." may also be a heading
            state_.is_heading = starts_line && !parts().is_named() &&
                                (end.text.starts_with("##") || rest().announces_answer());
            state_.after = state_.is_heading ? line_part::nothing : line_part::comment;
        } else if (end.is(kind::fence)) {
            state_.end_named_list(tokens().line(at));
            parts().fence();
            tables_.end_table();
            state_.after = line_part::nothing;
        } else if (end.is(kind::tag) && end.text.size() > std::string_view{"</li>"}.size()) {
            state_.end_named_list(tokens().line(at));
            parts().pause_for(pause::section);
        } else if (end.is(kind::line_end)) {
            bookmark_.end_line(state_.lists);
            state_.after = line_part::nothing;
            state_.is_heading = false;
        }
        return end_of(at + 1);
    }

    std::optional<written_move> move_at(std::size_t at) {
        if ((parts().is_paused() || state_.last.is_aside) && tokens()[at].is(kind::number)) {
            if (tokens()[at].value < 2) { bare_steps_ = counts_steps(tokens(), at); }
            bare_steps_ = bare_steps_ || has_step_header_;
        }
        auto found = move_on_sight(tokens(), at, bare_steps_);
        if (!found && bare_steps_) { found = move_on_sight(tokens(), at); }
        if (found && !is_title(state_, at, *found)) { return found; }
        return shape_ ? shape_->move_at(tokens(), at) : std::nullopt;
    }

    const char* take_move_or_legend(std::size_t at, const written_move& written) {
        if (!is_legend(written)) { return take_move(at, written); }
        const prose row{&tokens(), at, tokens().row_end(at)};
        state_.pause_at(row);
        state_.after = line_part::prose;
        return end_of(row.end);
    }

    const char* take_move(std::size_t at, written_move written) {
        has_taken_text_ = has_step_header_ = false;
        if (parts().is_paused() && hides_counter(tokens(), at, written)) {
            written.is_understood = false;
        }
        written.line = parts().last_line = tokens().line(at);
        join_list(written, {&tokens(), at, written.end});
        state_.play(written);
        if (written.style != form::named_columns) { tables_.end_table(); }
        if (parts().depth() == 0) { state_.end_named_list({}); }
        parts().forget_brackets();
        const bool may_repeat = !parts().is_paused() && !written.worded.is_prose &&
                                !written.is_reworded &&
                                (!written.step() || state_.numbers.is_sure());
        if (!use_stencils_ || !may_repeat) { return end_of(written.end); }
        stencil like{tokens(), at, written};
        const char* const end = state_.lists.play_repeats(like, written, state_.text->window_end());
        state_.numbers.order.skip_to(like.last_step());
        return end;
    }

    /// Decides which list a move belongs to, and whether that list has a hole above it.
    void join_list(written_move& written, const prose& row) {
        choice& lists = state_.lists;
        written.worded.is_prose = holes_.is_step_of_plan(state_, written) && !lists.is_under_way();
        bonds::note_wording(state_, written);
        if (is_written_again(state_, written)) {
            lists.doubt(several(written.line, "a row is written again"), state_.last.line);
        }
        const bond link = bonds_.tie(state_, written);
        const bool goes_back = bookmark_.go_back(state_, written, link);
        state_.resume(written.line, link);
        if (const auto line = state_.numbers.disorder_line) {
            lists.doubt(
                unsure(written, "its step is out of order; expected the rows in the order of play"),
                line);
        }
        const std::optional<missing_row> above = holes_.note_move(state_, row);
        if (above && !goes_back && !written.is_aside) {
            lists.refuse(above->cause, above->spares_new_list);
        }
    }

    void note_unread(const prose& row) {
        if (const auto cause = holes_.note_unread(state_, row)) { state_.lists.refuse(*cause); }
    }

    /// A row that does not start with a move may still lead to a list, or show a new shape.
    const char* take_prose(std::size_t begin) {
        prose row{&tokens(), begin, tokens().row_end(begin)};
        std::size_t words_end = row.end; // where a position starts
        for (cursor next{&tokens(), begin}; next.at < row.end;) {
            const std::size_t at = next.at;
            if (next.read(syntax::list_name)) {
                return take_list_name({&tokens(), begin, at}, next.at);
            }
            if (next.read(syntax::position)) {
                words_end = (std::min)(words_end, at);
            } else if (const prose title{&tokens(), begin, next.at++};
                       at > begin && leads_to_list(title)) {
                return take_title(title);
            }
        }
        if (const char* const end = state_.after < line_part::moves && !row.is_formula()
                                        ? take_new_shape(begin, words_end)
                                        : nullptr) {
            return end;
        }
        if (parts().is_named()) {
            cursor rest{&tokens(), begin + 1};
            while (rest.at < row.end && rest.read(syntax::in_brackets)) {}
            row.end = rest.at;
            if (row.last().quoted || state_.after == line_part::nothing) { note_unread(row); }
            take_words_in_named_list(state_, row);
            return end_of(row.end);
        }
        parts().forget_brackets();
        if (state_.after == line_part::nothing || (is_at_move() && holes_.shares_line())) {
            note_unread(row);
        }
        if (is_at_move() && has_spare_values({&tokens(), begin, words_end}, state_.last)) {
            state_.lists.doubt(unread(row, unknown_parts), state_.last.line);
        }
        if (words_end == row.end || row.has(kind::to)) { state_.pause_at(row); }
        const bool is_idle = weigh(state_, {&tokens(), begin, (std::max)(words_end, begin + 1)});
        const bool is_line = std::exchange(state_.after, line_part::prose) == line_part::nothing &&
                             !state_.is_heading && tokens()[row.end].text == "\n";
        return use_stencils_ && is_idle && is_line ? end_of_copies(row) : end_of(row.end);
    }

    /// The end of a line of prose, or of the copies below it that can be skipped.
    [[nodiscard]] const char* end_of_copies(const prose& line) const {
        const char* const next = end_of(line.end + 1);
        const char* const end =
            skip_copies(text_between(state_.text->window_start(), next), state_.text->window_end());
        return end == next ? end_of(line.end) : end - 1;
    }

    /// Takes the words in front of `moves = [`, and that name up to its bracket at `end`.
    const char* take_list_name(const prose& title, std::size_t end) {
        if (title.end > title.begin && !parts().is_named()) { state_.pause_at(title); }
        state_.begin_named_list(tokens()[title.end].joined ? rank::longer_name : rank::named,
                                tokens().line(title.end), tokens()[title.end + 1].text == "+");
        state_.after = line_part::title;
        return end_of(end);
    }

    const char* take_new_shape(std::size_t begin, std::size_t end) {
        for (std::size_t at = begin; at < end; ++at) {
            const bool may_start =
                at == begin || (tokens()[at - 1].is(kind::colon, kind::open, kind::other) &&
                                !syntax::opens_call(tokens()[at - 1]) && !tokens()[at].is_sign() &&
                                !move_on_sight(tokens(), at));
            const std::optional<shape> learnt =
                may_start ? shape::learn(tokens(), at, end) : std::nullopt;
            if (const auto written = learnt ? learnt->move_at(tokens(), at) : std::nullopt) {
                shape_ = learnt;
                return at > begin ? take_title({&tokens(), begin, at})
                                  : take_move_or_legend(at, *written);
            }
        }
        return nullptr;
    }

    bool leads_to_list(const prose& title) {
        return (!parts().is_named() && title.leads_to_list(state_.is_heading)) ||
               (shape_ && title.last().is_sign() && shape_->move_at(tokens(), title.end));
    }

    const char* take_title(const prose& title) {
        note_unread(title);
        state_.pause_at(title);
        state_.after = line_part::title;
        return end_of(title.end);
    }

    reader_state state_;
    bonds bonds_;
    bookmark bookmark_;
    holes holes_;
    bool use_stencils_;
    bool has_taken_text_ = false; // whether the last row was more than moves and their count

    // How moves are written.
    const row_pattern* pattern_; // the user's, if there is one
    table_rows tables_;
    std::optional<shape> shape_;
    bool bare_steps_ = false;
    bool has_step_header_ = false; // such as "| Step | Move |", since the last move
};

} // namespace hanoi::detail::reply
