#pragma once

#include "../../shared/io/output.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <chrono>
#include <cstdint>
#include <string>

namespace app::cli {

/// A line on standard error for long work, where a person watches and sees nothing else.
class progress {
public:
    /// Output that comes meanwhile shows progress itself, if it goes to a terminal.
    enum class output : std::uint8_t { meanwhile, afterwards };

    /// The total may be infinite, or 0 if it is unknown.
    progress(const char* noun, double total, output comes = output::meanwhile)
        : noun_{noun}, total_{total},
          watched_{::isatty(STDERR_FILENO) == 1 &&
                   (comes == output::afterwards || ::isatty(STDOUT_FILENO) == 0)} {}

    progress(const progress&) = delete;
    progress& operator=(const progress&) = delete;

    ~progress() {
        if (shown_) { io::note("\r\x1B[K"); }
    }

    void add(std::uint64_t count) { reach(done_ + count); }

    void reach(std::uint64_t done) {
        done_ = done;
        if (!watched_ || clock::now() < next_update_) { return; }
        next_update_ = clock::now() + std::chrono::milliseconds{250};
        shown_ = true;

        if (total_ == 0) {
            io::note(fmt::format("\r{} {}\x1B[K", done_, noun_));
            return;
        }
        const double share = static_cast<double>(done_) / total_;
        const double elapsed = std::chrono::duration<double>{clock::now() - start_}.count();
        const std::string left = share > 0 ? rough((elapsed / share) - elapsed) : "ages";
        io::note(fmt::format("\r{} {}, {:.1f}%, {} left\x1B[K", done_, noun_, 100 * share, left));
    }

private:
    using clock = std::chrono::steady_clock;

    static std::string rough(double seconds) {
        const double hours = seconds / 3600;
        if (seconds < 120) { return fmt::format("{:.0f} s", seconds); }
        if (hours < 2) { return fmt::format("{:.0f} min", seconds / 60); }
        if (hours < 48) { return fmt::format("{:.0f} hours", hours); }
        if (hours < 24 * 730) { return fmt::format("{:.0f} days", hours / 24); }
        return fmt::format("{:.4g} years", hours / 24 / 365.25);
    }

    const char* noun_;
    double total_;
    std::uint64_t done_ = 0;
    bool watched_;
    bool shown_ = false;
    clock::time_point start_ = clock::now();
    clock::time_point next_update_ = start_ + std::chrono::milliseconds{500};
};

} // namespace app::cli
