#include "screen.hpp"

#include "../../shared/io/output.hpp"

#include <sys/select.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <string_view>
#include <system_error>
#include <utility>

namespace app::cli {
namespace {

// These switch to a screen of our own with no cursor and no wrapping, and back again.
constexpr std::string_view enter_codes = "\x1B[?1049h\x1B[?25l\x1B[?7l";
constexpr std::string_view leave_codes = "\x1B[?7h\x1B[?25h\x1B[?1049l";

// NOLINTNEXTLINE(*-non-const-global-variables): a handler's only channel
volatile std::sig_atomic_t caught = 0;

extern "C" void note_signal(int number) {
    caught = number;
}

/// Gives a signal a handler, and returns the action that it had.
struct sigaction handle(int number, void (*handler)(int)) {
    struct sigaction action{};
    struct sigaction before{};
    action.sa_handler = handler;
    sigfillset(&action.sa_mask); // one at a time, so that none is overwritten
    ::sigaction(number, &action, &before);
    return before;
}

/// A job in the background stops here, before it touches the screen, until `fg` brings it back.
void wait_for_foreground() {
    const struct sigaction before = handle(SIGTTOU, SIG_DFL);
    int result = ::tcdrain(STDIN_FILENO);
    while (result != 0 && errno == EINTR) { result = ::tcdrain(STDIN_FILENO); }
    if (result != 0) {
        throw std::system_error{errno, std::generic_category(), "cannot use the terminal"};
    }
    ::sigaction(SIGTTOU, &before, nullptr);
}

} // namespace

bool terminal::available() {
    const char* const kind = std::getenv("TERM");
    return ::isatty(STDIN_FILENO) == 1 && ::isatty(STDOUT_FILENO) == 1 &&
           (kind == nullptr || std::string_view{kind} != "dumb");
}

terminal::terminal() {
    enter();
}

terminal::~terminal() {
    leave();
}

void terminal::enter() {
    wait_for_foreground();

    // From here on, signals arrive only inside `wait`.
    sigset_t blocked;
    sigemptyset(&blocked);
    for (const int number : handled_signals) { sigaddset(&blocked, number); }
    ::sigprocmask(SIG_BLOCK, &blocked, &saved_mask_);
    for (std::size_t place = 0; place < handled_signals.size(); ++place) {
        saved_actions_.at(place) = handle(handled_signals.at(place), note_signal);
    }

    ::tcgetattr(STDIN_FILENO, &saved_);
    termios raw = saved_;
    raw.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    ::tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    io::try_write_all(STDOUT_FILENO, enter_codes); // `display` reports a terminal that is gone
    entered_ = true;
}

void terminal::leave() noexcept {
    if (!std::exchange(entered_, false)) { return; }
    ::tcsetattr(STDIN_FILENO, TCSANOW, &saved_);
    io::try_write_all(STDOUT_FILENO, leave_codes);
    for (std::size_t place = 0; place < handled_signals.size(); ++place) {
        ::sigaction(handled_signals.at(place), &saved_actions_.at(place), nullptr);
    }
    ::sigprocmask(SIG_SETMASK, &saved_mask_, nullptr);
}

void terminal::display(const std::string& lines) {
    std::string screen = "\x1B[H";
    for (const char next : lines) { screen += next == '\n' ? "\x1B[K\n" : std::string{next}; }
    io::write_all(STDOUT_FILENO, screen + "\x1B[J");
}

input terminal::wait(std::optional<std::chrono::steady_clock::time_point> deadline) {
    while (true) {
        if (const std::optional<input> key = take_key()) { return *key; }

        const auto now = std::chrono::steady_clock::now();
        const long long left =
            std::chrono::nanoseconds{std::max(deadline.value_or(now), now) - now}.count();
        const timespec timeout{static_cast<time_t>(left / std::nano::den),
                               static_cast<long>(left % std::nano::den)};
        fd_set keyboard{};
        FD_SET(STDIN_FILENO, &keyboard);
        const int ready = ::pselect(STDIN_FILENO + 1, &keyboard, nullptr, nullptr,
                                    deadline ? &timeout : nullptr, &saved_mask_);
        if (ready == 0) { return {event::timeout}; }
        if (ready < 0) { return {caught == 0 ? event::quit : on_signal()}; }

        std::array<char, 64> bytes{};
        const ssize_t size = ::read(STDIN_FILENO, bytes.data(), bytes.size());
        if (size <= 0) { return {event::quit}; }
        typed_.append(bytes.data(), static_cast<std::size_t>(size));
    }
}

event terminal::on_signal() {
    const int number = caught;
    caught = 0;
    if (number != SIGWINCH) {
        // The signal now does what it would to any program: it ends us, stops us, or is dropped.
        leave();
        std::raise(number);
        enter();
    }
    return event::redraw;
}

/// Of the keys that send a sequence, only two arrows count.
std::optional<input> terminal::take_key() {
    while (typed_.starts_with('\x1B')) {
        const bool is_sequence = typed_.size() == 1 || typed_[1] == '[' || typed_[1] == 'O';
        const std::size_t last = is_sequence ? typed_.find_first_not_of("0123456789;", 2) : 0;
        if (last == std::string::npos) { return std::nullopt; } // the rest is on its way
        const char name = typed_[last];
        typed_.erase(0, last + 1);
        if (name == 'C' || name == 'D') { return input{name == 'C' ? event::right : event::left}; }
    }
    if (typed_.empty()) { return std::nullopt; }
    const char key = typed_.front();
    typed_.erase(0, 1);
    return input{key == '\x04' ? event::quit : event::key, key};
}

} // namespace app::cli
