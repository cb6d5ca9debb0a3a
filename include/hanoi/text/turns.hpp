#pragma once

#include <hanoi/checker.hpp>
#include <hanoi/text/detail/input/text_input.hpp>
#include <hanoi/text/detail/why_illegal.hpp>
#include <hanoi/text/grade/rows/on_sight.hpp>
#include <hanoi/text/source.hpp>

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <utility>

namespace hanoi::text {

/// What a player asks for.
struct turn {
    enum class request : std::uint8_t { move, undo, hint, quit, unknown };

    request what;
    move pegs{};
    std::string line{}; ///< where the request is unknown
};

/// Reads a player's lines, each as soon as it ends: moves that `grade` knows on sight, with pegs
/// from 1 unless they are triples, or "undo", "hint" or "quit".
class turn_reader {
public:
    turn_reader(source bytes, const checker& puzzle)
        : input_{std::move(bytes), "a line end"}, words_{puzzle, {}} {}

    std::optional<turn> next() {
        while (ready_.empty() && input_.peek() != detail::end_of_text) {
            std::string line;
            for (; !detail::ends_line(input_.peek()); input_.advance()) {
                detail::encode(input_.peek(), line);
            }
            input_.advance();
            input_.note_progress();
            read(line);
        }
        if (ready_.empty()) { return std::nullopt; }
        turn first = std::move(ready_.front());
        ready_.pop_front();
        return first;
    }

private:
    void read(const std::string& line) {
        using namespace detail::reply;
        detail::text_window text{source_of(line), "a move"};
        lexer tokens{text, words_};
        while (tokens.restart() && !tokens[0].is(kind::comment)) {
            const token& next = tokens[0];
            const std::optional<written_move> written = move_on_sight(tokens, 0);
            if (written) {
                ready_.push_back(
                    {turn::request::move,
                     pegs_of(*written, written->has(column::disk) && written->style != form::linked
                                           ? 0
                                           : 1)});
            } else if (next.spells("undo", "u")) {
                ready_.push_back({turn::request::undo});
            } else if (next.spells("hint", "h", "?")) {
                ready_.push_back({turn::request::hint});
            } else if (next.spells("quit", "q")) {
                ready_.push_back({turn::request::quit});
            } else if (!next.is_sign() && !next.is(kind::end)) {
                ready_.push_back({turn::request::unknown, {}, line});
                return;
            }
            text.skip_to(written ? tokens[written->end - 1].end() : next.end());
            text.note_progress();
        }
    }

    detail::text_input input_;
    detail::reply::vocabulary words_;
    std::deque<turn> ready_;
};

/// Why a checker would not take a move, as in "peg B is empty"; empty if it would.
[[nodiscard]] inline std::string objection_to(move next, const checker& judge) {
    const std::optional<violation> broken = judge.violation_of(next);
    return broken ? std::string{detail::why_illegal(judge, next, *broken).view()} : "";
}

} // namespace hanoi::text
