#pragma once

#include <hanoi/detail/field.hpp>
#include <hanoi/detail/unicode.hpp>
#include <hanoi/text/detail/input/text_input.hpp>
#include <hanoi/text/detail/reply/token.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace hanoi::detail {

/// Cuts a move list into tokens. It drops what never changes the moves: comments, Markdown
/// emphasis and fences, quotes, a model's thoughts, and blank lines.
class lexer {
public:
    static constexpr int max_token_length = 4096;
    static constexpr int max_nesting = 32;

    lexer(text_input& input, int pegs) : input_{&input}, pegs_{pegs} {}

    /// Past C only a capital does, since with many pegs most short words would be moves.
    [[nodiscard]] bool names_peg(char letter) const {
        return detail::names_peg(letter, letter <= 'Z' ? pegs_ : 3);
    }

    /// Overwrites a token with the next one, which reuses its memory.
    void read(token& found) {
        found.continues_name = previous_ == token_kind::word;
        for (bool after_blank = false;; after_blank = true) {
            if (after_blank && found.text != "_") { found.continues_name = false; }
            found.text.clear();
            found.line = input_->line();
            found.after_blank = after_blank;
            const std::optional<token_kind> kind = scan(found);
            if (!kind || (*kind == token_kind::line_end && previous_ == token_kind::line_end)) {
                continue;
            }
            found.kind = previous_ = *kind;
            after_long_word_ = found.kind == token_kind::word && found.text.size() > 2;
            track_nesting(found);
            return;
        }
    }

private:
    static bool is_word_character(char32_t character) {
        const bool symbol = (character >= 0x2000 && character < 0x3040) || character >= 0xFE00;
        return is_letter(character) || (character >= 0xC0 && !symbol);
    }

    /// Consumes a character. For the limit, a token is a run of letters and digits, or of a sign.
    char32_t take() {
        const char32_t character = input_->peek();
        const char32_t group =
            is_word_character(character) || is_digit(character) ? U'a' : character;
        run_ = group == run_group_ && group != U' ' && group != U'\n' ? run_ + 1 : 1;
        run_group_ = group;
        if (run_ > max_token_length) {
            fail_at(input_->line(), "token too long; expected at most ", max_token_length,
                    " characters");
        }
        input_->advance();
        return character;
    }

    bool take_if(char32_t wanted, token& into) {
        if (input_->peek() != wanted) { return false; }
        encode(take(), into.text);
        return true;
    }

    template <class Predicate>
    void take_while(Predicate belongs, token& into) {
        while (belongs(input_->peek())) { encode(take(), into.text); }
    }

    /// Prose leaves brackets open, so a word starts the count again.
    void track_nesting(const token& found) {
        if (after_long_word_) { nesting_ = 0; }
        if (found.kind == token_kind::close && nesting_ > 0) { --nesting_; }
        if (found.kind == token_kind::open && ++nesting_ > max_nesting) {
            fail_at(found.line, "nesting too deep; expected at most ", max_nesting,
                    " open brackets");
        }
    }

    /// Reads a token's text and gives its kind, or none for what is dropped.
    std::optional<token_kind> scan(token& into) {
        const char32_t first = take();
        if (first == U' ') { return std::nullopt; }
        if (ends_line(first)) { return first == U'\n' ? token_kind::line_end : token_kind::end; }
        encode(first, into.text);
        if (is_digit(first)) { return scan_number(into); }
        if (is_word_character(first)) { return scan_word(into); }
        switch (first) {
        case U'-':
        case U'\u2013':
        case U'\u2014':
        case U'\u2212': return scan_dash(into);
        case U'=':
            take_while([](char32_t next) { return next == U'='; }, into);
            return take_if(U'>', into) ? token_kind::arrow : token_kind::equals;
        case U'.':
            take_while([](char32_t next) { return next == U'.'; }, into);
            return into.text.size() > 1 ? token_kind::ellipsis : token_kind::stop;
        case U'#': return scan_hash(into);
        case U'/': return input_->peek() == U'/' ? skip_comment() : token_kind::other;
        case U'`': return scan_fence(into);
        case U'<': return scan_tag(into);
        default: return kind_of_sign(first);
        }
    }

    static std::optional<token_kind> kind_of_sign(char32_t sign) {
        const auto among = [sign](std::u32string_view signs) {
            return signs.find(sign) != std::u32string_view::npos;
        };
        if (among(U",;|")) { return token_kind::separator; }
        if (among(U"[({")) { return token_kind::open; }
        if (among(U"])}")) { return token_kind::close; }
        if (among(U"*_~$\\\"'\u2018\u2019\u201C\u201D\uFE0F")) { return std::nullopt; }
        if (among(U">\u2192\u21D2\u27F6\u2794\u279C\u27A1")) { return token_kind::arrow; }
        if (among(U"+\u2022\u00B7\u25E6")) { return token_kind::dash; }
        if (among(U"\u2026\u22EE\u22EF")) { return token_kind::ellipsis; }
        if (sign == U':') { return token_kind::colon; }
        return sign == U'!' ? token_kind::stop : token_kind::other;
    }

