#include "../../common/input_file.hpp"
#include "../commands.hpp"
#include "../notation.hpp"
#include "../puzzle.hpp"
#include "check_report.hpp"

#include <hanoi/checker.hpp>
#include <hanoi/text/grade.hpp>
#include <hanoi/text/spelling.hpp>

#include <fmt/format.h>

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace cli {
namespace {

using hanoi::text::full_report;
using hanoi::text::verdict;

full_report grade_file(const std::string& name, const hanoi::checker& fresh,
                       const hanoi::text::notation& known) {
    // Opened by the first read, so that a missing file gets a report like any other.
    std::optional<io::input_file> file;
    const auto read = [&](std::span<char> buffer) {
        return (file ? *file : file.emplace(name.c_str())).read(buffer);
    };
    return hanoi::text::grade_in_full(read, fresh, known);
}

class verdict_counts {
public:
    void add(const full_report& graded) {
        ++files_;
        ++verdicts_[graded.outcome];
        deviating_ += graded.moves.first_deviation() ? 1 : 0;
    }

    [[nodiscard]] std::string summary() const {
        return fmt::format("{} files: {} solved, {} unsolved, {} illegal, {} unreadable{}\n",
                           files_, count(verdict::solved), count(verdict::unsolved),
                           count(verdict::illegal), count(verdict::unreadable),
                           deviating_ == 0 ? ""
                                           : fmt::format("; {} left the strategy", deviating_));
    }

    [[nodiscard]] status outcome() const {
        if (count(verdict::unreadable) > 0) { return status::bad_input; }
        return count(verdict::solved) == files_ && deviating_ == 0 ? status::yes : status::no;
    }

private:
    [[nodiscard]] int count(verdict kind) const {
        return verdicts_.contains(kind) ? verdicts_.at(kind) : 0;
    }

    int files_ = 0;
    int deviating_ = 0;
    std::map<verdict, int> verdicts_;
};

} // namespace

status check(const arguments& given, io::output& out) {
    const puzzle task = puzzle_of(given);
    const hanoi::text::notation known = notation_of(given);
    const hanoi::checker fresh = task.strategy ? hanoi::checker{*task.strategy, task.disks}
                                               : hanoi::checker{task.rules, task.start, task.goal};

    const std::vector<std::string> files =
        given.files.empty() ? std::vector<std::string>{"-"} : given.files;
    verdict_counts total;
    for (const std::string& file : files) {
        const full_report graded = grade_file(file, fresh, known);
        total.add(graded);
        out.write(given.json ? json_report(file, graded)
                             : text_report(file, graded, task.strategy.has_value()) +
                                   (files.size() > 1 ? "\n" : ""));
        out.flush();
        if (!given.json) { continue; }
        for (const std::string& note : reading_notes(graded)) {
            io::note(fmt::format("hanoi: {}: {}\n", hanoi::text::printable(file), note));
        }
    }
    if (!given.json && files.size() > 1) { out.write(total.summary()); }
    return total.outcome();
}

} // namespace cli
