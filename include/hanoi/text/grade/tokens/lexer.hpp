#pragma once

#include <hanoi/text/detail/input/text_between.hpp>
#include <hanoi/text/detail/input/text_window.hpp>
#include <hanoi/text/grade/tokens/markup.hpp>
#include <hanoi/text/grade/tokens/placeholders.hpp>
#include <hanoi/text/grade/tokens/vocabulary.hpp>

#include <array>
#include <optional>
#include <vector>

namespace hanoi::detail::reply {

/// The tokens at the front of the text, cut as they are asked for. Emphasis, colour codes and
/// words that never change a move are left out.
class lexer {
public:
    static constexpr int max_token_bytes = 4096;
    static constexpr std::size_t max_row = 256;
    static constexpr std::size_t max_lookahead = 2048;

    lexer(text_window& source, vocabulary known) : words{known}, text_{&source} {
        seen_.reserve(max_lookahead); // so that references to tokens stay valid
    }

    /// In prose a quote may never close, so only a row of CSV can trust its quotes.
    enum class quotes : std::uint8_t { end_with_row, hold_cells };

    /// Forgets the tokens so far; false at the end of the input.
    bool restart(quotes meaning = quotes::end_with_row) {
        rest_ = text_->ahead();
        // A token that starts near the end of a full window might not be whole.
        margin_ = rest_.size() == text_window::capacity ? max_token_bytes + 1 : 0;
        seen_.clear();
        quoted_ = false;
        placeholders_ = {};
        quotes_ = meaning;
        return !rest_.empty();
    }

    const token& operator[](std::size_t at) {
        return at < seen_.size() ? seen_[at] : read_up_to(at);
    }

    /// Where the row ends, or where a very long one is cut.
    std::size_t row_end(std::size_t at) {
        for (const std::size_t cut = at + max_row; at < cut && !(*this)[at].ends_row();) { ++at; }
        return at;
    }

    std::string_view text(std::size_t begin, std::size_t end) {
        return text_between((*this)[begin].start, (*this)[end - 1].end());
    }

    std::uint64_t line(std::size_t at) { return text_->line_of((*this)[at].text); }

    /// In Chinese, Japanese and Korean, each character is a word.
    static bool is_alphabetic(char32_t next) {
        return is_letter(next) || (next >= 0xC0 && next < 0x2000);
    }

    /// The value of some digits. A vast one does not wrap.
    static token number_in(std::string_view digits) {
        constexpr std::int64_t vast = 100'000'000'000'000'000;
        std::int64_t value = 0;
        for (const char digit : digits) { value = (std::min)(vast, (value * 10) + (digit - '0')); }
        return {digits, kind::number, value};
    }

    vocabulary words;
    bool in_code = false; ///< there "#1" starts a comment, and elsewhere it is a number

private:
    [[gnu::noinline]] const token& read_up_to(std::size_t at) {
        while (seen_.size() <= at && (seen_.empty() || !seen_.back().is(kind::end))) {
            seen_.push_back(next());
        }
        return at < seen_.size() ? seen_[at] : seen_.back();
    }

    [[nodiscard]] bool in_phrase() const {
        return !seen_.empty() && !seen_.back().is(kind::pair) &&
               (seen_.back().is_word() || seen_.back().is_value());
    }

    [[nodiscard]] bool is_in_cell() const { return quoted_ && quotes_ == quotes::hold_cells; }

    token next() {
        token context{.joined = in_phrase() || (!seen_.empty() && seen_.back().is(kind::pair))};
        while (rest_.size() > margin_ && seen_.size() + 1 < max_lookahead) {
            token found = scan(context.joined);
            placeholders_.mend(found, rest_);
            if (found.ends_row() && is_in_cell()) { found = rest_of_cell().value_or(found); }
            if (found.text.size() > max_token_bytes) {
                fail_at(text_->line_of(rest_), "token too long; expected at most ", max_token_bytes,
                        " bytes");
            }
            const char first = rest_[0];
            const bool is_word = is_letter(at(0));
            rest_.remove_prefix(found.text.size());
            quoted_ =
                first == string_start || (quoted_ && first != string_end && found.text != "\n");
            if (context.start == nullptr && (is_word || found.what < kind::noise)) {
                context.start = found.text.data();
            }
            if (found.what < kind::noise) {
                return {found.text,         found.what,     found.value,  context.start,
                        context.called_peg, context.joined, context.tabs, quoted_};
            }
            context.called_peg = context.called_peg || found.is(kind::peg);
            context.joined = first == '_' ? context.joined : is_word;
            if (first == '\t' && !is_in_cell() && context.tabs < 255) { ++context.tabs; }
        }
        if (context.start == nullptr) { context.start = rest_.data(); }
        return {.text = rest_.substr(0, 0), .start = context.start};
    }