    /// "fromPeg" is two words, as "from_peg" is.
    token_kind scan_word(token& into) {
        const auto starts_word = [&word = into.text](char32_t next) {
            return next >= U'A' && next <= U'Z' && word.size() > 1 && word.back() >= 'a' &&
                   word.back() <= 'z';
        };
        take_while([&](char32_t next) { return is_word_character(next) && !starts_word(next); },
                   into);
        return token_kind::word;
    }

    token_kind scan_number(token& into) {
        take_while(is_digit, into);
        return token_kind::number;
    }

    /// In "1-3" the dash joins two pegs; in "1 -3" it is a sign.
    token_kind scan_dash(token& into) {
        const bool joins =
            !into.after_blank && (previous_ == token_kind::number || previous_ == token_kind::word);
        if (!joins && is_digit(input_->peek())) {
            into.text = std::string{'-'}; // whichever dash it was
            return scan_number(into);
        }
        take_while([](char32_t next) { return next == U'-'; }, into);
        return take_if(U'>', into) ? token_kind::arrow : token_kind::dash;
    }

    /// A comment, but not in "disk #1" or in a spreadsheet's "#DIV/0!". Only the rest of the line
    /// tells whether it heads a column, as in "#,from,to" or "| # | From |", so there it is a
    /// token.
    std::optional<token_kind> scan_hash(token& into) {
        if (after_long_word_ && is_digit(input_->peek())) { return std::nullopt; }
        take_while([](char32_t next) { return next >= U'A' && next <= U'Z'; }, into);
        if (into.text.size() > 1) {
            const bool marked = take_if(U'/', into) || take_if(U'!', into) || take_if(U'?', into);
            constexpr std::string_view errors =
                "#DIV/ #N/ #NAME? #NULL! #NUM! #REF! #SPILL! #VALUE!";
            if (marked && errors.find(into.text) != std::string_view::npos) {
                return token_kind::other;
            }
            return skip_comment();
        }
        const bool within_row = after_long_word_ || previous_ == token_kind::separator;
        while (within_row && input_->peek() == U' ') { take(); }
        const bool ends_cell = kind_of_sign(input_->peek()) == token_kind::separator;
        if (ends_cell && (within_row || previous_ == token_kind::line_end)) {
            return token_kind::hash;
        }
        return skip_comment();
    }

    std::optional<token_kind> skip_comment() {
        while (!ends_line(input_->peek())) { take(); }
        return std::nullopt;
    }

    /// Drops backticks, and the language that a fence names.
    std::optional<token_kind> scan_fence(token& into) {
        take_while([](char32_t next) { return next == U'`'; }, into);
        if (into.text.size() < 3) { return std::nullopt; }
        into.text.clear();
        into.after_blank = true;
        take_while(is_letter, into);
        const bool is_move =
            into.text.size() == 2 && names_peg(into.text[0]) && names_peg(into.text[1]);
        take_while([](char32_t next) { return next == U'+'; }, into);
        while (input_->peek() == U' ') { take(); }
        if (into.text.empty() || (ends_line(input_->peek()) && !is_move)) { return std::nullopt; }
        return token_kind::word;
    }

    std::optional<token_kind> scan_tag(token& into) {
        const bool closing = take_if(U'/', into);
        token name{.kind = token_kind::word, .text = {}};
        take_while(is_letter, name);
        into.text += name.text;
        if (!take_if(U'>', into)) { return token_kind::other; }
        if (name.is_word({"answer"})) { return std::nullopt; }
        if (!name.is_word({"think", "thinking"})) { return token_kind::other; }
        if (closing) { return token_kind::thought_end; }
        skip_thought("</" + name.text + '>', into.line);
        return std::nullopt;
    }

    void skip_thought(std::string_view closing_tag, std::uint64_t line) {
        for (std::size_t matched = 0; matched < closing_tag.size(); input_->advance()) {
            const char32_t next = input_->peek();
            if (next == end_of_text) {
                fail_at(line, "a thought never ends; expected ", closing_tag);
            }
            if (next != static_cast<char32_t>(closing_tag[matched])) { matched = 0; }
            if (next == static_cast<char32_t>(closing_tag[matched])) { ++matched; }
        }
    }

    text_input* input_;
    int pegs_;
    token_kind previous_ = token_kind::line_end;
    bool after_long_word_ = false;
    char32_t run_group_ = U' ';
    int run_ = 0;
    int nesting_ = 0;
};

} // namespace hanoi::detail
