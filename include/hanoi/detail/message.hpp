#pragma once

// This test stands here, since the whole library includes this header.
#if __cplusplus < 202002L && !defined(_MSC_VER)
#error "hanoi needs C++20: compile with -std=c++20"
#endif

#include <hanoi/detail/unicode.hpp>

#include <array>
#include <cstddef>
#include <string_view>

namespace hanoi::detail {

/// Appends a user's text as valid UTF-8, with control characters and broken bytes as `\xNN`.
template <class Text>
constexpr void append_printable(std::string_view raw, Text& text) {
    constexpr std::string_view hex = "0123456789ABCDEF";
    while (!raw.empty()) {
        const auto [character, bytes] = decode(raw);
        const bool escaped = is_control(character) || character == stray_byte;
        for (const char byte : raw.substr(0, bytes)) {
            const auto bits = static_cast<unsigned char>(byte);
            if (escaped) {
                text.push_back('\\');
                text.push_back('x');
                text.push_back(hex[bits / 16U]);
            }
            text.push_back(escaped ? hex[bits % 16U] : byte);
        }
        raw.remove_prefix(bytes);
    }
}

/// A user's text within a message: in quotes, printable and short.
struct quoted {
    static constexpr int max_characters = 48;
    std::string_view text;
};

/// The end of a message: "; expected A, B or C", or "; expected A to E".
struct expected_pegs {
    int count;
};

/// A short text that needs no allocation, so that constant expressions can build one.
class message {
public:
    static constexpr std::size_t capacity = 511;

    /// Joins texts, numbers, pegs, moves and `quoted` input.
    template <class... Parts>
    [[nodiscard]] static constexpr message of(const Parts&... parts) {
        message joined;
        (joined.append(parts), ...);
        return joined;
    }

    constexpr void push_back(char byte) {
        if (size_ < capacity) { bytes_[size_++] = byte; }
    }

    /// The text, which a null character follows.
    [[nodiscard]] constexpr std::string_view view() const { return {bytes_.data(), size_}; }

private:
    constexpr void append(std::string_view text) {
        for (const char byte : text) { push_back(byte); }
    }

    constexpr void append(long long number) {
        if (number < 0) { push_back('-'); }
        long long power = number < 0 ? -1 : 1;
        while (number / power / 10 != 0) { power *= 10; }
        for (; power != 0; power /= 10) {
            push_back(static_cast<char>('0' + (number / power % 10)));
        }
    }

    // Pegs and moves are known here by their shape, since move.hpp needs messages itself.
    constexpr void append(const auto& peg)
        requires requires { letter_of(peg); }
    {
        push_back(letter_of(peg));
    }

    constexpr void append(const auto& move)
        requires requires { letter_of(move.from); }
    {
        append(move.from);
        append(move.to);
    }

    constexpr void append(expected_pegs pegs) {
        append(pegs.count == 3 ? "; expected A, B or " : "; expected A to ");
        push_back(static_cast<char>('A' + pegs.count - 1));
    }

    constexpr void append(quoted input) {
        std::size_t shown = 0;
        for (int count = 0; count < quoted::max_characters && shown < input.text.size(); ++count) {
            shown += decode(input.text.substr(shown)).bytes;
        }
        push_back('"');
        append_printable(input.text.substr(0, shown), *this);
        append(shown < input.text.size() ? "...\"" : "\"");
    }

    std::array<char, capacity + 1> bytes_{};
    std::size_t size_ = 0;
};

} // namespace hanoi::detail
