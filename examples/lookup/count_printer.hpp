#pragma once

#include "../shared/io/output.hpp"
#include "hint.hpp"

#include <hanoi/table.hpp>
#include <hanoi/text/cases.hpp>

#include <array>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

/// Prints counts, one a line. The table holds fewer than a hundred different ones, so each is
/// turned into digits once: to do that for every case would be half of a long run.
class count_printer {
public:
    void print(std::span<const hanoi::text::problem> cases, io::output& out) {
        out.write_in_place(cases.size() * sizeof(line::text), [&](char* const start) {
            char* place = start;
            for (const auto& [disks, order] : cases) {
                std::uint8_t& number = line_numbers_[static_cast<std::size_t>(order.rank())]
                                                    [static_cast<std::size_t>(disks - 1)];
                if (number == 0) { number = find_line(hanoi::lookup(order, disks)); }
                const line& known = lines_[number];
                const std::size_t size = known.size;
                std::memcpy(place, known.text.data(), known.text.size()); // a fixed size is quicker
                place += size;
            }
            return static_cast<std::size_t>(place - start);
        });
    }

private:
    struct line {
        std::array<char, 16> text;
        std::uint64_t count; // 0 until the line is used
        std::size_t size;
    };

    static_assert(hanoi::lookup(statement::hint, hanoi::table_disks) < 1'000'000'000'000'000,
                  "the largest count must fit a line");

    /// The number of the line that spells a count, from 1.
    std::uint8_t find_line(std::uint64_t count) {
        std::uint8_t number = 1;
        while (lines_[number].count != count && lines_[number].count != 0) { ++number; }
        line& spelled = lines_[number];
        char* const end = std::to_chars(spelled.text.data(), &spelled.text.back(), count).ptr;
        *end = '\n';
        spelled.count = count;
        spelled.size = static_cast<std::size_t>(end + 1 - spelled.text.data());
        return number;
    }

    // Strategies of one behaviour have the same counts, so eight rows hold them all.
    std::array<line, 1 + (8 * hanoi::table_disks)> lines_{};
    std::array<std::array<std::uint8_t, hanoi::table_disks>, hanoi::strategy_count> line_numbers_{};
};
