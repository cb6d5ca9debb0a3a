#pragma once

#include <fcntl.h>
#include <unistd.h>
#ifdef _WIN32
#include <io.h>
#else
#include <poll.h>
#endif

#include <cerrno>
#include <cstddef>
#include <span>
#include <string_view>

// One read or write, the same on POSIX and on Windows. A failure gives -1, and sets `errno`.

namespace io {

#ifdef _WIN32

/// Windows would otherwise translate line ends and stop at Ctrl-Z, and so damage UTF-16.
inline void use_plain_bytes(int descriptor) {
    ::_setmode(descriptor, _O_BINARY);
}

inline std::ptrdiff_t read_some(int descriptor, std::span<char> buffer) {
    return ::_read(descriptor, buffer.data(), static_cast<unsigned>(buffer.size()));
}

inline std::ptrdiff_t write_some(int descriptor, std::string_view bytes) {
    return ::_write(descriptor, bytes.data(), static_cast<unsigned>(bytes.size()));
}

#else

inline void use_plain_bytes(int /*descriptor*/) {}

/// Whether to repeat a call that failed. If the descriptor is non-blocking, this waits for it.
inline bool try_again(int descriptor, short wanted) {
    if (errno != EAGAIN) { return errno == EINTR; }
    pollfd request{descriptor, wanted, 0};
    return ::poll(&request, 1, -1) >= 0 || errno == EINTR;
}

inline std::ptrdiff_t read_some(int descriptor, std::span<char> buffer) {
    while (true) {
        const ssize_t size = ::read(descriptor, buffer.data(), buffer.size());
        if (size >= 0 || !try_again(descriptor, POLLIN)) { return size; }
    }
}

inline std::ptrdiff_t write_some(int descriptor, std::string_view bytes) {
    while (true) {
        const ssize_t size = ::write(descriptor, bytes.data(), bytes.size());
        if (size >= 0 || !try_again(descriptor, POLLOUT)) { return size; }
    }
}

#endif

} // namespace io
