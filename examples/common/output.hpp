#pragma once

#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstddef>
#include <string_view>
#include <system_error>
#include <utility>

namespace io {

/// Writes every byte, or throws `std::system_error`. A closed pipe ends the program quietly.
inline void write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t size = ::write(descriptor, bytes.data(), bytes.size());
        if (size >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(size));
        } else if (errno == EPIPE) {
            ::_exit(128 + SIGPIPE); // as if the parent had not blocked the signal
        } else if (errno != EINTR) {
            throw std::system_error{errno, std::generic_category(), "cannot write the output"};
        }
    }
}

/// Standard output, buffered. Nothing is written on destruction, where a failure would be lost.
class output { // NOLINT(*-member-init): clearing the buffer would be a tenth of a short run
public:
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
