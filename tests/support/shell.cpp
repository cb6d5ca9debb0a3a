#include "shell.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <system_error>

namespace shell {
namespace {

class scratch_folder {
public:
    scratch_folder() {
        REQUIRE(::mkdtemp(path_.data()) != nullptr);
        std::filesystem::current_path(path_);
        const char* const path = std::getenv("PATH");
        ::setenv(
            "PATH",
            (std::string{PROGRAM_DIR ":"} + (path == nullptr ? "/usr/bin:/bin" : path)).c_str(), 1);
        ::setenv("SOURCE", SOURCE_DIR, 1);
        ::setenv("CXX", COMPILER, 1);
        ::setenv("INCLUDES", INCLUDE_FLAGS, 1);
        ::setenv("TERM", "xterm-256color", 1);
        ::unsetenv("NO_COLOR");
    }

    scratch_folder(const scratch_folder&) = delete;
    scratch_folder& operator=(const scratch_folder&) = delete;

    ~scratch_folder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

private:
    std::string path_ = std::filesystem::temp_directory_path() / "hanoi-test-XXXXXX";
};

} // namespace

void prepare() {
    static const scratch_folder folder;
}

result run(const std::string& command, std::string_view input) {
    prepare();
    write_file(".command", command);
    write_file(".in", input);
    const int status = std::system("bash .command <.in >.out 2>.err");
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read_file(".out"), read_file(".err")};
}

std::string output_of(const std::string& command, std::string_view input) {
    CAPTURE(command);
    const result ran = run(command, input);
    CHECK(ran.err == std::string{});
    CHECK(ran.status == 0);
    return ran.out;
}

void check_refusal(const std::string& command, std::string_view words, std::string_view input) {
    CAPTURE(command);
    const result ran = run(command, input);
    CHECK(ran.status == 2);
    CHECK(ran.out.empty());
    CHECK(ran.err == has(words));
    CHECK(lines_of(ran.err).size() == 1);
}

std::string read_file(const std::string& name) {
    const std::ifstream file{name, std::ios::binary};
    REQUIRE(file.is_open());
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

void write_file(const std::string& name, std::string_view bytes) {
    prepare();
    std::ofstream file{name, std::ios::binary};
    if (!(file << bytes << std::flush)) { FAIL("cannot write ", name); }
}

std::vector<std::string> lines_of(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream{text};
    for (std::string line; std::getline(stream, line);) { lines.push_back(line); }
    return lines;
}

bool has_or_skip(const std::string& program) {
    return can_run(run("command -v " + program).status == 0, program);
}

} // namespace shell
