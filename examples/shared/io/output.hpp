#pragma once

#include "descriptor.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstddef>
#include <string_view>
#include <system_error>
#include <utility>

namespace io {

/// Writes every byte; false if that fails, with the cause in `errno`.
inline bool try_write_all(int descriptor, std::string_view bytes) noexcept {
    while (!bytes.empty()) {
        const std::ptrdiff_t size = write_some(descriptor, bytes);
        if (size < 0) { return false; }
        bytes.remove_prefix(static_cast<std::size_t>(size));
    }
    return true;
}

/// Writes every byte, or throws `std::system_error`. A closed pipe ends the program quietly.
inline void write_all(int descriptor, std::string_view bytes) {
    constexpr int ended_by_sigpipe = 141; // as a shell reports it where the signal is not ignored
    if (try_write_all(descriptor, bytes)) { return; }
    if (errno == EPIPE) { ::_exit(ended_by_sigpipe); }
    throw std::system_error{errno, std::generic_category(), "cannot write the output"};
}

/// Writes to standard error. A note that nobody can read must not stop the work.
inline void note(std::string_view text) noexcept {
#ifdef SIGPIPE
    const auto before = std::signal(SIGPIPE, SIG_IGN);
    try_write_all(STDERR_FILENO, text);
    std::signal(SIGPIPE, before);
#else
    try_write_all(STDERR_FILENO, text);
#endif
}

/// Standard output, buffered. Nothing is written on destruction, where a failure would be lost.
class output {
public:
    // NOLINTNEXTLINE(*-member-init): clearing the buffer would be a tenth of a short run
    output() {
        use_plain_bytes(STDOUT_FILENO);
#ifdef SIGXFSZ
        std::signal(SIGXFSZ, SIG_IGN); // so that a limit on a file's size is an error with words
#endif
    }

    void write(std::string_view bytes) {
        if (bytes.size() >= buffer_.size() / 4) { // not worth a copy
            flush();
            write_all(STDOUT_FILENO, bytes);
            return;
        }
        make_room(bytes.size());
        size_ += bytes.copy(&buffer_[size_], bytes.size());
    }

    /// `fill(char*)` writes at most `room` bytes straight into the buffer, and says how many count.
    template <class Fill>
    void write_in_place(std::size_t room, Fill fill) {
        make_room(room);
        size_ += fill(&buffer_[size_]);
    }

    void flush() { write_all(STDOUT_FILENO, {buffer_.data(), std::exchange(size_, 0)}); }

private:
    void make_room(std::size_t bytes) {
        if (size_ + bytes >= buffer_.size()) { flush(); }
    }

    std::size_t size_ = 0;
    std::array<char, std::size_t{1} << 16U> buffer_;
};

} // namespace io
