#include "../../shared/choice.hpp"
#include "../../shared/findings.hpp"
#include "../../shared/grader.hpp"
#include "../../shared/io/input_file.hpp"
#include "../batch/grader_cache.hpp"
#include "../batch/record.hpp"
#include "../batch/summary.hpp"
#include "../terminal/progress.hpp"
#include "check_report.hpp"
#include "commands.hpp"

#include <hanoi/text/records.hpp>

#include <fmt/format.h>

#include <map>
#include <new>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <system_error>
#include <vector>

namespace app::cli {
namespace {

json report_of_bad_record(const hanoi::text::report& blank, std::uint64_t line,
                          const std::string& reason) {
    json report = json_of(blank);
    for (const char* const unknown : {"position", "optimal_moves", "remaining_moves"}) {
        report.set(unknown, nullptr);
    }
    report.set(
        "error",
        json::object(
            {{"move", nullptr}, {"line", line}, {"reason", reason}, {"code", "bad_record"}}));
    return report;
}

std::vector<std::string> moves_of(const hanoi::text::report& graded) {
    std::vector<std::string> moves;
    moves.reserve(graded.listed.size());
    for (const auto& [played, line] : graded.listed) { moves.push_back(letters_of(played)); }
    return moves;
}

/// As a record would write it, so that the 3 of `--disks 3` is counted with `"disks": 3`.
std::string as_json(const std::string& option) {
    const bool is_number = option.find_first_not_of("0123456789") == std::string::npos &&
                           !option.empty() && (option == "0" || option[0] != '0');
    return is_number ? option : json{option}.ascii();
}

class batch_run {
public:
    batch_run(const arguments& given, io::output& out)
        : defaults_{&given}, places_{key_places_of(given.keys)}, out_{&out} {
        row_of(given); // a bad template is refused once, and not for each record
        if (!given.summary) { return; }
        summary_.emplace(hanoi::text::parse_names(*given.summary));
        for (const std::string& key : summary_->keys) {
            if (key.empty() || key[0] == '/') {
                refuse_value("--summary", *given.summary, "names of keys, with commas");
            }
        }
    }

    void read(const std::string& name) {
        name_ = hanoi::text::printable(name == "-" ? "<stdin>" : name);
        try {
            const io::input_file file{name.c_str()};
            hanoi::text::record_reader records{[&](std::span<char> buffer) {
                out_->flush(); // whoever waits for an answer gets it before we wait
                return file.read(buffer);
            }};
            while (const std::optional<hanoi::text::record> next = records.next()) {
                answer(*next);
            }
        } catch (const hanoi::error& mistake) { complain(name_, mistake.what()); }
    }

    status finish() {
        if (summary_) { out_->write(summary_->csv()); }
        for (const auto& [key, is_found] : summed_keys_) {
            if (is_found) { continue; }
            io::note(fmt::format("hanoi: --summary: no record has the key {}\n",
                                 hanoi::text::quote(key)));
        }
        return is_flawless_ ? status::yes : status::bad_input;
    }

private:
    void complain(const std::string& place, const std::string& cause) {
        is_flawless_ = false;
        io::note(fmt::format("hanoi: {}: {}\n", place, cause));
    }

    void answer(const hanoi::text::record& text) {
        record next{places_};
        try {
            if (!text.refusal.empty()) { throw std::runtime_error{text.refusal}; }
            next.read(text.json);
            const hanoi::text::report graded = graders_.grader_for(next.puzzle(*defaults_))
                                                   .grade(hanoi::text::source_of(next.reply()));
            write(next, json_of(graded), graded);
        } catch (const std::system_error&) {
            throw; // the output failed
        } catch (const std::bad_alloc&) {
            throw; // no fault of the record
        } catch (const std::exception& mistake) {
            const std::string cause = mistake.what() + next.advice_on(mistake.what());
            complain(fmt::format("{}:{}", name_, text.line), cause);
            const hanoi::text::report blank{{"", ""}, hanoi::text::verdict::unreadable};
            write(next, report_of_bad_record(blank, text.line, cause), blank);
        }
        done_.add(1);
    }

    void write(const record& input, json report, const hanoi::text::report& graded) {
        if (defaults_->lists_moves && !summary_ && !input.has("moves")) {
            write_with_moves(*out_, input.line_with(report), graded);
            return;
        }
        if (defaults_->lists_moves) { report.set("moves", moves_of(graded)); } // to be compared
        if (!summary_) {
            out_->write(input.line_with(report));
            return;
        }
        std::vector<std::string> values;
        for (const std::string& key : summary_->keys) {
            const arguments::option option = option_for(key, *defaults_);
            const std::optional<json> reported = report.find(key);
            summed_keys_[key] |= input.has(key) || option || reported;
            values.push_back(input.written(key).value_or(
                option ? as_json(*option) : reported.value_or(nullptr).ascii()));
        }
        summary_->add(values, graded.outcome, is_shortest(graded));
    }

    const arguments* defaults_;
    key_places places_;
    io::output* out_;
    std::optional<summary> summary_;
    std::map<std::string, bool> summed_keys_; // and whether any record had them
    grader_cache graders_;
    std::string name_;
    progress done_{"records", 0};
    bool is_flawless_ = true;
};

} // namespace

status batch(const arguments& given, io::output& out) {
    batch_run run{given, out};
    if (given.files.empty()) { run.read("-"); }
    for (const std::string& name : given.files) { run.read(name); }
    return run.finish();
}

} // namespace app::cli
