#include "commands.hpp"
#include "pictures/excerpt.hpp"
#include "pictures/svg.hpp"
#include "replace_file.hpp"

#include <string>

namespace cli {
namespace {

constexpr ceiling most_animated{"draw", 64, 1023, "for more, use `hanoi at --move K`"};
// No route on 8 disks has more moves.
constexpr ceiling most_graphed{"draw --graph", 8, 6560, "for more, leave out --graph"};

} // namespace

status draw(const arguments& given, io::output& out) {
    const std::string picture = given.graph ? svg::graph(excerpt_of(given, most_graphed))
                                            : svg::animation(excerpt_of(given, most_animated));
    if (given.output && *given.output != "-") {
        replace_file(*given.output, picture);
    } else {
        out.write(picture);
    }
    return status::yes;
}

} // namespace cli
