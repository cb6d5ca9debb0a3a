#include "../pictures/excerpt.hpp"
#include "../pictures/text_picture.hpp"
#include "../terminal/screen.hpp"
#include "commands.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>

namespace app::cli {
namespace {

constexpr ceiling most_shown{"show", 64, 10'000, "for more, use `hanoi at --move K`"};

class player {
public:
    explicit player(excerpt part) : part_{std::move(part)} {}

    void run() {
        terminal screen;
        input last{event::timeout};
        clock::time_point deadline;
        for (; last.what != event::quit && last.key != 'q' && last.key != 'Q'; react(last)) {
            terminal::display(picture());
            if (last.what != event::redraw) {
                deadline = clock::now() + std::chrono::duration_cast<clock::duration>(
                                              std::chrono::duration<double>{1 / speed_});
            }
            last = screen.wait(paused_ || at_end() ? std::nullopt : std::optional{deadline});
        }
    }

private:
    using clock = std::chrono::steady_clock;

    [[nodiscard]] bool at_end() const { return shown_ + 1 == part_.frames.size(); }

    void react(input next) {
        const auto [what, key] = next;
        if (key == ' ') { paused_ = !paused_; }
        if (what == event::left || what == event::right) { paused_ = true; }
        if (what == event::left && shown_ > 0) { --shown_; }
        if ((what == event::right || what == event::timeout) && !at_end()) { ++shown_; }
        if (key == '+' || key == '=') { speed_ = std::min(speed_ * 2, 256.0); }
        if (key == '-') { speed_ = std::max(speed_ / 2, 0.25); }
    }

    [[nodiscard]] std::string picture() const {
        canvas room = canvas::of_output();
        const frame& now = part_.frames[shown_];

        std::string caption = now.caption;
        if (std::ssize(caption) > room.columns) { caption.replace(caption.find(": "), 2, "\n"); }
        const std::string playing = paused_ ? "Paused" : "Playing";
        const std::string state =
            fmt::format("{}, speed {}/s", at_end() ? "Finished" : playing, speed_);
        const char* const help = room.columns < 50
                                     ? "space, arrows, + -, q"
                                     : "space: pause   arrows: step   + -: speed   q: quit";

        room.rows -= 7; // the lines around the picture, with a caption of two
        return fmt::format("{}\n{}\n\n{}\n{}\n{}", part_.title, caption,
                           text_picture(now.position, room), state, help);
    }

    excerpt part_;
    std::size_t shown_ = 0;
    bool paused_ = false;
    double speed_ = 2; // moves a second
};

} // namespace

status show(const arguments& given, io::output& out) {
    excerpt part = excerpt_of(given, most_shown);
    if (terminal::available()) {
        player{std::move(part)}.run();
        return status::yes;
    }
    const canvas room = canvas::of_output();
    for (const frame& next : part.frames) {
        out.write(fmt::format("{}{}\n{}", &next == part.frames.data() ? "" : "\n", next.caption,
                              text_picture(next.position, room)));
    }
    return status::yes;
}

} // namespace app::cli
