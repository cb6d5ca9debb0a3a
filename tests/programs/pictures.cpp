#include "../support/positions_along.hpp"
#include "../support/shell.hpp"

#include <cmath>
#include <map>
#include <set>
#include <sstream>
#include <utility>

using shell::check_refusal;
using shell::lines_of;
using shell::output_of;

namespace {

double distance(const std::string& one, const std::string& other) {
    const auto y = [](const std::string& point) {
        return std::stod(point.substr(point.find(',') + 1));
    };
    return std::hypot(std::stod(one) - std::stod(other), y(one) - y(other));
}

bool one_move_apart(const std::string& one, const std::string& other) {
    return std::any_of(oracle::six_moves.begin(), oracle::six_moves.end(),
                       [&](const std::string& move) { return oracle::after(one, move) == other; });
}

void check_graph(const std::string& route, const std::string& start) {
    CAPTURE(route);
    output_of("hanoi draw --graph --output graph.svg " + route);
    std::map<std::string, std::string> name_at;
    std::istringstream circles{output_of(
        R"sh(sed -n 's/^<circle cx="\([^"]*\)" cy="\([^"]*\)".*<title>\(.*\)<.title>.*/\1,\2 \3/p' graph.svg)sh")};
    for (std::string point, name; circles >> point >> name;) { name_at[point] = name; }
    const std::size_t positions = oracle::all_positions(static_cast<int>(start.size())).size();
    CHECK(name_at.size() == positions);

    std::vector<std::string> traced;
    std::istringstream points{
        output_of(R"sh(sed -n 's/^<polyline id="route" points="\([^"]*\)".*/\1/p' graph.svg)sh")};
    for (std::string point; points >> point;) { traced.push_back(name_at.at(point)); }
    CHECK(traced == positions_along(route, start));

    // Each corner has two moves and every other position three; all edges are equally long.
    std::set<std::pair<std::string, std::string>> edges;
    const double side = 600 / (std::exp2(start.size()) - 1);
    std::istringstream path{output_of(
        R"sh(sed -n 's/^<path id="edges" d="\([^"]*\)".*/\1/p' graph.svg | tr ML '  ')sh")};
    for (std::string one, other; path >> one >> other; edges.emplace(std::minmax(one, other))) {
        REQUIRE(one_move_apart(name_at.at(one), name_at.at(other)));
        REQUIRE(std::abs(distance(one, other) - side) < 0.02);
    }
    CHECK(edges.size() == 3 * (positions - 1) / 2);
}

/// What a pattern's group matches in `picture.svg`, with blanks in place of semicolons.
std::istringstream in_picture(const std::string& pattern) {
    return std::istringstream{
        output_of("sed -nE 's|" + pattern + ".*|\\1|p' picture.svg | tr ';' ' '")};
}

/// Where a disk is at a whole second, when none is in the air. An animation stands in the line
/// after its disk.
std::pair<double, double> place_of_disk(std::size_t disk, std::size_t second) {
    const std::string own = "<g id=\"disk-" + std::to_string(disk) + '"';
    std::pair<double, double> place;
    in_picture(own + R"( transform="translate\(([^)]*))") >> place.first >> place.second;
    const auto animated = [&](const std::string& attribute) {
        return std::istringstream{output_of("grep -A 1 '" + own +
                                            "' picture.svg | sed -nE 's|^<animateT.* " + attribute +
                                            R"(="([^"]*).*|\1|p' | tr ';s' ' ')")};
    };
    double duration = 0;
    animated("dur") >> duration;
    std::istringstream places = animated("values");
    std::istringstream times = animated("keyTimes");
    for (double time = 0; times >> time && time * duration < static_cast<double>(second) + 0.01;) {
        places >> place.first >> place.second;
    }
    return place;
}

/// Move k begins at second k. Until then, each disk lies on its peg, above the larger ones.
void check_animation(const std::string& route, const std::string& start) {
    CAPTURE(route);
    output_of("hanoi draw --output picture.svg " + route);
    std::map<double, char> peg_at;
    std::istringstream labels = in_picture(R"(^<text x="([^"]*".*>[A-Z])</text>)");
    for (std::string label; std::getline(labels, label);) {
        peg_at[std::stod(label)] = label.back();
    }

    for (std::size_t second = 1; const std::string& position : positions_along(route, start)) {
        CAPTURE(second);
        std::string shown;
        std::map<double, double> top_at;
        for (std::size_t disk = start.size(); disk > 0; --disk) {
            const auto [x, y] = place_of_disk(disk, second);
            shown += peg_at.at(x);
            CHECK((!top_at.contains(x) || y < top_at[x]));
            top_at[x] = y;
        }
        CHECK(shown == position);
        ++second;
    }
}

} // namespace

TEST_CASE("the animation shows each position of the route at its second") {
    check_animation("2 --strategy 'AB BA CA BC CB AC'", "AA");
    check_animation("4 --skip 3 --limit 5", "AACC");
    check_animation("3 --pegs 4", "AAA");
    check_animation("3 --pegs 4 --limit 0", "AAA");
}

TEST_CASE("a caption counts the moves, unless it is left out") {
    CHECK(output_of("hanoi draw 3") == has(">Move 4 of 7: disk 3, A to C<"));
    CHECK(output_of("hanoi draw 3 --no-caption").find("of 7") == std::string::npos);
    CHECK(output_of("hanoi draw 3 --graph") == has(">7 moves, 8 of 27 positions<"));
    CHECK(output_of("hanoi draw 3 --graph --no-caption").find("of 27") == std::string::npos);
}

TEST_CASE("on the graph, an arrow marks each move that leads only one way") {
    // Of the 39 edges, the cyclic rule allows each in one direction.
    const std::string arrows = R"( | grep -c '^<path d=.*fill="#768390".*rotate' || true)";
    CHECK(output_of("hanoi draw 3 --graph --allow cyclic" + arrows) == "39\n");
    CHECK(output_of("hanoi draw 3 --graph" + arrows) == "0\n");
    check_graph("3 --allow cyclic", "AAA");
}

TEST_CASE(
    "the graph has every position and move, and the trace visits exactly the route's positions") {
    check_graph("1", "A");
    check_graph("3 --from ABB --to BAA", "ABB");
    check_graph("4 --skip 10 --limit 3", "CBAC");
    check_graph("5 --strategy 'AB BC CB AC BA CA'", "AAAAA");
    check_graph("8 --strategy 'AB BA CA BC CB AC'", "AAAAAAAA");
    CHECK(shell::read_file("graph.svg") == has(">all on B<"));
}

TEST_CASE("every SVG is well formed, and stands alone") {
    if (!shell::has_or_skip("xmllint")) { return; }
    for (const std::string call :
         {"0", "1", "10", "5 --limit 0", "64 --skip 9223372036854775803 --limit 10", "0 --graph",
          "3 --graph", "6 --graph --limit 0"}) {
        const std::string picture = output_of("hanoi draw " + call);
        output_of("xmllint --noout -", picture);
        for (const char* const foreign : {"<script", "href", "url(", "nan", "inf\""}) {
            CHECK(picture.find(foreign) == std::string::npos);
        }
    }
    CHECK(output_of("hanoi draw 5 --limit 0").find("<animate") == std::string::npos);
}

TEST_CASE("into a pipe, show prints plain frames") {
    CHECK(output_of("hanoi show 2 --skip 1 --limit 1") == "Move 1 of 3: disk 1, A to B\n"
                                                          "  |      |      |\n"
                                                          "  |      |      |\n"
                                                          "[=2=]   [1]     |\n"
                                                          "--+--  --+--  --+--\n"
                                                          "  A      B      C\n"
                                                          "\n"
                                                          "Move 2 of 3: disk 2, A to C\n"
                                                          "  |      |      |\n"
                                                          "  |      |      |\n"
                                                          "  |     [1]   [=2=]\n"
                                                          "--+--  --+--  --+--\n"
                                                          "  A      B      C\n");
    const std::string middle = output_of("hanoi show 64 --skip 9223372036854775808 --limit 0");
    CHECK(middle == has("(13-63)                     (64)"));
    for (const std::string& line : lines_of(middle)) { CHECK(line.size() <= 80); }
}

TEST_CASE("past a ceiling, the refusal names the option to use") {
    check_refusal("hanoi draw 11", "at most 1023 moves, not 2047; choose some with --limit");
    check_refusal("hanoi draw 65 --limit 1",
                  "0 to 64 disks, not 65; for more, use `hanoi at --move K`");
    check_refusal("hanoi draw 9 --graph", "0 to 8 disks, not 9; for more, leave out --graph");
    check_refusal("hanoi show 64", "--limit");
    check_refusal("hanoi show 65 --limit 1", "0 to 64 disks");
}
