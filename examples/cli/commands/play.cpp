#include "../../shared/descriptions.hpp"
#include "../../shared/io/input_file.hpp"
#include "../../shared/optimum.hpp"
#include "../../shared/puzzle.hpp"
#include "../pictures/text_picture.hpp"
#include "../terminal/screen.hpp"
#include "commands.hpp"

#include <hanoi/session.hpp>
#include <hanoi/text/spelling.hpp>
#include <hanoi/text/turns.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <optional>
#include <span>
#include <string>
#include <utility>

namespace app::cli {
namespace {

using hanoi::text::turn;

/// A game, and what it says to each turn.
class host {
public:
    explicit host(const puzzle& task) : title_{title_of(task)}, game_{task.checker()} {}

    [[nodiscard]] const hanoi::checker& state() const { return game_.state(); }
    [[nodiscard]] const std::string& title() const { return title_; }

    std::string answer(const turn& next) {
        switch (next.what) {
        case turn::request::move: return play(next.pegs);
        case turn::request::undo: {
            const std::optional<hanoi::move> last = game_.undo();
            return last ? "Took back " + hanoi::text::to_string(*last)
                        : "There is no move to take back";
        }
        case turn::request::hint: {
            const std::optional<hanoi::move> best = game_.hint();
            return best ? "Hint: " + in_words(*best)
                        : "No hint: that needs a search, and there are too many disks";
        }
        default:
            return fmt::format("Not a move: {}; expected two pegs such as AC, undo, hint or quit",
                               hanoi::text::quote(next.line));
        }
    }

    [[nodiscard]] std::string score() const {
        const std::string made = counted(std::to_string(state().legal_moves()), "move");
        if (!state().solved()) {
            const std::optional<big> left = game_.distance();
            return fmt::format("{} made, distance left {}", made, left ? brief(*left) : "unknown");
        }
        return fmt::format("Solved in {}; {}", made, describe_optimum(state()));
    }

private:
    [[nodiscard]] std::string in_words(hanoi::move legal) const {
        return describe({state().top_disk(legal.from).value_or(0), legal.from, legal.to});
    }

    std::string play(hanoi::move next) {
        const std::string objection = hanoi::text::objection_to(next, state());
        if (!objection.empty()) { return "Illegal: " + objection; }
        const std::string made = "Moved " + in_words(next);
        game_.play(next);
        return made;
    }

    std::string title_;
    hanoi::session<big> game_;
};

/// Two keys make a move. A letter that names a peg is no command.
class keyboard_game {
public:
    explicit keyboard_game(host& game) : game_{&game} {}

    void run() {
        terminal screen;
        for (bool goes_on = true; goes_on && !game_->state().solved();) {
            terminal::display(picture());
            const input next = screen.wait(std::nullopt);
            goes_on = next.what != event::quit && (next.what != event::key || press(next.key));
        }
    }

private:
    [[nodiscard]] int pegs() const { return game_->state().rules().pegs(); }

    /// False for the key that quits.
    bool press(char key) {
        const int small = std::tolower(static_cast<unsigned char>(key));
        const int index = small >= 'a' ? small - 'a' : small - '1';
        const std::optional<hanoi::peg> source = std::exchange(source_, std::nullopt);
        if (std::isalnum(small) != 0 && index >= 0 && index < pegs()) {
            const auto place = static_cast<hanoi::peg>(index);
            if (!source) { source_ = place; }
            message_ = source ? game_->answer({turn::request::move, {*source, place}})
                              : fmt::format("From {} to ...", letter_of(place));
        } else if (small == 'u' || key == '\x7F' || key == '\b') {
            message_ = source ? "" : game_->answer({turn::request::undo});
        } else if (small == 'h' || key == '?') {
            message_ = game_->answer({turn::request::hint});
        } else if (std::isalnum(small) != 0) {
            message_ = fmt::format("There is no peg {}", key);
        } else {
            source_ = source;
        }
        return small != 'q' || index < pegs();
    }

    /// The position takes the room that it needs, and the goal what is left.
    [[nodiscard]] std::string picture() const {
        const hanoi::checker& state = game_->state();
        const std::string rules = restriction_of(state.rules());
        const bool draws_goal = !peg_of_tower(state.goal());

        canvas room = canvas::of_output();
        room.rows -= 7 + (rules.empty() ? 0 : 1) + (draws_goal ? 2 : 0); // the other lines
        std::string pegs_drawn = text_picture(state.current(), room);
        room.rows -= static_cast<int>(std::count(pegs_drawn.begin(), pegs_drawn.end(), '\n')) - 2;
        if (draws_goal) { pegs_drawn += "Goal:\n" + picture_or_stacks(state.goal(), room); }

        const char* const help = pegs() < 8
                                     ? "two pegs: move   u: undo   h: hint   q: quit"
                                     : "two pegs: move   Backspace: undo   ?: hint   Ctrl-D: quit";
        return fmt::format("{}\n{}{}\n\n{}\n{}\n{}", game_->title(),
                           rules.empty() ? "" : rules + '\n', game_->score(), pegs_drawn, message_,
                           help);
    }

    host* game_;
    std::optional<hanoi::peg> source_;
    std::string message_;
};

void play_from_input(host& game, io::output& out) {
    out.write(fmt::format("{}\n{}{}\n", game.title(),
                          text_picture(game.state().current(), canvas::of_output()), game.score()));
    const io::input_file file{"-"};
    const auto read = [&](std::span<char> buffer) {
        out.flush();
        return file.read(buffer);
    };
    hanoi::text::turn_reader turns{read, game.state()};
    while (!game.state().solved()) {
        const std::optional<turn> next = turns.next();
        if (!next || next->what == turn::request::quit) { break; }
        const std::string answer = game.answer(*next);
        out.write(game.state().solved() ? answer + '\n'
                                        : fmt::format("{}; {}\n", answer, game.score()));
    }
}

} // namespace

status play(const arguments& given, io::output& out) {
    constexpr int most_disks = 64;
    host game{puzzle_of(given, most_disks)};
    if (terminal::available()) {
        keyboard_game{game}.run();
    } else {
        play_from_input(game, out);
    }
    out.write(fmt::format("{}{}\n", text_picture(game.state().current(), canvas::of_output()),
                          game.score()));
    return game.state().solved() ? status::yes : status::no;
}

} // namespace app::cli
