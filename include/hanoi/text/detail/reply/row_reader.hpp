#pragma once

#include <hanoi/text/detail/reply/blocks.hpp>
#include <hanoi/text/detail/reply/notes.hpp>
#include <hanoi/text/detail/reply/shapes.hpp>
#include <hanoi/text/detail/reply/table.hpp>

#include <optional>
#include <vector>

namespace hanoi::detail::reply {

/// Takes one row at a time from the front of the tokens: a move, a position, a header or prose.
/// Each `take` gives the end of the text that it took.
class row_reader {
public:
    row_reader(text_window& text, lexer& tokens, const reading& fresh, bool use_stencils)
        : text_{&text}, tokens_{&tokens}, blocks_{fresh}, use_stencils_{use_stencils} {}

    const char* take() {
        has_taken_text_ = true;
        const char* const end = take_row();
        if (has_taken_text_ && !notes_.other_text_line) {
            notes_.other_text_line = tokens_->line(0);
        }
        return end;
    }

    [[nodiscard]] bool is_at_move() const { return line_ == line::moves; }

    /// `mistake` is what stopped the reading, if anything did.
    text::full_report finish(const std::optional<finding>& mistake) {
        blocks_.end_named_list(last_line_);
        text::full_report result = notes_.report(blocks_, mistake);
        result.step_column = bare_steps_;
        return result;
    }

private:
    enum class line : std::uint8_t { fresh, after_title, moves, prose, comment };

    choice& lists() { return blocks_.lists; }
    const char* end_of(std::size_t count) { return (*tokens_)[count - 1].end(); }

    static finding unread(
        const prose& row,
        std::string_view reason =
            "not a move; expected a form such as AC, 1 3, [1, 0, 2] or Move disk 1 from A to C") {
        return {fault_code::not_a_move, row.line(), row.text(), reason};
    }

    static finding too_long(const prose& row) {
        return unread(row, message::of("the row is too long; expected its move within ",
                                       static_cast<int>(lexer::max_row), " tokens")
                               .view());
    }

    void refuse(const finding& cause) {
        if (blocks_.pause_so_far() <= pause::remark) { lists().refuse(cause); }
        blocks_.resume(cause.fault.line.value_or(0));
        lists().refuse(cause);
    }

    const char* take_row() {
        lexer& tokens = *tokens_;
        if (line_ == line::comment && !tokens[0].is(kind::line_end)) {
            return end_of(tokens.row_end(1));
        }
        if (const char* const end = take_from_table()) { return end; }
        cursor row{&tokens, 0};
        for (; !row.here().ends_row(); ++row.at) {
            if (line_ == line::prose || row.at == lexer::max_row) { return take_prose(row.at); }
            const bool amid_tuples = line_ == line::moves && last_.style == form::tuple &&
                                     row.at < 2 && row.here().is(kind::open);
            if (!amid_tuples && row.read(syntax::position)) {
                notes_.near_miss({&tokens, 0, row.at}, 0);
                return end_of(row.at);
            }
            if (const auto written = move_at(row.at)) { return take_move(row.at, *written); }
            if (cursor keyed = row;
                keyed.read(syntax::object) &&
                keyed.picked[static_cast<std::size_t>(column::from)] != nullptr) {
                refuse(unread({&tokens, row.at, keyed.at}));
                return end_of(keyed.at);
            }
            if (!row.here().is_sign()) { return take_prose(row.at); }
            if (closes_named_list(row)) { return end_of(row.at + 1); }
        }
        return row.at > 0 && row.here().is(kind::tag) ? end_of(row.at) : take_row_end(row.at);
    }

    const char* take_row_end(std::size_t at) {
        lexer& tokens = *tokens_;
        const bool has_signs_alone =
            at > 0 && line_ == line::fresh && !tokens[0].is(kind::open, kind::close);
        has_taken_text_ = has_signs_alone || !tokens[at].is(kind::line_end, kind::end) ||
                          tokens.text(at, at + 1) != tokens[at].text;
        const auto rest = [&] { return prose{&tokens, at, tokens.row_end(at + 1)}; };
        if (tokens[at].is(kind::comment)) { // "# ..." may also be a heading
            is_heading_ = line_ == line::fresh && !blocks_.is_named() &&
                          (tokens[at].text.starts_with("##") || rest().announces_answer());
            line_ = is_heading_ ? line::fresh : line::comment;
        } else if (tokens[at].is(kind::fence)) {
            blocks_.fence(tokens.line(at));
            table_.reset();
            const bool names_language =
                blocks_.is_fenced() && rest().end < at + 4 && !move_on_sight(tokens, at + 1);
            line_ = names_language && tokens[at + 1].is_word() ? line::comment : line::fresh;
        } else if (tokens[at].is(kind::tag) &&
                   tokens[at].text.size() > std::string_view{"</li>"}.size()) {
            blocks_.end_named_list(tokens.line(at));
            blocks_.pause_for(pause::section);
        } else if (tokens[at].is(kind::line_end)) {
            line_ = line::fresh;
            is_heading_ = false;
        }
        return end_of(at + 1);
    }

