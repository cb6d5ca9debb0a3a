#pragma once

#include <array>
#include <cstdio>

/// Moves as `hanoi moves --format numbers` writes them, 64 KiB at a time.
class move_buffer {
public:
    void put(int from, int to) {
        if (size_ == buffer_.size()) { flush(); }
        char* const line = &buffer_[size_];
        size_ += 4;
        line[0] = static_cast<char>('0' + from);
        line[1] = ' ';
        line[2] = static_cast<char>('0' + to);
        line[3] = '\n';
    }

    void flush() {
        std::fwrite(buffer_.data(), 1, size_, stdout);
        size_ = 0;
    }

private:
    std::array<char, 65536> buffer_{};
    std::size_t size_ = 0;
};
