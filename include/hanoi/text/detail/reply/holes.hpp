#pragma once

#include <hanoi/text/detail/reply/reader_state.hpp>

#include <optional>
#include <string>

namespace hanoi::detail::reply {

/// What the rows of one list have in common.
struct row_outline {
    std::optional<std::int64_t> step{};
    std::string marker{};  ///< its bullet, and the signs around its step
    std::string opening{}; ///< its first word
    std::string kinds{};   ///< of its tokens, a byte for each; a word gives its last
    std::size_t indent = 0;
    std::uint64_t line = 0;
    bool starts_line = false;
    bool has_word = false;
    bool starts_with_word = false;
    bool may_be_move = false; ///< if it has the opening of one

    static row_outline of(const reader_state& state, const prose& row) {
        using namespace syntax;
        row_outline found{.line = row.line(), .starts_line = state.after == line_part::nothing};
        cursor next{row.tokens, row.begin};
        next.at -= next.at > 0 && (*row.tokens)[next.at - 1].is(arrow) ? 1U : 0U; // as in "-> A"
        if (next.read(label)) { found.step = next.picked[0]->value; }
        const token& first = next.here();
        const std::string_view lead{state.text->window_start(), first.start};
        found.indent = (std::min)(lead.find_first_not_of(" \t"), lead.size());
        std::copy_if(lead.begin(), lead.end(), std::back_inserter(found.marker), [](char byte) {
            return std::string_view{"#.:)-+"}.find(byte) != std::string_view::npos;
        });
        const prose front{row.tokens, next.at, (std::min)(row.end, next.at + 4)};
        found.marker.append(state.is_heading ? "#" : "")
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

    /// Without a verb a row needs a link to be a move, or "Disk 1 is now on C" would be one.
    void note_opening(const prose& row, const token& first) {
        using namespace syntax;
        if (same_word(
                std::string_view{first.start, std::to_address(first.text.begin())}.substr(0, 4),
                "move")) {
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

    /// Whether it opens as that move does, is that cut short, or has its tokens but for one. Beside
    /// a move as short as "1 3", "Part 2" is a heading, and at the `edge` of the list so is "3
    /// done".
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

/// A list has no holes. A row that is no move makes it unreadable if it has a number in the list,
/// or is like the list's rows and no plan.
class holes {
public:
    /// Call it before the row pauses the list.
    void note_unread(reader_state& state, const prose& row) {
        using namespace syntax;
        if (row.moves_several()) { plan_line_ = row.line(); }
        const bool is_legend =
            row.has(any<all<worth<0>, worth<1>, worth<2>>, all_pegs, all<letter, arrow, name>>);
        if (row.last().is(colon) || is_legend || row.is_formula()) { return; }
        const row_outline outline = row_outline::of(state, row);
        const bool is_numbered = outline.counts_on(unread_ ? unread_->outline : last_move_);
        const bool is_in_list = is_numbered && (!unread_ || unread_->is_in_list);
        const bool is_plan = row.is_plan() && !is_in_list && !row.has(all<plural, number>);
        const finding cause = unread(row);
        if (!is_plan && outline.is_like(last_move_, false)) { hole_ = hole_.value_or(cause); }
        // A new paragraph may only speak of the moves above it.
        const bool is_next = is_in_list || outline.line <= last_move_.line + 1 || !row.has(word);
        const bool is_move =
            (!is_plan && row.has(value) && outline.is_like(last_move_, true)) ||
            (is_in_list && row.has(peg_name) && (row.has(disk) || !row.has(any<word, plural>)));
        if (is_next && is_move && !state.parts.is_paused()) { state.lists().refuse(cause); }
        if (outline.step || !unread_ || !unread_->outline.step) {
            unread_ = {outline, is_numbered && unread_ ? unread_->cause : cause, is_in_list,
                       row.is_plan()};
        }
    }

    /// Call it once the pause before a move has ended, and before the move is played.
    void note_move(reader_state& state, const prose& row) {
        row_outline outline = row_outline::of(state, row);
        if (unread_) {
            const bool is_numbered = outline.counts_on(unread_->outline);
            const bool is_next = outline.line <= unread_->outline.line + 1 && !unread_->is_plan &&
                                 unread_->outline.step <= outline.step;
            if ((is_numbered && unread_->is_in_list) ||
                ((is_numbered || is_next) && unread_->outline.is_like(outline, true))) {
                state.lists().refuse(unread_->cause);
            } else if (is_numbered) {
                state.lists().doubt(unread_->cause);
            }
        }
        if (outline.step == 1 && last_move_.step &&
            !same_word(outline.opening, last_move_.opening)) {
            hole_ = choice::several(outline.line, "another list starts here");
        }
        if (hole_) { state.lists().refuse(*hole_, true); }
        shares_line_ = outline.line == last_move_.line;
        last_move_ = std::move(outline);
        unread_.reset();
        hole_.reset();
        plan_line_ = 0;
    }

    /// Whether a row about several disks stands a little above a line, and no move since.
    [[nodiscard]] bool follows_plan(std::uint64_t line) const {
        return plan_line_ > 0 && line <= plan_line_ + 4;
    }

    /// Whether the last two moves stand on one line, so that what follows them may be a row too.
    [[nodiscard]] bool shares_line() const { return shares_line_; }

private:
    struct unread_row {
        row_outline outline;
        finding cause;   ///< of the first such row that it counts on from
        bool is_in_list; ///< it counts on from a move
        bool is_plan;
    };

    row_outline last_move_;
    std::optional<unread_row> unread_; // the last with a step, or else the last
    std::optional<finding> hole_;      // it ends any list that goes on past it
    std::uint64_t plan_line_ = 0;
    bool shares_line_ = false;
};

} // namespace hanoi::detail::reply
