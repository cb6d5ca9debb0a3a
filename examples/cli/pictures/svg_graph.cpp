#include "../../shared/numbers.hpp"
#include "../../shared/triangle.hpp"
#include "svg.hpp"

#include <hanoi/text/positions.hpp>

#include <array>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <set>
#include <vector>

namespace app::cli::svg {
namespace {

using hanoi::peg;
using hanoi::position;
using hanoi::text::to_string;

constexpr std::string_view accent = "#e8590c";
constexpr double side = 600;
constexpr double top = 112;
constexpr double bottom = top + (side * std::numbers::sqrt3 / 2);
constexpr std::array<point, 3> corners{
    {{width / 2, top}, {(width - side) / 2, bottom}, {(width + side) / 2, bottom}}};

point place_of(const position& disks) {
    return disks.disks() == 0 ? point{width / 2, (top + bottom) / 2} : place_within(corners, disks);
}

std::string coordinates(point place) {
    return fmt::format("{:.2f},{:.2f}", place.x, place.y);
}

/// Halfway along a line.
std::string arrowhead(point from, point to, std::string_view colour, double scale) {
    const long degrees =
        std::lround(std::atan2(to.y - from.y, to.x - from.x) * 180 / std::numbers::pi);
    return fmt::format(
        R"svg(<path d="M{:.2g},0L{:.2g},{:.2g}V{:.2g}z" fill="{}" transform="translate({}) rotate({})"/>)svg"
        "\n",
        9 * scale, -6 * scale, 8 * scale, -8 * scale, colour,
        coordinates({(from.x + to.x) / 2, (from.y + to.y) / 2}), (degrees + 360) % 360);
}

class drawing {
public:
    explicit drawing(const excerpt& part)
        : frames_{&part.frames}, rules_{part.rules}, disks_{part.frames.front().position.disks()},
          positions_{all_positions(disks_)}, edge_{side / std::max(std::ldexp(1, disks_) - 1, 1.0)},
          radius_{has_names() ? 23 : edge_ / 6} {}

    /// A line for each allowed move, with an arrowhead if it cannot be taken back and there is
    /// room.
    [[nodiscard]] std::string edges() const {
        std::string path;
        std::string heads;
        for_each_edge(rules_, disks_,
                      [&](const position& start, const position& end, bool both_ways) {
                          const point from = place_of(start);
                          const point to = place_of(end);
                          path += 'M' + coordinates(from) + 'L' + coordinates(to);
                          if (!both_ways && edge_ >= 15) {
                              heads += arrowhead(from, to, grey, std::min(0.8, edge_ / 55));
                          }
                      });
        return fmt::format(
            R"(<path id="edges" d="{}" stroke="{}" stroke-opacity=".55" stroke-width="{:.3g}"/>)"
            "\n{}",
            path, grey, std::clamp(edge_ / 16, 0.5, 2.0), heads);
    }

    [[nodiscard]] std::string route() const {
        std::string points;
        for (const frame& next : *frames_) {
            points += (points.empty() ? "" : " ") + coordinates(place_of(next.position));
        }
        return fmt::format(
            R"(<polyline id="route" points="{}" fill="none" stroke="{}" stroke-width="{:.3g}" )"
            R"(stroke-linejoin="round" stroke-linecap="round"/>)"
            "\n",
            points, accent, std::clamp(edge_ / 6, 1.2, 6.0));
    }

    /// An arrowhead on each move, where there is room.
    [[nodiscard]] std::string arrows() const {
        std::string text;
        for (std::size_t frame = 1; frame < frames_->size() && edge_ >= 40; ++frame) {
            text += arrowhead(place_of((*frames_)[frame - 1].position),
                              place_of((*frames_)[frame].position), accent, 1);
        }
        return text;
    }

    [[nodiscard]] std::string nodes() const {
        std::set<std::string> visited;
        for (const frame& next : *frames_) { visited.insert(to_string(next.position)); }
        std::string text;
        for (const position& node : positions_) {
            const std::string name = to_string(node);
            const point place = place_of(node);
            text += fmt::format(
                R"(<circle cx="{:.2f}" cy="{:.2f}" r="{:.3g}"{}><title>{}</title></circle>)"
                "\n",
                place.x, place.y, radius_,
                visited.contains(name) ? fmt::format(R"( fill="{}")", accent) : "", name);
            if (has_names()) {
                text += R"(<g fill="#fff">)" + label({place.x, place.y + 5.5}, 15, name, true) +
                        "</g>\n";
            }
        }
        return text;
    }

    /// A ring on the start and on the end, and the name of each corner.
    [[nodiscard]] std::string marks() const {
        std::string text;
        for (const frame* end : {&frames_->front(), &frames_->back()}) {
            const point place = place_of(end->position);
            text += fmt::format(
                R"(<ellipse cx="{0:.2f}" cy="{1:.2f}" rx="{2:.3g}" ry="{2:.3g}" fill="none" stroke="{3}" stroke-width="2.5"/>)"
                "\n",
                place.x, place.y, radius_ + 6, accent);
        }
        for (const peg tower : hanoi::all_pegs) {
            const point place = corners.at(index_of(tower));
            const double offset = tower == peg::a ? -radius_ - 16 : radius_ + 34;
            text +=
                label({place.x, place.y + offset}, 24, fmt::format("all on {}", letter_of(tower)));
        }
        return text;
    }

    [[nodiscard]] std::string summary() const {
        return fmt::format("{}, {} of {} positions",
                           counted(std::to_string(frames_->size() - 1), "move"), frames_->size(),
                           positions_.size());
    }

private:
    [[nodiscard]] bool has_names() const { return disks_ <= 3; }

    const std::vector<frame>* frames_;
    hanoi::rules rules_;
    int disks_;
    std::vector<position> positions_;
    double edge_;
    double radius_;
};

} // namespace

std::string graph(const excerpt& part) {
    const drawing triangle{part};
    const bool has_caption = !part.frames.front().caption.empty();
    return document({width, 744}, part.title,
                    label({width / 2, 34}, 28, part.title, true) + triangle.edges() +
                        triangle.route() + triangle.arrows() + triangle.nodes() + triangle.marks() +
                        (has_caption ? label({width / 2, 726}, 28, triangle.summary()) : ""));
}

} // namespace app::cli::svg
