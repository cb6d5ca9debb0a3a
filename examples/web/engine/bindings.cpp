// All that the page knows of the puzzle. page/engine.d.ts has the same names, with their types.

#include "check.hpp"
#include "game.hpp"
#include "sheet.hpp"
#include "strategy.hpp"

#include <emscripten/bind.h>

#include <exception>
#include <string>

namespace web {
namespace {

/// Returns a refusal as an `Error`. An exception that left C++ would lose its words on the way.
template <auto Call, class... Arguments>
val or_error(const Arguments&... arguments) {
    try {
        return Call(arguments...);
    } catch (const std::exception& refusal) {
        return val::global("Error").new_(std::string{refusal.what()});
    }
}

val length_of_film(const film& moves) {
    return to_js(moves.length);
}

val frame_of_film(const film& moves, const std::string& number) {
    return moves.frame(app::parse_whole("--move", number, moves.length, "the number of moves"));
}

val way_of_game(const game& played, const std::string& letters) {
    return val{played.way(letters)};
}

} // namespace

EMSCRIPTEN_BINDINGS(hanoi) { // NOLINT(*-identifier-naming, *-non-const-global-variables)
    emscripten::function("strategy", or_error<run_strategy, val>);
    emscripten::function("play", or_error<open_game, val>);
    emscripten::function("goodSeed", or_error<good_seed, val, int>);
    emscripten::function("check", or_error<check_list, val, std::string>);
    emscripten::function("sheet", or_error<draw_sheet, val>);

    emscripten::class_<film>("Film")
        .property("length", length_of_film)
        .function("frame", or_error<frame_of_film, film, std::string>);

    emscripten::class_<game>("Game")
        .function("resume", &game::resume)
        .function("restart", &game::restart)
        .function("lift", &game::lift)
        .function("play", &game::play)
        .function("undo", &game::undo)
        .function("hint", &game::hint)
        .function("distance", &game::distance)
        .function("way", or_error<way_of_game, game, std::string>);
}

} // namespace web
