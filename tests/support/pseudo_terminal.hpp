#pragma once

#include "shell.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <string>
#include <string_view>

/// Runs a command at a terminal, and plays the person in front of it.
class pseudo_terminal {
public:
    explicit pseudo_terminal(const std::string& command) {
        shell::prepare();
        REQUIRE((keyboard_ >= 0 && ::grantpt(keyboard_) == 0 && ::unlockpt(keyboard_) == 0));
        device_ = ::open(::ptsname(keyboard_), O_RDWR | O_NOCTTY);
        resize(80, 24);
        child_ = ::fork();
        if (child_ == 0) {
            ::setsid();
            ::ioctl(device_, TIOCSCTTY, 0);
            for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
                ::dup2(device_, stream);
            }
            ::close(keyboard_);
            ::execlp("bash", "bash", "-c", command.c_str(), nullptr);
            ::_exit(127);
        }
    }

    pseudo_terminal(const pseudo_terminal&) = delete;
    pseudo_terminal& operator=(const pseudo_terminal&) = delete;

    ~pseudo_terminal() {
        if (child_ > 0) {
            ::kill(child_, SIGKILL);
            ::waitpid(child_, nullptr, 0);
        }
        ::close(device_);
        ::close(keyboard_);
    }

    void type(std::string_view keys) const {
        REQUIRE(::write(keyboard_, keys.data(), keys.size()) == std::ssize(keys));
    }

    void resize(unsigned short columns, unsigned short rows) const {
        const winsize window{rows, columns, 0, 0};
        ::ioctl(keyboard_, TIOCSWINSZ, &window);
    }

    /// Waits for a text, and gives all that was shown up to its end.
    std::string until(std::string_view wanted) {
        constexpr int patience_ms = 30'000; // only so that a failure ends
        while (unread_.find(wanted) == std::string::npos) {
            pollfd ready{keyboard_, POLLIN, 0};
            std::array<char, 4096> bytes{};
            const ssize_t size = ::poll(&ready, 1, patience_ms) == 1
                                     ? ::read(keyboard_, bytes.data(), bytes.size())
                                     : 0;
            REQUIRE_MESSAGE(size > 0, "waiting for ", std::string{wanted}, " after ", unread_);
            unread_.append(bytes.data(), static_cast<std::size_t>(size));
        }
        std::string shown = unread_.substr(0, unread_.find(wanted) + wanted.size());
        unread_.erase(0, shown.size());
        return shown;
    }

    /// Whether it echoes and edits lines, as a shell expects.
    [[nodiscard]] bool is_cooked() const {
        termios settings{};
        ::tcgetattr(device_, &settings);
        return (settings.c_lflag & ECHO) != 0 && (settings.c_lflag & ICANON) != 0;
    }

    /// Waits until the command ends or stops, and gives its status as a shell would.
    int wait() {
        int status = 0;
        ::waitpid(child_, &status, WUNTRACED);
        if (WIFSTOPPED(status)) { return 128 + WSTOPSIG(status); }
        child_ = 0;
        return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }

private:
    int keyboard_ = ::posix_openpt(O_RDWR | O_NOCTTY);
    int device_ = -1;
    pid_t child_ = 0;
    std::string unread_;
};
