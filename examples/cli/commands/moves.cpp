#include "../../shared/choice.hpp"
#include "../../shared/puzzle.hpp"
#include "../../shared/window.hpp"
#include "../terminal/progress.hpp"
#include "commands.hpp"

#include <hanoi/text/move_writer.hpp>

#include <fcntl.h>

#include <cstdint>
#include <limits>
#include <optional>

namespace app::cli {
namespace {

/// A larger pipe halves the switches between writer and reader. On a file it fails, harmlessly.
void widen_pipe() {
#ifdef F_SETPIPE_SZ
    ::fcntl(STDOUT_FILENO, F_SETPIPE_SZ, 1 << 20);
#endif
}

} // namespace

status moves(const arguments& given, io::output& out) {
    using enum hanoi::text::move_format;
    const puzzle task = puzzle_of(given);
    const auto format = choose<hanoi::text::move_format>(
        "--format", given.format.value_or("letters"),
        {{"letters", letters}, {"numbers", numbers}, {"words", words}, {"triples", triples}});

    const hanoi::route<big> route = task.route();
    const window part = window_of(given, route.length());

    // No machine will write 2^64 moves, so a larger limit is none.
    const bool endless = part.moves > std::numeric_limits<std::uint64_t>::max();
    const auto limit =
        endless ? std::nullopt : std::optional{static_cast<std::uint64_t>(part.moves)};

    widen_pipe();
    progress bar{"moves", static_cast<double>(part.moves)};
    write_moves(route.after(part.skip), limit, format,
                [&](std::string_view text, std::uint64_t count) {
                    out.write(text);
                    bar.add(count);
                });
    return status::yes;
}

} // namespace app::cli
