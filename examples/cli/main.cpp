// hanoi: the command line. Each command has a file of its own in commands/.

#include "commands/commands.hpp"
#include "terminal/help.hpp"
#include "terminal/plain_words.hpp"

#include <hanoi/text/spelling.hpp>
#include <hanoi/version.hpp>

#include <CLI/CLI.hpp>

#include <algorithm>
#include <exception>
#include <initializer_list>
#include <new>
#include <set>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace app::cli {
namespace {

class command_line {
public:
    command_line() {
        app_.set_version_flag("--version", "hanoi " + std::string{hanoi::version},
                              "Print the version and exit");
        app_.require_subcommand(0, 1);
        app_.footer("With no option, a command takes the classic puzzle from A to C.\n\n" +
                    examples({"count 64", "moves 3 --format words", "check --help"}));
        add_questions();
        add_check();
        add_exercises();
        add_pictures();
    }

    status run(std::span<char* const> typed, io::output& out) {
        std::vector<std::string> words = mark_plain_words(typed, options_with_values_);
        std::reverse(words.begin(), words.end()); // as CLI11 wants them
        try {
            app_.parse(words);
        } catch (const CLI::CallForVersion& version) {
            out.write(std::string{version.what()} + '\n');
            return status::yes;
        } catch (const CLI::Success&) {
            out.write(help());
            return status::yes;
        } catch (const CLI::ExtrasError&) { // CLI11's own message lists them backwards
            std::string cause = "not expected:";
            for (const std::string& word : app_.remaining(true)) { cause += ' ' + unmarked(word); }
            refuse(cause);
        } catch (const CLI::ParseError& mistake) { refuse(mistake.what()); }
        if (chosen_ == nullptr) { throw std::runtime_error{"no command" + what_is_expected()}; }
        return chosen_(given_, out);
    }

private:
    using command = status (*)(const arguments&, io::output&);

    static std::string examples(std::initializer_list<std::string_view> calls) {
        std::string text = "Examples:";
        for (const std::string_view call : calls) { text.append("\n  hanoi ").append(call); }
        return text;
    }

    [[nodiscard]] std::string help() const {
        if (app_.get_subcommands().empty()) { return help_of(app_, "hanoi"); }
        const CLI::App& chosen = *app_.get_subcommands().front();
        return help_of(chosen, "hanoi " + chosen.get_name());
    }

    [[noreturn]] void refuse(const std::string& cause) {
        const auto is_one_move = [](const arguments::option& text) {
            return text && text->size() == 2;
        };
        std::string advice = what_is_expected();
        if (is_one_move(given_.allow)) { advice = "; put the moves of --allow in quotes"; }
        if (is_one_move(given_.strategy)) {
            advice = "; put the six moves of --strategy in quotes";
        }
        throw std::runtime_error{hanoi::text::printable(cause) + advice};
    }

    std::string what_is_expected() {
        if (!app_.get_subcommands().empty()) {
            return "; see hanoi " + app_.get_subcommands().front()->get_name() + " --help";
        }
        std::string names;
        for (const CLI::App* each : app_.get_subcommands({})) {
            names += (names.empty() ? "" : ", ") + each->get_name();
        }
        return "; expected one of " + names;
    }

    CLI::App& add(const char* name, command action, const char* purpose,
                  std::initializer_list<std::string_view> calls) {
        return *app_.add_subcommand(name, purpose)
                    ->footer(examples(calls))
                    ->callback([this, action] { chosen_ = action; });
    }

    /// Values stay text here: CLI11 would read "010" as eight, and an empty value as none.
    void option(CLI::App& owner, const char* name, const char* value, arguments::option& target,
                const char* purpose) {
        options_with_values_.insert(name);
        owner
            .add_option_function<std::string>(
                name, [&target](const std::string& text) { target = unmarked(text); }, purpose)
            ->type_name(value);
    }

    CLI::App& with_disks(CLI::App& owner) {
        owner.add_option("N", given_.disks, "The number of disks")->required()->transform(unmarked);
        return owner;
    }

