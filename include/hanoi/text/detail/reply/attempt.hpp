#pragma once

#include <hanoi/checker.hpp>
#include <hanoi/count.hpp>
#include <hanoi/detail/message.hpp>
#include <hanoi/move.hpp>
#include <hanoi/text/detail/reply/token_window.hpp>
#include <hanoi/text/detail/reply/written_move.hpp>
#include <hanoi/text/report.hpp>
#include <hanoi/text/spelling.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace hanoi::detail {

template <class... Parts>
std::string sentence(const Parts&... parts) {
    return std::string{message::of(parts...).view()};
}

/// One list of written moves on its way through the checker. The first fault ends it.
class attempt {
public:
    attempt(checker fresh, std::optional<text::first_peg> numbering)
        : report_{std::move(fresh)}, numbering_{numbering} {}

    [[nodiscard]] text::report& report() { return report_; }
    [[nodiscard]] bool failed() const { return report_.error.has_value(); }
    [[nodiscard]] bool started() const { return failed() || report_.moves.legal_moves() > 0; }

    /// The digit for peg A, once the list is known to be pairs of numbers.
    [[nodiscard]] std::optional<char> first_digit_of_pairs() const {
        if (shape_ != bare_numbers::pair || !numbering_) { return std::nullopt; }
        return numbering_ == text::first_peg::zero ? '0' : '1';
    }

    /// The fault of the text at the front of the window.
    text::fault fault_at(token_window& tokens, std::size_t length, std::string reason) const {
        return {report_.moves.legal_moves() + 1, tokens[0].line, text::quote(tokens.text(length)),
                std::move(reason)};
    }

    void fail(text::verdict outcome, text::fault cause) {
        if (failed()) { return; }
        report_.outcome = outcome;
        report_.error = std::move(cause);
    }

    /// The rest of the line in the window cannot be read.
    void refuse_line(token_window& tokens, std::string reason) {
        fail(text::verdict::unreadable, fault_at(tokens, tokens.line_length(), std::move(reason)));
    }

    /// Plays the move at the front of the window.
    void play(const written_move& written, token_window& tokens) {
        if (failed()) { return; }
        if (written.shape != bare_numbers::none &&
            std::exchange(shape_, written.shape) == other_shape(written.shape)) {
            fail(text::verdict::unreadable,
                 fault_at(tokens, written.end,
                          "pairs and triples of numbers are mixed; expected one kind in a list"));
            return;
        }
        if (!numbering_ && written.from.numbered) { numbering_ = numbering_of(written); }

        const move next = resolve(written, numbering_.value_or(text::first_peg::one));
        const std::optional<int> disk = disk_of(written);
        checker& judge = report_.moves;
        if (disk ? judge.play(disk_move{*disk, next.from, next.to}) : judge.play(next)) { return; }

        fail(text::verdict::illegal, fault_at(tokens, written.end, explain(written, next)));
        const auto other =
            numbering_ == text::first_peg::zero ? text::first_peg::one : text::first_peg::zero;
        if (judge.legal_moves() == 0 && !judge.violation_of(resolve(written, other), disk)) {
            report_.better_first_peg = other;
        }
    }

private:
    static bare_numbers other_shape(bare_numbers shape) {
        return shape == bare_numbers::pair ? bare_numbers::triple : bare_numbers::pair;
    }

    [[nodiscard]] text::first_peg numbering_of(const written_move& first) const {
        const auto names = [&](int number) {
            return first.from.value == number || first.to.value == number;
        };
        const bool from_zero = names(0) || (!names(report_.moves.rules().pegs()) &&
                                            first.shape == bare_numbers::triple);
        return from_zero ? text::first_peg::zero : text::first_peg::one;
    }

    static move resolve(const written_move& written, text::first_peg numbering) {
        const int first = numbering == text::first_peg::zero ? 0 : 1;
        return {written.from.resolve(first), written.to.resolve(first)};
    }

    static std::optional<int> disk_of(const written_move& written) {
        if (!written.disk) { return std::nullopt; }
        return static_cast<int>(std::clamp<std::int64_t>(*written.disk, 0, largest<int>()));
    }

    [[nodiscard]] std::string explain(const written_move& written, move next) const {
        const checker& judge = report_.moves;
        const auto top = [&](peg place) { return judge.top_disk(place).value_or(0); };
        switch (judge.violation_of(next, disk_of(written)).value_or(violation::unknown_peg)) {
        case violation::same_peg:
            return sentence("same-peg move: from ", next.from, " to ", next.to);
        case violation::empty_source: return sentence("peg ", next.from, " is empty");
        case violation::not_top_disk:
            return sentence("the named disk is not the top disk of peg ", next.from,
                            ", which is disk ", top(next.from));
        case violation::larger_on_smaller:
            return sentence("a larger disk on a smaller: disk ", top(next.from), " on disk ",
                            top(next.to), " of peg ", next.to);
        case violation::forbidden_move:
            return sentence("the rules allow no move from ", next.from, " to ", next.to);
        case violation::unknown_peg: break;
        }
        const int pegs = judge.rules().pegs();
        const int first = numbering_ == text::first_peg::zero ? 0 : 1;
        const std::string numbers =
            pegs == 3 ? sentence("; expected ", first, ", ", first + 1, " or ", first + 2)
                      : sentence("; expected ", first, " to ", first + pegs - 1);
        return sentence("the peg does not exist",
                        written.from.numbered ? numbers : sentence(expected_pegs{pegs}));
    }

    text::report report_;
    std::optional<text::first_peg> numbering_;
    bare_numbers shape_ = bare_numbers::none;
};

} // namespace hanoi::detail
