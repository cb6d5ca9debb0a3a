#pragma once

#include "descriptor.hpp"

#include <hanoi/error.hpp>

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstddef>
#include <cstring>
#include <span>
#include <string>
#include <string_view>

namespace io {

/// A file to read; "-" is standard input. Whatever goes wrong is a `hanoi::error`.
class input_file {
public:
    explicit input_file(const char* name)
        : owned_{std::string_view{name} != "-"},
          descriptor_{owned_ ? ::open(name, O_RDONLY) : STDIN_FILENO} {
        if (descriptor_ < 0) { fail("cannot open: "); }
        use_plain_bytes(descriptor_);
    }

    input_file(const input_file&) = delete;
    input_file& operator=(const input_file&) = delete;

    ~input_file() {
        if (owned_) { ::close(descriptor_); }
    }

    /// Gives what has arrived, and does not wait to fill the buffer.
    [[nodiscard]] std::size_t read(std::span<char> buffer) const {
        const std::ptrdiff_t size = read_some(descriptor_, buffer);
        if (size < 0) { fail("cannot read: "); }
        return static_cast<std::size_t>(size);
    }

private:
    [[noreturn]] static void fail(const char* action) {
        const std::string cause = std::strerror(errno);
        throw hanoi::error{action + cause + "; expected a readable file"};
    }

    bool owned_;
    int descriptor_;
};

} // namespace io
