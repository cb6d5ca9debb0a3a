#pragma once

#include <CLI/CLI.hpp>

#include <algorithm>
#include <cstddef>
#include <string>

// The layout of --help. CLI11's own layout changes from one of its releases to the next.

namespace app::cli {

inline std::string help_row(const std::string& name, const std::string& purpose) {
    constexpr std::size_t name_width = 22;
    return "  " + name + std::string(name_width - std::min(name.size(), name_width - 1), ' ') +
           purpose + '\n';
}

/// `call` is "hanoi", or such as "hanoi count".
inline std::string help_of(const CLI::App& command, const std::string& call) {
    std::string usage = "Usage: " + call + " [OPTIONS]";
    std::string operands;
    std::string options;
    for (const CLI::Option* each : command.get_options()) {
        const std::string value = each->get_items_expected_min() > 0 ? each->get_type_name() : "";
        if (!each->get_positional()) {
            options += help_row(each->get_name(false, true) + ' ' + value, each->get_description());
        } else if (each->get_required()) {
            usage += ' ' + each->get_name();
            operands += help_row(each->get_name() + " REQUIRED", each->get_description());
        } else {
            usage += " [" + each->get_name() + "...]";
            operands += help_row(each->get_name() + " ...", each->get_description());
        }
    }
    std::string commands;
    for (const CLI::App* each : command.get_subcommands({})) {
        commands += help_row(each->get_name(), each->get_description());
    }

    const auto section = [](const std::string& title, const std::string& rows) {
        return rows.empty() ? "" : title + ":\n" + rows + '\n';
    };
    return command.get_description() + '\n' + usage + (commands.empty() ? "" : " [SUBCOMMAND]") +
           "\n\n" + section("Positionals", operands) + section("Options", options) +
           section("Subcommands", commands) + command.get_footer() + '\n';
}

} // namespace app::cli
