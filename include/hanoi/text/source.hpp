#pragma once

#include <hanoi/error.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace hanoi::text {

/// Where a reader gets its bytes: it fills some of the buffer and says how much, 0 at the end.
using source = std::function<std::size_t(std::span<char>)>;

/// A source that reads a text in memory. The text must outlive it.
[[nodiscard]] inline source source_of(std::string_view bytes) {
    return [bytes](std::span<char> buffer) mutable {
        const std::size_t size = bytes.copy(buffer.data(), buffer.size());
        bytes.remove_prefix(size);
        return size;
    };
}

/// A source for a temporary string, which it keeps.
template <std::same_as<std::string> Temporary>
[[nodiscard]] source source_of(Temporary&& bytes) {
    return [kept = std::forward<Temporary>(bytes),
            done = std::size_t{0}](std::span<char> buffer) mutable {
        const std::size_t size = kept.copy(buffer.data(), buffer.size(), done);
        done += size;
        return size;
    };
}

/// A mistake in the input, and its line, from 1.
class input_error : public error {
public:
    input_error(std::uint64_t line, std::string_view cause) : error{cause}, line_{line} {}

    [[nodiscard]] std::uint64_t line() const noexcept { return line_; }

private:
    std::uint64_t line_;
};

} // namespace hanoi::text
