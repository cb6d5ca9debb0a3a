#pragma once

#include <hanoi/text/source.hpp>

#include <boost/nowide/utf/utf.hpp>

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace hanoi::detail {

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

    /// The whole 16-bit units in `pending_`.
    [[nodiscard]] std::u16string pending_units() const {
        const std::size_t high = encoding_ == encoding::utf16_big ? 0 : 1;
        std::u16string units;
        for (std::size_t pair = 0; pair + 1 < pending_.size(); pair += 2) {
            units +=
                static_cast<char16_t>((static_cast<unsigned char>(pending_[pair + high]) * 256) +
                                      static_cast<unsigned char>(pending_[pair + 1 - high]));
        }
        return units;
    }

    /// Converts the whole characters in `pending_`, and keeps the rest for the next read.
    std::string convert() {
        namespace utf = boost::nowide::utf;
        constexpr utf::code_point replacement = 0xFFFD;
        const std::u16string units = pending_units();
        std::string converted;
        auto place = units.begin();
        while (place != units.end()) {
            auto next = place;
            const utf::code_point character = utf::utf_traits<char16_t>::decode(next, units.end());
            if (character == utf::incomplete && !ended_) { break; }
            // Half a surrogate pair must not take its neighbour with it, as in `convert_string`.
            const bool valid = utf::is_valid_codepoint(character);
            utf::utf_traits<char>::encode(valid ? character : replacement,
                                          std::back_inserter(converted));
            place = valid ? next : place + 1;
        }
        pending_.erase(0, 2 * static_cast<std::size_t>(place - units.begin()));
        if (ended_ && !pending_.empty()) {
            // `copy` on Windows ends even a UTF-16 file with one byte of Ctrl-Z.
            converted += pending_ == "\x1A" ? "\x1A" : "\xEF\xBF\xBD";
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
