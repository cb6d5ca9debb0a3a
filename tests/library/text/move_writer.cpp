#include "../../support/checks.hpp"
#include "../../support/samples.hpp"

#include <hanoi/route.hpp>
#include <hanoi/text/move_writer.hpp>

namespace {

using hanoi::text::move_format;

std::string written(const hanoi::route<>& route, std::uint64_t skip,
                    std::optional<std::uint64_t> limit, move_format format) {
    std::string text;
    std::uint64_t moves = 0;
    write_moves(route.after(skip), limit, format, [&](std::string_view piece, std::uint64_t count) {
        text += piece;
        moves += count;
    });
    CHECK(moves == std::min(limit.value_or(route.length()), route.length() - skip));
    return text;
}

std::string one_by_one(const hanoi::route<>& route, std::uint64_t skip, std::uint64_t limit,
                       move_format format) {
    std::string text;
    for (auto place = route.after(skip); place != route.end() && limit > 0; ++place, --limit) {
        text += to_string(*place, format) + '\n';
    }
    return text;
}

} // namespace

TEST_CASE("the four formats") {
    const auto route = hanoi::classic_route(2);
    CHECK(written(route, 0, {}, move_format::letters) == "AB\nAC\nBC\n");
    CHECK(written(route, 1, {}, move_format::numbers) == "1 3\n2 3\n");
    CHECK(written(route, 1, 1, move_format::words) == "Move disk 2 from A to C\n");
    CHECK(written(route, 0, 9, move_format::triples) == "[[1, 0, 1],\n [2, 0, 2],\n [1, 1, 2]]\n");
    CHECK(written(route, 3, {}, move_format::letters).empty());
    CHECK(written(route, 0, 0, move_format::triples) == "[]\n");
}

TEST_CASE("ready-made blocks give the same text as single moves") {
    samples::dice dice{11729};
    std::vector<hanoi::route<>> routes{hanoi::classic_route(17), hanoi::classic_route(64)};
    for (const std::string_view order : samples::one_of_each) {
        routes.push_back(strategy_route(hanoi::strategy{order}, 20));
    }
    for (int round = 0; round < 4; ++round) {
        const hanoi::position start{dice.position(19)};
        routes.push_back(shortest_route(start, hanoi::position{dice.position(19)}));
    }
    for (const hanoi::route<>& route : routes) {
        const move_format format =
            dice.pick(std::array{move_format::letters, move_format::numbers, move_format::words});
        const std::uint64_t limit = 90'000 + dice.below(50'000);
        for (const std::uint64_t skip : {dice.moves_below(route.length()),
                                         route.length() - std::min(route.length(), limit - 1)}) {
            CHECK((written(route, skip, limit, format) == one_by_one(route, skip, limit, format)));
        }
    }
}

TEST_CASE("a long route goes out in blocks") {
    for (const auto& route :
         {hanoi::classic_route(20), hanoi::strategy_route("AB BA CA BC CB AC", 13)}) {
        std::uint64_t in_blocks = 0;
        write_moves(
            route.begin(), {}, move_format::letters,
            [&](std::string_view, std::uint64_t moves) { in_blocks += moves > 1000 ? moves : 0; });
        CHECK(in_blocks > route.length() * 9 / 10);
    }
}