    /// Counts a bracket, and says whether it ends a named list. If moves follow, as after a stray
    /// bracket or in "[...] + [...]", the list goes on.
    bool closes_named_list(cursor row) {
        using namespace syntax;
        last_line_ = tokens_->line(row.at);
        blocks_.nest(int{row.here().is(open)} - int{row.here().is(close)}, last_line_);
        if (!blocks_.is_named() || blocks_.depth() > 0 || !row.read(close)) { return false; }
        const bool goes_on = row.read(all<any<separator, dash>, maybe<comment, many<in_row>>,
                                          maybe<line_end>, before<any<tuple, all<open, tuple>>>>);
        if (goes_on) {
            lists().doubt(unread(
                {tokens_, row.at, tokens_->row_end(row.at)},
                "a move after the bracket that closes the list; expected all moves in one list"));
            blocks_.nest(row.sees(tuple) ? 1 : 0, last_line_);
        } else {
            blocks_.end_named_list({});
        }
        return !goes_on;
    }

    const char* take_from_table() {
        if (line_ == line::prose && may_be_long_row_) { return take_rest_of_long_row(); }
        may_be_long_row_ = false;
        return line_ == line::fresh ? take_table_line() : nullptr;
    }

    /// Takes a count of the moves, a table's header, or a row of that table. Null for another line.
    const char* take_table_line() {
        lexer& tokens = *tokens_;
        if (table_) {
            tokens.restart(table_->quotes());
            const auto written = tokens[0].ends_row() ? std::nullopt : table_->move_in(tokens);
            if (written) { return take_move(0, *written); }
            tokens.restart();
        }
        const bool may_be_row = table_ && !tokens[0].ends_row();
        const prose row{&tokens, 0, table::end_of_line(tokens)};
        if (row.end == 0 || blocks_.is_named()) { return nullptr; }
        if (lists().is_empty() &&
            row.starts_with(all<kind::number, many<kind::separator>, syntax::row_end>)) {
            has_taken_text_ = !notes_.count_line(tokens);
        } else if (auto header = move_at(0) ? std::nullopt : table::from_header(tokens)) {
            table_ = std::move(header);
            blocks_.pause_for(pause::remark);
        } else if (may_be_row && table_->is_without_move(tokens) && lists().is_empty()) {
            return end_of(row.end);
        } else if (may_be_row && table_->claims_line(tokens)) {
            refuse(tokens[row.end].ends_row()
                       ? unread(row, "the row does not fit the header; expected a source and a "
                                     "target, and a cell for each name")
                       : too_long(row));
        } else {
            may_be_long_row_ = may_be_row && !tokens[row.end].ends_row();
            return nullptr;
        }
        return end_of(row.end);
    }

    /// Refuses a table's row that is so long that its start was taken for prose.
    const char* take_rest_of_long_row() {
        if (!table_ || !table_->claims_line(*tokens_)) { return nullptr; }
        const prose row{tokens_, 0, table::end_of_line(*tokens_)};
        refuse(too_long(row));
        return end_of(row.end);
    }

    std::optional<written_move> move_at(std::size_t at) {
        lexer& tokens = *tokens_;
        if (blocks_.is_paused() && tokens[at].is(kind::number) && tokens[at].value < 2) {
            bare_steps_ = counts_steps(tokens, at);
        }
        auto found = move_on_sight(tokens, at, bare_steps_);
        if (!found && bare_steps_) { found = move_on_sight(tokens, at); }
        if (found && !is_title(at, *found)) { return found; }
        return shape_ ? shape_->move_at(tokens, at) : std::nullopt;
    }

    /// Whether what looks like a move is a title, such as "From A to C:", "A to C in 7 moves" or
    /// "0,1,2". It is not if it continues a list of its form.
    bool is_title(std::size_t at, const written_move& found) {
        using namespace syntax;
        const bool goes_on = !blocks_.is_paused() && found.style == last_.style &&
                             (found.style != form::bare || found.has(column::disk));
        if (blocks_.is_named() || found.has(column::step) || goes_on) { return false; }
        return cursor{tokens_, at}.sees(all_pegs) ||
               (!found.has(column::disk) &&
                cursor{tokens_, found.end}.sees(all<maybe<separator>, any<colon, word, plural>>));
    }

