#pragma once

#include <hanoi/text/detail/input/text_between.hpp>
#include <hanoi/text/grade/lists/context.hpp>

#include <optional>
#include <string>

namespace hanoi::detail::reply {

/// The look of a row. The rows of one list look alike, so this tells whether a row that is no move
/// was meant as one.
struct row_outline {
    std::optional<std::int64_t> step{};
    std::string marker{};  ///< its bullet, and the signs around its step
    std::string opening{}; ///< its first word
    std::string kinds{}; ///< a byte for each token: its kind, or one made from a word's last letter
    std::size_t indent = 0;
    std::uint64_t line = 0;
    bool starts_line = false;
    bool has_word = false;
    bool starts_with_word = false;
    bool may_be_move = false; ///< whether the rest fits a move that opens with that word

    static row_outline of(const context& around, const prose& row) {
        using namespace syntax;
        row_outline found{.line = row.line(), .starts_line = around.after == line_part::nothing};
        cursor next{row.tokens, row.begin};
        next.at -= next.at > 0 && (*row.tokens)[next.at - 1].is(arrow) ? 1U : 0U; // as in "-> A"
        if (next.read(label)) { found.step = next.picked[0]->value; }
        const token& first = next.here();
        const std::string_view lead = text_between(around.text->window_start(), first.start);
        found.indent = (std::min)(lead.find_first_not_of(" \t"), lead.size());
        std::copy_if(lead.begin(), lead.end(), std::back_inserter(found.marker), [](char byte) {
            return std::string_view{"#.:)-+"}.find(byte) != std::string_view::npos;
        });
        const prose front{row.tokens, next.at, (std::min)(row.end, next.at + 4)};
        found.marker.append(around.is_heading ? "#" : "")
            .append(front.has(any<colon, equals>) ? ":" : "");
        for (; next.at < row.end; ++next.at) {
            const bool is_two = next.sees(two_letters);
            const kind what = is_two || next.here().is(name) ? letter : next.here().what;
            found.kinds.append(is_two ? 2 : 1,
                               what == word ? static_cast<char>(next.here().text.back() | 0xC0)
                                            : static_cast<char>(what));
        }
        while (found.kinds.ends_with(char(separator)) || found.kinds.ends_with(char(stop))) {
            found.kinds.pop_back();
        }
        found.has_word = row.has(word);
        found.starts_with_word = first.is(word);
        found.note_opening(row, first);
        return found;
    }

    /// Notes the first word. A row that opens with no verb needs an arrow or a "to" to be a move,
    /// or "Disk 1 is now on C" would be one.
    void note_opening(const prose& row, const token& first) {
        using namespace syntax;
        if (first.follows("move")) {
            opening = "move";
            may_be_move = row.has(any<all<disk, value>, peg_name, link>);
        } else if (first.is(word)) {
            opening = first.text;
            may_be_move = row.has(value);
        } else {
            opening = kinds.substr(0, 1);
            may_be_move = row.has(any<arrow, all<value, to>>) && row.count(word) < 2;
        }
    }

    [[nodiscard]] bool is_beside(const row_outline& other) const {
        return !starts_line || !other.starts_line ||
               (marker == other.marker && indent < other.indent + 2 && other.indent < indent + 2);
    }

    [[nodiscard]] bool counts_on(const row_outline& before) const {
        return before.step && step == *before.step + 1 && is_beside(before);
    }

    /// Whether this row looks like the move `model`: it opens with the same word, is that move cut
    /// short, or differs in one token.
    ///
    /// A model as short as "1 3" is too easy to match. Beside one, a row that starts with a word
    /// counts as a heading. At the `edge` of the list, so does any row with a word or with only one
    /// token.
    [[nodiscard]] bool is_like(const row_outline& model, bool edge) const {
        const std::string& wanted = model.kinds;
        const auto front = std::mismatch(kinds.begin(), kinds.end(), wanted.begin(), wanted.end());
        const auto back =
            std::mismatch(kinds.rbegin(), kinds.rend(), wanted.rbegin(), wanted.rend());
        const auto same = (std::min)(std::ssize(kinds),
                                     (front.first - kinds.begin()) + (back.first - kinds.rbegin()));
        const bool is_cut = front.first == kinds.end() && 2 * kinds.size() > wanted.size();
        const bool is_near =
            is_cut || (same + 1 >= std::ssize(wanted) && kinds.size() <= wanted.size() + 1);
        const bool is_heading =
            wanted.size() < 3 && (edge ? has_word || kinds.size() < 2 : starts_with_word);
        return !wanted.empty() && is_beside(model) &&
               ((is_near && !is_heading) || (may_be_move && same_word(opening, model.opening)));
    }
};

} // namespace hanoi::detail::reply
