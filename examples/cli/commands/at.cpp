#include "../commands.hpp"
#include "../json.hpp"
#include "../pictures/text_picture.hpp"
#include "../puzzle.hpp"

#include <hanoi/text/positions.hpp>
#include <hanoi/text/spelling.hpp>

#include <fmt/format.h>

#include <optional>
#include <stdexcept>

namespace cli {
namespace {

json to_json(const big& index, std::optional<hanoi::disk_move> last, const std::string& position) {
    json report{{"index", index.str()},
                {"disk", nullptr},
                {"from", nullptr},
                {"to", nullptr},
                {"position", position}};
    if (last) {
        report["disk"] = last->disk;
        report["from"] = std::string{letter_of(last->from)};
        report["to"] = std::string{letter_of(last->to)};
    }
    return report;
}

} // namespace

status at(const arguments& given, io::output& out) {
    const auto [disks, strategy, route] = puzzle_of(given);
    std::optional<big> index;
    if (given.move && !given.position) {
        index = parse_whole("--move", *given.move, route.length(), "the route's length");
    } else if (given.position && !given.move) {
        index = route.index_of(parse_position("--position", *given.position, disks));
    } else {
        throw std::runtime_error{"expected exactly one of --move K and --position P"};
    }
    if (!index) {
        io::note(fmt::format("hanoi: the route never reaches {}\n",
                             hanoi::text::quote(given.position.value_or(""))));
        return status::no;
    }

    const auto last = *index == 0 ? std::nullopt : std::optional{route.move_at(*index)};
    const hanoi::position reached = route.position_after(*index);
    const std::string letters = hanoi::text::to_string(reached);
    out.write(given.json
                  ? json_line(to_json(*index, last, letters))
                  : fmt::format("{}\nPosition: {}\n\n{}", caption(*index, route.length(), last),
                                letters, text_picture(reached, canvas::of_output())));
    return status::yes;
}

} // namespace cli