    /// The rest of a quoted cell as one token; none if another quote opens before it closes.
    [[nodiscard]] std::optional<token> rest_of_cell() const {
        const std::size_t mark = rest_.find_first_of("\x02\x03");
        if (mark == std::string_view::npos || rest_[mark] != string_end) { return std::nullopt; }
        return token{rest_.substr(0, mark), kind::other};
    }

    [[nodiscard, gnu::always_inline]] decoded decode_at(std::size_t place) const {
        const auto byte = static_cast<unsigned char>(rest_[place]);
        return byte < 0x80 ? decoded{byte, 1} : decode(rest_.substr(place));
    }

    [[nodiscard]] char32_t at(std::size_t place) const {
        return place < rest_.size() ? decode_at(place).character : end_of_text;
    }

    /// The end of the run of such characters that starts at a place.
    [[nodiscard]] std::size_t run(std::size_t place, auto belongs) const {
        while (place <= max_token_bytes && belongs(at(place))) { place += decode_at(place).bytes; }
        return place;
    }

    [[nodiscard]] std::size_t run_among(std::size_t place, std::u32string_view signs) const {
        return run(place, [signs](char32_t next) { return among(next, signs); });
    }

    static constexpr bool among(char32_t sign, std::u32string_view signs) {
        return signs.find(sign) != std::u32string_view::npos;
    }

    [[nodiscard]] token scan(bool joined) const {
        const auto [first, bytes] = decode_at(0);
        for (const std::string& name : words.names) {
            const std::string_view text = rest_.substr(0, name.size());
            if (same_word(text, name) &&
                !(is_alphabetic(first) && is_alphabetic(at(text.size())))) {
                return words.meaning_of(text);
            }
        }
        if (is_alphabetic(first) || (first == U'\\' && is_letter(at(1)))) {
            std::size_t length = run(bytes, is_alphabetic);
            for (std::size_t place = 2; place < length; ++place) { // "fromPeg" is two words
                if (rest_[place - 1] >= 'a' && rest_[place] >= 'A' && rest_[place] <= 'Z') {
                    length = place;
                }
            }
            // "Final move:" says no more than "Next move:", but "Final move list" names the answer.
            if (token{rest_.substr(0, length + 5)}.spells("final move", "final step", "last move",
                                                          "last step") &&
                !is_letter(at(run_among(length + 5, U" ")))) {
                return {rest_.substr(0, length + 5), kind::noise};
            }
            return words.meaning_of(rest_.substr(0, length), in_phrase());
        }
        if (const std::size_t length = is_digit(first) || first == U'=' ? formula_length() : 0) {
            return {rest_.substr(0, length), kind::word};
        }
        if (first == U'#' && is_digit(at(1)) && (!in_code || in_phrase())) {
            return {rest_.substr(0, 1), kind::noise};
        }
        if (is_digit(first)) { return scan_number(0); }
        if (const std::size_t length = first == U'\\' || first == U'<' ? markup_length(rest_) : 0) {
            return {rest_.substr(0, length), kind::noise};
        }
        if (among(first, U"-\u2013\u2212") && !joined && is_digit(at(bytes))) {
            return scan_number(bytes);
        }
        const auto [what, length] = scan_sign(first, bytes);
        return {rest_.substr(0, length), what};
    }

    /// A formula is one word, so that no two of its numbers pass for pegs. It has a power or an
    /// equals sign within four terms, as "8 - 1 = 7" has, or goes on from one, as "= 8 - 1" does.
    [[nodiscard]] std::size_t formula_length() const {
        std::size_t end = run(0, is_digit);
        bool is_formula = false;
        int terms = end > 0 ? 1 : 0;
        for (; is_formula || terms < 4; ++terms) {
            const std::size_t term = run_among(end, U" +-/^=(){}\u2013\u2212");
            const std::string_view signs = rest_.substr(end, term - end);
            if (!is_digit(at(term)) || signs.find_first_not_of(" (){}") == std::string_view::npos) {
                break;
            }
            is_formula = is_formula || signs.find_first_of("=^") != std::string_view::npos;
            end = run(term, is_digit);
        }
        const bool starts_list = rest_[0] == '=' && is_digit(at(run_among(end, U" ,;")));
        return is_formula && terms > 1 && !starts_list ? end : 0;
    }

