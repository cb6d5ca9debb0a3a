#pragma once

#include <hanoi/text/grade/rows/written_move.hpp>

#include <optional>
#include <string>
#include <vector>

namespace hanoi::detail::reply {

/// A user's template for a move, such as "(move {disk} {from} {to})". It is matched on the text and
/// not on tokens, since no word of it may be left out.
class row_pattern {
public:
    static constexpr std::size_t max_bytes = 256; ///< of a template, and of the word in a field

    explicit row_pattern(std::string_view written) {
        if (written.size() > max_bytes) { refuse(written, "it is too long; expected 256 bytes"); }
        text_window decoded{text::source_of(written), "a template"}; // as a reply is decoded
        const std::string_view all = decoded.ahead();
        for (std::string_view rest = all; !rest.empty();) {
            const std::size_t close = length_while(rest.substr(1), is_in_word) + 1;
            const bool is_field = rest[0] == '{' && rest.substr(close).starts_with('}');
            const auto [character, bytes] = decode(rest);
            if (is_field) {
                pieces_.push_back({0, field_named(written, rest.substr(1, close - 1))});
            } else if (folded(character) != U' ' ||
                       (!pieces_.empty() && pieces_.back().sign != U' ')) {
                pieces_.push_back({folded(character)});
            }
            rest.remove_prefix(is_field ? close + 1 : bytes);
        }
        if (std::count(all.begin(), all.end(), '{') > std::count(all.begin(), all.end(), '}')) {
            refuse(written, "a brace never closes; expected }");
        }
        if (!has(column::to)) { refuse(written, "no target; expected {to}"); }
        if (!has(column::from) && !has(column::disk)) {
            refuse(written, "it does not say what moves; expected {from} or {disk}");
        }
        if (pieces_.back().sign == U' ') { pieces_.pop_back(); }
    }

    /// The fields, as they are written, if the text starts with a match.
    [[nodiscard]] std::optional<written_move> match(std::string_view text,
                                                    const vocabulary& words) const {
        written_move found{.style = form::linked};
        std::string_view rest = text;
        for (std::size_t at = 0; at < pieces_.size(); ++at) {
            std::size_t length = length_of(at, rest, words);
            while (length == 0 && at > 0 && markup_length(rest) > 0) {
                rest.remove_prefix(markup_length(rest));
                length = length_of(at, rest, words);
            }
            // A sign such as "?" in place of a value makes a near match.
            if (length == 0 && pieces_[at].field != column::none && at > 0 &&
                pieces_[at - 1].sign != 0) {
                length = length_of_any(at, rest);
            }
            if (length == 0) { return std::nullopt; }
            if (pieces_[at].field != column::none) {
                found[pieces_[at].field] = {.text = rest.substr(0, length), .what = kind::word};
            }
            rest.remove_prefix(length);
        }
        found.text = text.substr(0, text.size() - rest.size());
        const bool cuts_word =
            is_in_word(pieces_.back().sign) && length_while(rest, is_in_word) > 0;
        return cuts_word ? std::nullopt : std::optional{found};
    }

    static bool is_in_word(char32_t next) { return is_digit(next) || lexer::is_alphabetic(next); }

    static std::size_t length_while(std::string_view text, auto belongs) {
        std::size_t length = 0;
        while (length < text.size() && belongs(decode(text.substr(length)).character)) {
            length += decode(text.substr(length)).bytes;
        }
        return length;
    }

private:
    /// A character, or with a `sign` of 0 a field. The step stands for `{}`.
    struct piece {
        char32_t sign;
        column field = column::none;
    };

    [[noreturn]] static void refuse(std::string_view written, const auto&... cause) {
        fail("bad template ", quoted{written}, ": ", cause...);
    }

    [[nodiscard]] bool has(column field) const {
        return std::any_of(pieces_.begin(), pieces_.end(),
                           [&](piece one) { return one.field == field; });
    }

    [[nodiscard]] column field_named(std::string_view written, std::string_view name) const {
        constexpr std::array<std::string_view, 4> names{"", "disk", "from", "to"};
        const auto field =
            static_cast<column>(std::find_if(names.begin(), names.end(),
                                             [&](auto one) { return same_word(one, name); }) -
                                names.begin());
        if (field == column::none || (field != column::step && has(field))) {
            refuse(written, field == column::none ? "unknown" : "repeated", " field ", quoted{name},
                   "; expected {disk}, {from} and {to} once each, or {}");
        }
        return field;
    }

    /// One character for all blanks, for all quotes, and for a Latin, Greek or Cyrillic letter in
    /// either case.
    static char32_t folded(char32_t next) {
        const auto within = [&](char32_t first, char32_t last) {
            return next >= first && next <= last;
        };
        if (next == U'\t') { return U' '; }
        if (next == U'\'' || next == string_start || next == string_end) { return U'"'; }
        const bool is_capital = within(U'A', U'Z') || within(U'\u00C0', U'\u00DE') ||
                                within(U'\u0391', U'\u03A9') || within(U'\u0410', U'\u042F');
        return is_capital ? next + 0x20 : next;
    }

    [[nodiscard]] char32_t sign_after(std::size_t at) const {
        return at + 1 < pieces_.size() ? pieces_[at + 1].sign : U' ';
    }

    /// All up to a blank, or to the template's next sign.
    [[nodiscard]] std::size_t length_of_any(std::size_t at, std::string_view text) const {
        return length_while(text.substr(0, max_bytes), [then = sign_after(at)](char32_t next) {
            return next != U'\n' && folded(next) != U' ' &&
                   (folded(next) != then || is_in_word(then));
        });
    }

    /// How much of the text a piece takes; 0 if it does not fit.
    [[nodiscard]] std::size_t length_of(std::size_t at, std::string_view text,
                                        const vocabulary& words) const {
        if (text.empty()) { return 0; }
        const auto [sign, field] = pieces_[at];
        const auto [first, bytes] = decode(text);
        if (sign == U' ') {
            return length_while(text, [](char32_t next) { return folded(next) == U' '; });
        }
        if (sign != 0) { return folded(first) == sign ? bytes : 0; }
        text = text.substr(0, max_bytes);
        if (field == column::step) { return length_of_any(at, text); }
        const char32_t then = sign_after(at);
        std::size_t length = length_while(text, is_in_word);
        if (length > 0 && (then == 0 || is_in_word(then))) { // it ends unseen, as in "{from}{to}"
            length =
                is_digit(first) && field == column::disk ? length_while(text, is_digit) : bytes;
        }
        for (const std::string& name : words.names) {
            if (same_word(text.substr(0, name.size()), name)) {
                length = (std::max)(length, name.size());
            }
        }
        return length;
    }

    std::vector<piece> pieces_;
};

} // namespace hanoi::detail::reply
