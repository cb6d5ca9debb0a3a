#pragma once

#include <hanoi/text/grade/rows/prose.hpp>

#include <functional>
#include <optional>
#include <vector>

namespace hanoi::detail::reply {

/// Where the values of a move stand in a row, counted in tokens.
struct layout {
    std::optional<std::size_t> step;
    std::optional<std::size_t> disk;
    std::size_t from = 0;
    std::size_t to = 0;
};

/// Rows that are worded alike. How each of their columns varies shows what it stands for.
class sample {
public:
    sample(lexer& tokens, std::vector<std::size_t> starts, std::size_t width)
        : tokens_{&tokens}, starts_{std::move(starts)}, width_{width} {}

    /// A value that never varies is only a word, and one that mostly grows is the step. Two columns
    /// of pegs are the source and the target, in that order. What remains is the disk: a number, or
    /// else a word that varies.
    [[nodiscard]] std::optional<layout> columns() const {
        const auto differs = [&](std::size_t row) {
            return part(0, width_, row).text() != part(0, width_).text();
        };
        if (count_rows(differs) == 0) { return {}; }
        std::optional<std::size_t> step;
        std::vector<std::size_t> pegs;
        std::vector<std::size_t> numbers;
        for (std::size_t place = 0; place < width_; ++place) {
            if (!holds_values(place)) { continue; }
            if (numbers.empty() && !step && is_step(place)) {
                step = place;
            } else {
                (at(place).is(kind::number) ? numbers : pegs).push_back(place);
            }
        }
        if (pegs.empty() && rows() > 2) { pegs = take_pegs(numbers); }
        if (numbers.size() == 2 && !step && rows() == 3 &&
            percent_of(numbers[0], std::less{}) == 100) {
            numbers.erase(numbers.begin()); // a step after all, since the disk follows
        }
        if (pegs.size() != 2 || numbers.size() > 1) { return {}; }
        return layout{step, numbers.empty() ? name_of_disk() : numbers[0], pegs[0], pegs[1]};
    }

    /// Whether each peg and each number of the rows is a step, a disk, a source or a target for
    /// certain.
    [[nodiscard]] bool explains(const layout& found) const {
        for (std::size_t place = 0; place < width_; ++place) {
            // A letter in front, as in "d1", may mean that the number is a disk and not a peg.
            const token& next = at(place + 1);
            const bool is_prefix = at(place).is(kind::letter) && next.is(kind::number) &&
                                   at(place).end() == next.start;
            if ((is_prefix || syntax::clear_value(at(place))) && !holds_values(place)) {
                return false;
            }
        }
        const bool has_number = found.disk && at(*found.disk).is(kind::number);
        if (has_number && !is_sure_disk(*found.disk, found)) { return false; }
        // A disk's number in front of the pegs makes them one move.
        return (has_number && found.disk < found.from) ||
               !(may_be_two_moves(found) || may_be_disk(found.from));
    }

private:
    [[nodiscard]] std::size_t rows() const { return starts_.size(); }

    [[nodiscard]] const token& at(std::size_t place, std::size_t row = 0) const {
        return (*tokens_)[starts_[row] + place];
    }

    [[nodiscard]] prose part(std::size_t begin, std::size_t end, std::size_t row = 0) const {
        return {tokens_, starts_[row] + begin, starts_[row] + end};
    }

    [[nodiscard]] std::size_t count_rows(auto holds) const {
        std::size_t found = 0;
        for (std::size_t row = 0; row < rows(); ++row) { found += holds(row) ? 1U : 0U; }
        return found;
    }

    /// How often a column's value and the one below it pass a test.
    [[nodiscard]] std::size_t percent_of(std::size_t place, auto holds) const {
        const auto passes = [&](std::size_t row) {
            return row > 0 && holds(at(place, row - 1).value, at(place, row).value);
        };
        return 100 * count_rows(passes) / (rows() - 1);
    }

