#pragma once

// Writes a hint table as a header, for a puzzle with more states than the compiler can search.
// `hanoi_add_hint_table` in CMake builds and runs a program that calls this.

#include <hanoi/error.hpp>
#include <hanoi/hint_writer/header_text.hpp>
#include <hanoi/puzzle.hpp>

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string_view>
#include <system_error>

namespace hanoi {

/// What the header says, written as `{.name = "hints", .header = "rules.hpp", .puzzle = "cube{}"}`.
struct hint_header {
    std::string_view name;   ///< of the constant that it defines
    std::string_view header; ///< the rules, as they stand in its `#include "..."`
    std::string_view puzzle; ///< a constant expression for the same puzzle as is searched
    std::optional<std::uint64_t> max_states = std::nullopt; ///< as for `tabulate_hints`
};

/// Makes a puzzle's hint table, and writes a header that defines it as a constant. The same rules
/// give the same bytes on any machine. After an `error` the file is as it was before.
template <class Puzzle>
void write_hint_table(const std::filesystem::path& file, const Puzzle& puzzle,
                      const hint_header& wanted) {
    if constexpr (detail::check_puzzle<Puzzle, detail::purpose::graph, false>()) {
        if constexpr (detail::check_portable<detail::key_in<Puzzle>>()) {
            detail::check_words(wanted.name, wanted.header, wanted.puzzle);
            using rows = detail::hints_to_embed<detail::key_in<Puzzle>>;
            const auto made = detail::hint_rows_now<rows>(puzzle, wanted.max_states);

            const auto draft = std::filesystem::path{file} += ".part";
            std::ofstream out{draft, std::ios::binary};
            out << detail::header_text<Puzzle>(made, wanted.name, wanted.header, wanted.puzzle);
            out.close();
            std::error_code refused;
            if (out) { std::filesystem::rename(draft, file, refused); }
            if (!out || refused) {
                std::filesystem::remove(draft, refused);
                detail::fail("cannot write ", file.string());
            }
        }
    }
}

} // namespace hanoi