    /// Reads a number. "2.0" is 2, and "2.5" is no value.
    [[nodiscard]] token scan_number(std::size_t minus) const {
        const std::size_t point = run(minus, is_digit);
        const std::int64_t value = number_in(rest_.substr(minus, point - minus)).value;
        const bool has_fraction = at(point) == U'.' && is_digit(at(point + 1));
        const std::string_view text =
            rest_.substr(0, has_fraction ? run(point + 1, is_digit) : point);
        const bool whole = text.find_first_not_of(".0", point) == std::string_view::npos;
        return {text, whole ? kind::number : kind::other, minus > 0 ? -value : value};
    }

    [[nodiscard]] std::pair<kind, std::size_t> scan_sign(char32_t sign, std::size_t one) const {
        static constexpr std::array<std::pair<kind, std::u32string_view>, 8> single{{
            {kind::noise, U" \t\x02\x03*_$\\\"'\u2018\u2019\u201C\u201D\uFE0F"},
            {kind::line_end, U"\n\v"},
            {kind::separator, U",;|\u3001"},
            {kind::open, U"[({"},
            {kind::close, U"])}"},
            {kind::colon, U":"},
            {kind::arrow, U">\u2192\u21D2\u27F6\u2794\u279C\u27A1"},
            {kind::ellipsis, U"\u2026\u22EE\u22EF"},
        }};
        static constexpr auto single_kind = [](char32_t next) {
            for (const auto& [what, signs] : single) {
                if (among(next, signs)) { return what; }
            }
            return kind::other;
        };
        static constexpr auto of_ascii = [] {
            std::array<kind, 128> kinds{};
            for (char32_t next = 0; next < kinds.size(); ++next) {
                kinds[next] = single_kind(next);
            }
            return kinds;
        }();
        if (const kind what = sign < of_ascii.size() ? of_ascii[sign] : single_kind(sign);
            what != kind::other) {
            return {what, one};
        }
        const std::size_t all = run(0, [sign](char32_t next) { return next == sign; });
        if (among(sign, U"-=\u2013\u2014\u2212") && at(all) == U'>') {
            return {kind::arrow, all + 1};
        }
        if (among(sign, U"-+\u2013\u2014\u2212\u2022\u00B7\u25E6")) { return {kind::dash, all}; }
        if (sign == U'.' && all > 1) { return {kind::ellipsis, all}; }
        if (among(sign, U".!\u3002")) { return {kind::stop, all}; }
        if (sign == U'=') { return {kind::equals, all}; }
        if (sign >= 0x3040 && sign < 0xFE00) { return {kind::word, one}; }
        return scan_markup(sign, all);
    }

    [[nodiscard]] std::pair<kind, std::size_t> scan_markup(char32_t sign, std::size_t all) const {
        if (among(sign, U"`~") && all > 2) { return {kind::fence, all}; }
        if (sign == U'`') { return {kind::noise, all}; }
        const std::size_t capitals =
            run(1, [](char32_t next) { return next >= U'A' && next <= U'Z'; });
        const bool is_cell_error = capitals > 1 && among(at(capitals), U"/!?"); // "#N/A", "#REF!"
        if ((sign == U'#' && !is_cell_error) || rest_.starts_with("//")) {
            return {kind::comment, all};
        }
        if (rest_.starts_with("\x1B[")) { // a colour
            return {kind::noise, run_among(2, U"0123456789;") + 1};
        }
        const std::size_t name = run(rest_.starts_with("</") ? 2 : 1, is_letter);
        if (sign == U'<' && name > 2 && at(name) == U'>') { return {kind::tag, name + 1}; }
        return {kind::other, all};
    }

    text_window* text_;
    std::string_view rest_;
    std::size_t margin_ = 0;
    std::vector<token> seen_;
    bool quoted_ = false;
    placeholders placeholders_;
    quotes quotes_ = quotes::end_with_row;
};

} // namespace hanoi::detail::reply
