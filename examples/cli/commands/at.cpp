#include "../../shared/descriptions.hpp"
#include "../../shared/puzzle.hpp"
#include "../batch/json.hpp"
#include "../pictures/text_picture.hpp"
#include "commands.hpp"

#include <hanoi/text/positions.hpp>
#include <hanoi/text/spelling.hpp>

#include <fmt/format.h>

#include <optional>
#include <stdexcept>

namespace app::cli {
namespace {

json to_json(const big& index, std::optional<hanoi::disk_move> last, const std::string& position) {
    json report = json::object({{"index", index.str()},
                                {"disk", nullptr},
                                {"from", nullptr},
                                {"to", nullptr},
                                {"position", position}});
    if (last) {
        report.set("disk", last->disk);
        report.set("from", std::string{letter_of(last->from)});
        report.set("to", std::string{letter_of(last->to)});
    }
    return report;
}

} // namespace

status at(const arguments& given, io::output& out) {
    const puzzle task = puzzle_of(given);
    if (given.move.has_value() == given.position.has_value()) {
        throw std::runtime_error{"expected exactly one of --move K and --position P"};
    }
    std::optional<hanoi::position> wanted;
    if (given.position) {
        wanted = parse_position("--position", *given.position, task.disks, task.rules.pegs());
    }
    const hanoi::route<big> route = task.route();
    const std::optional<big> index = wanted ? route.index_of(*wanted)
                                            : parse_whole("--move", given.move.value_or(""),
                                                          route.length(), "the route's length");
    if (!index) {
        io::note(fmt::format("hanoi: the route never reaches {}\n",
                             hanoi::text::quote(given.position.value_or(""))));
        return status::no;
    }

    // One jump serves both the move and the position after it.
    auto place = route.after(*index == 0 ? *index : *index - 1);
    const auto last = *index == 0 ? std::nullopt : std::optional{*place++};
    const hanoi::position reached = place.current();
    const std::string letters = hanoi::text::to_string(reached);
    out.write(given.json
                  ? to_json(*index, last, letters).line()
                  : fmt::format("{}\nPosition: {}\n\n{}", caption(*index, route.length(), last),
                                letters, text_picture(reached, canvas::of_output())));
    return status::yes;
}

} // namespace app::cli