    CLI::App& with_rules(CLI::App& owner) {
        option(owner, "--pegs", "P", given_.pegs, "The number of pegs, from 3 to 26 (default 3)");
        option(owner, "--allow", "RULE", given_.allow,
               "Only some moves: cyclic, linear, star, or a list such as \"AB BC CA BA\"");
        return owner;
    }

    CLI::App& with_puzzle(CLI::App& owner) {
        option(owner, "--strategy", "S", given_.strategy,
               "Follow a strategy, such as \"AB BA CA BC CB AC\"");
        with_rules(owner);
        option(owner, "--from", "P", given_.from,
               "The start: a peg, ABB or [[3],[2,1],[]] (default A)");
        option(owner, "--to", "P", given_.to,
               "The goal, in the same forms (default: the last peg)");
        return owner;
    }

    CLI::App& with_route(CLI::App& owner) { return with_puzzle(with_disks(owner)); }

    CLI::App& with_window(CLI::App& owner) {
        option(with_route(owner), "--skip", "K", given_.skip, "Start after K moves");
        option(owner, "--limit", "M", given_.limit, "Stop after M moves");
        return owner;
    }

    void add_questions() {
        CLI::App& total = with_route(add(
            "count", count, "Print the number of moves",
            {"count 64", R"(count 30 --strategy "AB BA CA BC CB AC")",
             "count 3 --from ABB --to BAA", "count 64 --pegs 4", "count 7 --allow cyclic --by move",
             "count 8 --pegs 4 --farthest", "count 1000000000000000000 --mod 1000000007"}));
        option(total, "--by", "disk|move", given_.by,
               "Print a line for each disk, or for each move");
        option(total, "--mod", "M", given_.modulus, "Print the remainder of division by M");
        total.add_flag("--farthest", given_.farthest,
                       "Count the moves to the position that is farthest from the start");

        CLI::App& list = with_window(
            add("moves", moves, "Print the moves",
                {"moves 3 --format words", "moves 64 --skip 9223372036854775805 --limit 5"}));
        option(list, "--format", "F", given_.format,
               "letters (default), numbers, words or triples");

        CLI::App& place = with_route(add("at", at, "Print one move and the position after it",
                                         {"at 4 --move 10", "at 4 --position CBAC --json"}));
        option(place, "--move", "K", given_.move, "Move K, counted from 1; 0 is the start");
        option(place, "--position", "P", given_.position,
               "The move that reaches P; exit status 1 if none does");
        place.add_flag("--json", given_.json, "Print a JSON object");

        CLI::App& span = with_route(add("time", time, "Print how long the moves take",
                                        {"time 64", "time 20 --rate 2.5 --json"}));
        option(span, "--rate", "R", given_.rate, "Moves a second (default 1)");
        option(span, "--year", "DAYS", given_.year, "The days in a year (default 365.25)");
        span.add_flag("--json", given_.json, "Print a JSON object");

        with_route(add("explain", explain, "Derive the number of moves",
                       {"explain 64", R"(explain 30 --strategy "AB BA CA BC CB AC")",
                        "explain 3 --from ABB --to BAA", "explain 7 --allow cyclic",
                        "explain 15 --pegs 4"}));

        CLI::App& all =
            add("table", table, "Print the answers for 720 strategies and 1 to 30 disks",
                {"table > answers.csv", "table --format cpp > solution.cpp"});
        option(all, "--format", "F", given_.format,
               "csv (default), or cpp for a C++98 judge solution");
    }