    const char* take_move(std::size_t at, written_move written) {
        has_taken_text_ = false;
        written.line = last_line_ = tokens_->line(at);
        // "Source -> Target" may be a title above letters.
        if (last_.has_pegs(kind::name) && !written.has_pegs(kind::name) && !blocks_.is_named()) {
            blocks_.pause_for(pause::section);
        }
        const bool goes_on = !blocks_.is_paused();
        const bool other_form =
            written.style != last_.style && (std::min)(written.style, last_.style) != form::letters;
        written.may_restate =
            last_was_heading_ ||
            (other_form &&
             (line_ == line::moves || (written.has(column::disk) && last_.has(column::disk))));
        blocks_.resume(written.line, last_.has(column::step) && written[column::step].value ==
                                                                    last_[column::step].value + 1);
        // Bare numbers amid moves in words may be a position.
        if (written.style == form::bare && last_.style != form::bare && goes_on) {
            lists().doubt(unread({tokens_, at, written.end}));
        }
        lists().play(written);
        if (lists().is_alive()) { text_->note_progress(); }
        if (written.style != form::named_columns) { table_.reset(); }
        if (blocks_.depth() == 0) { blocks_.end_named_list({}); }
        blocks_.forget_brackets();
        notes_.remarks_line.reset();
        last_ = written;
        last_was_heading_ = is_heading_ || (*tokens_)[written.end].is(kind::colon);
        line_ = line::moves;
        if (!use_stencils_ || blocks_.is_paused() || last_was_heading_ || written.may_restate) {
            return end_of(written.end);
        }
        return lists().play_repeats({*tokens_, at, written}, written, text_->window_end());
    }

    /// A row that does not start with a move may still lead to a list, or show a new shape.
    const char* take_prose(std::size_t begin) {
        lexer& tokens = *tokens_;
        const prose row{&tokens, begin, tokens.row_end(begin)};
        std::size_t words_end = row.end; // where a position starts
        for (cursor next{&tokens, begin}; next.at < row.end;) {
            const std::size_t at = next.at;
            if (next.read(syntax::list_name)) {
                if (at > begin && !blocks_.is_named()) { pause_at({&tokens, begin, at}); }
                blocks_.begin_named_list(tokens[at].joined ? rank::longer_name : rank::named,
                                         tokens.line(at), tokens[at + 1].text == "+");
                line_ = line::after_title;
                return end_of(next.at);
            }
            if (next.read(syntax::position)) {
                words_end = (std::min)(words_end, at);
            } else if (const prose title{&tokens, begin, next.at++};
                       at > begin && leads_to_list(title)) {
                return take_title(title);
            }
        }
        if (const char* const end =
                line_ < line::moves ? take_new_shape(begin, words_end) : nullptr) {
            return end;
        }
        if (blocks_.is_named()) { return take_prose_in_named_list(row); }
        blocks_.forget_brackets();
        if (words_end == row.end) { pause_at(row); }
        const bool is_idle = weigh({&tokens, begin, (std::max)(words_end, begin + 1)});
        const bool is_line = std::exchange(line_, line::prose) == line::fresh && !is_heading_ &&
                             tokens[row.end].text == "\n";
        if (!use_stencils_ || !is_idle || !is_line) { return end_of(row.end); }
        const char* const copies_end =
            skip_copies({text_->window_start(), end_of(row.end + 1)}, text_->window_end());
        return copies_end == end_of(row.end + 1) ? end_of(row.end) : copies_end - 1;
    }

    const char* take_new_shape(std::size_t begin, std::size_t end) {
        lexer& tokens = *tokens_;
        for (std::size_t at = begin; at < end; ++at) {
            const bool may_start =
                at == begin || (tokens[at - 1].is(kind::colon, kind::open, kind::other) &&
                                !tokens[at].is_sign() && !move_on_sight(tokens, at));
            const std::optional<shape> learnt =
                may_start ? shape::learn(tokens, at, end) : std::nullopt;
            if (const auto written = learnt ? learnt->move_at(tokens, at) : std::nullopt) {
                shape_ = learnt;
                return at > begin ? take_title({&tokens, begin, at}) : take_move(at, *written);
            }
        }
        return nullptr;
    }

