#pragma once

#include <hanoi/detail/field.hpp>
#include <hanoi/text/detail/reply/record.hpp>
#include <hanoi/text/detail/reply/token.hpp>
#include <hanoi/text/detail/reply/token_window.hpp>
#include <hanoi/text/detail/reply/written_move.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

namespace hanoi::detail {

/// How near to a move some tokens came that are not one.
enum class near_miss : std::uint8_t {
    none,       // prose
    unfinished, // "A to", "[1, 0"
    wrong_size, // "[1, 0, 2, 1]"
};

/// Every notation of one move. It looks at the window, and drops nothing.
class move_matcher {
public:
    explicit move_matcher(token_window& tokens, std::size_t start = 0)
        : tokens_{&tokens}, at_{start} {}

    std::optional<written_move> match() {
        if (skip_label()) {
            while (accept(token_kind::dash)) {}
            if (here().kind == token_kind::open && !opens_tuple()) { ++at_; }
        }
        std::optional<written_move> found = here().kind == token_kind::open ? tuple() : phrase();
        if (found && found->to.numbered && at_decimal_point()) {
            return missed(near_miss::unfinished);
        }
        if (found) { found->end = at_; }
        return found;
    }

    [[nodiscard]] near_miss miss() const { return miss_; }

private:
    /// Up to four values with the same separator, or none, between them.
    struct run {
        std::array<const token*, 4> values{};
        std::size_t size = 0;
        bool separated = false;
    };

    const token& here(std::size_t ahead = 0) { return (*tokens_)[at_ + ahead]; }

    bool skip_if(bool wanted) {
        at_ += wanted ? 1 : 0;
        return wanted;
    }

    bool accept(token_kind kind) { return skip_if(here().kind == kind); }

    void skip_words(std::initializer_list<std::string_view> words) {
        while (skip_if(here().is_word(words))) {}
    }

    std::nullopt_t missed(near_miss how) {
        miss_ = how;
        return std::nullopt;
    }

    bool at_decimal_point() {
        return here().text == "." && here(1).kind == token_kind::number && !here(1).after_blank;
    }

    /// "1.", "1)", "(1)", "1 -", "Step 1", "Move 1:"
    bool skip_label() {
        const std::size_t start = at_;
        const bool step = here().is_word({"step"});
        skip_if(step || here().is_word({"move"}) || here().kind == token_kind::open);
        const token& number = here();
        if (accept(token_kind::number)) {
            const bool marked =
                here().kind == token_kind::colon || here().kind == token_kind::stop ||
                here().kind == token_kind::close ||
                (here().kind == token_kind::dash && here(1).kind != token_kind::number);
            if (!at_decimal_point() && (skip_if(marked) || step)) {
                label_ = number.value();
                return true;
            }
        }
        at_ = start;
        return false;
    }

    run read_run(bool across_lines) {
        run found;
        std::string_view separator;
        for (std::size_t ahead = 0; found.size < found.values.size(); ahead = 0) {
            const auto skip_line_end = [&] {
                ahead += across_lines && here(ahead).kind == token_kind::line_end ? 1U : 0U;
            };
            skip_line_end();
            std::string_view between;
            if (found.size > 0 && here(ahead).kind == token_kind::separator) {
                between = here(ahead++).text;
            }
            skip_line_end();
            if (found.size == 1) { separator = between; }
            if (!here(ahead).is_value() || between != separator) { break; }
            found.values[found.size++] = &here(ahead);
            found.separated = !separator.empty();
            at_ += ahead + 1;
        }
        return found;
    }

    /// [from, to] or [disk, from, to].
    static std::optional<written_move> from_values(const run& found) {
        const bool triple = found.size == 3;
        auto result = triple ? move_of(found.values[0], *found.values[1], *found.values[2])
                             : move_of(nullptr, *found.values[0], *found.values[1]);
        if (result && result->from.numbered) {
            result->shape = triple ? bare_numbers::triple : bare_numbers::pair;
        }
        return result;
    }

    bool opens_tuple() {
        move_matcher trial = *this;
        return trial.tuple() || trial.miss_ != near_miss::none;
    }

    std::optional<written_move> tuple() {
        if (auto fields = match_record(*tokens_, at_)) {
            at_ = fields->end;
            return fields;
        }
        if (opens_record(*tokens_, at_)) { return missed(near_miss::unfinished); }
        ++at_;
        const run found = read_run(true);
        if (found.size == 0) { return std::nullopt; }
        const bool numeric = found.values[0]->kind == token_kind::number;
        const bool separator = accept(token_kind::separator);
        accept(token_kind::line_end);
        const bool closed = accept(token_kind::close);
        if (closed && (found.size == 2 || found.size == 3)) {
            if (auto result = from_values(found)) { return result; }
        }
        if (!numeric) { return std::nullopt; }
        if (closed || found.size > 3) { return missed(near_miss::wrong_size); }

        // A bracket may also open a list of other moves: [1->3, 1->2] or [1 3, 1 2].
        const bool list = found.size == 1 ? !separator && !here().ends_line() &&
                                                here().kind != token_kind::ellipsis
                                          : separator && here().is_value();
        return missed(list ? near_miss::none : near_miss::unfinished);
    }

