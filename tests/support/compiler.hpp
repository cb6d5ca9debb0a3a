#pragma once

// What the compiler says about a user's program.

#include "shell.hpp"

#include <set>
#include <string>
#include <vector>

namespace compiler {

/// Newer g++ quotes the source under each step that led to an error, so one line becomes three.
#if __GNUC__ > 12
inline constexpr std::size_t stretch = 3;
#else
inline constexpr std::size_t stretch = 1;
#endif

inline shell::result compile(const std::string& code,
                             const std::string& options = "-fsyntax-only") {
    shell::write_file("user.cpp", code + '\n');
    return shell::run(R"(eval "\"$CXX\" $INCLUDES" -std=c++20 user.cpp )" + options);
}

/// `code` has a `?`. With `right` there it compiles; with `wrong` it does not, and this gives what
/// the compiler says.
inline std::vector<std::string> complaint(const std::string& header, const std::string& code,
                                          const std::string& right, const std::string& wrong) {
    const auto with = [&](const std::string& filling) {
        return "#include <hanoi/" + header + ">\nusing namespace hanoi;\n" +
               std::string{code}.replace(code.find('?'), 1, filling);
    };
    CAPTURE(with(wrong));
    static std::set<std::string> twins; // many mistakes share one, which is compiled once
    if (twins.insert(with(right)).second) {
        const shell::result twin = compile(with(right));
        CHECK(twin.err == std::string{});
        CHECK(twin.status == 0);
    }

    const shell::result mistake = compile(with(wrong));
    CHECK(mistake.status != 0);
    return shell::lines_of(mistake.err);
}

inline std::string first_lines(std::size_t count, std::vector<std::string> lines) {
    lines.resize(count);
    std::string start;
    for (const std::string& line : lines) { start += line + '\n'; }
    return start;
}

} // namespace compiler
