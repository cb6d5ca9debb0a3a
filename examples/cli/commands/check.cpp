#include "../../shared/findings.hpp"
#include "../../shared/grader.hpp"
#include "../../shared/io/input_file.hpp"
#include "../../shared/optimum.hpp"
#include "../../shared/puzzle.hpp"
#include "check_report.hpp"
#include "commands.hpp"

#include <hanoi/checker.hpp>
#include <hanoi/text/spelling.hpp>

#include <fmt/format.h>

#include <map>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace app::cli {
namespace {

using hanoi::text::report;
using hanoi::text::verdict;

report grade_file(const std::string& name, const grader& judge) {
    // Opened by the first read, so that a missing file gets a report like any other.
    std::optional<io::input_file> file;
    const auto read = [&](std::span<char> buffer) {
        return (file ? *file : file.emplace(name.c_str())).read(buffer);
    };
    return judge.grade(read);
}

class verdict_counts {
public:
    void add(const report& graded, const judgement& asked) {
        ++files_;
        ++verdicts_[graded.outcome];
        failed_ += asked.failure.empty() ? 0 : 1;
        bad_files_ += graded.outcome == verdict::unreadable && asked.failure.empty() ? 1 : 0;
        deviating_ += graded.moves.first_deviation() ? 1 : 0;
    }

    [[nodiscard]] std::string summary() const {
        return fmt::format("{} files: {} solved, {} unsolved, {} illegal, {} unreadable{}{}\n",
                           files_, count(verdict::solved), count(verdict::unsolved),
                           count(verdict::illegal), count(verdict::unreadable),
                           deviating_ == 0 ? "" : fmt::format("; {} left the strategy", deviating_),
                           failed_ == 0 ? "" : fmt::format("; {} failed", failed_));
    }

    [[nodiscard]] status outcome() const {
        if (bad_files_ > 0) { return status::bad_input; }
        return count(verdict::solved) == files_ && deviating_ + failed_ == 0 ? status::yes
                                                                             : status::no;
    }

private:
    [[nodiscard]] int count(verdict kind) const {
        return verdicts_.contains(kind) ? verdicts_.at(kind) : 0;
    }

    int files_ = 0;
    int deviating_ = 0;
    int failed_ = 0;
    int bad_files_ = 0;
    std::map<verdict, int> verdicts_;
};

} // namespace

status check(const arguments& given, io::output& out) {
    const grader judge{given};
    if ((given.optimal || given.strict) && !optimal_moves(judge.checkers().front())) {
        throw std::runtime_error{
            "the shortest solution is unknown past the search's limit; expected no --optimal or --strict"};
    }
    const std::vector<std::string> files =
        given.files.empty() ? std::vector<std::string>{"-"} : given.files;
    verdict_counts total;
    for (const std::string& file : files) {
        const report graded = grade_file(file, judge);
        const judgement asked = judgement_of(graded, given);
        total.add(graded, asked);
        (given.json ? write_json_report : write_text_report)(out, file, graded, asked, given);
        if (!given.json && files.size() > 1) { out.write("\n"); }
        out.flush();
        if (!given.json) { continue; }
        for (const std::string& note : reading_notes(graded)) {
            io::note(fmt::format("hanoi: {}: {}\n", hanoi::text::printable(file), note));
        }
    }
    if (!given.json && files.size() > 1) { out.write(total.summary()); }
    return total.outcome();
}

} // namespace app::cli
