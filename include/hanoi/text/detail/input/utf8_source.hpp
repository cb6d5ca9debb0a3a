#pragma once

#include <hanoi/detail/unicode.hpp>
#include <hanoi/text/source.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace hanoi::detail {

inline constexpr char32_t control_z = 0x1A;

/// Passes a source on as it is, or converts it if it starts with a UTF-16 byte-order mark.
class utf8_source {
public:
    explicit utf8_source(text::source bytes) : bytes_{std::move(bytes)} {}

    /// Fills some of a buffer of at least 16 bytes; 0 at the end.
    std::size_t read(std::span<char> buffer) {
        if (encoding_ == encoding::utf8) { return bytes_(buffer); }

        // Two bytes of UTF-16 can become three, so half a buffer always fits.
        const std::span<char> half = buffer.first(buffer.size() / 2);
        if (encoding_ == encoding::unknown) {
            const std::size_t size = read_mark(half);
            if (encoding_ == encoding::utf8) { return size; }
            pending_.assign(half.data(), size);
        }
        std::string converted = convert();
        while (converted.empty() && !ended_) {
            const std::size_t size = bytes_(half);
            ended_ = size == 0;
            pending_.append(half.data(), size);
            converted = convert();
        }
        return converted.copy(buffer.data(), buffer.size());
    }

private:
    enum class encoding : std::uint8_t { unknown, utf8, utf16_little, utf16_big };

    std::size_t read_mark(std::span<char> buffer) {
        std::size_t size = bytes_(buffer);
        if (size == 1 && (buffer[0] == '\xFF' || buffer[0] == '\xFE')) {
            size += bytes_(buffer.subspan(1));
        }
        const std::string_view start{buffer.data(), size};
        encoding_ = encoding::utf8;
        if (start.starts_with("\xFF\xFE")) { encoding_ = encoding::utf16_little; }
        if (start.starts_with("\xFE\xFF")) { encoding_ = encoding::utf16_big; }
        return size;
    }

    [[nodiscard]] char32_t unit_at(std::size_t offset) const {
        const char32_t first = static_cast<unsigned char>(pending_[offset]);
        const char32_t second = static_cast<unsigned char>(pending_[offset + 1]);
        return encoding_ == encoding::utf16_big ? (first << 8U) | second : (second << 8U) | first;
    }

    /// Converts the whole characters in `pending_`, and keeps the rest for the next read.
    std::string convert() {
        const auto is_high = [](char32_t unit) { return unit >> 10U == 0xD800 >> 10U; };
        const auto is_low = [](char32_t unit) { return unit >> 10U == 0xDC00 >> 10U; };
        std::string converted;
        std::size_t done = 0;
        for (; done + 2 <= pending_.size(); done += 2) {
            char32_t character = unit_at(done);
            if (is_high(character) && done + 4 > pending_.size()) { break; }
            if (is_high(character) && is_low(unit_at(done + 2))) {
                done += 2;
                character = 0x10000 + ((character & 0x3FFU) << 10U) + (unit_at(done) & 0x3FFU);
            }
            encode(is_high(character) || is_low(character) ? replacement_character : character,
                   converted);
        }
        pending_.erase(0, done);
        if (ended_ && !pending_.empty()) {
            // `copy` on Windows ends even a UTF-16 file with one byte of Ctrl-Z.
            encode(pending_ == "\x1A" ? control_z : replacement_character, converted);
            pending_.clear();
        }
        return converted;
    }

    text::source bytes_;
    encoding encoding_ = encoding::unknown;
    std::string pending_;
    bool ended_ = false;
};

} // namespace hanoi::detail
