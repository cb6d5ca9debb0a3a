#pragma once

#include "checks.hpp"

#include <string>
#include <string_view>
#include <vector>

// Commands run as a user's would: in bash, in a scratch folder, with the programs on the PATH.
// $SOURCE is the checkout, and $CXX with $INCLUDES compiles against its headers.

namespace shell {

struct result {
    int status;
    std::string out;
    std::string err;
};

/// Moves this process into the scratch folder and sets the variables. `run` does it too.
void prepare();

result run(const std::string& command, std::string_view input = {});

/// The output of a command that must succeed and keep quiet on standard error.
std::string output_of(const std::string& command, std::string_view input = {});

/// The command must end with status 2, no output, and one line on standard error with these words.
void check_refusal(const std::string& command, std::string_view words, std::string_view input = {});

std::string read_file(const std::string& name);
void write_file(const std::string& name, std::string_view bytes);
std::vector<std::string> lines_of(const std::string& text);

/// Whether a program is installed. If it is not, this tells CTest that the test is skipped.
bool has_or_skip(const std::string& program);

} // namespace shell
