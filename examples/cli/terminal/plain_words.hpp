#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

// CLI11 takes "[a,b]" for a list, and "++" or a late "--" for the end of a command, and has no
// switch that turns all of this off. So such words get a NUL in front, which no argument can hold.

namespace app::cli {

/// Marks all that follows the command's name, but for its options. The word after one of
/// `with_values` is no option, and nor is any word after "--".
inline std::vector<std::string> mark_plain_words(std::span<char* const> arguments,
                                                 const std::set<std::string>& with_values) {
    std::vector<std::string> words;
    bool in_command = false;
    bool options_ended = false;
    for (const std::string word : arguments) {
        const bool is_value = !words.empty() && with_values.contains(words.back());
        const bool is_option = word.starts_with('-') && !is_value && !options_ended;
        if (in_command && is_option && word == "--") {
            options_ended = true;
        } else {
            words.push_back(in_command && !is_option ? '\0' + word : word);
        }
        in_command = in_command || !is_option;
    }
    return words;
}

inline std::string unmarked(const std::string& word) {
    return word.starts_with('\0') ? word.substr(1) : word;
}

} // namespace app::cli
