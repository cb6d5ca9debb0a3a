#pragma once

#include <hanoi/text/detail/input/byte_words.hpp>
#include <hanoi/text/detail/input/text_between.hpp>
#include <hanoi/text/grade/rows/written_move.hpp>

#include <string_view>
#include <vector>

namespace hanoi::detail::reply {

/// The fast path: a pattern made from one move's bytes and the gap after it, with holes where its
/// values stand. The moves that fit the pattern are played without being cut into tokens. Named
/// pegs, templates and listed moves do without it.
class stencil {
public:
    stencil(lexer& tokens, std::size_t start, const written_move& model)
        : last_step_{model.step().value_or(0)} {
        cursor next{&tokens, model.end};
        while (!next.here().is(tokens[start].what) &&
               next.read(any<kind::separator, kind::stop, kind::dash, kind::line_end>)) {}
        if (!next.here().is(tokens[start].what) || !tokens.words.names.empty()) { return; }
        std::string bytes{tokens[model.end - 1].end(), next.here().start};
        const std::size_t gap = bytes.size();
        bytes += model.text;
        blocks_.resize((bytes.size() + word_bytes - 1) / word_bytes);
        for (std::size_t at = 0; at < bytes.size(); ++at) { allow(at, bytes[at], 1); }
        const auto place_of = [&](const token& value) {
            return gap + static_cast<std::size_t>(value.text.data() - model.text.data());
        };
        for (std::size_t at = start; at < model.end; ++at) { // a step, or a column that is ignored
            if (!is_digits(tokens[at])) { continue; }
            for (std::size_t digit = 0; digit < tokens[at].text.size(); ++digit) {
                allow(place_of(tokens[at]) + digit, '0', 10);
            }
        }
        for (const column field : {column::step, column::disk, column::from, column::to}) {
            const token& value = model[field];
            if (value.is_value() && !add_hole(field, value, place_of(value), tokens.words.pegs)) {
                return;
            }
        }
        size_ = bytes.size();
    }

    /// Plays the moves that fit and count on, from `start` until `play` refuses one, and gives the
    /// end of the last. What follows a move can change its meaning, so the last two that fit are
    /// left to the lexer.
    const char* play_repeats(const char* start, const char* end, auto play) {
        std::string_view rest = text_between(start, end);
        const auto [step, disk, from, to] = holes_;
        const auto is_row = [&, steps = step](std::size_t ahead) {
            const std::string_view row = text_between(rest.data() + (ahead * size_), end);
            return fits(row) && (steps.width == 0 ||
                                 steps.number_in(row) == last_step_ + 1 + static_cast<int>(ahead));
        };
        if (size_ == 0 || !is_row(0) || !is_row(1)) { return start; }
        while (is_row(2) &&
               play(disk.number_in(rest), rest[from.at] - from.zero, rest[to.at] - to.zero)) {
            last_step_ += step.width > 0 ? 1 : 0;
            rest.remove_prefix(size_);
        }
        return rest.data();
    }

    [[nodiscard]] std::int64_t last_step() const { return last_step_; }

private:
    /// Eight bytes of the pattern. A byte of text fits if it is from `least` up to 31 − `slack`
    /// above it. `from_32` masks the bits that show a difference of 32 or more.
    struct block {
        std::array<char, word_bytes> least{};
        std::array<char, word_bytes> slack{};
        std::array<char, word_bytes> from_32{};
    };

    struct hole {
        std::size_t at;
        std::size_t width;
        char zero;

        [[nodiscard]] int number_in(std::string_view row) const {
            int number = 0;
            for (std::size_t digit = at; digit < at + width; ++digit) {
                number = (10 * number) + (row[digit] - '0');
            }
            return number;
        }
    };

    void allow(std::size_t at, char least, int choices) {
        block& holder = blocks_[at / word_bytes];
        holder.least[at % word_bytes] = least;
        holder.slack[at % word_bytes] = static_cast<char>(32 - choices);
        holder.from_32[at % word_bytes] = '\xE0';
    }

    /// Makes a value of the model move a hole. False if it is too wide, or not written plainly.
    bool add_hole(column field, const token& value, std::size_t at, int pegs) {
        const bool is_plain = field <= column::disk
                                  ? value.is(kind::number) && value.text.size() < 10
                                  : !value.is(kind::name) && value.text.size() == 1;
        if (!is_plain) { return false; }
        hole& place = holes_[static_cast<std::size_t>(field)] = {at, value.text.size(), '0'};
        if (value.is(kind::number)) { return is_digits(value); }
        place.zero = value.looks_like_peg() ? 'A' : 'a';
        allow(at, place.zero, place.zero == 'A' ? pegs : 3); // small letters past c may make words
        return true;
    }

    static bool is_digits(const token& value) {
        return value.is(kind::number) &&
               value.text.find_first_not_of("0123456789") == std::string_view::npos;
    }

    /// Tests eight bytes at a time. Only a byte that does not fit can carry into its neighbour.
    [[nodiscard]] bool fits(std::string_view text) const {
        if (text.size() < blocks_.size() * word_bytes) { return false; }
        for (const auto& [least, slack, from_32] : blocks_) {
            const std::uint64_t above = word_at(&text.front()) - word_at(least.data());
            if (((above | (above + word_at(slack.data()))) & word_at(from_32.data())) != 0) {
                return false;
            }
            text.remove_prefix(word_bytes);
        }
        return true;
    }

    std::vector<block> blocks_;
    std::array<hole, 4> holes_{};
    std::int64_t last_step_;
    std::size_t size_ = 0; // 0 if nothing fits
};

/// Skips the copies that follow a line of prose, and gives their end. It leaves the last few, whose
/// meaning may depend on what follows.
///
/// Parsing each copy would make an endless loop of short lines take many seconds to refuse. No
/// library can skip them for us, since only the reader knows that a line changes nothing.
inline const char* skip_copies(std::string_view line, const char* end) {
    constexpr std::size_t left = 32;
    std::size_t copies = 0;
    for (std::string_view rest = text_between(line.data() + line.size(), end);
         rest.starts_with(line); rest.remove_prefix(line.size())) {
        ++copies;
    }
    return line.data() + (line.size() * (copies > left ? 1 + copies - left : 1));
}

} // namespace hanoi::detail::reply
