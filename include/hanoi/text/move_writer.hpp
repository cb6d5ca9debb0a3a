#pragma once

#include <hanoi/move.hpp>
#include <hanoi/route/iterator.hpp>
#include <hanoi/route/transfer_finder.hpp>
#include <hanoi/text/detail/move_speller.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hanoi::text {

/// Takes a piece of the text, and the number of moves in it.
using move_sink = std::function<void(std::string_view, std::uint64_t)>;

[[nodiscard]] inline std::string to_string(disk_move next,
                                           move_format format = move_format::words) {
    return std::string{detail::spell_disk(next.disk, format).view()}.append(
        detail::spell_pegs({next.from, next.to}, format).view());
}

} // namespace hanoi::text

namespace hanoi::detail {

/// A route repeats the same transfers over and over. This lists each of them once, from the smaller
/// ones within it, and hands the sink the same text until other disks make that transfer.
class move_writer {
public:
    move_writer(route_iterator place, text::move_format format)
        : place_{std::move(place)}, format_{format},
          speller_{format, is_json() ? ",\n " : "\n", ends_of(place_.way()).start.pegs()},
          longest_{piece_bytes / (1 + to_string(disk_move{1, peg::a, peg::b}, format).size())},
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
        send(std::string{is_json() ? "[" : ""}.append(to_string(take_move(), format_)), 1);
        while (room() > 0) {
            if (kept_bytes_ > most_kept_bytes) { forget(); }
            auto [text, moves] = take_text(room());

            // A lone move after the piece goes out with it, which saves the sink a tiny write.
            const std::size_t size = text.size();
            const bool one_more = !place_.at_end() && (!limit || *limit > moves) &&
                                  transfers_.longest_ahead(place_, longest_).moves == 0;
            if (one_more) { speller_.append(take_move(), text); }
            send(text, moves + (one_more ? 1 : 0));
            text.resize(size);
        }
        sink(is_json() ? "]\n" : "\n", 0);
    }

private:
    // So a piece has fewer than 2^16 moves, and its disks fit a `relative_move`.
    static constexpr std::uint64_t piece_bytes = std::uint64_t{1} << 17U;
    static constexpr std::size_t most_kept_bytes = std::size_t{1} << 25U;

    struct piece {
        std::vector<relative_move> moves;
        std::string text;
        int spelled_leader = 0; // the largest disk in `text`
    };

    [[nodiscard]] bool is_json() const { return format_ == text::move_format::triples; }

    void forget() {
        kept_.clear();
        kept_bytes_ = 0;
    }

    disk_move take_move() {
        const disk_move next = *place_;
        ++place_;
        return next;
    }

    /// The longest transfer ahead that has at most so many moves, or else one move.
    std::pair<std::string&, std::uint64_t> take_text(std::uint64_t most) {
        const transfer_finder::found next = transfers_.longest_ahead(place_, most);
        if (next.moves <= 1) {
            lone_move_.clear();
            speller_.append(take_move(), lone_move_);
            return {lone_move_, 1};
        }
        const int smallest = (*place_).disk;
        piece& known = take_transfer(next);
        if (known.text.empty() || (names_disks(format_) && known.spelled_leader != next.leader)) {
            kept_bytes_ -= known.text.size();
            speller_.spell(known.moves, smallest, next.leader, known.text);
            known.spelled_leader = next.leader;
            kept_bytes_ += known.text.size();
        }
        return {known.text, next.moves};
    }

    piece& take_transfer(const transfer_finder::found& whole) {
        piece& known = kept_[whole.look];
        std::vector<relative_move>& moves = known.moves;
        if (!moves.empty()) {
            place_.skip_transfer(whole.leader);
            return known;
        }
        moves.reserve(static_cast<std::size_t>(whole.moves));
        for (const int smallest = (*place_).disk; moves.size() < whole.moves;) {
            const auto above = static_cast<std::uint16_t>((*place_).disk - smallest);
            const transfer_finder::found part = transfers_.longest_ahead(
                place_, whole.moves - (std::max)(moves.size(), std::size_t{1}));
            if (part.moves <= 1) {
                const disk_move next = take_move();
                moves.push_back({above, {next.from, next.to}});
                continue;
            }
            for (const auto [disk, pegs] : take_transfer(part).moves) {
                moves.push_back({static_cast<std::uint16_t>(disk + above), pegs});
            }
        }
        kept_bytes_ += sizeof(piece) + (moves.size() * sizeof(relative_move));
        return known;
    }

    route_iterator place_;
    text::move_format format_;
    move_speller speller_;
    std::uint64_t longest_; // the moves of a piece
    transfer_finder transfers_;
    std::map<transfer_look, piece> kept_;
    std::size_t kept_bytes_ = 0;
    std::string lone_move_;
};

} // namespace hanoi::detail

namespace hanoi::text {

/// Writes the moves from a place on a route, at most `limit` of them, in constant memory: one a
/// line, and for `triples` as a JSON array.
///
///     write_moves(classic_route(3).begin(), std::nullopt, move_format::words,
///                 [](std::string_view piece, std::uint64_t /*moves*/) { std::cout << piece; });
inline void write_moves(detail::route_iterator place, std::optional<std::uint64_t> limit,
                        move_format format, const move_sink& sink) {
    detail::move_writer{std::move(place), format}.write(limit, sink);
}

} // namespace hanoi::text
