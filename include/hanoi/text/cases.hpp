#pragma once

#include <hanoi/detail/filled.hpp>
#include <hanoi/detail/message.hpp>
#include <hanoi/spelling/field.hpp>
#include <hanoi/spelling/ranking.hpp>
#include <hanoi/spelling/strategy_parser.hpp>
#include <hanoi/strategy.hpp>
#include <hanoi/table.hpp>
#include <hanoi/text/detail/cases/plain_case.hpp>
#include <hanoi/text/detail/input/text_input.hpp>
#include <hanoi/text/source.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

namespace hanoi::text {

/// One case of the judges' problem.
struct problem {
    int disks;
    strategy order;

    friend constexpr bool operator==(problem, problem) = default;
};

/// Reads cases, each a number of disks from 1 to 30 and a strategy, as people write them.
///
///     case_reader cases{source_of("3 AB BC CA BA CB AC")};
///     while (const auto next = cases.next()) { use(lookup(next->order, next->disks)); }
class case_reader {
public:
    explicit case_reader(source bytes) : input_{std::move(bytes), "a case"} {}

    /// The next case, or none at the end. A mistake, or an input with no case, is an `input_error`.
    [[nodiscard]] std::optional<problem> next() {
        if (taken_ == ready_ && !read_batch()) { return std::nullopt; }
        return batch_[taken_++];
    }

    /// Up to `max_few` cases that have arrived, or none at the end. That is quicker than `next`.
    /// They last until the next call.
    [[nodiscard]] std::span<const problem> next_few() {
        if (taken_ == ready_ && !read_batch()) { return {}; }
        return std::span{batch_}.first(ready_).subspan(std::exchange(taken_, ready_));
    }

    /// Not part of the interface.
    [[nodiscard]] const detail::text_input& detail_input() const { return input_; }

    static constexpr std::size_t max_few = 64;

private:
    bool read_batch() {
        if (!read_plain_cases()) {
            const std::optional<int> disks = read_disks();
            if (!disks) { return false; }
            batch_[0] = {*disks, read_strategy()};
            ready_ = 1;
        }
        input_.note_progress();
        any_case_ = true;
        taken_ = 0;
        return true;
    }

    /// The fast path, on the bytes that have arrived.
    bool read_plain_cases() {
        const std::string_view text = input_.buffered();
        std::string_view rest = text;
        std::uint64_t lines = 0;
        std::size_t ready = 0;
        for (; ready < batch_.size(); ++ready) {
            const auto found = detail::plain_case_matcher{rest}.match();
            if (!found) { break; }
            batch_[ready] = {found->disks, strategy{found->rank}};
            rest.remove_prefix(found->bytes);
            lines += found->lines;
        }
        if (ready == 0) { return false; }
        input_.skip(text.size() - rest.size(), lines);
        ready_ = ready;
        return true;
    }

    template <class... Parts>
    [[noreturn]] void refuse(const Parts&... parts) const {
        detail::fail_at(line_, parts...);
    }

    static bool has_digit(std::string_view field) {
        return field.find_first_of("0123456789") != std::string_view::npos;
    }

    static bool is_whole_number(std::string_view field) {
        return field.find_first_not_of("0123456789") == std::string_view::npos;
    }

    static bool is_move(std::string_view field) {
        return detail::has_shape_of_move(field) && detail::names_peg(field.front(), 3) &&
               detail::names_peg(field.back(), 3);
    }

    detail::message read_field() {
        line_ = input_.line();
        const detail::message field = detail::read_field(input_);
        if (field.view().size() > detail::max_field_bytes) {
            refuse("token too long: ", detail::quoted{field.view()}, "; expected at most ",
                   static_cast<int>(detail::max_field_bytes), " bytes");
        }
        return field;
    }

    std::optional<int> read_disks() {
        std::uint64_t title_line = 0;
        while (detail::seek_field(input_)) {
            const detail::message field = read_field();
            if (any_case_ && is_move(field.view())) {
                refuse("too many moves: ", detail::quoted{field.view()},
                       " is a seventh; expected six, then the next number of disks");
            }
            if (title_line == line_ && has_digit(field.view())) {
                refuse("a title holds a number: ", detail::quoted{field.view()},
                       "; expected a title of words alone, or # before it");
            }
            if (any_case_ || has_digit(field.view()) || is_move(field.view())) {
                return to_disks(field.view());
            }
            title_line = line_;
        }
        if (!any_case_) {
            refuse(title_line == 0 ? "empty input" : "no case below the title",
                   "; expected a number of disks and six moves, such as 3 AB BC CA BA CB AC");
        }
        return std::nullopt;
    }

    [[nodiscard]] int to_disks(std::string_view field) const {
        if (!is_whole_number(field)) {
            refuse("not a number of disks: ", detail::quoted{field},
                   "; expected a whole number from 1 to ", table_disks);
        }
        int disks = 0;
        for (const char digit : field) {
            disks = (disks * 10) + (digit - '0');
            if (disks > table_disks) {
                refuse("too many disks: ", detail::quoted{field}, "; expected 1 to ", table_disks,
                       " (for more, use `hanoi count`)");
            }
        }
        if (disks == 0) { refuse("too few disks: 0; expected 1 to ", table_disks); }
        return disks;
    }

    strategy read_strategy() {
        detail::strategy_parser moves;
        while (moves.size() < 6 && detail::seek_field(input_)) {
            const std::uint64_t previous_line = line_;
            const detail::message field = read_field();
            if (is_whole_number(field.view()) && moves.size() == 0 && !any_case_) {
                refuse("a second number: ", detail::quoted{field.view()},
                       "; expected six moves, and no count of cases before the first");
            }
            if (is_whole_number(field.view()) && line_ != previous_line) {
                line_ = previous_line; // the next case has begun, and this one is short
                break;
            }
            if (!moves.add(field)) { break; }
        }

        // Look for a seventh move on this line only: reading on would delay a typed case's answer.
        if (moves.fault() == detail::strategy_fault::none) {
            const char32_t after = detail::seek_field_in_line(input_);
            if (!detail::ends_line(after) && !detail::is_digit(after)) { moves.add(read_field()); }
        }
        return strategy{moves.rank_or([this](const auto&... parts) { refuse(parts...); })};
    }

    detail::text_input input_;
    std::uint64_t line_ = 1; // of the last field
    bool any_case_ = false;
    std::array<problem, max_few> batch_ =
        detail::filled<max_few>(problem{1, strategy::from_rank(0)});
    std::size_t ready_ = 0;
    std::size_t taken_ = 0;
};

} // namespace hanoi::text