    /// Within three rows, a peg or disk 1 may well stay the same.
    [[nodiscard]] bool holds_values(std::size_t place) const {
        const token& first = at(place);
        const bool may_stay = first.is(kind::number)
                                  ? first.value == 1
                                  : first.looks_like_peg() && first.value < tokens_->words.pegs;
        return first.is_value() &&
               ((rows() < 4 && may_stay) || percent_of(place, std::equal_to{}) < 100);
    }

    /// Whether a column mostly grows. In three rows 1, 2, 3 may be wrong disks, so there a step
    /// also needs a sign after it.
    [[nodiscard]] bool is_step(std::size_t place) const {
        const bool is_label =
            part(place + 1, width_)
                .starts_with(all<maybe<kind::word>,
                                 any<kind::colon, kind::stop, kind::separator, kind::dash>>);
        return at(place).is(kind::number) && rows() > (is_label ? 2U : 3U) &&
               percent_of(place, std::less{}) > 70;
    }

    /// The place of the first word that varies, or that stands before "disk".
    [[nodiscard]] std::optional<std::size_t> name_of_disk() const {
        for (std::size_t place = 0; place < width_; ++place) {
            const auto differs = [&](std::size_t row) {
                return !same_word(at(place, row).text, at(place).text);
            };
            if (at(place).is(kind::word) &&
                (at(place + 1).is(kind::disk) || count_rows(differs) > 0)) {
                return place;
            }
        }
        return {};
    }

    /// The two columns of numbers that most often name different pegs.
    std::vector<std::size_t> take_pegs(std::vector<std::size_t>& numbers) const {
        std::vector<std::size_t> best;
        std::size_t most = rows() / 2;
        for (std::size_t to = numbers.size(); to-- > 1;) {
            for (std::size_t from = to; from-- > 0;) {
                const std::size_t fitting = count_rows([&](std::size_t row) {
                    const auto [low, high] =
                        std::minmax(at(numbers[from], row).value, at(numbers[to], row).value);
                    return low < high && high <= tokens_->words.pegs &&
                           !at(numbers[to] - 1, row).is(kind::disk);
                });
                if (fitting > most) { best = {numbers[from], numbers[to]}; }
                most = (std::max)(most, fitting);
            }
        }
        for (const std::size_t place : best) { std::erase(numbers, place); }
        return best;
    }

    /// Behind the source, a number needs a word or an arrow in front to be a disk. Disk 1 moves
    /// again and again, so a column without it twice may count something else. A few rows need not
    /// show that, if the number stands before the target and words stand around it.
    [[nodiscard]] bool is_sure_disk(std::size_t place, const layout& found) const {
        const token before = place > 0 ? at(place - 1) : token{};
        const bool is_named = before.is_word() || before.is(kind::arrow);
        if (before.is(kind::from, kind::to) || (place > found.from && !is_named)) { return false; }
        const bool repeats =
            count_rows([&](std::size_t row) { return at(place, row).value == 1; }) > 1;
        const std::size_t few = before.is_word() && at(place + 1).is_word() ? 4 : 2;
        return repeats || (place < found.to && rows() <= few);
    }

    /// Two clauses, as in "small to C, large to B" or "peg(a), peg(b)", may each name one peg. In
    /// "origen: A, destino: C" each has a fixed word of its own.
    [[nodiscard]] bool may_be_two_moves(const layout& found) const {
        const prose between = part(found.from, found.to);
        const auto lead_in = [&](std::size_t place) { return part(place - 2, place).text(); };
        const bool has_own_words = !found.disk && between.has(kind::word) && found.from > 0 &&
                                   (found.from == 1 ? at(0).text != at(found.to - 1).text
                                                    : lead_in(found.from) != lead_in(found.to));
        return between.has(any<kind::separator, kind::stop>) && !has_own_words;
    }

    /// Whether a number comes back in just every other row, as disk 1 does.
    [[nodiscard]] bool may_be_disk(std::size_t place) const {
        const auto fits = [&](std::size_t row) {
            return (at(place, row).value == at(place).value) == (row % 2 == 0);
        };
        return at(place).is(kind::number) && count_rows(fits) == rows();
    }

    lexer* tokens_;
    std::vector<std::size_t> starts_;
    std::size_t width_; // up to the last value
};

} // namespace hanoi::detail::reply
