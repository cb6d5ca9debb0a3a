// hanoi-lookup: parse a case, rank its strategy, read the table.

#include "../shared/io/input_file.hpp"
#include "../shared/io/output.hpp"
#include "count_printer.hpp"
#include "hint.hpp"

#include <hanoi/text/cases.hpp>
#include <hanoi/text/spelling.hpp>
#include <hanoi/version.hpp>

#include <exception>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace {

constexpr std::string_view help = R"(Usage: hanoi-lookup [FILE...]

Prints how many moves a Tower of Hanoi strategy makes, one count a line.
A case is a number of disks from 1 to 30, then the six moves in order of
preference. With no FILE, or where FILE is -, it reads standard input.

Options:
  -h, --help  Print this help
  --version   Print the version

Example:
  $ echo 3 AB BC CA BA CB AC | hanoi-lookup
  7

Exit status: 0, or 2 after bad input or a failed write.
)";

void answer_cases(const char* name, io::output& out) {
    static count_printer printer; // static, so that untouched pages of it cost nothing
    const auto located = [&](const std::string& line, const hanoi::error& mistake) {
        out.flush();
        const std::string file =
            std::string_view{name} == "-" ? "<stdin>" : hanoi::text::printable(name);
        return std::runtime_error{file + line + ": " + mistake.what()};
    };
    try {
        const io::input_file file{name};
        hanoi::text::case_reader cases{[&](std::span<char> buffer) {
            out.flush(); // the read may wait for someone who waits for an answer
            return file.read(buffer);
        }};
        for (auto few = cases.next_few(); !few.empty(); few = cases.next_few()) {
            printer.print(few, out);
        }
    } catch (const hanoi::text::input_error& mistake) {
        throw located(':' + std::to_string(mistake.line()), mistake);
    } catch (const hanoi::error& mistake) { throw located("", mistake); }
}

void run(std::span<char* const> arguments, io::output& out) {
    std::vector<const char*> files;
    bool options_ended = false;
    for (const char* const argument : arguments) {
        const std::string_view word = argument;
        if (options_ended || word == "-" || !word.starts_with('-')) {
            files.push_back(argument);
        } else if (word == "--") {
            options_ended = true;
        } else if (word == "--help" || word == "-h") {
            out.write(help);
            return;
        } else if (word == "--version") {
            out.write("hanoi-lookup " + std::string{hanoi::version} + '\n');
            return;
        } else {
            throw std::runtime_error{"unknown option " + hanoi::text::printable(word) +
                                     "; expected files, --help or --version"};
        }
    }
    if (files.empty()) { answer_cases("-", out); }
    for (const char* const name : files) { answer_cases(name, out); }
}

} // namespace

int main(int argc, char** argv) {
    try {
        io::output out;
        run({argv + 1, argv + argc}, out);
        out.flush();
        return 0;
    } catch (const std::exception& failure) {
        io::note(std::string{"hanoi-lookup: "} + failure.what() + '\n');
        return 2;
    }
}
