#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

// Scans of text, eight bytes at a time. A test of a word sets the top bit of each byte that passes.

namespace hanoi::detail {

inline constexpr std::size_t word_bytes = sizeof(std::uint64_t);
inline constexpr std::uint64_t each_byte = 0x0101'0101'0101'0101;
inline constexpr std::uint64_t top_bits = 0x80 * each_byte;

inline std::uint64_t word_at(const char* bytes) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes, word_bytes);
    return word;
}

constexpr std::uint64_t bytes_below(std::uint64_t word, unsigned char bound) {
    return ~(((word & ~top_bits) + ((0x80U - bound) * each_byte)) | word) & top_bits;
}

constexpr std::uint64_t bytes_equal(std::uint64_t word, unsigned char byte) {
    return bytes_below(word ^ (byte * each_byte), 1);
}

inline std::uint64_t count_line_ends(std::string_view text) {
    std::uint64_t found = 0;
    for (; text.size() >= word_bytes; text.remove_prefix(word_bytes)) {
        found += ((bytes_equal(word_at(&text.front()), '\n') >> 7U) * each_byte) >> 56U;
    }
    for (const char byte : text) { found += byte == '\n' ? 1U : 0U; }
    return found;
}

/// How many bytes in front are line ends, or printable ASCII other than quotes.
inline std::size_t plain_length(std::string_view text) {
    const auto plain = [](std::uint64_t word) {
        return (bytes_below(word, 0x7F) ^ bytes_below(word, ' ') ^ bytes_equal(word, '"') ^
                bytes_equal(word, '\'')) |
               bytes_equal(word, '\n');
    };
    std::size_t at = 0;
    while (at + word_bytes <= text.size() && plain(word_at(&text[at])) == top_bits) {
        at += word_bytes;
    }
    while (at < text.size() && plain(static_cast<unsigned char>(text[at])) != 0) { ++at; }
    return at;
}

} // namespace hanoi::detail
