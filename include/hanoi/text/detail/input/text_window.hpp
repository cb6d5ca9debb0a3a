#pragma once

#include <hanoi/text/detail/input/byte_words.hpp>
#include <hanoi/text/detail/input/string_decoder.hpp>
#include <hanoi/text/detail/input/text_between.hpp>

#include <algorithm>
#include <exception>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace hanoi::detail {

/// A window on the input as `string_decoder` gives it, which moves on in constant memory.
class text_window {
public:
    static constexpr std::size_t capacity = std::size_t{1} << 15U;

    text_window(text::source bytes, std::string_view wanted) : input_{std::move(bytes), wanted} {}

    /// Valid until the next call. An error in the input is thrown once all before it is read.
    std::string_view ahead() {
        if (text_.size() - at_ < capacity && !ended_) { refill(); }
        if (at_ == text_.size() && error_) { std::rethrow_exception(error_); }
        return std::string_view{text_}.substr(at_, capacity);
    }

    [[nodiscard]] const char* window_start() const { return text_.data() + at_; }
    [[nodiscard]] const char* window_end() const {
        return text_.data() + (std::min)(text_.size(), at_ + capacity);
    }

    /// The line on which a part of the window starts.
    [[nodiscard]] std::uint64_t line_of(std::string_view part) const {
        return line_ + count_line_ends(text_between(&text_[at_], std::to_address(part.begin())));
    }

    [[nodiscard]] std::uint64_t offset_of(std::string_view part) const {
        return erased_ + static_cast<std::uint64_t>(part.data() - text_.data());
    }

    void skip_to(const char* place) {
        line_ = line_of(text_between(place, place));
        at_ = static_cast<std::size_t>(place - text_.data());
    }

    void note_progress() { input_.note_progress(); }

private:
    void refill() try {
        erased_ += at_;
        text_.erase(0, std::exchange(at_, 0));
        while (text_.size() < 2 * capacity && !ended_) {
            ended_ = !input_.append_to(text_, capacity);
        }
    } catch (const error&) {
        error_ = std::current_exception();
        ended_ = true;
    }

    string_decoder input_;
    std::string text_;
    std::size_t at_ = 0;
    std::uint64_t erased_ = 0;
    std::uint64_t line_ = 1;
    bool ended_ = false;
    std::exception_ptr error_;
};

} // namespace hanoi::detail
