#include "../support/readings.hpp"
#include "require.hpp"

#include <hanoi/text/move_writer.hpp>
#include <hanoi/text/turns.hpp>

namespace {

using hanoi::text::turn;

std::string turns_in(std::string_view input, std::size_t piece = readings::whole) {
    hanoi::checker game{"AAA", "CCC"};
    hanoi::text::turn_reader reader{readings::in_pieces(input, piece), game};
    std::string seen;
    try {
        while (const auto next = reader.next()) {
            seen += std::to_string(static_cast<int>(next->what));
            if (next->what != turn::request::move) { continue; }
            seen.append({letter_of(next->pegs.from), letter_of(next->pegs.to)});
            const std::string objection = hanoi::text::objection_to(next->pegs, game);
            require_printable(objection);
            hanoi::checker trial = game;
            require(trial.play(next->pegs) == objection.empty(),
                    "just the illegal moves meet an objection");
            if (objection.empty()) { game = trial; }
        }
    } catch (const hanoi::text::input_error& mistake) {
        require_printable(mistake.what());
        seen += mistake.what();
    }
    return seen;
}

} // namespace

void fuzz(std::string_view input) {
    require(turns_in(input, 1) == turns_in(input), "pieces of any size read alike");

    std::string written;
    std::string expected;
    for (const char byte : input.substr(0, 20)) {
        const auto choice = static_cast<unsigned char>(byte);
        const hanoi::move next = hanoi::all_moves.at(choice % 6U);
        written += to_string(hanoi::disk_move{1, next.from, next.to},
                             static_cast<hanoi::text::move_format>(choice / 6U % 4U)) +
                   '\n';
        expected += '0' + hanoi::text::to_string(next);
    }
    require(turns_in(written) == expected, "moves in any mix of formats read back");
}
