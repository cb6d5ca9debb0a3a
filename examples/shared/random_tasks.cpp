#include "random_tasks.hpp"

#include <hanoi/random_puzzles.hpp>

#include <fmt/format.h>

#include <cstdint>
#include <limits>
#include <stdexcept>

namespace app {
namespace {

[[noreturn]] void refuse_request(const hanoi::puzzle_request<big>& wanted,
                                 const hanoi::drawn_puzzles<big>& found) {
    const bool is_too_far = wanted.distance && *wanted.distance > found.farthest;
    const std::string most =
        is_too_far ? found.farthest.str() : std::to_string(found.puzzles.size());
    const std::string_view option = is_too_far ? "--distance" : "--count";
    const std::string_view what = is_too_far ? "the greatest" : "the number of such puzzles";
    throw std::runtime_error{
        found.is_exhaustive
            ? fmt::format("{} cannot be met: {} is {}", option, what, most)
            : fmt::format("gave up on {}: {} found is {}, but it may not have found all", option,
                          what, most)};
}

} // namespace

hanoi::puzzle_request<big> request_of(const puzzle& like, const arguments& given, int most) {
    hanoi::puzzle_request<big> wanted{like.rules, like.disks};
    wanted.count = static_cast<std::size_t>(
        parse_whole("--count", given.count.value_or("1"), most, "the number of tasks"));
    wanted.seed = static_cast<std::uint64_t>(parse_whole("--seed", given.seed.value_or("0"),
                                                         std::numeric_limits<std::uint64_t>::max(),
                                                         "a seed of 64 bits"));
    if (given.distance) { wanted.distance = parse_whole("--distance", *given.distance); }
    if (given.to) { wanted.goal = like.goal; }
    return wanted;
}

hanoi::drawn_puzzles<big> draw_all(const hanoi::puzzle_request<big>& wanted) {
    hanoi::drawn_puzzles<big> found = hanoi::random_puzzles(wanted);
    if (found.puzzles.size() < wanted.count) { refuse_request(wanted, found); }
    return found;
}

} // namespace app
