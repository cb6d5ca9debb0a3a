#pragma once

#include <hanoi/detail/message.hpp>
#include <hanoi/detail/unicode.hpp>
#include <hanoi/text/detail/input/utf8_source.hpp>
#include <hanoi/text/source.hpp>

#include <boost/nowide/utf/utf.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>
#include <utility>

namespace hanoi::detail {

template <class... Parts>
[[noreturn]] void fail_at(std::uint64_t line, const Parts&... parts) {
    throw text::input_error{line, message::of(parts...).view()};
}

/// A stream of bytes as simplified characters, in constant memory. Every reader of files stands
/// on it, so they all take the same encodings and line ends. It never reads further than `peek`
/// needs, so a typed line is answered at once.
class text_input {
public:
    /// The most text between two calls of `note_progress`. It makes endless input an error.
    static constexpr std::uint64_t max_idle_mebibytes = 16;

    /// `wanted` names what the reader looks for, such as "a case".
    // NOLINTNEXTLINE(*-member-init): clearing the buffer would be a tenth of a short run
    text_input(text::source bytes, std::string_view wanted)
        : source_{std::move(bytes)}, wanted_{wanted} {}

    char32_t peek() {
        if (next_.bytes == 0) {
            next_ = at_plain_ascii() ? decoded{static_cast<char32_t>(buffer_[begin_]), 1} : load();
        }
        return next_.character;
    }

    /// Steps over the character that `peek` gave.
    void advance() {
        if (next_.character == end_of_text) { return; }
        after_return_ = buffer_[begin_] == '\r';
        line_ += next_.character == U'\n' ? 1U : 0U;
        begin_ += std::exchange(next_.bytes, 0);
    }

    [[nodiscard]] std::uint64_t line() const { return line_; }

    void note_progress() { progress_ = discarded_ + begin_; }

    /// The bytes already read. A fast path looks at them, and calls `skip` for those that it took.
    std::string_view buffered() {
        finish_line_break();
        return closed_ ? std::string_view{} : at_hand();
    }

    /// At least so many bytes from the next character on, unless the input ends first.
    std::string_view bytes_ahead(std::size_t bytes) {
        have(bytes);
        return at_hand();
    }

    void skip(std::size_t bytes, std::uint64_t lines) {
        begin_ += bytes;
        skipped_ += bytes;
        line_ += lines;
        next_.bytes = 0;
    }

    /// How many bytes fast paths have taken. Nothing else shows a test that they ran.
    [[nodiscard]] std::uint64_t skipped() const { return skipped_; }

private:
    static constexpr char32_t control_z = 0x1A;

    [[nodiscard]] std::string_view at_hand() const {
        return {buffer_.data() + begin_, end_ - begin_};
    }

    [[nodiscard]] bool at_plain_ascii() const {
        return begin_ < end_ && !closed_ && buffer_[begin_] >= ' ' && buffer_[begin_] <= '~';
    }

    void finish_line_break() {
        if (begin_ < end_ && std::exchange(after_return_, false) && buffer_[begin_] == '\n') {
            ++begin_;
        }
    }

    decoded decode_next() {
        namespace utf = boost::nowide::utf;
        while (true) {
            const std::string_view bytes = at_hand();
            const char* place = bytes.data();
            const utf::code_point character =
                utf::utf_traits<char>::decode(place, place + bytes.size());
            if (utf::is_valid_codepoint(character)) {
                return {character, static_cast<std::size_t>(place - bytes.data())};
            }
            if (character == utf::illegal || !have(bytes.size() + 1)) { return {stray_byte, 1}; }
        }
    }

    decoded load() {
        if (after_return_ && have(1)) { finish_line_break(); }
        if (!have(1)) { return {end_of_text, 1}; }

        const auto [raw, bytes] = decode_next();
        const char32_t character = simplify(raw);
        if (character == U' ' || character == U'\n') { return {character, bytes}; }
        if (character == control_z) {
            closed_ = true;
            return {U' ', bytes};
        }
        if (closed_) { fail_at(line_, "text after Ctrl-Z; expected the end of the input"); }
        // Coloured logs hold escapes, and are text all the same.
        if (character < U' ' && character != U'\x1B') {
            fail_at(line_, "binary data ", quoted{at_hand().substr(0, 1)},
                    "; expected text in UTF-8, or in UTF-16 with a byte-order mark");
        }
        return {character, bytes};
    }

    /// Reads until so many bytes are at hand; false if the input ends first.
    bool have(std::size_t bytes) {
        while (end_ - begin_ < bytes && !ended_) {
            if (discarded_ + begin_ - progress_ > max_idle_mebibytes << 20U) {
                fail_at(line_, "too much text: expected ", wanted_, " within ",
                        static_cast<int>(max_idle_mebibytes), " MiB");
            }
            std::memmove(buffer_.data(), buffer_.data() + begin_, end_ - begin_);
            end_ -= begin_;
            discarded_ += std::exchange(begin_, 0);
            const std::size_t size = source_.read(std::span{buffer_}.subspan(end_));
            ended_ = size == 0;
            end_ += size;
        }
        return end_ - begin_ >= bytes;
    }

    utf8_source source_;
    std::string_view wanted_;
    decoded next_{end_of_text, 0}; // no bytes: not loaded yet
    std::size_t begin_ = 0;
    std::size_t end_ = 0;
    std::uint64_t discarded_ = 0;
    std::uint64_t progress_ = 0;
    std::uint64_t skipped_ = 0;
    std::uint64_t line_ = 1;
    bool after_return_ = false;
    bool closed_ = false; // by Ctrl-Z
    bool ended_ = false;
    std::array<char, std::size_t{1} << 16U> buffer_;
};

} // namespace hanoi::detail
