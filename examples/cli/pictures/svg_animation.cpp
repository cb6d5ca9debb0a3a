#include "../../shared/descriptions.hpp"
#include "palette.hpp"
#include "svg.hpp"

#include <cmath>
#include <cstddef>
#include <vector>

namespace app::cli::svg {
namespace {

// Frame k stands from second k + 0.9 to second k + 1, when the next move begins. After a rest on
// the last frame, the animation starts again.
constexpr double final_rest = 2;
constexpr double stroke = 0.3; // to lift, to cross, to drop

class scene {
public:
    explicit scene(const excerpt& part)
        : frames_{&part.frames}, disks_{part.frames.front().position.disks()},
          pegs_{part.rules.pegs()}, pitch_{std::max(std::floor((width - 24) / pegs_), 120.0)},
          thickness_{std::clamp(std::floor(384.0 / std::max(disks_, 1)), 6.0, 32.0)},
          floor_{tip() + (thickness_ * disks_) + 24},
          seconds_{static_cast<double>(part.frames.size()) + final_rest} {}

    [[nodiscard]] point extent() const { return {(pitch_ * pegs_) + 24, floor_ + 104}; }

    [[nodiscard]] std::string pegs() const {
        std::string text;
        for (int index = 0; index < pegs_; ++index) {
            const auto place = static_cast<hanoi::peg>(index);
            text += fmt::format(R"(<rect x="{:g}" y="{:g}" width="8" height="{:g}" rx="4"/>)"
                                "\n",
                                x_of(place) - 4, tip(), floor_ - tip() + 6);
            text += label({x_of(place), floor_ + 40}, 24, std::string{letter_of(place)}, true);
        }
        return text + fmt::format(R"(<rect x="12" y="{:g}" width="{:g}" height="10" rx="5"/>)"
                                  "\n",
                                  floor_, pitch_ * pegs_);
    }

    [[nodiscard]] std::string disk(int size) const {
        const double narrowest = std::min(48.0, pitch_ / 4);
        const double growth = (pitch_ - 16 - narrowest) / std::max(disks_ - 1, 1);
        const double span = narrowest + (std::min(40.0, growth) * (size - 1));
        const point start = place_of(size, frames_->front().position);
        const std::string number =
            thickness_ < 14
                ? ""
                : fmt::format(R"(<text y="{:.3g}" font-size="{:.3g}" fill="#1c2128">{}</text>)",
                              thickness_ * 0.21, thickness_ * 0.6, size);
        return fmt::format(
            R"svg(<g id="disk-{}" transform="translate({:g} {:g})">)svg"
            R"(<rect x="{:.4g}" y="{:g}" width="{:.4g}" height="{:g}" rx="{:.3g}" fill="{}"/>{}{}</g>)"
            "\n",
            size, start.x, start.y, -span / 2, (1 - thickness_) / 2, span, thickness_ - 1,
            thickness_ * 0.4, colour_of(size).svg, number, motion(size));
    }

    /// Frame k's caption appears as its move begins.
    [[nodiscard]] std::string caption(std::size_t frame) const {
        std::string text = label({extent().x / 2, floor_ + 82}, 22, (*frames_)[frame].caption);
        if (frames_->size() == 1) { return text; }
        const auto begins = static_cast<double>(frame);
        const double ends = frame + 1 == frames_->size() ? seconds_ : begins + 1;
        return fmt::format(
            R"(<g visibility="{}">{}<animate attributeName="visibility" calcMode="discrete" )"
            R"(values="hidden;visible;hidden" keyTimes="0;{};{}" {}/></g>)"
            "\n",
            frame == 0 ? "visible" : "hidden", text, key_time(begins), key_time(ends), loop());
    }

private:
    [[nodiscard]] double x_of(hanoi::peg place) const {
        return 12 + (pitch_ * (static_cast<double>(index_of(place)) + 0.5));
    }

    /// Disks cross between the title and the tips of the pegs.
    [[nodiscard]] double crossing() const { return 56 + (thickness_ / 2); }
    [[nodiscard]] double tip() const { return 64 + thickness_; }

    [[nodiscard]] point place_of(int size, const hanoi::position& disks) const {
        int below = 0;
        for (int larger = size + 1; larger <= disks_; ++larger) {
            below += disks.peg_of(larger) == disks.peg_of(size) ? 1 : 0;
        }
        return {x_of(disks.peg_of(size)), floor_ - (thickness_ * (below + 0.5))};
    }

    [[nodiscard]] std::string key_time(double second) const {
        return fmt::format("{:.7g}", second / seconds_);
    }

    [[nodiscard]] std::string loop() const {
        return fmt::format(R"(dur="{:g}s" repeatCount="indefinite")", seconds_);
    }

    [[nodiscard]] std::string motion(int size) const {
        point here = place_of(size, frames_->front().position);
        std::string places = fmt::format("{:g} {:g}", here.x, here.y);
        std::string times = "0";
        std::string easing;
        const auto reach = [&](point next, double second) {
            here = next;
            places += fmt::format(";{:g} {:g}", here.x, here.y);
            times += ';' + key_time(second);
            easing += easing.empty() ? ".4 0 .4 1" : ";.4 0 .4 1";
        };
        for (std::size_t frame = 1; frame < frames_->size(); ++frame) {
            const point target = place_of(size, (*frames_)[frame].position);
            if (target.x == here.x) { continue; }
            const auto begins = static_cast<double>(frame);
            reach(here, begins);
            reach({here.x, crossing()}, begins + stroke);
            reach({target.x, crossing()}, begins + (2 * stroke));
            reach(target, begins + (3 * stroke));
        }
        if (easing.empty()) { return ""; }
        reach(here, seconds_);
        return fmt::format(
            "\n"
            R"(<animateTransform attributeName="transform" type="translate" calcMode="spline" )"
            R"(values="{}" keyTimes="{}" keySplines="{}" {}/>)",
            places, times, easing, loop());
    }

    const std::vector<frame>* frames_;
    int disks_;
    int pegs_;
    double pitch_; // from one peg to the next
    double thickness_;
    double floor_;
    double seconds_;
};

} // namespace

std::string animation(const excerpt& part) {
    const scene stage{part};
    std::string body = label({stage.extent().x / 2, 34}, 24, part.title, true) + stage.pegs();
    for (int size = part.frames.front().position.disks(); size > 0; --size) {
        body += stage.disk(size);
    }
    for (std::size_t frame = 0; frame < part.frames.size(); ++frame) {
        if (!part.frames[frame].caption.empty()) { body += stage.caption(frame); }
    }
    return document(stage.extent(), part.title, body);
}

} // namespace app::cli::svg
