#pragma once

#include <doctest/doctest.h>

#include <cstdio>
#include <optional>
#include <ostream> // doctest prints strings through it
#include <string>
#include <string_view>

/// `CHECK(text == has("words"))` shows the whole text when it fails. It also matches exceptions.
struct has {
    std::string words;

    explicit has(std::string_view wanted) : words{wanted} {}
    // NOLINTNEXTLINE(*-explicit-*)
    operator doctest::Contains() const { return doctest::Contains{words.c_str()}; }

    bool operator==(const std::string& text) const { return text.find(words) != std::string::npos; }
    friend std::ostream& operator<<(std::ostream& out, const has& wanted) {
        return out << "..." << wanted.words << "...";
    }
};

inline bool& anything_skipped() {
    static bool skipped = false;
    return skipped;
}

/// Whether a test can run here. If not, its suite counts as skipped, unless something in it fails.
inline bool can_run(bool possible, const std::string& need) {
    if (!possible) {
        std::printf("skipped: needs %s\n", need.c_str());
        anything_skipped() = true;
    }
    return possible;
}

/// The value, or the end of the test.
template <class Value>
Value present(const std::optional<Value>& maybe) {
    if (!maybe) { throw std::bad_optional_access{}; }
    return *maybe;
}
