#include "text_picture.hpp"

#include "../../shared/descriptions.hpp"
#include "palette.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <string_view>
#include <vector>

namespace app::cli {
namespace {

constexpr std::string_view gap = "  ";

/// A solid bar with a black number. The outline stays, unseen, so that a copy of the screen has it.
std::string painted(std::string_view bar, int disk) {
    const std::size_t number = bar.find_first_not_of("[=");
    const std::size_t rest = bar.find_first_of("=]", number);
    return fmt::format("\x1B[38;5;{0};48;5;{0}m{1}\x1B[38;5;16m{2}\x1B[38;5;{0}m{3}\x1B[0m",
                       colour_of(disk).terminal, bar.substr(0, number), disk, bar.substr(rest));
}

std::string disk_cell(int disk, int width, bool colour) {
    const int size = (2 * disk) + 1;
    const std::string margin(static_cast<std::size_t>((width - size) / 2), ' ');
    const std::string bar = fmt::format("[{:=^{}}]", disk, size - 2);
    return margin + (colour ? painted(bar, disk) : bar) + margin;
}

/// The disks of a peg that are too large to draw, given largest first.
std::string summary(const std::vector<int>& disks) {
    if (disks.empty()) { return "|"; }
    if (disks.size() == 1) { return fmt::format("({})", disks.front()); }
    const bool unbroken = disks.front() - disks.back() + 1 == std::ssize(disks);
    return unbroken ? fmt::format("({}-{})", disks.back(), disks.front())
                    : fmt::format("({} more)", disks.size());
}

int column_width(int drawn, int disks) {
    return std::max((2 * drawn) + 1, drawn < disks ? 9 : 3);
}

/// One peg's lines from the bottom up, each `width` wide.
std::vector<std::string> column(const hanoi::position& disks, hanoi::peg place, int drawn,
                                bool colour) {
    const int width = column_width(drawn, disks.disks());
    const auto centred = [width](const auto& text) { return fmt::format("{:^{}}", text, width); };
    std::vector<std::string> lines{centred(letter_of(place)), fmt::format("{:-^{}}", '+', width)};

    std::vector<int> hidden;
    for (int disk = disks.disks(); disk > drawn; --disk) {
        if (disks.peg_of(disk) == place) { hidden.push_back(disk); }
    }
    if (drawn < disks.disks()) { lines.push_back(centred(summary(hidden))); }

    const std::size_t height = lines.size() + static_cast<std::size_t>(drawn) + 1;
    for (int disk = drawn; disk > 0; --disk) {
        if (disks.peg_of(disk) == place) { lines.push_back(disk_cell(disk, width, colour)); }
    }
    lines.resize(height, centred('|'));
    return lines;
}

/// Some pegs side by side.
std::string shelf(const hanoi::position& disks, int first, int pegs, int drawn, bool colour) {
    std::vector<std::string> lines;
    for (int place = first; place < first + pegs; ++place) {
        const auto next = column(disks, static_cast<hanoi::peg>(place), drawn, colour);
        lines.resize(next.size());
        for (std::size_t row = 0; row < next.size(); ++row) {
            lines[row].append(next[row]).append(gap);
        }
    }
    std::string picture;
    for (std::string& line : lines) {
        line.erase(line.find_last_not_of(' ') + 1);
        picture.insert(0, line + '\n');
    }
    return picture;
}

struct layout {
    int drawn; // the smallest disks
    int pegs_on_shelf;
};

/// As many disks as fit. The pegs go on several shelves, of three or more, where that shows every
/// disk or where one shelf is too narrow even for the summaries.
layout layout_of(const hanoi::position& disks, canvas room) {
    const auto side_by_side = [&](int drawn) {
        return (room.columns + 2) / (column_width(drawn, disks.disks()) + 2);
    };
    const int pegs = disks.pegs();
    for (int drawn = std::min(disks.disks(), room.rows);; --drawn) {
        const int on_shelf = std::max(side_by_side(drawn), 3);
        const int shelves = (pegs + on_shelf - 1) / on_shelf;
        const int height = drawn + (drawn < disks.disks() ? 4 : 3); // a tip, a base and a label
        const bool fits =
            (6 * drawn) + 7 <= room.columns && (shelves * (height + 1)) - 1 <= room.rows;
        const bool worth_it = shelves == 1 || drawn == disks.disks() || side_by_side(0) < pegs;
        if ((fits && worth_it) || drawn <= 0) {
            return {std::max(drawn, 0), (pegs + shelves - 1) / shelves};
        }
    }
}

} // namespace

canvas canvas::of_output() {
    canvas room;
    if (::isatty(STDOUT_FILENO) == 0) { return room; }
    winsize window{};
    if (::ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 &&
        window.ws_row > 0) {
        room = {window.ws_col, window.ws_row};
    }
    const char* const no_colour = std::getenv("NO_COLOR");
    const char* const terminal = std::getenv("TERM");
    room.colour = (no_colour == nullptr || *no_colour == '\0') &&
                  (terminal == nullptr || std::string_view{terminal} != "dumb");
    return room;
}

std::string text_picture(const hanoi::position& disks, canvas room) {
    const auto [drawn, pegs_on_shelf] = layout_of(disks, room);
    std::string picture;
    for (int first = 0; first < disks.pegs(); first += pegs_on_shelf) {
        picture +=
            (first == 0 ? "" : "\n") +
            shelf(disks, first, std::min(pegs_on_shelf, disks.pegs() - first), drawn, room.colour);
    }
    return picture;
}

std::string picture_or_stacks(const hanoi::position& disks, canvas room) {
    if (layout_of(disks, room).drawn == disks.disks()) { return text_picture(disks, room); }
    std::string line;
    auto letter = 'A';
    for (const std::vector<int>& stack : stacks_of(disks)) {
        line += fmt::format("{}{} [{}]", line.empty() ? "" : gap, letter++, fmt::join(stack, " "));
    }
    return line + '\n';
}

} // namespace app::cli