    std::optional<written_move> phrase() {
        skip_words({"move", "moved", "moving", "transfer", "take", "the", "top"});
        skip_if(here().is_word({"a"}) && here(1).is_disk_word());
        const bool unnamed = !here().is_disk_word();
        const std::optional<std::int64_t> disk = disk_prefix();
        if (skip_if(here().is_from_word())) {
            accept(token_kind::colon);
            if (disk) { miss_ = near_miss::unfinished; }
        }
        const std::size_t start = at_;
        std::optional<written_move> found = two_letters();
        if (!found) { found = linked_pegs(); }
        if (!found && miss_ == near_miss::none) {
            at_ = start;
            found = bare_values();
        }
        if (!found || (disk && found->disk)) { return std::nullopt; }
        if (disk) { found->shape = bare_numbers::none; }
        found->disk_may_be_step = disk && unnamed;
        if (!found->disk) { found->disk = disk ? disk : disk_suffix(); }
        return found;
    }

    /// "disk 1:", or a number before "from" or before letters.
    std::optional<std::int64_t> disk_prefix() {
        const bool announced = skip_if(here().is_disk_word());
        if (announced) {
            skip_words({"id", "number"});
            accept(token_kind::colon);
        }
        if (here().kind != token_kind::number) { return std::nullopt; }
        const token& after = here(here(1).kind == token_kind::separator ? 2 : 1);
        const bool letters =
            after.kind == token_kind::word && after.text.size() <= 2 && !after.is_to_word();
        if (!announced && !letters && !after.is_from_word()) { return std::nullopt; }

        const std::int64_t disk = here().value();
        ++at_;
        skip_if(here().kind == token_kind::colon || here().kind == token_kind::separator);
        skip_words({"is", "moved", "moves", "move", "goes"});
        return disk;
    }

    /// "(disk 1)"
    std::optional<std::int64_t> disk_suffix() {
        if (here().kind != token_kind::open || !here(1).is_disk_word() ||
            here(2).kind != token_kind::number || here(3).kind != token_kind::close) {
            return std::nullopt;
        }
        const std::int64_t disk = here(2).value();
        at_ += 4;
        return disk;
    }

    [[nodiscard]] bool names_peg(char letter) const { return tokens_->names_peg(letter); }

    [[nodiscard]] bool has_peg_letter(const token& word) const {
        if (word.kind != token_kind::word || !has_shape_of_move(word.text)) { return false; }
        const char from = word.text.front();
        const char to = word.text.back();
        return detail::names_peg(from, 3) || detail::names_peg(to, 3) ||
               (names_peg(from) && names_peg(to));
    }

    /// "AC". So is "AD", with an unknown peg, but "As", "at last" and "CS 101" are words.
    std::optional<written_move> two_letters() {
        if (!has_peg_letter(here())) { return std::nullopt; }
        const char from = here().text.front();
        const char to = here().text.back();
        const bool mixed_case = ((from ^ to) & 0x20) != 0;
        const bool prose_follows = here(1).kind == token_kind::word && !has_peg_letter(here(1)) &&
                                   !here(1).is_connective();
        const bool course =
            at_ == 0 && here(1).kind == token_kind::number && here(1).text.size() > 1;
        if ((!names_peg(from) || !names_peg(to)) && (mixed_case || prose_follows || course)) {
            return std::nullopt;
        }
        ++at_;
        return written_move{{}, written_peg::of_letter(from), written_peg::of_letter(to)};
    }

    const token* peg_name() {
        skip_words({"the", "source", "auxiliary", "spare", "destination", "target"});
        if (skip_if(here().is_peg_word())) { accept(token_kind::colon); }
        const token& name = here();
        return skip_if(name.is_value()) ? &name : nullptr;
    }

    /// "A -> C", "peg 1 to peg 3", "1-3"
    std::optional<written_move> linked_pegs() {
        const token* const from = peg_name();
        if (from == nullptr) { return std::nullopt; }
        skip_if(here().kind == token_kind::separator && here(1).is_to_word());
        const bool dash =
            from->text.size() == 1 && here().kind == token_kind::dash && here().text != "+";
        if (!skip_if(dash || here().is_link())) { return std::nullopt; }
        accept(token_kind::colon);
        const token* const to = peg_name();
        const bool hyphenated =
            dash && to == nullptr && here().kind == token_kind::word; // "3-disk"
        if (hyphenated) { return std::nullopt; }
        if (to == nullptr || to->kind != from->kind) { return missed(near_miss::unfinished); }
        return written_move{{}, written_peg::of(*from), written_peg::of(*to)};
    }

    /// "A C", "1 3", "1,0,2". A longer run of letters, or of numbers between blanks, is pairs.
    std::optional<written_move> bare_values() {
        const std::size_t start = at_;
        run found = read_run(false);
        if (found.size < 2) { return std::nullopt; }
        const bool letters = found.values[0]->is_letter();
        if (!letters && found.size > 3 && found.separated) { return missed(near_miss::wrong_size); }
        // In "1. 1 3 2. 1 2" the third number is the next label.
        const bool next_label = found.size == 3 && label_ && !found.values[2]->is_letter() &&
                                found.values[2]->value() == *label_ + 1 &&
                                here().kind != token_kind::separator && !here().ends_line() &&
                                here(1).is_value();
        if (letters || found.size > 3 || next_label) {
            found.size = 2;
            at_ = start + (found.separated ? 3 : 2);
        }
        if (letters && !names_peg(found.values[0]->text[0]) &&
            !names_peg(found.values[1]->text[0])) {
            return std::nullopt;
        }
        return from_values(found);
    }

    token_window* tokens_;
    std::size_t at_;
    std::optional<std::int64_t> label_;
    near_miss miss_ = near_miss::none;
};

} // namespace hanoi::detail
