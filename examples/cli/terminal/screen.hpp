#pragma once

#include <termios.h>

#include <array>
#include <chrono>
#include <csignal>
#include <cstdint>
#include <optional>
#include <string>

namespace app::cli {

enum class event : std::uint8_t { timeout, redraw, key, left, right, quit };

struct input {
    event what = event::timeout;
    char key = 0;
};

/// Owns the terminal: single keys, no echo, a screen of its own. It puts all that back when it
/// is destroyed or the program is suspended, and only then lets a signal such as Ctrl-C act.
class terminal {
public:
    /// Whether a person is there to watch and to press keys.
    static bool available();

    terminal();
    terminal(const terminal&) = delete;
    terminal& operator=(const terminal&) = delete;
    ~terminal();

    /// Replaces what is on the screen.
    static void display(const std::string& lines);

    /// Waits for a key or a signal, but not past the deadline.
    input wait(std::optional<std::chrono::steady_clock::time_point> deadline);

private:
    static constexpr std::array handled_signals{SIGINT,  SIGTERM, SIGHUP,
                                                SIGQUIT, SIGTSTP, SIGWINCH};

    void enter();
    void leave() noexcept;
    event on_signal();
    std::optional<input> take_key();

    termios saved_{};
    sigset_t saved_mask_{};
    std::array<struct sigaction, handled_signals.size()> saved_actions_{};
    bool entered_ = false;
    std::string typed_;
};

} // namespace app::cli
