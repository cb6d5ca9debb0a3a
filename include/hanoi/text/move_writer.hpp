#pragma once

#include <hanoi/detail/route/iterator.hpp>
#include <hanoi/detail/route/transfer_finder.hpp>
#include <hanoi/move.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace hanoi::text {

enum class move_format : std::uint8_t {
    letters, ///< AC
    numbers, ///< 1 3
    words,   ///< Move disk 1 from A to C
    triples, ///< [1, 0, 2]
};

/// Takes a piece of the text, and the number of moves in it.
using move_sink = std::function<void(std::string_view, std::uint64_t)>;

} // namespace hanoi::text

namespace hanoi::detail {

/// One move in one format. It is quick, since some routes repeat too little to spare the work.
class spelled_move {
public:
    spelled_move(disk_move next, text::move_format format) {
        const char from = letter_of(next.from);
        const char to = letter_of(next.to);
        const auto source = static_cast<int>(next.from);
        const auto target = static_cast<int>(next.to);
        switch (format) {
        case text::move_format::letters: write(from, to); break;
        case text::move_format::numbers: write(source + 1, ' ', target + 1); break;
        case text::move_format::words:
            write("Move disk ", next.disk, " from ", from, " to ", to);
            break;
        case text::move_format::triples:
            write('[', next.disk, ", ", source, ", ", target, ']');
            break;
        }
    }

    [[nodiscard]] std::string_view view() const { return {bytes_.data(), size_}; }

private:
    void write(const auto&... parts) { (append(parts), ...); }

    void append(char letter) { bytes_[size_++] = letter; }
    void append(std::string_view words) { size_ += words.copy(&bytes_[size_], words.size()); }

    void append(int number) {
        char* const start = &bytes_[size_];
        size_ += static_cast<std::size_t>(std::to_chars(start, &bytes_.back(), number).ptr - start);
    }

    std::array<char, 40> bytes_{};
    std::size_t size_ = 0;
};

/// A route repeats the same transfers over and over. This spells each of them once, from the
/// smaller ones within it, and from then on hands the sink that text as it stands.
class move_writer {
public:
    move_writer(route_iterator place, text::move_format format)
        : place_{std::move(place)}, format_{format}, separator_{is_json() ? ",\n " : "\n"},
          longest_{piece_bytes /
                   (separator_.size() + spelled_move{{1, peg::a, peg::b}, format}.view().size())},
          transfers_{place_.way()} {}

    void write(std::optional<std::uint64_t> limit, const text::move_sink& sink) {
        const auto room = [&] {
            return place_.at_end() ? 0 : (std::min)(longest_, limit.value_or(longest_));
        };
        const auto send = [&](std::string_view text, std::uint64_t moves) {
            if (limit) { *limit -= moves; }
            sink(text, moves);
        };
        if (room() == 0) {
            sink(is_json() ? "[]\n" : "", 0);
            return;
        }
        send(std::string{is_json() ? "[" : ""}.append(take_move().view()), 1);
        while (room() > 0) {
            if (spelled_bytes_ > most_spelled_bytes) { forget(); }
            auto& [text, moves] = take_piece(room());

            // A lone move after the piece goes out with it, which saves the sink a tiny write.
            const std::size_t size = text.size();
            const bool one_more = !place_.at_end() && (!limit || *limit > moves) &&
                                  !place_.begins_transfer((*place_).disk);
            if (one_more) { append_move(text); }
            send(text, moves + (one_more ? 1 : 0));
            text.resize(size);
        }
        sink(is_json() ? "]\n" : "\n", 0);
    }

private:
    static constexpr std::uint64_t piece_bytes = std::uint64_t{1} << 17U;
    static constexpr std::size_t most_spelled_bytes = std::size_t{1} << 25U;
    static constexpr std::uint64_t fewest_kept_moves = 32;

    struct piece {
        std::string text;
        std::uint64_t moves = 0;
    };

    [[nodiscard]] bool is_json() const { return format_ == text::move_format::triples; }

    void forget() {
        spelled_.clear();
        spelled_bytes_ = 0;
    }

    spelled_move take_move() {
        const spelled_move next{*place_, format_};
        ++place_;
        return next;
    }

    void append_move(std::string& text) { text.append(separator_).append(take_move().view()); }

    /// The longest transfer ahead that has at most so many moves, or else one move.
    piece& take_piece(std::uint64_t most) {
        const auto [leader, moves, look] = transfers_.longest_ahead(place_, most);
        if (moves < fewest_kept_moves) {
            passing_.text.clear();
            passing_.moves = (std::max)(moves, std::uint64_t{1});
            for (std::uint64_t done = 0; done < passing_.moves; ++done) {
                append_move(passing_.text);
            }
            return passing_;
        }

        const bool names_disks = is_json() || format_ == text::move_format::words;
        piece& known = spelled_[{look, names_disks ? leader : 0}];
        if (known.moves > 0) {
            place_.skip_transfer(leader);
            return known;
        }
        std::string text;
        for (std::uint64_t done = 0; done < moves;) {
            const piece& part = take_piece((std::min)(moves - done, moves - 1));
            text += part.text;
            done += part.moves;
        }
        known.text.reserve(text.size() + 64); // with room for a lone move
        known.text.append(text);
        known.moves = moves;
        spelled_bytes_ += known.text.capacity();
        return known;
    }

    route_iterator place_;
    text::move_format format_;
    std::string separator_;
    std::uint64_t longest_; // the moves of a piece
    transfer_finder transfers_;
    std::map<std::pair<transfer_look, int>, piece> spelled_;
    std::size_t spelled_bytes_ = 0;
    piece passing_; // one that is too short to keep
};

} // namespace hanoi::detail

namespace hanoi::text {

[[nodiscard]] inline std::string to_string(disk_move next,
                                           move_format format = move_format::words) {
    return std::string{detail::spelled_move{next, format}.view()};
}

/// Writes the moves from a place on a route, at most `limit` of them, in constant memory: one a
/// line, and for `triples` as a JSON array.
inline void write_moves(detail::route_iterator place, std::optional<std::uint64_t> limit,
                        move_format format, const move_sink& sink) {
    detail::move_writer{std::move(place), format}.write(limit, sink);
}

} // namespace hanoi::text