    bool leads_to_list(const prose& title) {
        return (!blocks_.is_named() && title.leads_to_list()) ||
               (shape_ && title.last().is_sign() && shape_->move_at(*tokens_, title.end));
    }

    const char* take_title(const prose& title) {
        pause_at(title);
        line_ = line::after_title;
        return end_of(title.end);
    }

    /// Takes words within `moves = [...]`. A new paragraph ends the list, and so does an ellipsis
    /// unless the moves so far are a solution: any that follow must then count.
    const char* take_prose_in_named_list(prose row) {
        cursor rest{tokens_, row.begin};
        if (blocks_.depth() > 1 &&
            rest.sees(all<many<kind::number, kind::separator, kind::line_end>, kind::close>)) {
            refuse(unread(row, "not a move; expected [from, to] or [disk, from, to]"));
        }
        for (++rest.at; rest.at < row.end && !rest.here().is(kind::open, kind::close);) {
            ++rest.at;
        }
        row.end = rest.at;
        const std::uint64_t row_line = row.line();
        const bool ends = blocks_.is_paused() || row_line > std::exchange(last_line_, row_line) + 1;
        if (row.leaves_moves_out()) { blocks_.cut_short(row_line); }
        if (ends || (row.leaves_moves_out() && !lists().best().solved())) {
            blocks_.end_named_list(row_line);
        }
        line_ = line::moves;
        return end_of(row.end);
    }

    void pause_at(const prose& row) {
        if (line_ == line::moves && row.last().text != "[") { return; } // a remark on the move
        blocks_.pause_at(row, is_heading_);
        notes_.title_line = notes_.title_line.value_or(row.line());
        if (!lists().is_empty()) { notes_.remarks_line = notes_.remarks_line.value_or(row.line()); }
    }

    /// Prose is passed over, but not in silence where it may hide a move. True if a copy of the
    /// row would change nothing more.
    bool weigh(const prose& row) {
        const int values = row.count(any<syntax::value, syntax::two_letters>);
        notes_.near_miss(row, values);
        if (row.leaves_moves_out()) { lists().doubt(unread(row)); }
        if (values == 0) { return true; }
        const finding cause = unread(row);
        // Below a solution, a new paragraph with no number in front only speaks of its moves.
        const bool is_comment = lists().best().solved() && row.line() > last_.line + 1 &&
                                row.has(kind::word) && !row.starts_with(syntax::label);
        const bool stands_alone = line_ == line::fresh && !is_heading_ && !is_comment;

        const bool may_be_code =
            blocks_.is_fenced() && blocks_.pause_so_far() >= pause::section && row.has(kind::word);
        const bool is_meant = stands_alone && !may_be_code;
        const bool has_unknown_name = is_meant && row.has_unknown_name();
        const bool is_refused =
            has_unknown_name ||
            (is_meant && (row.is_damaged_move() || (shape_ && shape_->resembles(row))));
        if (is_refused) {
            refuse(has_unknown_name
                       ? finding{fault_code::unknown_names, row.line(), row.text(), unknown_names}
                       : cause);
        } else if (stands_alone && row.is_part_of_move()) {
            lists().best().solved() && row.has(syntax::link) &&
                    (!row.has(kind::word) || row.starts_with(all<maybe<syntax::label>, kind::disk>))
                ? lists().refuse(cause)
                : lists().doubt(cause);
        }
        return !weigh_mentions(row, cause) && !is_refused;
    }

    /// Tells the lists of each move amid the words of a row. False if there is none.
    bool weigh_mentions(const prose& row, const finding& cause) {
        const std::vector<written_move> mentions = row.mentions();
        for (const written_move& mention : mentions) {
            if (blocks_.pause_so_far() == pause::announcement && !row.is_plan()) {
                lists().refuse(cause);
            }
            lists().mention(mention, cause,
                            (mention.style == form::linked || mention.style == last_.style) &&
                                !row.is_plan());
        }
        return !mentions.empty();
    }

    text_window* text_;
    lexer* tokens_;
    blocks blocks_;
    notes notes_;
    bool use_stencils_;
    line line_ = line::fresh;
    bool is_heading_ = false;
    bool may_be_long_row_ = false;
    bool has_taken_text_ = false; // whether the last row was more than moves and their count
    std::uint64_t last_line_ = 0;

    // How moves are written.
    std::optional<table> table_;
    std::optional<shape> shape_;
    bool bare_steps_ = false;
    written_move last_; // its text is no longer in the window
    bool last_was_heading_ = false;
};

} // namespace hanoi::detail::reply
