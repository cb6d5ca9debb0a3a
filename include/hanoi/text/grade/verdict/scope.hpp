#pragma once

#include <hanoi/text/detail/input/text_between.hpp>
#include <hanoi/text/grade/verdict/row_reader.hpp>
#include <hanoi/text/grading.hpp>

#include <optional>
#include <string>
#include <utility>

namespace hanoi::detail::reply {

/// Which text is the answer: none in a thought, and if there are `<answer>` blocks, only the last.
/// A text that is all JSON, with several strings of prose, is a record and no answer.
class scope {
public:
    scope(text::source bytes, std::span<const checker> fresh, const text::grading& how,
          bool use_stencils = true)
        : text_{std::move(bytes), "a legal move"},
          tokens_{text_, {fresh.front(), how.written.peg_names}},
          has_template_{how.row.has_value()},
          unread_{text_,
                  tokens_,
                  {fresh, how.written, how.lists_moves ? move_log{how.quotes_moves} : move_log{}},
                  use_stencils && !how.lists_moves,
                  how.row ? &*how.row : nullptr} {}

    text::report grade() try {
        while (tokens_.restart()) { step(); }
        text::report result = answer_.finish({});
        if (tag_line_) {
            result.other_text_line =
                (std::min)(*tag_line_, result.other_text_line.value_or(*tag_line_));
        }
        if (is_json_ && prose_strings_ > 1) {
            result.fail(
                fault_code::records,
                {{}, prose_line_, {}, "JSON with several strings of prose; expected one answer"});
        }
        return result;
    } catch (const text::input_error& mistake) {
        return answer_.finish(finding{fault_code::bad_input, mistake.line(), "", mistake.what()});
    } catch (const error& mistake) {
        return answer_.finish(finding{fault_code::bad_input, {}, "", mistake.what()});
    }

private:
    void step() {
        const bool is_cell =
            tokens_[0].is(kind::tag) && place_ != place::after && answer_.is_at_table_row();
        const token next = is_cell ? token{} : tokens_[0];
        const char* end = next.end();
        if (next.is(kind::tag) && !tag_line_) { tag_line_ = tokens_.line(0); }
        if (next.spells("<think>", "<thinking>")) {
            skip_past("</" + std::string{next.text.substr(1)});
            return;
        }
        if (next.spells("<answer>", "</think>", "</thinking>")) { // all so far was thought
            answer_ = unread_;
            place_ = next.spells("<answer>") ? place::within : place::outside;
        } else if (place_ == place::after ||
                   (place_ == place::within && next.spells("</answer>"))) {
            place_ = place::after;
            count_prose(end);
        } else {
            end = answer_.take();
            if (!answer_.is_at_move()) { count_prose(end); }
        }
        follow_braces(text_between(text_.window_start(), end));
        text_.skip_to(end);
    }

    /// Outside its objects, JSON has only the signs of an array, and perhaps one fence around it.
    void follow_braces(std::string_view taken) {
        for (std::size_t at = 0; at < taken.size() && is_json_; ++at) {
            const char byte = taken[at];
            in_string_ = byte == string_start || (in_string_ && byte != string_end && byte != '\n');
            is_json_ = braces_ > 0 || (byte == '`' && ++backticks_ <= 6) ||
                       std::string_view{"{[], \t\njsonl"}.find(byte) != std::string_view::npos;
            braces_ += in_string_ ? 0 : int{byte == '{'} - int{byte == '}'};
        }
    }

    /// Counts the JSON keys, in the text just taken, whose values are prose. More than one shows a
    /// whole record in place of a reply. A prompt counts twice, since it is never the reply.
    void count_prose(const char* end) {
        for (cursor key{&tokens_, 0};
             is_json_ && key.here().end() <= end && !key.here().is(kind::end); ++key.at) {
            if (key.sees(all<is_quoted, is_bare_colon>) &&
                (key.here().spells("reply") || is_prose(tokens_[key.at + 2]))) {
                const unsigned other = has_template_ ? 0U : 1U; // a move may have such a string
                prose_strings_ += key.here().spells("prompt", "question") ? 2U : other;
                prose_line_ = prose_line_.value_or(tokens_.line(key.at));
            }
        }
    }

    static bool is_quoted(const token& next) { return next.quoted; }
    static bool is_bare_colon(const token& next) { return next.is(kind::colon) && !next.quoted; }

    /// Whether a token begins a quoted string of three words or more.
    [[nodiscard]] bool is_prose(const token& first) const {
        const std::string_view rest = text_between(first.start, text_.window_end());
        const std::string_view string = rest.substr(0, rest.find(string_end));
        return first.quoted && std::count(string.begin(), string.end(), ' ') > 1;
    }

    void skip_past(std::string_view closing) {
        const std::uint64_t line = tokens_.line(0);
        for (std::string_view ahead = text_.ahead(); !ahead.empty(); ahead = text_.ahead()) {
            const std::size_t found = ahead.find(closing);
            if (found != std::string_view::npos) {
                text_.skip_to(ahead.data() + found + closing.size());
                return;
            }
            text_.skip_to(ahead.data() +
                          (ahead.size() > closing.size() ? ahead.size() - closing.size() : 1));
        }
        fail_at(line, "a thought never ends; expected ", closing);
    }

    enum class place : std::uint8_t { outside, within, after }; // an `<answer>` block

    text_window text_;
    lexer tokens_;
    bool has_template_;
    row_reader unread_;
    row_reader answer_ = unread_;
    place place_ = place::outside;
    bool is_json_ = true; // so far
    bool in_string_ = false;
    std::int64_t braces_ = 0;
    int backticks_ = 0;
    std::uint64_t prose_strings_ = 0;
    std::optional<std::uint64_t> prose_line_;
    std::optional<std::uint64_t> tag_line_;
};

} // namespace hanoi::detail::reply
