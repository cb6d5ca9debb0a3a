#include "../pictures/excerpt.hpp"
#include "../pictures/svg.hpp"
#include "../terminal/write_file.hpp"
#include "commands.hpp"

#include <hanoi/text/spelling.hpp>

#include <filesystem>
#include <string>

namespace app::cli {
namespace {

constexpr ceiling most_animated{"draw", 64, 1023, "for more, use `hanoi at --move K`"};
// No route on 8 disks has more moves.
constexpr ceiling most_graphed{"draw --graph", 8, 6560, "for more, leave out --graph", true};

void warn_of_other_ending(const std::string& name) {
    if (!std::filesystem::path{name}.has_extension() || has_ending(name, ".svg")) { return; }
    io::note("hanoi: warning: " + hanoi::text::printable(name) +
             " holds SVG, whatever its name says; expected a name that ends in .svg\n");
}

} // namespace

status draw(const arguments& given, io::output& out) {
    const std::string picture = given.graph ? svg::graph(excerpt_of(given, most_graphed))
                                            : svg::animation(excerpt_of(given, most_animated));
    if (given.output && *given.output != "-") {
        write_file(*given.output, picture, ".svg");
        warn_of_other_ending(*given.output);
    } else {
        out.write(picture);
    }
    return status::yes;
}

} // namespace app::cli