    void add_check() {
        CLI::App& grade =
            with_route(add("check", check, "Grade lists of moves, and say where they go wrong",
                           {"moves 3 | hanoi check 3", "check 8 --json answers/*.txt",
                            "moves 3 --to B | hanoi check 3 --to any --strict"}));

        grade
            .add_option("FILE", given_.files,
                        "Lists in any common notation (default: standard input)")
            ->transform(unmarked);
        with_notation(grade).add_flag("--json", given_.json, "Print a JSON object for each file");
        grade.add_flag("--optimal", given_.optimal, "Fail a solution that is not a shortest one");
        grade.add_flag("--strict", given_.strict,
                       "Also fail a wrong count line, other text, and an empty answer");

        CLI::App& all =
            add("batch", batch, "Grade JSON records that hold replies and their puzzles",
                {R"(batch <<< '{"disks": 2, "reply": "AB AC BC"}')",
                 "batch --key reply=prompt --summary disks <(hanoi tasks 3)"});
        all.add_option("FILE", given_.files, "JSON Lines, or one array (default: standard input)")
            ->transform(unmarked);
        option(all, "--disks", "N", given_.default_disks,
               "The number of disks. Like the options below, it is a default for records");
        with_notation(with_puzzle(all));
        options_with_values_.insert("--key");
        all.add_option("--key", given_.keys,
                       "Take a key from another name or a JSON pointer; KEY= ignores it")
            ->type_name("KEY=NAME")
            ->allow_extra_args(false)
            ->transform(unmarked);
        option(all, "--summary", "KEY,...", given_.summary,
               "Print CSV with the verdicts for each value of these keys");
    }

    CLI::App& with_notation(CLI::App& owner) {
        option(owner, "--first-peg", "0|1", given_.first_peg,
               "The number of peg A (default: whichever plays further)");
        option(owner, "--first-disk", "0|1", given_.first_disk,
               "The number of the smallest disk (default: likewise)");
        option(owner, "--peg-names", "X,Y,Z", given_.peg_names,
               "What a list calls pegs A, B, C and so on");
        option(owner, "--row", "TEMPLATE", given_.row,
               "What a move looks like, such as '(move {disk} {from} {to})'");
        owner.add_flag("--moves", given_.lists_moves, "Add the moves that were read to the report");
        return owner;
    }

    void add_exercises() {
        CLI::App& fresh = with_rules(with_disks(
            add("tasks", tasks, "Print random puzzles as JSON records with prompts",
                {"tasks 5 --count 20 --distance 12 --seed 7", "tasks 4 --pegs 4 --to D"})));
        option(fresh, "--to", "P", given_.to, "One goal for all (default: a random one for each)");
        option(fresh, "--count", "K", given_.count, "How many (default 1)");
        option(fresh, "--distance", "D", given_.distance, "The length of each shortest solution");
        option(fresh, "--seed", "S", given_.seed, "Another seed gives other puzzles (default 0)");

        with_route(
            add("play", play, "Solve a puzzle yourself, with undo and hints", {"play 1 <<< AC"}));
    }

    void add_pictures() {
        with_window(add("show", show, "Play the moves in the terminal",
                        {"show 5", "show 64 --skip 9223372036854775803 --limit 10"}));

        CLI::App& picture = with_window(
            add("draw", draw, "Write an animated SVG, or the graph of all positions",
                {"draw 4 --output four.svg", R"(draw 4 --graph --strategy "AB BA CA BC CB AC")"}));
        picture.add_flag("--graph", given_.graph, "Trace the route on the graph of all positions");
        picture.add_flag("--no-caption", given_.no_caption,
                         "Leave out the line that counts the moves");
        option(picture, "--output", "FILE", given_.output, "Write to FILE, not to standard output");
    }

    CLI::App app_{"The Tower of Hanoi, exactly, for 0 to " + std::to_string(max_disks) + " disks.",
                  "hanoi"};
    std::set<std::string> options_with_values_;
    arguments given_;
    command chosen_ = nullptr;
};

} // namespace
} // namespace app::cli

int main(int argc, char** argv) {
    try {
        io::output out;
        const app::cli::status outcome = app::cli::command_line{}.run({argv + 1, argv + argc}, out);
        out.flush();
        return static_cast<int>(outcome);
    } catch (const std::bad_alloc&) {
        io::note("hanoi: out of memory\n");
    } catch (const std::exception& failure) {
        io::note(std::string{"hanoi: "} + failure.what() + '\n');
    }
    return static_cast<int>(app::cli::status::bad_input);
}
