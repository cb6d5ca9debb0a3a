#pragma once

#include "../common/output.hpp"
#include "hint.hpp"

#include <hanoi/behaviour.hpp>
#include <hanoi/table.hpp>
#include <hanoi/text/cases.hpp>

#include <boost/hana/unpack.hpp>

#include <array>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <utility>

/// A hash of one byte. Any would give the right text, but a shared slot would cost time.
constexpr std::size_t slot_of(std::uint64_t count) {
    return static_cast<std::uint8_t>((count * 0xAD8A'F752'4D20'FEFB) >> 56U);
}

static_assert(boost::hana::unpack(hanoi::behaviours,
                                  [](auto... each) {
                                      std::array<std::uint64_t, 256> owners{};
                                      for (const hanoi::behaviour exits :
                                           {decltype(each)::value...}) {
                                          for (int disks = 1; disks <= hanoi::table_disks;
                                               ++disks) {
                                              const std::uint64_t count =
                                                  hanoi::lookup(exits.representative(), disks);
                                              const std::uint64_t owner =
                                                  std::exchange(owners[slot_of(count)], count);
                                              if (owner != 0 && owner != count) { return false; }
                                          }
                                      }
                                      return true;
                                  }),
              "two counts of the table share a slot: choose another factor");

/// Prints counts, one a line. The table holds few different ones, so each is converted once and
/// its text remembered: converting every time was half of a long run.
class count_printer {
public:
    void print(std::span<const hanoi::text::problem> cases, io::output& out) {
        out.write_in_place(cases.size() * sizeof(line), [&](char* const start) {
            char* place = start;
            for (const auto& [disks, order] : cases) {
                const std::uint64_t count = hanoi::lookup(order, disks);
                line& known = lines_[slot_of(count)];
                if (known.count != count) { known = line_of(count); }
                const std::size_t size = known.size;
                std::memcpy(place, known.text.data(), known.text.size());
                place += size;
            }
            return static_cast<std::size_t>(place - start);
        });
    }

private:
    struct line {
        std::array<char, 16> text;
        std::uint64_t count; // no case has 0 moves
        std::size_t size;
    };

    static_assert(hanoi::lookup(statement::hint, hanoi::table_disks) < 1'000'000'000'000'000,
                  "the largest count must fit a line");

    [[gnu::noinline]] static line line_of(std::uint64_t count) {
        line spelled{{}, count, 0};
        char* const end = std::to_chars(spelled.text.data(), &spelled.text.back(), count).ptr;
        *end = '\n';
        spelled.size = static_cast<std::size_t>(end + 1 - spelled.text.data());
        return spelled;
    }

    std::array<line, 256> lines_{};
};
