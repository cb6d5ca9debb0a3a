#pragma once

#include <hanoi/detail/route/iterator.hpp>
#include <hanoi/move.hpp>
#include <hanoi/recurrence.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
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

[[nodiscard]] inline std::string to_string(disk_move next,
                                           move_format format = move_format::words) {
    const auto digit = [](peg place, std::size_t first) {
        return static_cast<char>('0' + first + index_of(place));
    };
    switch (format) {
    case move_format::letters: return {letter_of(next.from), letter_of(next.to)};
    case move_format::numbers: return {digit(next.from, 1), ' ', digit(next.to, 1)};
    case move_format::triples:
        return std::string{"["}.append(std::to_string(next.disk)) + ", " + digit(next.from, 0) +
               ", " + digit(next.to, 0) + ']';
    case move_format::words: break;
    }
    return std::string{"Move disk "}.append(std::to_string(next.disk)) + " from " +
           letter_of(next.from) + " to " + letter_of(next.to);
}

/// Takes a piece of the text, and the number of moves in it.
using move_sink = std::function<void(std::string_view, std::uint64_t)>;

} // namespace hanoi::text

namespace hanoi::detail {

/// A route repeats the same six transfers of a small tower over and over. This spells each of them
/// once, and from then on hands the sink that text as it stands, without copying it.
class move_writer {
public:
    move_writer(route_iterator place, text::move_format format)
        : place_{std::move(place)}, format_{format}, separator_{is_json() ? ",\n " : "\n"} {
        const std::size_t move_bytes =
            separator_.size() + to_string(disk_move{1, peg::a, peg::b}, format).size();
        const recurrence transfer = recurrence_of(place_.way().tower_exits);
        while (transfer.count(height_ + 1) * move_bytes <= block_bytes) { ++height_; }
    }

    void write(std::optional<std::uint64_t> limit, const text::move_sink& sink) {
        left_ = limit;
        if (!has_room_for(1)) {
            sink(is_json() ? "[]\n" : "", 0);
            return;
        }
        sink(std::string{is_json() ? "[" : ""}.append(take_move()), 1);
        while (has_room_for(1)) {
            if (!write_block(sink)) { sink(std::string{separator_}.append(take_move()), 1); }
        }
        sink(is_json() ? "]\n" : "\n", 0);
    }

private:
    static constexpr std::size_t block_bytes = std::size_t{1} << 17U;

    struct block {
        std::string text;
        std::uint64_t moves = 0;
    };

    [[nodiscard]] bool is_json() const { return format_ == text::move_format::triples; }

    [[nodiscard]] bool has_room_for(std::uint64_t moves) const {
        return !place_.at_end() && (!left_ || *left_ >= moves);
    }

    void spend(std::uint64_t moves) {
        if (left_) { *left_ -= moves; }
    }

    std::string take_move() {
        std::string spelled = to_string(*place_, format_);
        ++place_;
        spend(1);
        return spelled;
    }

    block& block_of(move transfer) {
        block& known = blocks_[place_of(transfer)];
        if (known.moves == 0) {
            for (route_iterator ahead = place_; !ahead.at_end() && (*ahead).disk <= height_;
                 ++ahead) {
                known.text.append(separator_).append(to_string(*ahead, format_));
                ++known.moves;
            }
        }
        return known;
    }

    bool write_block(const text::move_sink& sink) {
        const std::optional<move> transfer = place_.transfer_ahead(height_);
        if (!transfer) { return false; }
        auto& [text, moves] = block_of(*transfer);
        if (!has_room_for(moves)) { return false; }
        place_.skip_transfer(height_);
        spend(moves);

        // The larger disk's next move goes out with the block, which saves the sink a tiny write.
        const std::size_t size = text.size();
        const bool one_more = has_room_for(1);
        if (one_more) { text.append(separator_).append(take_move()); }
        sink(text, moves + (one_more ? 1 : 0));
        text.resize(size);
        return true;
    }

    route_iterator place_;
    text::move_format format_;
    std::string separator_;
    int height_ = 1;
    std::optional<std::uint64_t> left_;
    std::array<block, all_moves.size()> blocks_;
};

} // namespace hanoi::detail

namespace hanoi::text {

/// Writes the moves from a place on a route, at most `limit` of them, in constant memory: one a
/// line, and for `triples` as a JSON array.
inline void write_moves(detail::route_iterator place, std::optional<std::uint64_t> limit,
                        move_format format, const move_sink& sink) {
    detail::move_writer{std::move(place), format}.write(limit, sink);
}

} // namespace hanoi::text
