#pragma once

#include "../common/output.hpp"

#include <array>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <cstring>

/// Prints counts, one a line. The table holds few different ones, so each is converted once and
/// its text remembered: converting every time was half of a long run.
class count_printer {
public:
    void print(std::uint64_t count, io::output& out) {
        line& known = lines_[slot_of(count)];
        if (known.size == 0 || known.count != count) { known = line_of(count); }
        out.write_in_place(known.text.size(), [&known](char* place) {
            const std::size_t size = known.size;
            std::memcpy(place, known.text.data(), known.text.size());
            return size;
        });
    }

private:
    /// Any hash gives the right text. With this factor no two counts of the table share a slot.
    static std::size_t slot_of(std::uint64_t count) {
        return (count * 0xAD8A'F752'4D20'FEFB) >> 56U;
    }

    struct line {
        std::uint64_t count;
        std::array<char, 23> text;
        std::uint8_t size;
    };

    static line line_of(std::uint64_t count) {
        line spelled{count, {}, 0};
        char* const end = std::to_chars(spelled.text.data(), &spelled.text.back(), count).ptr;
        *end = '\n';
        spelled.size = static_cast<std::uint8_t>(end + 1 - spelled.text.data());
        return spelled;
    }

    std::array<line, 256> lines_{};
};
