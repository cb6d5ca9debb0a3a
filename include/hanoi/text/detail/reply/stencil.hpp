#pragma once

#include <hanoi/text/detail/reply/rows.hpp>

#include <cstring>
#include <string_view>
#include <vector>

namespace hanoi::detail::reply {

/// The fast path: the bytes between two moves and of the first, with any digit or peg's capital
/// where its values stand. The moves that fit need no tokens.
class stencil {
public:
    stencil(lexer& tokens, std::size_t start, const written_move& model) {
        cursor next{&tokens, model.end};
        while (!next.here().is(tokens[start].what) &&
               next.read(any<kind::separator, kind::stop, kind::dash, kind::line_end>)) {}
        if (!next.here().is(tokens[start].what) || !tokens.words.names.empty()) { return; }
        std::string bytes{tokens[model.end - 1].end(), next.here().start};
        const std::size_t gap = bytes.size();
        bytes += model.text;
        blocks_.resize((bytes.size() + block_size - 1) / block_size);
        for (std::size_t at = 0; at < bytes.size(); ++at) { allow(at, bytes[at], 1); }
        for (const column field : {column::step, column::disk, column::from, column::to}) {
            const token& value = model[field];
            if (!value.is_value()) { continue; }
            const hole place{gap + static_cast<std::size_t>(value.text.data() - model.text.data()),
                             value.text.size(), value.is(kind::number) ? '0' : 'A'};
            if (place.width > (field < column::from ? 9U : 1U) ||
                value.text.find('.') != std::string_view::npos) {
                return;
            }
            for (std::size_t digit = 0; digit < place.width; ++digit) {
                allow(place.at + digit, place.zero,
                      value.is(kind::number) ? 10 : tokens.words.pegs);
            }
            holes_[static_cast<std::size_t>(field)] = place;
        }
        size_ = bytes.size();
    }

    /// Plays the moves that fit after the model until `play` refuses one, and gives the end of the
    /// last. A move may mean something else with what follows it, so the last two that fit are
    /// left.
    [[gnu::flatten, gnu::noinline]] const char* play_repeats(const char* start, const char* end,
                                                             auto play) const {
        std::string_view rest{start, end};
        if (size_ == 0 || !fits(rest) || !fits(rest.substr(size_))) { return start; }
        const auto [step, disk, from, to] = holes_;
        while (fits({rest.data() + (2 * size_), end})) {
            int number = 0;
            for (std::size_t at = disk.at; at < disk.at + disk.width; ++at) {
                number = (10 * number) + (rest[at] - '0');
            }
            if (!play(number, rest[from.at] - from.zero, rest[to.at] - to.zero)) { break; }
            rest.remove_prefix(size_);
        }
        return rest.data();
    }

private:
    static constexpr std::size_t block_size = sizeof(std::uint64_t);

    /// A byte fits if, less `least`, it stays below 32 both with `slack` and without.
    struct block {
        std::array<char, block_size> least{};
        std::array<char, block_size> slack{};
        std::array<char, block_size> from_32{};
    };

    struct hole {
        std::size_t at;
        std::size_t width;
        char zero;
    };

    void allow(std::size_t at, char least, int choices) {
        block& holder = blocks_[at / block_size];
        holder.least[at % block_size] = least;
        holder.slack[at % block_size] = static_cast<char>(32 - choices);
        holder.from_32[at % block_size] = '\xE0';
    }

    static std::uint64_t word_at(const auto& bytes) {
        std::uint64_t word = 0;
        std::memcpy(&word, bytes.data(), block_size);
        return word;
    }

    /// Eight bytes at a time. Only one that does not fit carries into its neighbour.
    [[nodiscard]] bool fits(std::string_view text) const {
        if (text.size() < blocks_.size() * block_size) { return false; }
        for (const auto& [least, slack, from_32] : blocks_) {
            const std::uint64_t above = word_at(text) - word_at(least);
            if (((above | (above + word_at(slack))) & word_at(from_32)) != 0) { return false; }
            text.remove_prefix(block_size);
        }
        return true;
    }

    std::vector<block> blocks_;
    std::array<hole, 4> holes_{};
    std::size_t size_ = 0; // 0 if nothing fits
};

} // namespace hanoi::detail::reply
