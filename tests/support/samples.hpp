#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <random>
#include <string>
#include <string_view>

namespace samples {

inline constexpr std::string_view classic = "AB BC CA BA CB AC"; // the statement's first sample
inline constexpr std::string_view hint = "AB BA CA BC CB AC";    // and its second

/// A strategy of each behaviour.
inline constexpr std::array<std::string_view, 8> one_of_each{
    "AB BC CA AC BA CB", "AC BA CB AB BC CA", "AB BC CB AC BA CA", "AC BC CB AB BA CA",
    "AB BA CA AC BC CB", "AB BA CB AC BC CA", "AC CA BA AB BC CB", "AC CA BC AB BA CB"};

/// Seeded, and the same on every standard library.
class dice {
public:
    explicit dice(unsigned seed) : engine_{seed} {}

    std::size_t below(std::size_t bound) { return engine_() % bound; }

    /// The same where the bound is a number of moves, which a 32-bit `size_t` may not hold.
    std::uint64_t moves_below(std::uint64_t bound) { return engine_() % bound; }

    template <class Range>
    const auto& pick(const Range& choices) {
        return choices[below(std::size(choices))];
    }

    std::string position(std::size_t disks, std::string_view pegs = "ABC") {
        std::string letters;
        while (letters.size() < disks) { letters += pick(pegs); }
        return letters;
    }

private:
    std::mt19937 engine_;
};

/// Text as PowerShell saves it.
inline std::string utf16(std::u16string_view text, bool big_endian = false) {
    std::string bytes;
    std::u16string marked{u"\uFEFF"};
    for (const char16_t unit : marked.append(text)) {
        bytes += static_cast<char>(big_endian ? unit / 256 : unit % 256);
        bytes += static_cast<char>(big_endian ? unit % 256 : unit / 256);
    }
    return bytes;
}

} // namespace samples
